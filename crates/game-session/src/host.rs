//! What a session needs from a game, beyond the traits of `game-core`.

use alloc::{boxed::Box, collections::BTreeSet, vec, vec::Vec};

use game_core::rand::Rng;
use game_core::{Game, Language, Localize, Notation, PlayError, Player, RecordError};
use game_core::{StableHash, Turn, random};
use game_search::{Analyst, Chooser, SearchError};

use crate::event::Event;
use crate::refusal::Refusal;
use crate::seat::{Seat, Yardstick};
use crate::sentence::Sentence;

/// The most positions that [`Host::can_end`] looks at by default.
const ENDING_SEARCH_POSITIONS: usize = 4096;

/// A game that a [`GameSession`](crate::GameSession) can host.
///
/// Only the engine must be given, as the `nim` example shows. A game with dice must also implement
/// [`Game::turn_owner`], so that the session knows who throws.
pub trait Host:
    Notation<Reason: Localize, ParseError: Localize + From<<Self as Game>::Error>> + StableHash
{
    /// What plays the computer's seats, judges offers, and gives hints and reviews.
    type Engine: Analyst<Self> + Default + Send + Sync;

    /// What people call a player. By default it is the name that a record has for it.
    ///
    /// The English name goes into the names of tags, so it has only letters, digits and hyphens.
    fn player_name(player: Player, _language: Language) -> &'static str {
        Self::PLAYERS.get(player.index()).unwrap_or(&"?")
    }

    /// The refusal of an action or a ruling. By default an action's is a [`Refusal::Illegal`].
    fn refusal(cause: PlayError<Self::ParseError>) -> Refusal {
        match cause {
            PlayError::Illegal(cause) => Refusal::Illegal(Sentence::of(&cause)),
            PlayError::Ruling(cause) => Refusal::Ruling(cause),
            _ => SearchError::GameOver.into(),
        }
    }

    /// The refusal of a record. By default it is a [`Refusal::Record`].
    fn bad_record(cause: RecordError<Self::ParseError>) -> Refusal {
        Refusal::Record(Sentence::of(&cause))
    }

    /// What a legal action of this player does here. With no events, as by default, the session
    /// tells it as an [`Event::Played`].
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

    /// An outcome of chance, on chance's turn. By default it is drawn by its weight.
    fn throw_with(&self, dice: &mut dyn Rng) -> Option<Self::Action> {
        random::action(self, dice)
    }

    /// The game's player of this name, if it has one. The session itself can play
    /// [`Yardstick::Random`].
    fn yardstick(_yardstick: Yardstick) -> Option<Box<dyn Chooser<Self>>> {
        None
    }

    /// Returns false if it is certain that no play from here ends the game. By default it is
    /// certain only where a few thousand positions can be reached in all.
    fn can_end(&self) -> bool {
        may_reach_an_end(self)
    }
}

pub(crate) fn may_reach_an_end<G: Game + StableHash>(start: &G) -> bool {
    let mut seen = BTreeSet::from([start.stable_hash()]);
    let mut unexplored = vec![*start];
    while let Some(position) = unexplored.pop() {
        if matches!(position.turn(), Turn::Over(_)) || seen.len() > ENDING_SEARCH_POSITIONS {
            return true;
        }
        let children = position.actions().map(|action| position.after(action));
        unexplored.extend(children.filter(|child| seen.insert(child.stable_hash())));
    }
    false
}

/// Whether a game can be played by this controller.
pub(crate) fn has_seat<G: Host>(seat: Seat) -> bool {
    match seat {
        Seat::Yardstick(yardstick) => {
            yardstick == Yardstick::Random || G::yardstick(yardstick).is_some()
        }
        _ => true,
    }
}

pub(crate) fn read_seat<G: Host>(text: &str) -> Option<Seat> {
    Seat::read(text).filter(|&seat| has_seat::<G>(seat))
}
