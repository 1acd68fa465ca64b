//! Writes boards and sentences to standard output.

use std::io::{self, Write};

use dames_chinoises::{Hole, Position};
use game_session::{AnyMove, AnyPosition, Event, Session};

use super::words::listed;
use crate::games;
use crate::speech::{fitted, harmless, language, say};

pub(super) struct GameScreen(anstream::Stdout);

impl GameScreen {
    pub(super) fn new() -> Self {
        Self(anstream::stdout())
    }

    pub(super) fn say(&mut self, words: &str) -> io::Result<()> {
        writeln!(self.0, "{}", fitted(&harmless(words), &io::stdout()))
    }

    /// Writes text as it is, with no line break added, and shows it at once.
    pub(super) fn write(&mut self, text: &str) -> io::Result<()> {
        self.0.write_all(text.as_bytes())?;
        self.0.flush()
    }

    /// Says what happened. The end of the game comes with its last board.
    pub(super) fn tell(&mut self, session: &Session, events: &[Event]) -> io::Result<()> {
        for event in events {
            if *event == Event::Over {
                self.draw(session, None)?;
            }
            self.say(&session.describe(event, language()))?;
        }
        Ok(())
    }

    /// Draws the board with a move marked on it: the one given, or else the last that was played.
    pub(super) fn draw(&mut self, session: &Session, marked: Option<AnyMove>) -> io::Result<()> {
        write!(self.0, "\n{}\n", picture(session, marked))
    }

    /// Shows where a peg can go.
    pub(super) fn draw_destinations(&mut self, position: &Position, peg: Hole) -> io::Result<()> {
        let holes = position.destinations(peg);
        write!(self.0, "\n{}\n", position.diagram().with_ansi(true).with_marks(holes.with(peg)))?;
        let names = listed(holes.iter());
        self.say(&if holes.is_empty() {
            say!("The peg on {peg} cannot move.", "Le pion en {peg} ne peut pas bouger.")
        } else {
            say!("The peg on {peg} can go to {names}.", "Le pion en {peg} peut aller en {names}.")
        })
    }
}

fn picture(session: &Session, marked: Option<AnyMove>) -> String {
    let last = last_move(session);
    match session.position() {
        AnyPosition::Dames(position) => {
            let route = match (marked, last) {
                (Some(AnyMove::Dames(chosen)), _) => position.route(chosen).ok(),
                (_, Some(Event::PegMoved { route, .. })) => Some(route),
                _ => None,
            };
            let diagram = position.diagram().with_ansi(true);
            match route {
                Some(route) => diagram.with_route(route).to_string(),
                None => diagram.to_string(),
            }
        }
        AnyPosition::Puluc(position) => {
            let route = match (marked, last) {
                (Some(AnyMove::Puluc(chosen)), _) => chosen,
                (_, Some(Event::PieceMoved { played, .. })) => played,
                _ => puluc::Move::PASS,
            };
            let diagram = position.diagram().with_ansi(true).with_route(route);
            format!("{diagram}{}\n", games::puluc::status(&position, language()))
        }
    }
}

/// The move that led here. A throw or a ruling may have followed it.
fn last_move(session: &Session) -> Option<Event> {
    let latest_places = (0..=session.place()).rev().take(2);
    latest_places
        .flat_map(|place| session.events_at(place))
        .find(|event| matches!(event, Event::PegMoved { .. } | Event::PieceMoved { .. }))
}
