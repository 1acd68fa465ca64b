//! The methods of a [`Session`] that set and run its clocks.

use alloc::vec::Vec;
use core::time::Duration;

use game_core::Player;

use super::{AnySession, Session};
use crate::any::either;
use crate::messages::Event;
use crate::state::TimeControl;

impl Session {
    /// Gives every seat a full clock (*pendule*). The clocks start at the next
    /// [`tick`](Self::tick).
    pub fn set_time_control(&mut self, control: TimeControl) {
        either!(AnySession, &mut self.0, session => session.set_time_control(control));
    }

    /// Returns the time control, if the game has clocks.
    pub fn time_control(&self) -> Option<TimeControl> {
        either!(AnySession, &self.0, session => session.time_control())
    }

    /// Returns the time that a player had left at the last tick, or `None` if the game has no
    /// clocks or the player has no seat.
    pub fn time_left(&self, player: impl Into<Player>) -> Option<Duration> {
        either!(AnySession, &self.0, session => session.time_left(player))
    }

    /// Charges the mover with the time since the last tick, and rules a time-out if it has none
    /// left. Call it before every action, and at the [`deadline`](Self::deadline).
    ///
    /// `now` is the caller's time since any fixed moment. If it goes back, nobody is charged until
    /// it passes the latest time given. Nobody is charged while the session [looks](Self::go_to) at
    /// an earlier point of the game, nor is a computer while its move waits for a computer's reply
    /// to an offer.
    ///
    /// A late tick does what ticks at each deadline would have done, so it may rule several
    /// time-outs. If the step after a time-out is [`Automatic`](crate::Next::Automatic), the game
    /// was waiting for the host from then on, so nobody is charged for the rest of the time.
    ///
    /// ```
    /// use std::time::Duration;
    /// use game_session::dames_chinoises::{Colour, Position};
    /// use game_session::{Event, Session};
    ///
    /// let mut session = Session::new(Position::start(2, Default::default())?, 7);
    /// session.set_time_control("60+2".parse()?);
    /// session.tick(Duration::from_secs(100));
    ///
    /// session.tick(Duration::from_secs(110));
    /// session.play("d1-e5")?;
    /// assert_eq!(session.time_left(Colour::A), Some(Duration::from_secs(52)));
    ///
    /// assert_eq!(session.deadline(), Some(Duration::from_secs(170)));
    /// assert_eq!(session.tick(Duration::from_secs(170)).last(), Some(&Event::Over));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tick(&mut self, now: Duration) -> Vec<Event> {
        either!(AnySession, &mut self.0, session => session.tick(now))
    }

    /// Stops the clocks from the last tick until the next one. Call it once after a restart, so
    /// that nobody pays for the time that the host was down, or when the origin of `now` changes.
    /// A host that loads a session for each request must not call it each time, or no clock runs.
    pub fn pause_clock(&mut self) {
        either!(AnySession, &mut self.0, session => session.pause_clock());
    }

    /// Returns the caller's time at which the mover will run out, or `None` if no clock is running.
    pub fn deadline(&self) -> Option<Duration> {
        either!(AnySession, &self.0, session => session.deadline())
    }
}
