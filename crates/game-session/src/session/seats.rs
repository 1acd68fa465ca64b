//! The methods of a [`Session`] for its seats, their names and the record's tags.

use alloc::{string::String, vec::Vec};

use game_core::Player;

use super::{AnySession, Session};
use crate::any::either;
use crate::generic_session::GameSession;
use crate::messages::Refusal;
use crate::state::Seat;
use crate::tags::seats::seat_tag;

impl Session {
    /// Returns who controls a player's seat.
    pub fn seat(&self, player: impl Into<Player>) -> Seat {
        either!(AnySession, &self.0, session => session.seat(player))
    }

    /// Returns the players whose seats are a [`Seat::Person`].
    pub fn people(&self) -> Vec<Player> {
        let mut players = self.start().players();
        players.retain(|&player| self.seat(player) == Seat::Person);
        players
    }

    /// Sets who controls a player's seat. The seat keeps its name, and the record keeps both.
    ///
    /// ```
    /// use game_session::puluc::{Colour, Position};
    /// use game_session::{Level, Seat, Session};
    ///
    /// let mut session = Session::new(Position::start(Default::default()), 7);
    /// session.set_name(Colour::Red, "Alice")?;
    /// session.set_seat(Colour::Red, Seat::Computer(Level::Hard));
    ///
    /// let reopened = Session::open(session.to_text()?.as_bytes(), 7)?;
    /// assert_eq!(reopened.name(Colour::Red), Some("Alice"));
    /// assert_eq!(reopened.seat(Colour::Red), Seat::Computer(Level::Hard));
    /// # Ok::<(), game_session::Refusal>(())
    /// ```
    pub fn set_seat(&mut self, player: impl Into<Player>, seat: Seat) {
        either!(AnySession, &mut self.0, session => session.set_seat(player, seat));
    }

    /// Reads the text of a controller. That is `human`, `program`, a level, `skill=N` from 1 to 20,
    /// `time=MS`, `nodes=N`, `depth=N`, or one of this game's yardsticks, which are simple
    /// opponents such as `random`.
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::BadSeat`] for any other text.
    pub fn read_seat(&self, text: &str) -> Result<Seat, Refusal> {
        match self.0 {
            AnySession::Dames(_) => GameSession::<dames_chinoises::Position>::read_seat(text),
            AnySession::Puluc(_) => GameSession::<puluc::Position>::read_seat(text),
        }
    }

    /// Returns the name of a player's seat, if it has one.
    pub fn name(&self, player: impl Into<Player>) -> Option<&str> {
        either!(AnySession, &self.0, session => session.name(player))
    }

    /// Names a player's seat, whoever controls it. A blank text, or the text of the seat's
    /// controller, removes the name.
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::NotSeated`] for an empty seat, and [`Refusal::Tag`] if the record has no
    /// room for the name.
    pub fn set_name(&mut self, player: impl Into<Player>, name: &str) -> Result<(), Refusal> {
        either!(AnySession, &mut self.0, session => session.set_name(player, name))
    }

    /// Returns the name of a seat's tag, such as `seat-a`, which is the same in every language. The
    /// tag holds the seat's name, or else its controller.
    pub fn seat_tag(&self, player: impl Into<Player>) -> String {
        match self.0 {
            AnySession::Dames(_) => seat_tag::<dames_chinoises::Position>(player.into()),
            AnySession::Puluc(_) => seat_tag::<puluc::Position>(player.into()),
        }
    }

    /// Returns the text of one of the record's tags.
    pub fn tag(&self, name: &str) -> Option<&str> {
        either!(AnySession, &self.0, session => session.record().tag(name))
    }

    /// Sets one of the record's tags. Setting a [seat's tag](Self::seat_tag) names the seat, and
    /// never changes who controls it.
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::Tag`] if the tag is outside its limits, and [`Refusal::BadSeat`] if a tag
    /// such as `controller-a` is given a text that is not a controller.
    pub fn set_tag(&mut self, name: &str, text: &str) -> Result<(), Refusal> {
        either!(AnySession, &mut self.0, session => session.set_tag(name, text))
    }
}
