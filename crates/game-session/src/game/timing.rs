//! The clocks of a session, and the tags that keep them in its record.

use alloc::{string::String, string::ToString, vec::Vec};
use core::time::Duration;

use game_core::{Entry, Game, History, Player, Record, Ruling, Turn};

use super::{GameSession, Next};
use crate::clock::{Clocks, Seconds, TimeControl};
use crate::{event::Event, host::Host, seat_tags};

const CONTROL_TAG: &str = "time-control";

fn time_left_tag<G: Host>(player: Player) -> String {
    seat_tags::player_tag::<G>("time-left", player)
}

/// By seat, the number of moves in the game so far.
fn count_moves<G: Game>(game: &History<G>) -> [u32; 6] {
    let mut moves = [0; 6];
    for (before, entry) in game.timeline() {
        if let (Turn::Player(mover), Entry::Action(_)) = (before.turn(), entry) {
            moves[mover.index()] += 1;
        }
    }
    moves
}

/// The clocks that a record's tags give, paused.
pub(super) fn of_record<G: Host>(record: &Record<G>) -> Option<Clocks> {
    let control = record.tag(CONTROL_TAG)?.parse().ok()?;
    let mut clocks = Clocks::new(control, count_moves(record.history()));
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
        self.clocks = Some(Clocks::new(control, count_moves(self.history())));
        // A record with no room for the tags is still the whole game.
        let _ = self.record.set_tag(CONTROL_TAG, &control.to_string());
        self.write_times_left();
    }

    /// The time control, if the game has clocks.
    pub fn time_control(&self) -> Option<TimeControl> {
        self.clocks.as_ref().map(|clocks| clocks.control)
    }

    /// As [`Session::time_left`](crate::Session::time_left).
    pub fn time_left(&self, player: impl Into<Player>) -> Option<Duration> {
        let player = player.into();
        if !self.is_seated(player) {
            return None;
        }
        let clocks = self.clocks.as_ref()?;
        Some(clocks.left[player.index()])
    }

    /// As [`Session::tick`](crate::Session::tick).
    pub fn tick(&mut self, now: Duration) -> Vec<Event> {
        let Some(clocks) = &mut self.clocks else { return Vec::new() };
        let mut uncharged = clocks.tick(now);
        let mut events = Vec::new();
        while let Some((mover, left)) = self.running_clock() {
            self.charge(mover, uncharged.min(left));
            let Some(overrun) = uncharged.checked_sub(left) else { break };
            let Ok(time_out) = self.rule(Ruling::TimeOut(mover)) else {
                // The game cannot go on without the player, so its clock has nothing to decide.
                self.pause_clock();
                break;
            };
            events.extend(time_out);
            // The next player could not have acted before the host did.
            if self.next() == Next::Automatic {
                break;
            }
            uncharged = overrun;
        }
        events
    }

    fn charge(&mut self, player: Player, time: Duration) {
        let place = self.history().place();
        let is_computer = self.seat(player).is_computer();
        let Some(clocks) = &mut self.clocks else { return };
        clocks.left[player.index()] -= time;
        if is_computer {
            clocks.note_thought(player, place, time);
        }
        self.write_time_left(player);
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
        // Its move waits for the reply to an offer, which is no choice of its own.
        if self.seat(mover).is_computer() && self.question().is_some() {
            return None;
        }
        Some((mover, self.time_left(mover)?))
    }

    /// Brings the increments up to the moves that the game now has.
    pub(super) fn settle_increments(&mut self) {
        let Some(clocks) = &mut self.clocks else { return };
        let moves = count_moves(self.record.history());
        for player in self.record.history().start().players() {
            clocks.settle_increments(player, moves[player.index()]);
        }
        self.write_times_left();
    }

    /// Gives the computers back their time from a place on, since a player has made them think
    /// again.
    pub(super) fn refund_thoughts(&mut self, place: usize) {
        if let Some(clocks) = &mut self.clocks {
            clocks.refund_thoughts(place);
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
            let _ = self.record.set_tag(&time_left_tag::<G>(player), &Seconds(left).to_string());
        }
    }
}
