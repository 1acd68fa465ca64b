//! Going back and forth in the game.

use alloc::vec::Vec;

use game_core::{Entry, VariationError};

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
        self.refund_thoughts(place);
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

    /// As [`Session::promote_variation`](crate::Session::promote_variation).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::NoVariation`] if there is none at that index, and
    /// [`Refusal::TooManyVariations`] if there is no room to keep the old line.
    pub fn promote_variation(&mut self, place: usize, index: usize) -> Result<(), Refusal> {
        self.record.history_mut().promote_variation(place, index).map_err(refusal)?;
        self.dice.follow(self.record.history());
        self.note_change();
        Ok(())
    }

    /// As [`Session::remove_variation`](crate::Session::remove_variation).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::NoVariation`] if there is none at that index.
    pub fn remove_variation(&mut self, place: usize, index: usize) -> Result<(), Refusal> {
        self.record.history_mut().remove_variation(place, index).map_err(refusal)
    }

    /// As [`Session::keep_undone`](crate::Session::keep_undone).
    pub fn keep_undone(&mut self) {
        self.record.history_mut().keep_undone();
    }

    /// Whether the present place is before the end of the game so far.
    pub(super) fn is_looking_back(&self) -> bool {
        self.history().place() < self.history().entries().len()
    }
}

fn refusal<E>(cause: VariationError<E>) -> Refusal {
    match cause {
        VariationError::TooLarge => Refusal::TooManyVariations,
        _ => Refusal::NoVariation,
    }
}
