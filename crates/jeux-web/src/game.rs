//! The one class that the page calls. `app/rules/game.ts` gives it types.
//!
//! An *entry* is a move, a throw or a ruling such as a resignation. A *ply* is a point in the game,
//! counted in entries from the start.

use game_session::{AnyPosition, Player, Request, Seat, Session};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::fault::Fault;
use crate::start::{self, Start};
use crate::view::analysis::Analysis;
use crate::view::board::{Board, position_at};
use crate::view::entry::Entry;
use crate::view::layout::Layout;
use crate::view::snapshot::Snapshot;
use crate::{file, illegal, link, paths, retry, seats};

/// A game of either kind, with its seats and its dice.
///
/// A method that fails throws a [`Fault`], and changes nothing. A `seed` sets the dice and the
/// computer's choices.
#[wasm_bindgen]
#[derive(Clone, Debug)]
pub struct Game {
    session: Session,
}

/// Making a game, and writing it out.
#[wasm_bindgen]
impl Game {
    /// Starts a game from the JSON of a `Start`.
    pub fn start(start: &str, seed: u64) -> Result<Self, Fault> {
        let start: Start = from_json(start)?;
        Ok(Self { session: start.into_session(seed)? })
    }

    /// Returns a new game with the same start and seats.
    pub fn rematch(&self, seed: u64) -> Self {
        Self { session: start::rematch(&self.session, seed) }
    }

    /// Opens the record in a file.
    pub fn open(bytes: &[u8], seed: u64) -> Result<Self, Fault> {
        Ok(Self { session: file::open_record(bytes, seed)? })
    }

    /// Returns the size of the largest file that [`open`](Self::open) takes.
    pub fn max_file_bytes() -> usize {
        file::MAX_RECORD_BYTES
    }

    /// Returns the record, which is what a player downloads.
    pub fn record(&self) -> Result<String, Fault> {
        Ok(self.session.to_text()?)
    }

    /// Returns the whole session as JSON, with its dice and what can be redone.
    pub fn serialize(&self) -> String {
        to_json(&self.session)
    }

    /// Opens what [`serialize`](Self::serialize) wrote.
    pub fn deserialize(json: &str) -> Result<Self, Fault> {
        Ok(Self { session: from_json(json)? })
    }

    /// Returns this game at an earlier ply, with what followed as a variation.
    pub fn rewound_to(&self, ply: usize, seed: u64) -> Result<Self, Fault> {
        let session = retry::begin(&self.session, ply, seed).ok_or(Fault::Refused)?;
        Ok(Self { session })
    }

    /// Returns this game, with the moves of `tried` from a ply onwards as a variation.
    pub fn with_variation(&self, tried: &Self, ply: usize, seed: u64) -> Result<Self, Fault> {
        let session = retry::end(&self.session, &tried.session, ply, seed).ok_or(Fault::Refused)?;
        Ok(Self { session })
    }
}

/// Links.
#[wasm_bindgen]
impl Game {
    /// Returns the text of a `#play=` link, which also carries a note of the page's own.
    pub fn link(&self, note: &str) -> Result<String, Fault> {
        link::format::write(&self.session, note)
    }

    /// Returns the note in a `#play=` link.
    pub fn link_note(text: &str) -> Result<String, Fault> {
        link::format::read_note(text)
    }

    /// Opens the game in a `#play=` link.
    pub fn open_link(text: &str, seed: u64) -> Result<Self, Fault> {
        Ok(Self { session: link::format::read_game(text, seed)? })
    }

    /// Opens the game in a `#game=` link.
    pub fn open_record_link(text: &str, seed: u64) -> Result<Self, Fault> {
        Ok(Self { session: link::format::read_record(text, seed)? })
    }

    /// Adds the moves in a friend's copy of this game, and returns a `MergeResult`.
    pub fn merge(&mut self, sent: &Self, own_team: usize) -> Result<String, Fault> {
        Ok(to_json(&link::merge::merge(&mut self.session, &sent.session, player_at(own_team)?)))
    }
}

/// Looking at a game. Each text is JSON.
#[wasm_bindgen]
impl Game {
    /// Returns the `Layout`, turned so that a player starts at the bottom.
    pub fn layout(&self, bottom_player: usize) -> String {
        to_json(&Layout::of(self.session.start(), bottom_player))
    }

    /// Returns the `Snapshot`.
    pub fn snapshot(&self) -> String {
        to_json(&Snapshot::of(&self.session))
    }

    /// Returns the `Board` at a ply, or null if the game has not got that far.
    pub fn board_at(&self, ply: usize) -> String {
        to_json(&position_at(&self.session, ply).map(Board::of))
    }

    /// Returns each `Entry` after a ply.
    pub fn entries_after(&self, ply: usize) -> String {
        let later = ply + 1..=self.session.last_place();
        let entries: Vec<Entry> = later.filter_map(|ply| Entry::at(&self.session, ply)).collect();
        to_json(&entries)
    }

    /// Returns the paths of the legal moves that go on from some hops, such as `c1-e7`.
    pub fn continuations(&self, hops: &str) -> String {
        let found = match self.session.position() {
            AnyPosition::Dames(position) => paths::continuations(&position, hops),
            AnyPosition::Puluc(_) => None,
        };
        to_json(&found.unwrap_or_default())
    }

    /// Returns the `IllegalReason` of a move, or of picking up what stands on `from`, or null.
    pub fn why_illegal(&self, from: &str, to: Option<String>) -> String {
        to_json(&illegal::reason(&self.session.position(), from, to.as_deref()))
    }

    /// Returns whether some play can end the game.
    pub fn can_end(&self) -> bool {
        self.session.can_end()
    }
}

/// Playing.
#[wasm_bindgen]
impl Game {
    /// Gives a seat to the computer at a skill, or with no skill, to a person.
    pub fn set_seat(&mut self, player: usize, skill: Option<u8>) -> Result<(), Fault> {
        let seat = match skill {
            Some(skill) => seats::computer_with_skill(skill)?,
            None => Seat::Person,
        };
        self.session.set_seat(player_at(player)?, seat);
        Ok(())
    }

    /// Names a seat. A blank text removes its name.
    pub fn set_name(&mut self, player: usize, name: &str) -> Result<(), Fault> {
        Ok(self.session.set_name(player_at(player)?, name)?)
    }

    /// Plays a person's move, which is given in the game's notation.
    pub fn play(&mut self, player: usize, text: String) -> Result<(), Fault> {
        self.session.act_as(player_at(player)?, &Request::Play(text))?;
        Ok(())
    }

    /// Resigns for a person.
    pub fn resign(&mut self, player: usize) -> Result<(), Fault> {
        self.session.act_as(player_at(player)?, &Request::Resign)?;
        Ok(())
    }

    /// Throws the dice, or plays the computer's only move.
    pub fn advance(&mut self) -> Result<(), Fault> {
        self.session.advance_unaided()?;
        Ok(())
    }

    /// Ends a game whose winner is known.
    pub fn stop(&mut self) -> Result<(), Fault> {
        self.session.stop()?;
        Ok(())
    }

    /// Takes back a person's last choice.
    pub fn undo(&mut self) -> Result<(), Fault> {
        Ok(self.session.undo()?)
    }

    /// Plays again what was taken back.
    pub fn redo(&mut self) -> Result<(), Fault> {
        self.session.redo()?;
        Ok(())
    }
}

/// Jobs for the engine module, and its answers. Each is JSON that the page passes on unread.
#[wasm_bindgen]
impl Game {
    /// Returns the job that finds the computer's move, if it has a choice to make.
    pub fn move_job(&self) -> Option<String> {
        self.session.job().map(|job| to_json(&job))
    }

    /// Plays the move in the answer to a [`move_job`](Self::move_job).
    pub fn play_answer(&mut self, answer: &str) -> Result<(), Fault> {
        self.session.take_answer(from_json(answer)?)?;
        Ok(())
    }

    /// Returns the job that finds the best move for whoever is to play.
    pub fn hint_job(&self) -> Result<String, Fault> {
        Ok(to_json(&self.session.hint_job(1)?))
    }

    /// Returns the path of the move in the answer to a [`hint_job`](Self::hint_job).
    pub fn read_hint(&self, answer: &str) -> Result<String, Fault> {
        let hints = self.session.take_hints(from_json(answer)?)?;
        let best = hints.first().ok_or(Fault::Refused)?;
        Ok(to_json(&paths::of_move(&self.session.position(), best.first)))
    }

    /// Returns the job that analyses every move of the game.
    pub fn analysis_job(&self) -> String {
        to_json(&self.session.review_job())
    }

    /// Returns the `Analysis` in the answer to an [`analysis_job`](Self::analysis_job).
    pub fn read_analysis(&self, answer: &str) -> Result<String, Fault> {
        let review = self.session.take_review(from_json(answer)?)?;
        Ok(to_json(&Analysis::of(&self.session, &review)))
    }
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    serde_json::from_str(text).map_err(|_| Fault::Damaged)
}

fn player_at(index: usize) -> Result<Player, Fault> {
    Player::from_index(index).ok_or(Fault::Refused)
}
