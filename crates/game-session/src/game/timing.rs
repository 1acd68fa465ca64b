//! The clocks of a session, and the tags that keep them in its record.

use alloc::{string::String, string::ToString, vec::Vec};
use core::time::Duration;

use game_core::{Player, Record, Ruling};

use super::GameSession;
use crate::clock::{Clocks, Seconds, TimeControl};
use crate::{event::Event, host::Host, seat_tags};

const CONTROL_TAG: &str = "time-control";

fn time_left_tag<G: Host>(player: Player) -> String {
    seat_tags::player_tag::<G>("time-left", player)
}

/// The clocks that a record's tags give, paused.
pub(super) fn of_record<G: Host>(record: &Record<G>) -> Option<Clocks> {
    let mut clocks = Clocks::new(record.tag(CONTROL_TAG)?.parse().ok()?);
    for player in record.history().start().players() {
        if let Some(left) = record.tag(&time_left_tag::<G>(player)).and_then(Seconds::read) {
            clocks.left[player.index()] = left;
        }
    }
    Some(clocks)
}

impl<G: Host> GameSession<G> {
    /// As [`Session::set_time_control`](crate::Session::set_time_control).
    pub fn set_time_control(&mut self, control: TimeControl) {
        self.clocks = Some(Clocks::new(control));
        // A record with no room for the tags is still the whole game.
        let _ = self.record.set_tag(CONTROL_TAG, &control.to_string());
        let start = *self.history().start();
        for player in start.players() {
            self.set_time_left(player, control.initial());
        }
    }

    /// The time control, if the game has clocks.
    pub fn time_control(&self) -> Option<TimeControl> {
        self.clocks.as_ref().map(|clocks| clocks.control)
    }

    /// As [`Session::time_left`](crate::Session::time_left).
    pub fn time_left(&self, player: impl Into<Player>) -> Option<Duration> {
        let player = player.into();
        let clocks = self.clocks.as_ref().filter(|_| self.is_seated(player))?;
        Some(clocks.left[player.index()])
    }

    /// As [`Session::tick`](crate::Session::tick).
    pub fn tick(&mut self, now: Duration) -> Vec<Event> {
        let Some(clocks) = &mut self.clocks else { return Vec::new() };
        let elapsed = clocks.tick(now);
        let Some((mover, left)) = self.running_clock() else { return Vec::new() };
        self.set_time_left(mover, left.saturating_sub(elapsed));
        if elapsed < left {
            return Vec::new();
        }
        match self.rule(Ruling::TimeOut(mover)) {
            Ok(events) => events,
            // The game cannot go on without the player, so its clock has nothing left to decide.
            Err(_) => {
                self.pause_clock();
                Vec::new()
            }
        }
    }

    /// As [`Session::pause_clock`](crate::Session::pause_clock).
    pub fn pause_clock(&mut self) {
        if let Some(clocks) = &mut self.clocks {
            clocks.last_tick = None;
        }
    }

    /// As [`Session::deadline`](crate::Session::deadline).
    pub fn deadline(&self) -> Option<Duration> {
        let (_, left) = self.running_clock()?;
        Some(self.clocks.as_ref()?.last_tick?.saturating_add(left))
    }

    /// The player whose time passes between two ticks, with what it has left.
    fn running_clock(&self) -> Option<(Player, Duration)> {
        if self.is_looking_back() {
            return None;
        }
        let mover = self.history().mover()?;
        Some((mover, self.time_left(mover)?))
    }

    pub(super) fn add_increment(&mut self, player: Player) {
        if let (Some(control), Some(left)) = (self.time_control(), self.time_left(player)) {
            self.set_time_left(player, left.saturating_add(control.increment()));
        }
    }

    fn set_time_left(&mut self, player: Player, left: Duration) {
        if let Some(clocks) = &mut self.clocks {
            clocks.left[player.index()] = left;
            let _ = self.record.set_tag(&time_left_tag::<G>(player), &Seconds(left).to_string());
        }
    }
}
