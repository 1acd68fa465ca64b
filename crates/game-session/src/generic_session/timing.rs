//! Runs the clocks of a session, and keeps the record's tags up to date with them.

use alloc::vec::Vec;
use core::time::Duration;

use game_core::{Player, Ruling};

use super::{GameSession, Next};
use crate::host::Host;
use crate::messages::Event;
use crate::state::{Clocks, TimeControl, count_moves};
use crate::tags;

impl<G: Host> GameSession<G> {
    /// Gives every seat a full clock (*pendule*). See
    /// [`Session::set_time_control`](crate::Session::set_time_control).
    pub fn set_time_control(&mut self, control: TimeControl) {
        self.clocks = Some(Clocks::new(control, self.history()));
        tags::clocks::write_time_control(&mut self.record, control);
        self.write_times_left();
    }

    /// Returns the time control, if the game has clocks.
    pub fn time_control(&self) -> Option<TimeControl> {
        self.clocks.as_ref().map(|clocks| clocks.control)
    }

    /// Returns the time that a player had left at the last tick, or `None` if the game has no
    /// clocks or the player has no seat. See [`Session::time_left`](crate::Session::time_left).
    pub fn time_left(&self, player: impl Into<Player>) -> Option<Duration> {
        let player = player.into();
        if !self.is_seated(player) {
            return None;
        }
        let clocks = self.clocks.as_ref()?;
        Some(clocks.left[player.index()])
    }

    /// Takes the time since the last tick off the mover's clock, and rules a time-out if it has
    /// none left. See [`Session::tick`](crate::Session::tick).
    pub fn tick(&mut self, now: Duration) -> Vec<Event> {
        let Some(clocks) = &mut self.clocks else { return Vec::new() };
        let mut uncharged = clocks.tick(now);
        let mut events = Vec::new();
        while let Some((mover, left)) = self.running_clock() {
            self.charge(mover, uncharged.min(left));
            if uncharged < left {
                break;
            }
            uncharged -= left;

            let Ok(time_out) = self.rule(Ruling::TimeOut(mover)) else {
                // The game refused the time-out, so the clocks pause and the player stays in.
                self.pause_clock();
                break;
            };
            events.extend(time_out);
            // The app must take the next step, so the remaining time comes off nobody's clock.
            if self.next() == Next::Automatic {
                break;
            }
        }
        events
    }

    /// Takes time off a player's clock, which must have that much left.
    fn charge(&mut self, player: Player, time: Duration) {
        let ply = self.history().place();
        let is_computer = self.seat(player).is_computer();
        let Some(clocks) = &mut self.clocks else { return };
        clocks.left[player.index()] -= time;
        if is_computer {
            clocks.note_computer_charge(player, ply, time);
        }
        self.write_time_left(player);
    }

    /// Stops the clocks from the last tick until the next one. See
    /// [`Session::pause_clock`](crate::Session::pause_clock).
    pub fn pause_clock(&mut self) {
        if let Some(clocks) = &mut self.clocks {
            clocks.last_tick = None;
        }
    }

    /// Returns when the mover will run out of time, on the clock that the app passes to `tick`, or
    /// `None` if no clock is running. See [`Session::deadline`](crate::Session::deadline).
    pub fn deadline(&self) -> Option<Duration> {
        let (_, left) = self.running_clock()?;
        let last_tick = self.clocks.as_ref()?.last_tick?;
        Some(last_tick.saturating_add(left))
    }

    /// Returns the player who is charged for the time between two ticks, with the time that it has
    /// left.
    fn running_clock(&self) -> Option<(Player, Duration)> {
        if self.is_looking_back() {
            return None;
        }
        let mover = self.history().mover()?;
        // A computer is not charged while its move has to wait for a computer's reply to an offer.
        if self.seat(mover).is_computer() && self.question_for_computer().is_some() {
            return None;
        }
        Some((mover, self.time_left(mover)?))
    }

    /// Gives or takes back increments, so that each player has one for each move now in the game.
    pub(super) fn settle_increments(&mut self) {
        let Some(clocks) = &mut self.clocks else { return };
        let moves = count_moves(self.record.history());
        for player in self.record.history().start().players() {
            clocks.settle_increments(player, moves[player.index()]);
        }
        self.write_times_left();
    }

    /// Gives the computers back the time that they spent from `ply` onwards, since a player has
    /// made them think again.
    pub(super) fn refund_computers(&mut self, ply: usize) {
        if let Some(clocks) = &mut self.clocks {
            clocks.refund_computers(ply);
            self.write_times_left();
        }
    }

    fn write_times_left(&mut self) {
        let start = *self.history().start();
        for player in start.players() {
            self.write_time_left(player);
        }
    }

    fn write_time_left(&mut self, player: Player) {
        if let Some(left) = self.time_left(player) {
            tags::clocks::write_time_left(&mut self.record, player, left);
        }
    }
}
