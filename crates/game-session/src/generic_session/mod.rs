//! [`GameSession`], the session of one game that is known at compile time.
//!
//! The rules of a session are here, and [`Session`](crate::Session) forwards its calls to them.
//! Each file beside this one adds one group of methods.
//!
//! An *entry* is a move, a throw or a ruling. A *ply* is a point in the game, counted in entries
//! from the start, which the public API calls a `place`.

mod acting;
mod events;
mod narration;
mod navigation;
mod offers;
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

use crate::host::Host;
use crate::messages::Refusal;
use crate::state::{Clocks, Dice, Offers, PerPlayer, Seat};
use crate::tags;
use crate::thinking::OwnEngine;

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Next {
    /// The game waits for the dice, a forced move, or the computer's move or reply to an offer.
    /// [`advance`](crate::Session::advance) does any of them, and [`job`](crate::Session::job)
    /// hands out the computer's move or reply as a task to run elsewhere.
    Automatic,
    /// The game waits for this player's move, through [`play_as`](crate::Session::play_as).
    Move(Player),
    /// The game waits for the score of this player's real dice, through
    /// [`play`](crate::Session::play).
    Throw(Player),
    /// The game is over. Its moves can still be undone or viewed.
    Over,
}

/// A session of one game that is known at compile time, which can be any game that implements
/// [`Host`]. [`Session`](crate::Session) wraps one of these for either of our two games, and its
/// methods have the full documentation.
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
    /// The controller of each seat. The seats' names are in the record's tags.
    seats: PerPlayer<Seat>,
    dice: Dice,
    has_real_dice: bool,
    plays_forced_moves: bool,
    clocks: Option<Clocks>,
    offers: Offers,
    /// Counts the changes to the session. An engine result is discarded if this number has changed
    /// since its job was made.
    revision: u32,
    engine: OwnEngine<G>,
}

impl<G: Host> GameSession<G> {
    /// Starts a game. See [`Session::new`](crate::Session::new).
    pub fn new(start: G, seed: u64) -> Self {
        Self::from_record(History::new(start).into(), seed)
    }

    /// Resumes the game of a record, with the seats and the clocks that its tags give.
    pub fn from_record(record: Record<G>, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        dice.note_game(record.history());
        Self {
            seats: tags::seats::read_controllers(&record),
            clocks: tags::clocks::read(&record),
            record,
            dice,
            has_real_dice: false,
            plays_forced_moves: false,
            offers: Offers::default(),
            revision: 0,
            engine: OwnEngine::new(),
        }
    }

    /// Makes the dice come from ChaCha20 under this key, instead of from the seed. See
    /// [`Session::with_dice_key`](crate::Session::with_dice_key).
    #[must_use]
    pub fn with_dice_key(mut self, key: [u8; 32]) -> Self {
        self.dice.key = Some(key);
        self
    }

    /// Returns the record, with its tags and comments.
    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    /// Returns the history of the game, which has its position, its mover and its outcome.
    pub fn history(&self) -> &History<G> {
        self.record.history()
    }

    /// Returns the text of the record, to save or to publish. See
    /// [`Session::to_text`](crate::Session::to_text).
    ///
    /// # Errors
    ///
    /// Returns the game's [refusal of a record](Host::bad_record) if it would be too large to open.
    pub fn to_text(&self) -> Result<String, Refusal> {
        self.record.to_text().map_err(G::bad_record)
    }

    /// Sets the comment on the entry that led to the current ply. See
    /// [`Session::set_comment`](crate::Session::set_comment).
    pub fn set_comment(&mut self, comment: &str) {
        self.record.set_comment(comment);
    }

    /// Makes the game stop as unfinished after this many moves in all. See
    /// [`Session::set_move_limit`](crate::Session::set_move_limit).
    pub fn set_move_limit(&mut self, moves: u32) {
        set_move_limit(&mut self.record, moves);
        self.note_change();
    }

    /// Sets whether the players throw real dice and enter each score. See
    /// [`Session::set_real_dice`](crate::Session::set_real_dice).
    pub fn set_real_dice(&mut self, has_real_dice: bool) {
        self.has_real_dice = has_real_dice;
    }

    /// Sets whether a person's only legal move is played for them. See
    /// [`Session::set_plays_forced_moves`](crate::Session::set_plays_forced_moves).
    pub fn set_plays_forced_moves(&mut self, plays: bool) {
        self.plays_forced_moves = plays;
    }

    /// Returns the player to throw or to move, or `None` if the game is over.
    pub fn mover(&self) -> Option<Player> {
        self.history().mover()
    }

    /// Returns the number of moves up to the current ply.
    pub fn move_count(&self) -> u32 {
        self.history().move_count()
    }

    /// Returns the winner, or the players of the winning team, as soon as that is known. See
    /// [`Session::winners`](crate::Session::winners).
    pub fn winners(&self) -> Vec<Player> {
        narration::winners(self.history())
    }

    /// Returns what the game is waiting for.
    pub fn next(&self) -> Next {
        let Some(mover) = self.history().mover() else { return Next::Over };
        let position = self.history().position();
        if self.question_for_computer().is_some() {
            Next::Automatic
        } else if position.turn() == Turn::Chance {
            if self.has_real_dice { Next::Throw(mover) } else { Next::Automatic }
        } else if self.seat(mover) == Seat::Program || self.needs_a_person(position) {
            Next::Move(mover)
        } else {
            Next::Automatic
        }
    }

    /// Returns whether a person has something to enter in a position: a move that is not played for
    /// them, or the score of real dice.
    fn needs_a_person(&self, position: &G) -> bool {
        match position.turn() {
            Turn::Player(mover) => {
                let plays_itself = self.plays_forced_moves && position.count_actions() == 1;
                self.seat(mover) == Seat::Person && !plays_itself
            }
            Turn::Chance => self.has_real_dice,
            Turn::Over(_) => false,
        }
    }

    /// Brings the session up to date after the game has changed: the clocks gain or lose the
    /// increments of the moves played or undone, every offer lapses, and pending engine results
    /// will be discarded.
    fn note_change(&mut self) {
        self.settle_increments();
        self.offers = Offers::default();
        self.make_answers_stale();
    }

    /// Makes the session refuse the engine's result for every job that it has handed out so far.
    fn make_answers_stale(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }
}

fn set_move_limit<G: Host>(record: &mut Record<G>, moves: u32) {
    *record.history_mut() = record.history().clone().with_move_limit(moves);
}

/// The seed and the key of the dice are not shown.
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
