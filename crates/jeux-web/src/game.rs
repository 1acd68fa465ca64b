//! The one class that the page calls.

use game_session::{AnyPosition, Player, Request, Seat, Session};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::board::{Board, Layout};
use crate::opening::{self, Start};
use crate::snapshot::{Snapshot, position_at};
use crate::{fault::Fault, link, moving, retry, review::DrawnReview, steps::Step, to_json};

/// A session. A method that fails throws a fault as JSON, and changes nothing.
#[wasm_bindgen]
#[derive(Clone, Debug)]
pub struct Game(Session);

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    serde_json::from_str(text).map_err(|_| Fault::Damaged)
}

fn player_at(index: usize) -> Result<Player, Fault> {
    Player::from_index(index).ok_or(Fault::Refused)
}

/// Making games, and writing them out.
#[wasm_bindgen]
impl Game {
    /// A new game from a `Start`.
    pub fn start(start: &str, seed: u64) -> Result<Self, Fault> {
        Ok(Self(from_json::<Start>(start)?.session(seed)?))
    }

    /// The game in a file.
    pub fn open(bytes: &[u8], seed: u64) -> Result<Self, Fault> {
        Ok(Self(opening::open_record(bytes, seed)?))
    }

    /// The size past which a file is refused.
    pub fn most_bytes() -> usize {
        crate::MOST_BYTES
    }

    /// The record, to download.
    pub fn record(&self) -> Result<String, Fault> {
        Ok(self.0.to_text()?)
    }

    /// The whole session, with its dice and what can be redone.
    pub fn stored(&self) -> String {
        to_json(&self.0)
    }

    /// The game that [`stored`](Self::stored) wrote.
    pub fn restore(stored: &str) -> Result<Self, Fault> {
        Ok(Self(from_json(stored)?))
    }

    /// The text of a `#play=` link, which carries a note of the page's.
    pub fn link(&self, note: &str) -> Result<String, Fault> {
        link::pack(&self.0, note)
    }

    /// The note in a `#play=` link.
    pub fn link_note(text: &str) -> Result<String, Fault> {
        link::note(text)
    }

    /// The game in a `#play=` link.
    pub fn open_link(text: &str, seed: u64) -> Result<Self, Fault> {
        Ok(Self(link::unpack(text, seed)?))
    }

    /// The game in a `#game=` link.
    pub fn open_record_link(text: &str, seed: u64) -> Result<Self, Fault> {
        Self::open(&link::inflate(text)?, seed).map_err(|_| Fault::Damaged)
    }

    /// Takes in a friend's moves, and returns an `Arrival`. `team` is this device's side.
    pub fn catch_up(&mut self, sent: &Self, team: usize) -> Result<String, Fault> {
        Ok(to_json(&link::catch_up(&mut self.0, &sent.0, player_at(team)?)))
    }

    /// The next game with the same start and seats.
    pub fn rematch(&self, seed: u64) -> Self {
        Self(opening::rematch(&self.0, seed))
    }

    /// This game at an earlier place, with what followed as a variation.
    pub fn retry(&self, place: usize, seed: u64) -> Result<Self, Fault> {
        retry::begin(&self.0, place, seed).map(Self).ok_or(Fault::Refused)
    }

    /// This game, with what another tried from a place as a variation.
    pub fn with_retry(&self, tried: &Self, place: usize, seed: u64) -> Result<Self, Fault> {
        retry::end(&self.0, &tried.0, place, seed).map(Self).ok_or(Fault::Refused)
    }
}

/// Looking at a game.
#[wasm_bindgen]
impl Game {
    /// Its `Layout`, with the side of `facing` at the bottom.
    pub fn layout(&self, facing: usize) -> String {
        to_json(&Layout::of(self.0.start(), facing))
    }

    /// Its `Snapshot`.
    pub fn snapshot(&self) -> String {
        to_json(&Snapshot::of(&self.0))
    }

    /// The `Board` at a place, or null.
    pub fn board_at(&self, place: usize) -> String {
        to_json(&position_at(&self.0, place).map(Board::of))
    }

    /// Each `Step` after a place.
    pub fn steps_after(&self, place: usize) -> String {
        let places = place + 1..=self.0.last_place();
        to_json(&places.filter_map(|place| Step::at(&self.0, place)).collect::<Vec<Step>>())
    }

    /// The paths of the legal moves that go on from some hops, such as `c1-e7`.
    pub fn continuations(&self, hops: &str) -> String {
        let hops: Vec<&str> = hops.split('-').collect();
        let paths = match self.0.position() {
            AnyPosition::Dames(position) => moving::continuations(&position, &hops),
            AnyPosition::Puluc(_) => None,
        };
        to_json(&paths.unwrap_or_default())
    }

    /// The `Obstacle` to a move, or null.
    pub fn obstacle(&self, from: &str, to: Option<String>) -> String {
        to_json(&moving::obstacle(&self.0.position(), from, to.as_deref()))
    }

    /// Whether some play can end the game.
    pub fn can_end(&self) -> bool {
        self.0.can_end()
    }
}

/// Playing.
#[wasm_bindgen]
impl Game {
    /// Seats the computer at a skill, or else a person.
    pub fn set_seat(&mut self, player: usize, skill: Option<u8>) -> Result<(), Fault> {
        let seat = match skill {
            Some(skill) => opening::seat_at(skill)?,
            None => Seat::Person,
        };
        self.0.set_seat(player_at(player)?, seat);
        Ok(())
    }

    /// Names a seat. A blank text removes its name.
    pub fn set_name(&mut self, player: usize, name: &str) -> Result<(), Fault> {
        Ok(self.0.set_name(player_at(player)?, name)?)
    }

    /// Plays a person's move or route.
    pub fn play(&mut self, player: usize, text: String) -> Result<(), Fault> {
        self.0.act_as(player_at(player)?, &Request::Play(text))?;
        Ok(())
    }

    /// Resigns for a person.
    pub fn resign(&mut self, player: usize) -> Result<(), Fault> {
        self.0.act_as(player_at(player)?, &Request::Resign)?;
        Ok(())
    }

    /// Throws the dice, or plays the computer's only move.
    pub fn advance(&mut self) -> Result<(), Fault> {
        self.0.advance_unaided()?;
        Ok(())
    }

    /// Ends a game whose winner is known.
    pub fn stop(&mut self) -> Result<(), Fault> {
        self.0.stop()?;
        Ok(())
    }

    /// Takes back a person's last choice.
    pub fn undo(&mut self) -> Result<(), Fault> {
        Ok(self.0.undo()?)
    }

    /// Plays again what was taken back.
    pub fn redo(&mut self) -> Result<(), Fault> {
        self.0.redo()?;
        Ok(())
    }
}

/// Jobs for the worker, and its answers.
#[wasm_bindgen]
impl Game {
    /// The computer's move, if it has one to think about.
    pub fn move_job(&self) -> Option<String> {
        self.0.job().map(|job| to_json(&job))
    }

    /// Plays the move that was found.
    pub fn take_move(&mut self, answer: &str) -> Result<(), Fault> {
        self.0.take_answer(from_json(answer)?)?;
        Ok(())
    }

    /// The best move for whoever is to play.
    pub fn hint_job(&self) -> Result<String, Fault> {
        Ok(to_json(&self.0.hint_job(1)?))
    }

    /// The path of the move that was found.
    pub fn take_hint(&self, answer: &str) -> Result<String, Fault> {
        let hints = self.0.take_hints(from_json(answer)?)?;
        let best = hints.first().ok_or(Fault::Refused)?;
        Ok(to_json(&moving::path_of(&self.0.position(), best.first)))
    }

    /// A review of the whole game.
    pub fn review_job(&self) -> String {
        to_json(&self.0.review_job())
    }

    /// The `Review` that was made.
    pub fn take_review(&self, answer: &str) -> Result<String, Fault> {
        Ok(to_json(&DrawnReview::of(&self.0, &self.0.take_review(from_json(answer)?)?)))
    }
}
