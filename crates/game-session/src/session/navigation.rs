//! Going back and forth in the game.

use alloc::{string::String, vec::Vec};

use super::{AnySession, Session};
use crate::{any::either, event::Event, refusal::Refusal};

impl Session {
    /// Takes back a person's last choice or the last ruling, and all that followed. Its throw
    /// stands. Each move gives back its increment, and a computer gets back the time that it spent.
    /// A clock that would fall under a second keeps the increment, and its next move earns none.
    ///
    /// This is the host's own call. A player asks with an [`Offer::TakeBack`](crate::Offer).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::NothingToUndo`] if no person has moved yet.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        either!(AnySession, &mut self.0, session => session.undo())
    }

    /// Plays again what [`undo`](Self::undo) took back. Each move earns its increment again.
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

    /// Goes to a place to look at it. The later moves stay, and become a variation if something
    /// else is played.
    pub fn go_to(&mut self, place: usize) {
        either!(AnySession, &mut self.0, session => session.go_to(place));
    }

    /// The other lines (*variantes*) that leave the game at a place, each as the texts of its
    /// moves, throws and rulings. The [record](Self::dames) has them typed, with their comments and
    /// their own variations.
    ///
    /// ```
    /// use game_session::{Session, dames_chinoises};
    ///
    /// let mut session = Session::new(dames_chinoises::Position::start(2, Default::default())?, 7);
    /// session.play("d1-e5")?;
    /// session.undo()?;
    /// session.play("d2-e6")?;
    /// assert_eq!(session.variations(0), [["d1-e5"]]);
    ///
    /// session.promote_variation(0, 0)?;
    /// assert_eq!(session.view().entries, ["d1-e5"]);
    /// assert_eq!(session.variations(0), [["d2-e6"]]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn variations(&self, place: usize) -> Vec<Vec<String>> {
        either!(AnySession, &self.0, session => session.variation_texts(place))
    }

    /// Makes one of the [`variations`](Self::variations) at a place the game, and goes to its end.
    /// The old line becomes the variation at that index.
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::NoVariation`] if there is none at that index, and
    /// [`Refusal::TooManyVariations`] if there is no room to keep the old line.
    pub fn promote_variation(&mut self, place: usize, index: usize) -> Result<(), Refusal> {
        either!(AnySession, &mut self.0, session => session.promote_variation(place, index))
    }

    /// Removes one of the [`variations`](Self::variations) at a place.
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::NoVariation`] if there is none at that index.
    pub fn remove_variation(&mut self, place: usize, index: usize) -> Result<(), Refusal> {
        either!(AnySession, &mut self.0, session => session.remove_variation(place, index))
    }

    /// Keeps what was undone as a variation, as playing another move would. The record then has it,
    /// and it can no longer be redone. Call it on a clone that is about to be saved over a longer
    /// game.
    pub fn keep_undone(&mut self) {
        either!(AnySession, &mut self.0, session => session.keep_undone());
    }

    /// The events of the entry that led to a place, as they were sent when it was made. Offers and
    /// their replies are no entries.
    pub fn events_at(&self, place: usize) -> Vec<Event> {
        either!(AnySession, &self.0, session => session.events_at(place))
    }
}
