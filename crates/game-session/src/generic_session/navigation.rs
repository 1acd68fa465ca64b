//! Going back and forth in the game: undo, redo, looking at an earlier ply, and variations.
//!
//! An *entry* is a move, a throw or a ruling such as a resignation. A *ply* is a point in the game,
//! counted in entries from the start.

use alloc::vec::Vec;

use game_core::{Entry, VariationError};

use super::GameSession;
use crate::host::Host;
use crate::messages::{Event, Refusal};

impl<G: Host> GameSession<G> {
    /// Takes back a person's last choice or the last ruling, and all that followed. See
    /// [`Session::undo`](crate::Session::undo).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::NothingToUndo`] if no person has moved yet.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        let ply = self.ply_to_undo_to().ok_or(Refusal::NothingToUndo)?;
        self.undo_to(ply);
        Ok(())
    }

    /// Returns the ply before the last ruling or the last entry by a person, whichever came later.
    fn ply_to_undo_to(&self) -> Option<usize> {
        let history = self.history();
        (0..history.place()).rev().find(|&ply| match history.entries()[ply] {
            Entry::Ruling(_) => true,
            Entry::Action(_) => {
                history.position_at(ply).is_some_and(|before| self.needs_a_person(&before))
            }
        })
    }

    /// Undoes every entry after a ply, rewinds the dice, and corrects the clocks' increments. The
    /// computers get back the time that they spent from that ply onwards.
    pub(super) fn undo_to(&mut self, ply: usize) {
        while self.history().place() > ply {
            self.record.history_mut().undo_entry();
        }
        self.dice.truncate(ply);
        self.refund_computers(ply);
        self.note_change();
    }

    /// Plays again what [`undo`](Self::undo) took back. See
    /// [`Session::redo`](crate::Session::redo).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::NothingToRedo`] if nothing was undone.
    pub fn redo(&mut self) -> Result<Vec<Event>, Refusal> {
        let mut events = self.redo_entry().ok_or(Refusal::NothingToRedo)?;
        while !self.needs_a_person(self.history().position())
            && let Some(more) = self.redo_entry()
        {
            events.extend(more);
        }
        self.note_change();
        Ok(events)
    }

    /// Redoes one entry and returns its events, or `None` if nothing was undone.
    fn redo_entry(&mut self) -> Option<Vec<Event>> {
        let before = *self.history().position();
        let entry = self.record.history_mut().redo_entry()?;
        let ply = self.history().place();
        if let Entry::Action(action) = entry {
            self.dice.note_action(&before, action, ply);
        }
        Some(self.events_at(ply))
    }

    /// Goes to a ply to look at it. See [`Session::go_to`](crate::Session::go_to).
    pub fn go_to(&mut self, ply: usize) {
        self.record.history_mut().go_to(ply);
    }

    /// Makes one of the variations at a ply the main line, and goes to its end. See
    /// [`Session::promote_variation`](crate::Session::promote_variation).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::NoVariation`] if there is none at that index, and
    /// [`Refusal::TooManyVariations`] if there is no room to keep the old line.
    pub fn promote_variation(&mut self, ply: usize, index: usize) -> Result<(), Refusal> {
        self.record.history_mut().promote_variation(ply, index).map_err(variation_refusal)?;
        self.dice.note_game(self.record.history());
        self.note_change();
        Ok(())
    }

    /// Removes one of the variations at a ply, by its index among them. See
    /// [`Session::remove_variation`](crate::Session::remove_variation).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::NoVariation`] if there is none at that index.
    pub fn remove_variation(&mut self, ply: usize, index: usize) -> Result<(), Refusal> {
        self.record.history_mut().remove_variation(ply, index).map_err(variation_refusal)
    }

    /// Keeps what was undone as a variation, as playing another move would. See
    /// [`Session::keep_undone`](crate::Session::keep_undone).
    pub fn keep_undone(&mut self) {
        self.record.history_mut().keep_undone();
    }

    /// Returns whether the current ply is before the end of the game so far.
    pub(super) fn is_looking_back(&self) -> bool {
        self.history().place() < self.history().entries().len()
    }
}

fn variation_refusal<E>(cause: VariationError<E>) -> Refusal {
    match cause {
        VariationError::TooLarge => Refusal::TooManyVariations,
        _ => Refusal::NoVariation,
    }
}
