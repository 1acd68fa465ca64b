//! Writes boards and sentences to standard output.

use std::io::{self, Write};

use dames_chinoises::{Hole, Position};
use game_session::{AnyMove, AnyPosition, Event, Session};

use super::words::listed;
use crate::games;
use crate::output::language::{language, say};
use crate::output::terminal::{escape_controls, wrap_for_terminal};

/// Standard output, which keeps colours only if it is a terminal.
pub(super) struct GameScreen {
    out: anstream::Stdout,
}

impl GameScreen {
    pub(super) fn new() -> Self {
        Self { out: anstream::stdout() }
    }

    /// Writes a line of words, made safe for a terminal and wrapped to its width.
    pub(super) fn write_line(&mut self, words: &str) -> io::Result<()> {
        writeln!(self.out, "{}", wrap_for_terminal(&escape_controls(words), &io::stdout()))
    }

    /// Writes text as it is, with no line break added, and shows it at once.
    pub(super) fn write_raw(&mut self, text: &str) -> io::Result<()> {
        self.out.write_all(text.as_bytes())?;
        self.out.flush()
    }

    /// Says what happened. The end of the game comes with its last board.
    pub(super) fn show_events(&mut self, session: &Session, events: &[Event]) -> io::Result<()> {
        for event in events {
            if *event == Event::Over {
                self.draw(session, None)?;
            }
            self.write_line(&session.describe(event, language()))?;
        }
        Ok(())
    }

    /// Draws the board with a move marked on it: the one given, or else the last that was played.
    pub(super) fn draw(&mut self, session: &Session, marked: Option<AnyMove>) -> io::Result<()> {
        write!(self.out, "\n{}\n", picture(session, marked))
    }

    /// Shows where a peg can go.
    pub(super) fn draw_destinations(&mut self, position: &Position, peg: Hole) -> io::Result<()> {
        let holes = position.destinations(peg);
        write!(self.out, "\n{}\n", position.diagram().with_ansi(true).with_marks(holes.with(peg)))?;
        let names = listed(holes.iter());
        self.write_line(&if holes.is_empty() {
            say!("The peg on {peg} cannot move.", "Le pion en {peg} ne peut pas bouger.")
        } else {
            say!("The peg on {peg} can go to {names}.", "Le pion en {peg} peut aller en {names}.")
        })
    }
}

/// Returns the board as text, with the given move or else the last one marked on it.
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

/// Returns the event of the move that led to the current position. One throw, or one ruling such as
/// a resignation, may have followed it.
fn last_move(session: &Session) -> Option<Event> {
    let last_two_plies = (0..=session.place()).rev().take(2);
    last_two_plies
        .flat_map(|ply| session.events_at(ply))
        .find(|event| matches!(event, Event::PegMoved { .. } | Event::PieceMoved { .. }))
}
