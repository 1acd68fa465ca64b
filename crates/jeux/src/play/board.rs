//! What differs between the games at the table: the picture, and the short ways to type a move.

use anyhow::{Context, Result};
use dames_chinoises::{Hole, IllegalMove, Position};
use game_core::text;
use game_session::{AnyMove, AnyPosition, Event, Phrase, Session};

use crate::speech::{Said, said};

/// The board with a move marked on it: the one given, or else the last that was played.
pub(super) fn picture(session: &Session, marked: Option<AnyMove>) -> String {
    let is_move =
        |event: &Event| matches!(event, Event::PegMoved { .. } | Event::PieceMoved { .. });
    let last = (0..=session.place())
        .rev()
        .take(2)
        .flat_map(|place| session.events_at(place))
        .find(is_move);
    match session.position() {
        AnyPosition::Dames(position) => {
            let route = match (marked, last) {
                (Some(AnyMove::Dames(chosen)), _) => position.route(chosen).ok(),
                (_, Some(Event::PegMoved { route, .. })) => Some(route),
                _ => None,
            };
            route
                .into_iter()
                .fold(position.diagram().with_ansi(true), |diagram, route| {
                    diagram.with_route(route)
                })
                .to_string()
        }
        AnyPosition::Puluc(position) => {
            let route = match (marked, last) {
                (Some(AnyMove::Puluc(played)), _) | (_, Some(Event::PieceMoved { played, .. })) => {
                    played
                }
                _ => puluc::Move::PASS,
            };
            format!(
                "{}{}\n",
                position.diagram().with_ansi(true).with_route(route),
                said(Phrase::PulucStatus(&position))
            )
        }
    }
}

/// What a line that is no command means.
pub(super) enum Typed {
    /// A text for the session to play.
    Move(String),
    /// A peg is picked up, and this shows where it can go.
    Peg(Hole, String, String),
}

/// `held` is the peg that the line before picked up.
pub(super) fn interpret(position: &AnyPosition, held: Option<Hole>, text: &str) -> Result<Typed> {
    match position {
        AnyPosition::Dames(position) => interpret_holes(position, held, text),
        AnyPosition::Puluc(position) => {
            let Some(score) = position.score() else { return Ok(Typed::Move(text.into())) };
            let Some(origin) = text::read_number::<u8>(text) else {
                // As in a record, the score may come first.
                return Ok(Typed::Move(
                    text.strip_prefix(&format!("{score}:")).unwrap_or(text).into(),
                ));
            };
            let chosen =
                position.legal_moves().into_iter().find(|next| next.origin() == Some(origin));
            Ok(Typed::Move(chosen.with_context(|| said(Phrase::NoMoveFrom(origin)))?.to_string()))
        }
    }
}

fn interpret_holes(position: &Position, held: Option<Hole>, text: &str) -> Result<Typed> {
    // One line holds one move, so holes with only spaces between them are clear too.
    let words: Vec<&str> = text.split(text::is_separator).filter(|word| !word.is_empty()).collect();
    let Ok(holes) = words.iter().map(|word| word.parse()).collect::<Result<Vec<Hole>, _>>() else {
        return Ok(Typed::Move(text.into()));
    };
    match (&holes[..], held) {
        (&[peg], _) if position.occupied().contains(peg) => {
            let holes = position.destinations(peg);
            let diagram = position.diagram().with_ansi(true).with_marks(holes.with(peg));
            Ok(Typed::Peg(peg, diagram.to_string(), said(Phrase::Destinations(peg, holes))))
        }
        (&[hole], Some(peg)) => Ok(Typed::Move(format!("{peg}-{hole}"))),
        (&[hole], None) => {
            Err(position.chain(hole).err().unwrap_or(IllegalMove::NoPeg(hole))).said()
        }
        _ => Ok(Typed::Move(words.join("-"))),
    }
}
