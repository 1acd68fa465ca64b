//! The stored form of a session, which goes on exactly where the session stood.

use alloc::{format, string::String, vec::Vec};

use game_core::{Record, Turn};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{GameSession, offers::Offers};
use crate::host::{Host, has_seat};
use crate::{clock::Clocks, dice::Dice, own_engine::OwnEngine, seat::Seat};

/// The version of the stored form. Any change to its fields takes the next one.
const VERSION: u32 = 1;

/// Every `Option` in it and in its parts has a `deserialize_with`, without which serde would read a
/// missing field as `None`.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Session", bound = "", deny_unknown_fields)]
struct Stored<G: Host> {
    /// It comes first, so that a later form is refused for its version and not for its fields.
    #[serde(deserialize_with = "read_version")]
    version: u32,
    /// The game with all that can be redone.
    record: Record<G>,
    /// A record would give these to the moves that follow the throws.
    throw_comments: Vec<ThrowComment>,
    /// The number of entries at the end of the record that are undone.
    undone: usize,
    /// It is kept apart, since it may be below the moves that are undone.
    #[serde(deserialize_with = "Option::deserialize")]
    move_limit: Option<u32>,
    place: usize,
    seats: [Seat; 6],
    dice: Dice,
    has_real_dice: bool,
    plays_forced_moves: bool,
    #[serde(deserialize_with = "Option::deserialize")]
    clocks: Option<Clocks>,
    offers: Offers,
    revision: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ThrowComment {
    place: usize,
    text: String,
}

fn read_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    match u32::deserialize(deserializer)? {
        VERSION => Ok(VERSION),
        version => Err(de::Error::custom(format!(
            "the stored session has version {version}, and this release reads version {VERSION}"
        ))),
    }
}

fn set_move_limit<G: Host>(record: &mut Record<G>, moves: u32) {
    *record.history_mut() = record.history().clone().with_move_limit(moves);
}

/// Removes the comments that follow a throw from a record, and returns them.
fn take_throw_comments<G: Host>(record: &mut Record<G>) -> Vec<ThrowComment> {
    let mut comments = Vec::new();
    for (index, (before, _)) in record.history().timeline().enumerate() {
        if let (Turn::Chance, Some(text)) = (before.turn(), record.comment(index + 1)) {
            comments.push(ThrowComment { place: index + 1, text: text.into() });
        }
    }
    for comment in &comments {
        record.history_mut().go_to(comment.place);
        record.set_comment("");
    }
    comments
}

impl<G: Host> Stored<G> {
    fn of(session: &GameSession<G>) -> Self {
        let move_limit = session.history().move_limit();
        let mut record = session.record.clone();
        if move_limit.is_some() {
            set_move_limit(&mut record, u32::MAX);
        }
        record.history_mut().go_to(usize::MAX);
        let undone = core::iter::from_fn(|| record.history_mut().redo_entry()).count();
        Self {
            version: VERSION,
            throw_comments: take_throw_comments(&mut record),
            record,
            undone,
            move_limit,
            place: session.history().place(),
            seats: session.seats,
            dice: session.dice.clone(),
            has_real_dice: session.has_real_dice,
            plays_forced_moves: session.plays_forced_moves,
            clocks: session.clocks.clone(),
            offers: session.offers.clone(),
            revision: session.revision,
        }
    }

    /// Returns the session, or else the part of it that is damaged.
    fn restore(self) -> Result<GameSession<G>, &'static str> {
        let mut record = self.record;
        let length = record.history().entries().len();
        if !self.throw_comments.is_sorted_by_key(|comment| comment.place) {
            return Err("comments");
        }
        for comment in &self.throw_comments {
            if comment.place > length {
                return Err("comments");
            }
            record.history_mut().go_to(comment.place);
            record.set_comment(&comment.text);
        }

        let last_place = length.checked_sub(self.undone).ok_or("undone moves")?;
        record.history_mut().go_to(length);
        for _ in 0..self.undone {
            record.history_mut().undo_entry();
        }
        if let Some(moves) = self.move_limit {
            set_move_limit(&mut record, moves);
        }
        if record.history().move_limit() != self.move_limit {
            return Err("move limit");
        }

        let mut dice = self.dice;
        if !dice.resume(record.history()) {
            return Err("dice");
        }
        if !self.seats.into_iter().all(has_seat::<G>) {
            return Err("seats");
        }
        if !self.offers.fit(record.history()) {
            return Err("offers");
        }
        if self.place > last_place {
            return Err("place");
        }
        record.history_mut().go_to(self.place);
        Ok(GameSession {
            record,
            seats: self.seats,
            dice,
            has_real_dice: self.has_real_dice,
            plays_forced_moves: self.plays_forced_moves,
            clocks: self.clocks,
            offers: self.offers,
            revision: self.revision,
            engine: OwnEngine::UNMADE,
        })
    }
}

impl<G: Host> Serialize for GameSession<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored::of(self).serialize(serializer)
    }
}

impl<'de, G: Host> Deserialize<'de> for GameSession<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Stored::deserialize(deserializer)?.restore().map_err(|part| {
            de::Error::custom(format!("the stored session is damaged in its {part}"))
        })
    }
}
