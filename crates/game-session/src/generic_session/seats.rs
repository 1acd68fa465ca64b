//! The seats, their names and the record's tags.

use alloc::string::String;

use game_core::{Player, text};

use super::GameSession;
use crate::host::{self, Host};
use crate::messages::Refusal;
use crate::state::{Seat, Yardstick};
use crate::tags;

impl<G: Host> GameSession<G> {
    /// Returns who controls a player's seat.
    pub fn seat(&self, player: impl Into<Player>) -> Seat {
        self.seats[player.into().index()]
    }

    /// Sets who controls a player's seat. See [`Session::set_seat`](crate::Session::set_seat).
    pub fn set_seat(&mut self, player: impl Into<Player>, seat: Seat) {
        let player = player.into();
        let can_play = host::can_play::<G>(seat);
        let seat = if can_play { seat } else { Seat::Yardstick(Yardstick::Random) };
        if self.seat(player) != seat {
            self.seats[player.index()] = seat;
            self.make_answers_stale();
        }
        if self.is_seated(player) && seat != Seat::Program {
            let name = self.name(player).map(String::from);
            // If the tags do not fit, they are left out, since the record still holds the game.
            let _ = tags::seats::write(&mut self.record, player, seat, name.as_deref());
        }
    }

    /// Reads a seat's controller from text such as `human` or `easy`. See
    /// [`Session::read_seat`](crate::Session::read_seat).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::BadSeat`] if the text is not a controller of this game.
    pub fn read_seat(text: &str) -> Result<Seat, Refusal> {
        host::read_seat::<G>(text).ok_or(Refusal::BadSeat)
    }

    /// Returns the name of a player's seat, if it has one.
    pub fn name(&self, player: impl Into<Player>) -> Option<&str> {
        tags::seats::read_name(&self.record, player.into())
    }

    /// Names a player's seat, whoever controls it. See
    /// [`Session::set_name`](crate::Session::set_name).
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
            // A record does not keep the controller `program`, so its tags go on naming the earlier
            // controller.
            Seat::Program => tags::seats::read_controller(&self.record, player),
            seat => seat,
        };
        let name = if text::trim(name).is_empty() { None } else { Some(name) };
        Ok(tags::seats::write(&mut self.record, player, seat, name)?)
    }

    /// Sets one of the record's tags. See [`Session::set_tag`](crate::Session::set_tag).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::Tag`] if the tag is outside its limits, and [`Refusal::BadSeat`] if a
    /// controller's tag is given a text that is not a controller.
    pub fn set_tag(&mut self, name: &str, text: &str) -> Result<(), Refusal> {
        let start = *self.history().start();
        for player in start.players() {
            if name.eq_ignore_ascii_case(&tags::seats::seat_tag::<G>(player)) {
                return self.set_name(player, text);
            }
            if name.eq_ignore_ascii_case(&tags::seats::controller_tag::<G>(player)) {
                self.set_seat(player, Self::read_seat(text)?);
                return Ok(());
            }
        }
        Ok(self.record.set_tag(name, text)?)
    }

    /// Returns whether a player had a seat at the start of the game.
    pub(super) fn is_seated(&self, player: Player) -> bool {
        self.history().start().players().any(|seated| seated == player)
    }
}
