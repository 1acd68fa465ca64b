//! Going back and forth in the game.

use alloc::vec::Vec;

use game_core::Entry;

use super::GameSession;
use crate::{event::Event, host::Host, refusal::Refusal};

impl<G: Host> GameSession<G> {
    /// As [`Session::undo`](crate::Session::undo).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::NothingToUndo`] if no person has moved yet.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        let history = self.history();
        let was_chosen = |&index: &usize| match history.entries()[index] {
            Entry::Ruling(_) => true,
            Entry::Action(_) => history.position_at(index).is_some_and(|at| self.is_choice(&at)),
        };
        let place = (0..history.place()).rev().find(was_chosen).ok_or(Refusal::NothingToUndo)?;
        self.undo_to(place);
        Ok(())
    }

    pub(super) fn undo_to(&mut self, place: usize) {
        while self.history().place() > place {
            self.record.history_mut().undo_entry();
        }
        self.dice.cut_at(place);
        self.note_change();
    }

    /// As [`Session::redo`](crate::Session::redo).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::NothingToRedo`] if nothing was undone.
    pub fn redo(&mut self) -> Result<Vec<Event>, Refusal> {
        let mut events = self.redo_entry().ok_or(Refusal::NothingToRedo)?;
        while !self.is_choice(self.history().position())
            && let Some(more) = self.redo_entry()
        {
            events.extend(more);
        }
        self.note_change();
        Ok(events)
    }

    fn redo_entry(&mut self) -> Option<Vec<Event>> {
        let before = *self.history().position();
        let entry = self.record.history_mut().redo_entry()?;
        let place = self.history().place();
        if let Entry::Action(action) = entry {
            self.dice.note(&before, action, place);
        }
        Some(self.events_at(place))
    }

    /// As [`Session::go_to`](crate::Session::go_to).
    pub fn go_to(&mut self, place: usize) {
        self.record.history_mut().go_to(place);
    }

    /// Whether the present place is before the end of the game so far.
    pub(super) fn is_looking_back(&self) -> bool {
        self.history().place() < self.history().entries().len()
    }
}
