//! The seats, their names and the record's tags.

use alloc::string::String;

use game_core::{Player, Record, text};
use game_search::Level;

use super::GameSession;
use crate::host::{self, Host};
use crate::refusal::Refusal;
use crate::seat::{Seat, Yardstick};
use crate::seat_tags;

/// The controllers that a record gives, by player.
pub(super) fn of_record<G: Host>(record: &Record<G>) -> [Seat; 6] {
    let mut seats = [Seat::Person; 6];
    for player in record.history().start().players() {
        seats[player.index()] = recorded_controller(record, player);
    }
    seats
}

/// Where the tags say nothing, a person has the first seat and its team.
fn recorded_controller<G: Host>(record: &Record<G>, player: Player) -> Seat {
    let start = record.history().start();
    let is_first_team = start.players().next() == Some(start.team_of(player));
    let usual = if is_first_team { Seat::Person } else { Seat::Computer(Level::Easy) };
    seat_tags::controller(record, player).unwrap_or(usual)
}

impl<G: Host> GameSession<G> {
    /// Who controls a seat.
    pub fn seat(&self, player: impl Into<Player>) -> Seat {
        self.seats[player.into().index()]
    }

    /// As [`Session::set_seat`](crate::Session::set_seat).
    pub fn set_seat(&mut self, player: impl Into<Player>, seat: Seat) {
        let player = player.into();
        let is_known = host::has_seat::<G>(seat);
        let seat = if is_known { seat } else { Seat::Yardstick(Yardstick::Random) };
        if self.seat(player) != seat {
            self.seats[player.index()] = seat;
            self.revision = self.revision.wrapping_add(1);
        }
        if self.is_seated(player) && seat != Seat::Program {
            let name = self.name(player).map(String::from);
            // A record with no room for the tags is still the whole game.
            let _ = seat_tags::write(&mut self.record, player, seat, name.as_deref());
        }
    }

    /// As [`Session::read_seat`](crate::Session::read_seat).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::BadSeat`] if the text is no controller of this game.
    pub fn read_seat(text: &str) -> Result<Seat, Refusal> {
        host::read_seat::<G>(text).ok_or(Refusal::BadSeat)
    }

    /// The name of a seat, if it has one.
    pub fn name(&self, player: impl Into<Player>) -> Option<&str> {
        seat_tags::name(&self.record, player.into())
    }

    /// As [`Session::set_name`](crate::Session::set_name).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::NotSeated`] for an empty seat, and [`Refusal::Tag`] if the record has no
    /// room for the name.
    pub fn set_name(&mut self, player: impl Into<Player>, name: &str) -> Result<(), Refusal> {
        let player = player.into();
        if !self.is_seated(player) {
            return Err(Refusal::NotSeated);
        }
        let seat = match self.seat(player) {
            Seat::Program => recorded_controller(&self.record, player),
            seat => seat,
        };
        let name = if text::trim(name).is_empty() { None } else { Some(name) };
        Ok(seat_tags::write(&mut self.record, player, seat, name)?)
    }

    /// As [`Session::set_tag`](crate::Session::set_tag).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::Tag`] if the tag is outside its limits, and [`Refusal::BadSeat`] if a
    /// controller's tag is given a text that is no controller.
    pub fn set_tag(&mut self, name: &str, text: &str) -> Result<(), Refusal> {
        let start = *self.history().start();
        for player in start.players() {
            if name.eq_ignore_ascii_case(&seat_tags::seat_tag::<G>(player)) {
                return self.set_name(player, text);
            }
            if name.eq_ignore_ascii_case(&seat_tags::controller_tag::<G>(player)) {
                self.set_seat(player, Self::read_seat(text)?);
                return Ok(());
            }
        }
        Ok(self.record.set_tag(name, text)?)
    }

    pub(super) fn is_seated(&self, player: Player) -> bool {
        self.history().start().players().any(|seated| seated == player)
    }
}
