//! The short ways to type a move in each game.

use anyhow::{Context, Result};
use dames_chinoises::{Hole, IllegalMove};
use game_core::text;
use game_session::AnyPosition;

use crate::output::language::{LocalizeErr, say};

/// What a line that is not a command means.
pub(super) enum Typed {
    /// The text of a move or a throw, for the session to play.
    Action(String),
    /// A peg is picked up, and the next line may say where it goes.
    Peg(Hole),
}

/// Expands what a person typed. `held` is the peg that an earlier line picked up, if any.
pub(super) fn interpret(position: &AnyPosition, held: Option<Hole>, text: &str) -> Result<Typed> {
    match position {
        AnyPosition::Dames(position) => interpret_holes(position, held, text),
        AnyPosition::Puluc(position) => interpret_square(position, text).map(Typed::Action),
    }
}

/// In Chinese checkers, a hole with a peg picks that peg up, and an empty hole is where the held
/// peg goes.
fn interpret_holes(
    position: &dames_chinoises::Position,
    held: Option<Hole>,
    text: &str,
) -> Result<Typed> {
    // A line holds only one move, so its holes may be separated by spaces instead of dashes.
    let words: Vec<&str> = text.split(text::is_separator).filter(|word| !word.is_empty()).collect();
    let Ok(holes) = words.iter().map(|word| word.parse()).collect::<Result<Vec<Hole>, _>>() else {
        return Ok(Typed::Action(text.into()));
    };
    match (&holes[..], held) {
        (&[peg], _) if position.occupied().contains(peg) => Ok(Typed::Peg(peg)),
        (&[hole], Some(peg)) => Ok(Typed::Action(format!("{peg}-{hole}"))),
        (&[hole], None) => {
            // Trying to start a move there gives the most exact reason why that cannot be done.
            let reason = position.chain(hole).err().unwrap_or(IllegalMove::NoPeg(hole));
            Err(reason).localize_err()
        }
        _ => Ok(Typed::Action(words.join("-"))),
    }
}

/// In Puluc, once the dice are thrown, a square alone stands for the move that starts there.
fn interpret_square(position: &puluc::Position, text: &str) -> Result<String> {
    let Some(score) = position.score() else { return Ok(text.into()) };
    let Some(square) = text::read_number::<u8>(text) else {
        // As in a record, the score may come first.
        return Ok(text.strip_prefix(&format!("{score}:")).unwrap_or(text).into());
    };
    let chosen = position.legal_moves().into_iter().find(|legal| legal.origin() == Some(square));
    chosen.map(|chosen| chosen.to_string()).with_context(|| {
        say!(
            "you have no move from square {square}",
            "vous n'avez aucun coup depuis la case {square}"
        )
    })
}
