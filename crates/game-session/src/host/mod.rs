//! The [`Host`] trait, which is what a session needs from a game beyond the traits of `game-core`.
//! The files beside this one implement it for our two games.

mod dames;
mod puluc;

use alloc::{boxed::Box, collections::BTreeSet, vec, vec::Vec};

use game_core::rand::Rng;
use game_core::{Game, Language, Localize, Notation, PlayError, Player, RecordError};
use game_core::{StableHash, Turn, random};
use game_search::{Analyst, Chooser, SearchError};

use crate::messages::{Event, Refusal, Sentence};
use crate::state::{Seat, Yardstick};

/// The most positions that [`Host::can_end`] looks at by default.
const ENDING_SEARCH_POSITIONS: usize = 4096;

/// A game that a [`GameSession`](crate::GameSession) can host.
///
/// Only the engine must be given, as the `nim` example shows. A game with dice must also implement
/// [`Game::turn_owner`], so that the session knows who throws.
pub trait Host:
    Notation<Reason: Localize, ParseError: Localize + From<<Self as Game>::Error>> + StableHash
{
    /// The engine that plays the computer's seats, judges offers, and gives hints and reviews.
    type Engine: Analyst<Self> + Default + Send + Sync;

    /// Returns what people call a player. By default that is the name that a record has for it.
    ///
    /// The English name goes into the names of tags, so it has only letters, digits and hyphens.
    fn player_name(player: Player, _language: Language) -> &'static str {
        name_in_record::<Self>(player)
    }

    /// Converts the error of an action, or of a ruling such as a resignation. By default an illegal
    /// action becomes a [`Refusal::Illegal`].
    fn refusal(cause: PlayError<Self::ParseError>) -> Refusal {
        match cause {
            PlayError::Illegal(cause) => Refusal::Illegal(Sentence::of(&cause)),
            PlayError::Ruling(cause) => Refusal::Ruling(cause),
            _ => SearchError::GameOver.into(),
        }
    }

    /// Converts the error of a record. By default it becomes a [`Refusal::Record`].
    fn bad_record(cause: RecordError<Self::ParseError>) -> Refusal {
        Refusal::Record(Sentence::of(&cause))
    }

    /// Returns the events that a player's legal action causes in this position. By default there
    /// are none, and the session then reports an [`Event::Played`].
    ///
    /// `route` is the text that the record has for the action, if it keeps one. `dice` is the
    /// generator that [`throw_with`](Self::throw_with) is given in this position.
    fn events(
        &self,
        _player: Player,
        _action: Self::Action,
        _route: Option<&str>,
        _dice: &mut dyn Rng,
    ) -> Vec<Event> {
        Vec::new()
    }

    /// Throws the dice, at a `Turn::Chance`. By default each outcome is as likely as its weight
    /// says.
    fn throw_with(&self, dice: &mut dyn Rng) -> Option<Self::Action> {
        random::action(self, dice)
    }

    /// Returns the chooser that plays as a yardstick (a simple opponent with a fixed method), or
    /// `None` if the game lacks that yardstick. The session can play [`Yardstick::Random`] itself.
    fn yardstick(_yardstick: Yardstick) -> Option<Box<dyn Chooser<Self>>> {
        None
    }

    /// Returns false if it is certain that no play from here ends the game. By default it is
    /// certain only where a few thousand positions can be reached in all.
    fn can_end(&self) -> bool {
        may_reach_an_end(self)
    }
}

/// Explores the positions that can follow `start`. Returns false only if it has seen them all, and
/// the game is over in none of them.
fn may_reach_an_end<G: Game + StableHash>(start: &G) -> bool {
    let mut seen = BTreeSet::from([start.stable_hash()]);
    let mut unexplored = vec![*start];
    while let Some(position) = unexplored.pop() {
        if matches!(position.turn(), Turn::Over(_)) || seen.len() > ENDING_SEARCH_POSITIONS {
            return true;
        }
        for action in position.actions() {
            let child = position.after(action);
            if seen.insert(child.stable_hash()) {
                unexplored.push(child);
            }
        }
    }
    false
}

/// Returns the name that a record has for a player, such as `A` or `R`.
pub(crate) fn name_in_record<G: Notation>(player: Player) -> &'static str {
    G::PLAYERS.get(player.index()).unwrap_or(&"?")
}

/// Returns whether a controller can play this game. Only a yardstick of another game cannot.
pub(crate) fn can_play<G: Host>(seat: Seat) -> bool {
    match seat {
        Seat::Yardstick(yardstick) => {
            yardstick == Yardstick::Random || G::yardstick(yardstick).is_some()
        }
        _ => true,
    }
}

/// Reads a controller that can play this game.
pub(crate) fn read_seat<G: Host>(text: &str) -> Option<Seat> {
    Seat::read(text).filter(|&seat| can_play::<G>(seat))
}
