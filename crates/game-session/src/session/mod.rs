//! [`Session`], the session of a game that is chosen at run time.
//!
//! Its methods have the documentation that users read, and forward to the [`GameSession`] inside
//! it. Each file beside this one adds one group of them.
//!
//! An *entry* is a move, a throw or a ruling such as a resignation. A *ply* is a point in the game,
//! counted in entries from the start.

mod acting;
mod navigation;
mod opening;
mod reviewing;
mod seats;
mod thinking;
mod timing;

use alloc::{boxed::Box, string::String, vec::Vec};

use game_core::{Language, Player};

use crate::any::{AnyPosition, either};
use crate::generic_session::{GameSession, Next};
use crate::host::Host;
use crate::messages::{Event, EventView, Refusal, View};

/// The session of whichever game is being played.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
enum AnySession {
    Dames(Box<GameSession<dames_chinoises::Position>>),
    Puluc(Box<GameSession<puluc::Position>>),
}

/// One game (*partie*) of Chinese checkers or Puluc, with its record, seats, dice, clocks and
/// offers.
///
/// A session is a value of a few kilobytes, which can be cloned and sent between threads. A call
/// that is refused changes nothing.
///
/// | To | Call |
/// |---|---|
/// | Act for an untrusted player | [`play_as`](Self::play_as), [`act_as`](Self::act_as) |
/// | Act as the host | [`play`](Self::play), [`rule`](Self::rule), [`undo`](Self::undo) |
/// | Let the dice and the computer play | [`advance`](Self::advance) |
/// | Let the computer think on another thread | [`job`](Self::job) |
/// | Run the clocks | [`tick`](Self::tick) |
/// | Show the game | [`view`](Self::view), [`describe`](Self::describe) |
/// | Help a player | [`hints`](Self::hints), [`full_review`](Self::full_review) |
/// | Save it for people | [`to_text`](Self::to_text) |
///
/// With the feature `serde`, a stored session goes on exactly where it stood. That form holds the
/// secret of the dice, so it is for your own storage and never for a client.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Session(AnySession);

impl Session {
    /// Starts a game. People have the first seat and its team, and the computer has the others at
    /// the level `easy`.
    ///
    /// The seed sets the dice and the computer's choices. The n-th throw stays the same whatever is
    /// undone, and when the game is opened again with that seed.
    ///
    /// ```
    /// use game_session::{Next, Session, puluc};
    ///
    /// let mut session = Session::new(puluc::Position::start(Default::default()), 7);
    /// session.advance()?;
    /// assert_eq!(session.next(), Next::Move(puluc::Colour::Red.into()));
    /// # Ok::<(), game_session::Refusal>(())
    /// ```
    pub fn new(start: impl Into<AnyPosition>, seed: u64) -> Self {
        either!(AnyPosition, start.into(), start => GameSession::new(start, seed).into())
    }

    /// Makes the dice come from ChaCha20 under this key, instead of from the seed. Call it before
    /// the first throw.
    ///
    /// A seed is meant for games that can be repeated, and a determined player could work it out
    /// from the throws. A server should draw a key for each game from the system's random source.
    #[must_use]
    pub fn with_dice_key(self, key: [u8; 32]) -> Self {
        either!(AnySession, self.0, session => session.with_dice_key(key).into())
    }

    /// Returns the text of the record, to save or to publish. [`open`](Self::open) reads it back.
    ///
    /// The text keeps the moves and their variations, comments, tags, the move limit, each seat's
    /// name and controller, and the clocks. It does not keep the seed or the key, a
    /// [`Seat::Program`], [real dice](Self::set_real_dice), [forced
    /// moves](Self::set_plays_forced_moves), an offer, or what could be redone. Serde keeps
    /// everything.
    ///
    /// [`Seat::Program`]: crate::Seat::Program
    ///
    /// ```
    /// use game_session::{Session, dames_chinoises};
    ///
    /// let mut session = Session::new(dames_chinoises::Position::default(), 7);
    /// session.play("d1-e5")?;
    /// assert!(session.to_text()?.contains("1. d1-e5"));
    /// # Ok::<(), game_session::Refusal>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns a [`Refusal::DamesRecord`] or a [`Refusal::PulucRecord`] if the text would be too
    /// large to open again.
    #[doc(alias = "save")]
    pub fn to_text(&self) -> Result<String, Refusal> {
        either!(AnySession, &self.0, session => session.to_text())
    }

    /// Returns the record, if the game is Chinese checkers.
    pub fn dames(&self) -> Option<&dames_chinoises::Record> {
        if let AnySession::Dames(session) = &self.0 { Some(session.record()) } else { None }
    }

    /// Returns the record, if the game is Puluc.
    pub fn puluc(&self) -> Option<&puluc::Record> {
        if let AnySession::Puluc(session) = &self.0 { Some(session.record()) } else { None }
    }

    /// Returns the position before any move.
    pub fn start(&self) -> AnyPosition {
        either!(AnySession, &self.0, session => (*session.history().start()).into())
    }

    /// Returns the current position. A position knows nothing of a resignation or other ruling that
    /// ended the game, so it may still have legal moves then. The [`view`](Self::view) has none.
    pub fn position(&self) -> AnyPosition {
        either!(AnySession, &self.0, session => (*session.history().position()).into())
    }

    /// Returns the player to throw or to move, or `None` if the game is over.
    pub fn mover(&self) -> Option<Player> {
        either!(AnySession, &self.0, session => session.history().mover())
    }

    /// Returns the number of moves up to the current ply. Throws do not count.
    pub fn move_count(&self) -> u32 {
        either!(AnySession, &self.0, session => session.history().move_count())
    }

    /// Returns the winner, or the players of the winning team, as soon as that is known. There are
    /// none in a tie.
    pub fn winners(&self) -> Vec<Player> {
        either!(AnySession, &self.0, session => session.winners())
    }

    /// Returns a player's rank, from 1, once the player has finished or left, or the game has
    /// ended.
    pub fn rank(&self, player: impl Into<Player>) -> Option<u8> {
        either!(AnySession, &self.0, session => session.history().rank(player))
    }

    /// Returns the comment on the entry that led to the current ply.
    pub fn comment(&self) -> Option<&str> {
        either!(AnySession, &self.0, session => session.record().comment(self.place()))
    }

    /// Sets the comment on the entry that led to the current ply. The comment is undone and redone
    /// with that entry.
    pub fn set_comment(&mut self, comment: &str) {
        either!(AnySession, &mut self.0, session => session.set_comment(comment));
    }

    /// Makes the game stop as unfinished after this many moves in all.
    pub fn set_move_limit(&mut self, moves: u32) {
        either!(AnySession, &mut self.0, session => session.set_move_limit(moves));
    }

    /// Returns false if it is certain that no play can end the game, as in Puluc with dice that
    /// allow no capture. Such a game needs a [move limit](Self::set_move_limit).
    pub fn can_end(&self) -> bool {
        either!(AnySession, &self.0, session => {
            session.history().start().can_end() && session.history().position().can_end()
        })
    }

    /// Sets whether the players throw real dice and enter each score. By default the session
    /// throws.
    pub fn set_real_dice(&mut self, has_real_dice: bool) {
        either!(AnySession, &mut self.0, session => session.set_real_dice(has_real_dice));
    }

    /// Sets whether a person's only legal move is played for them. By default it is not.
    pub fn set_plays_forced_moves(&mut self, plays: bool) {
        either!(AnySession, &mut self.0, session => session.set_plays_forced_moves(plays));
    }

    /// Returns what the game is waiting for.
    ///
    /// ```
    /// use game_session::dames_chinoises::{Colour, Position};
    /// use game_session::{Next, Session};
    ///
    /// let mut session = Session::new(Position::default(), 7);
    /// assert_eq!(session.next(), Next::Move(Colour::A.into()));
    ///
    /// session.play("d1-e5")?;
    /// assert_eq!(session.next(), Next::Automatic);
    /// # Ok::<(), game_session::Refusal>(())
    /// ```
    pub fn next(&self) -> Next {
        either!(AnySession, &self.0, session => session.next())
    }

    /// Returns all that a player or a spectator may know of the game, and no secret.
    ///
    /// ```
    /// use game_session::{Session, dames_chinoises};
    ///
    /// let mut session = Session::new(dames_chinoises::Position::start(2, Default::default())?, 7);
    /// session.play("d1-e5")?;
    ///
    /// let view = session.view();
    /// assert_eq!(view.entries, ["d1-e5"]);
    /// assert_eq!(view.mover.as_deref(), Some("D"));
    /// assert_eq!(view.seats[1].controller, "easy");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn view(&self) -> View {
        either!(AnySession, &self.0, session => session.view())
    }

    /// Returns the text that a view has for a player, such as `A` or `R`.
    /// [`AnyPosition::read_player`] reads it back.
    pub fn view_player(&self, player: impl Into<Player>) -> &'static str {
        either!(AnySession, &self.0, session => session.view_player(player))
    }

    /// Returns an event as a client should get it, with the same texts as a view has.
    pub fn view_event(&self, event: &Event) -> EventView {
        either!(AnySession, &self.0, session => session.view_event(event))
    }

    /// Returns a sentence that tells an event. It calls each player by its colour, even if the seat
    /// has a name.
    ///
    /// ```
    /// use game_session::{Language, Session, dames_chinoises};
    ///
    /// let mut session = Session::new(dames_chinoises::Position::default(), 7);
    /// let events = session.play("d1-e5")?;
    /// assert_eq!(session.describe(&events[0], Language::English), "A plays d1-e5.");
    /// assert_eq!(session.describe(&events[0], Language::French), "A joue d1-e5.");
    /// # Ok::<(), game_session::Refusal>(())
    /// ```
    pub fn describe(&self, event: &Event, language: Language) -> String {
        either!(AnySession, &self.0, session => session.describe(event, language))
    }

    /// Returns one line that says how the game ended, or how it stands.
    ///
    /// ```
    /// use game_session::{Language, Session};
    ///
    /// let session = Session::open(b"d1-e5 n1-m5", 7)?;
    /// assert_eq!(session.result(Language::English), "in progress after 2 moves");
    /// # Ok::<(), game_session::Refusal>(())
    /// ```
    pub fn result(&self, language: Language) -> String {
        either!(AnySession, &self.0, session => session.result(language))
    }
}

impl From<GameSession<dames_chinoises::Position>> for Session {
    fn from(session: GameSession<dames_chinoises::Position>) -> Self {
        Self(AnySession::Dames(Box::new(session)))
    }
}

impl From<GameSession<puluc::Position>> for Session {
    fn from(session: GameSession<puluc::Position>) -> Self {
        Self(AnySession::Puluc(Box::new(session)))
    }
}
