//! A session of one known game. Each of the files beside this one adds one part of its methods.

mod navigation;
mod offers;
mod play;
mod reviewing;
mod seats;
mod showing;
#[cfg(feature = "serde")]
mod stored;
mod thinking;
mod timing;

use alloc::{string::String, vec::Vec};
use core::fmt;

use game_core::{History, Player, Record, Turn};

use crate::clock::Clocks;
use crate::dice::Dice;
use crate::host::Host;
use crate::narration;
use crate::own_engine::OwnEngine;
use crate::refusal::Refusal;
use crate::seat::Seat;
use offers::Offers;

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Next {
    /// The dice, a forced move, or the computer's move or reply to an offer.
    /// [`advance`](crate::Session::advance) does any of them, and [`job`](crate::Session::job)
    /// hands out those that need thought.
    Automatic,
    /// This player's move, through [`play_as`](crate::Session::play_as).
    Move(Player),
    /// The score of this player's real dice, through [`play`](crate::Session::play).
    Throw(Player),
    /// The game is over. Its moves can still be undone or viewed.
    Over,
}

/// A session of any one game that implements [`Host`]. [`Session`](crate::Session) is one of these
/// for either of our two games, and its methods have the full documentation.
///
/// ```
/// use game_session::puluc::{Colour, Position, Rules};
/// use game_session::{GameSession, Next, game_core::Game};
///
/// let mut session = GameSession::new(Position::start(Rules::default()), 7);
/// session.advance()?;
/// assert_eq!(session.next(), Next::Move(Colour::Red.into()));
///
/// let chosen = session.history().position().actions().next().expect("a move or a pass");
/// session.play_as(Colour::Red, chosen)?;
/// # Ok::<(), game_session::Refusal>(())
/// ```
#[derive(Clone)]
pub struct GameSession<G: Host> {
    record: Record<G>,
    /// By player. The names are in the record's tags.
    seats: [Seat; 6],
    dice: Dice,
    has_real_dice: bool,
    plays_forced_moves: bool,
    clocks: Option<Clocks>,
    offers: Offers,
    /// Counts the changes that make an answer stale.
    revision: u32,
    engine: OwnEngine<G>,
}

impl<G: Host> GameSession<G> {
    /// As [`Session::new`](crate::Session::new).
    pub fn new(start: G, seed: u64) -> Self {
        Self::from_record(History::new(start).into(), seed)
    }

    /// Goes on with a record, with the seats and the clocks that its tags give.
    pub fn from_record(record: Record<G>, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        dice.follow(record.history());
        Self {
            seats: seats::of_record(&record),
            clocks: timing::of_record(&record),
            record,
            dice,
            has_real_dice: false,
            plays_forced_moves: false,
            offers: Offers::default(),
            revision: 0,
            engine: OwnEngine::UNMADE,
        }
    }

    /// As [`Session::with_dice_key`](crate::Session::with_dice_key).
    #[must_use]
    pub fn with_dice_key(mut self, key: [u8; 32]) -> Self {
        self.dice.key = Some(key);
        self
    }

    /// The record, with its tags and comments.
    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    /// The game, with its position, its mover and its outcome.
    pub fn history(&self) -> &History<G> {
        self.record.history()
    }

    /// As [`Session::to_text`](crate::Session::to_text).
    ///
    /// # Errors
    ///
    /// Returns the game's [refusal of a record](Host::bad_record) if it would be too large to open.
    pub fn to_text(&self) -> Result<String, Refusal> {
        self.record.to_text().map_err(G::bad_record)
    }

    /// As [`Session::set_comment`](crate::Session::set_comment).
    pub fn set_comment(&mut self, comment: &str) {
        self.record.set_comment(comment);
    }

    /// As [`Session::set_move_limit`](crate::Session::set_move_limit).
    pub fn set_move_limit(&mut self, moves: u32) {
        *self.record.history_mut() = self.history().clone().with_move_limit(moves);
        self.note_change();
    }

    /// As [`Session::set_real_dice`](crate::Session::set_real_dice).
    pub fn set_real_dice(&mut self, has_real_dice: bool) {
        self.has_real_dice = has_real_dice;
    }

    /// As [`Session::set_plays_forced_moves`](crate::Session::set_plays_forced_moves).
    pub fn set_plays_forced_moves(&mut self, plays: bool) {
        self.plays_forced_moves = plays;
    }

    /// The player to throw or to move, while the game is in progress.
    pub fn mover(&self) -> Option<Player> {
        self.history().mover()
    }

    /// The number of moves up to the present place.
    pub fn move_count(&self) -> u32 {
        self.history().move_count()
    }

    /// As [`Session::winners`](crate::Session::winners).
    pub fn winners(&self) -> Vec<Player> {
        narration::winners(self.history())
    }

    /// What the game is waiting for.
    pub fn next(&self) -> Next {
        let Some(mover) = self.history().mover() else { return Next::Over };
        let position = self.history().position();
        if self.question().is_some() {
            Next::Automatic
        } else if position.turn() == Turn::Chance {
            if self.has_real_dice { Next::Throw(mover) } else { Next::Automatic }
        } else if self.seat(mover) == Seat::Program || self.is_choice(position) {
            Next::Move(mover)
        } else {
            Next::Automatic
        }
    }

    /// Whether a person has something to decide here.
    fn is_choice(&self, position: &G) -> bool {
        match position.turn() {
            Turn::Player(mover) => {
                let plays_itself = self.plays_forced_moves && position.count_actions() == 1;
                self.seat(mover) == Seat::Person && !plays_itself
            }
            Turn::Chance => self.has_real_dice,
            Turn::Over(_) => false,
        }
    }

    /// Settles the increments, and makes every offer lapse and every job that is out stale.
    fn note_change(&mut self) {
        self.settle_increments();
        self.offers = Offers::default();
        self.revision = self.revision.wrapping_add(1);
    }
}

/// It shows no secret.
impl<G: Host> fmt::Debug for GameSession<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GameSession")
            .field("record", &self.record)
            .field("seats", &self.seats)
            .field("dice", &self.dice)
            .field("has_real_dice", &self.has_real_dice)
            .field("plays_forced_moves", &self.plays_forced_moves)
            .field("clocks", &self.clocks)
            .field("offers", &self.offers)
            .finish_non_exhaustive()
    }
}
