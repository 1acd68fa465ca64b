//! Going back and forth in the game.

use alloc::vec::Vec;

use super::{AnySession, Session};
use crate::{any::either, event::Event, refusal::Refusal};

impl Session {
    /// Takes back a person's last choice or the last ruling, and all that followed. Its throw
    /// stands, and the clocks stay as they are.
    ///
    /// This is the host's own call. A player asks with an [`Offer::TakeBack`](crate::Offer).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::NothingToUndo`] if no person has moved yet.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        either!(AnySession, &mut self.0, session => session.undo())
    }

    /// Plays again what [`undo`](Self::undo) took back.
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::NothingToRedo`] if nothing was undone.
    pub fn redo(&mut self) -> Result<Vec<Event>, Refusal> {
        either!(AnySession, &mut self.0, session => session.redo())
    }

    /// The present place: the number of moves, throws and rulings from the start.
    pub fn place(&self) -> usize {
        either!(AnySession, &self.0, session => session.history().place())
    }

    /// The place at the end of the game so far.
    pub fn last_place(&self) -> usize {
        either!(AnySession, &self.0, session => session.history().entries().len())
    }

    /// Goes to a place to look at it. The later moves stay until something else is played.
    pub fn go_to(&mut self, place: usize) {
        either!(AnySession, &mut self.0, session => session.go_to(place));
    }

    /// The events of the entry that led to a place, as they were sent when it was made. Offers and
    /// their replies are no entries.
    pub fn events_at(&self, place: usize) -> Vec<Event> {
        either!(AnySession, &self.0, session => session.events_at(place))
    }
}
