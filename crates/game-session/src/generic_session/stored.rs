//! The form in which serde stores a session, so that it resumes exactly where it stopped.
//!
//! An *entry* is a move, a throw or a ruling such as a resignation. A *ply* is a point in the game,
//! counted in entries from the start.

use alloc::{format, string::String, vec::Vec};

use game_core::{Record, Turn};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{GameSession, set_move_limit};
use crate::host::{Host, can_play};
use crate::state::{Clocks, Dice, Offers, PerPlayer, Seat};
use crate::thinking::OwnEngine;

/// The version of the stored form. Any change to its fields needs a new version.
const VERSION: u32 = 1;

/// A session as it is stored.
///
/// Every `Option` here and in the fields' own types has a `deserialize_with`. Without that, serde
/// would read a missing field as `None` instead of refusing it.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Session", bound = "", deny_unknown_fields)]
struct Stored<G: Host> {
    /// The version comes first, so that a later form is refused for its version and not for its
    /// fields.
    #[serde(deserialize_with = "read_version")]
    version: u32,
    /// The game, with the undone entries redone at its end and with no effective move limit.
    record: Record<G>,
    /// The comments on throws. The text of a record would attach them to the moves that follow.
    throw_comments: Vec<ThrowComment>,
    /// The number of entries at the end of the record that are undone.
    undone: usize,
    /// The limit is kept apart from the record, whose undone moves may go beyond it.
    #[serde(deserialize_with = "Option::deserialize")]
    move_limit: Option<u32>,
    #[serde(rename = "place")]
    ply: usize,
    seats: PerPlayer<Seat>,
    dice: Dice,
    has_real_dice: bool,
    plays_forced_moves: bool,
    #[serde(deserialize_with = "Option::deserialize")]
    clocks: Option<Clocks>,
    offers: Offers,
    revision: u32,
}

/// A comment on the throw that led to a ply.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ThrowComment {
    #[serde(rename = "place")]
    ply: usize,
    text: String,
}

/// Reads the version, and refuses any but the current one.
fn read_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    match u32::deserialize(deserializer)? {
        VERSION => Ok(VERSION),
        version => Err(de::Error::custom(format!(
            "the stored session has version {version}, and this release reads version {VERSION}"
        ))),
    }
}

/// Removes the comments that follow a throw from a record, and returns them.
fn take_throw_comments<G: Host>(record: &mut Record<G>) -> Vec<ThrowComment> {
    let mut comments = Vec::new();
    for (index, (before, _)) in record.history().timeline().enumerate() {
        let ply = index + 1;
        if before.turn() == Turn::Chance
            && let Some(text) = record.comment(ply)
        {
            comments.push(ThrowComment { ply, text: text.into() });
        }
    }
    for comment in &comments {
        record.history_mut().go_to(comment.ply);
        record.set_comment("");
    }
    comments
}

/// Puts back the comments that [`take_throw_comments`] removed.
fn restore_throw_comments<G: Host>(
    record: &mut Record<G>,
    comments: &[ThrowComment],
) -> Result<(), Damaged> {
    let last_ply = record.history().entries().len();
    let are_in_order = comments.is_sorted_by_key(|comment| comment.ply);
    if !are_in_order || comments.iter().any(|comment| comment.ply > last_ply) {
        return Err(Damaged("comments"));
    }
    for comment in comments {
        record.history_mut().go_to(comment.ply);
        record.set_comment(&comment.text);
    }
    Ok(())
}

/// Names the part of a stored session that does not fit with the rest.
struct Damaged(&'static str);

impl<G: Host> Stored<G> {
    fn from_session(session: &GameSession<G>) -> Self {
        let move_limit = session.history().move_limit();
        let mut record = session.record.clone();
        if move_limit.is_some() {
            set_move_limit(&mut record, u32::MAX);
        }
        record.history_mut().go_to(usize::MAX);
        let mut undone = 0;
        while record.history_mut().redo_entry().is_some() {
            undone += 1;
        }

        Self {
            version: VERSION,
            throw_comments: take_throw_comments(&mut record),
            record,
            undone,
            move_limit,
            ply: session.history().place(),
            seats: session.seats,
            dice: session.dice.clone(),
            has_real_dice: session.has_real_dice,
            plays_forced_moves: session.plays_forced_moves,
            clocks: session.clocks.clone(),
            offers: session.offers.clone(),
            revision: session.revision,
        }
    }

    /// Rebuilds the session, and checks that its parts fit together.
    fn restore(self) -> Result<GameSession<G>, Damaged> {
        let mut record = self.record;
        restore_throw_comments(&mut record, &self.throw_comments)?;

        let length = record.history().entries().len();
        let last_ply = length.checked_sub(self.undone).ok_or(Damaged("undone moves"))?;
        record.history_mut().go_to(length);
        for _ in 0..self.undone {
            record.history_mut().undo_entry();
        }
        if let Some(moves) = self.move_limit {
            set_move_limit(&mut record, moves);
        }
        if record.history().move_limit() != self.move_limit {
            return Err(Damaged("move limit"));
        }

        let mut dice = self.dice;
        if !dice.resume(record.history()) {
            return Err(Damaged("dice"));
        }
        if !self.seats.into_iter().all(can_play::<G>) {
            return Err(Damaged("seats"));
        }
        if !self.offers.are_possible_in(record.history()) {
            return Err(Damaged("offers"));
        }
        if self.ply > last_ply {
            return Err(Damaged("place"));
        }
        record.history_mut().go_to(self.ply);
        Ok(GameSession {
            record,
            seats: self.seats,
            dice,
            has_real_dice: self.has_real_dice,
            plays_forced_moves: self.plays_forced_moves,
            clocks: self.clocks,
            offers: self.offers,
            revision: self.revision,
            engine: OwnEngine::new(),
        })
    }
}

impl<G: Host> Serialize for GameSession<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored::from_session(self).serialize(serializer)
    }
}

impl<'de, G: Host> Deserialize<'de> for GameSession<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Stored::deserialize(deserializer)?.restore().map_err(|Damaged(part)| {
            de::Error::custom(format!("the stored session is damaged in its {part}"))
        })
    }
}
