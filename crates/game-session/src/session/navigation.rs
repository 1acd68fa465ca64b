//! The methods of a [`Session`] that go back and forth in the game, and manage its variations.
//!
//! A *ply* is a point in the game: the number of moves, throws and rulings (such as resignations)
//! before it.

use alloc::{string::String, vec::Vec};

use super::{AnySession, Session};
use crate::any::either;
use crate::messages::{Event, Refusal};

impl Session {
    /// Takes back a person's last choice or the last ruling (such as a resignation), and all that
    /// followed. The throw before that choice stays.
    ///
    /// The increment that each undone move earned comes off its player's clock, and a computer gets
    /// back the time that it spent. If taking an increment off would leave less than a second, the
    /// player keeps it, and the player's next move earns none instead.
    ///
    /// This is the host's own call. A player asks with an [`Offer::TakeBack`](crate::Offer).
    ///
    /// ```
    /// use game_session::{Session, dames_chinoises};
    ///
    /// let mut session = Session::new(dames_chinoises::Position::default(), 7);
    /// session.play("d1-e5")?;
    /// session.advance()?;
    ///
    /// // The computer's reply goes with the person's move.
    /// session.undo()?;
    /// assert_eq!(session.move_count(), 0);
    /// session.redo()?;
    /// assert_eq!(session.move_count(), 2);
    /// # Ok::<(), game_session::Refusal>(())
    /// ```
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

    /// Returns the current ply, which is the number of moves, throws and rulings since the start.
    #[doc(alias = "ply")]
    pub fn place(&self) -> usize {
        either!(AnySession, &self.0, session => session.history().place())
    }

    /// Returns the ply at the end of the game so far.
    pub fn last_place(&self) -> usize {
        either!(AnySession, &self.0, session => session.history().entries().len())
    }

    /// Goes to a ply to look at it. The later moves stay, and become a variation if something else
    /// is played.
    ///
    /// ```
    /// use game_session::Session;
    ///
    /// let mut session = Session::open(b"d1-e5 n1-m5", 7)?;
    /// session.go_to(0);
    /// assert_eq!(session.position(), session.start());
    /// assert_eq!(session.last_place(), 2);
    /// # Ok::<(), game_session::Refusal>(())
    /// ```
    pub fn go_to(&mut self, ply: usize) {
        either!(AnySession, &mut self.0, session => session.go_to(ply));
    }

    /// Returns the variations (*variantes*) that start at a ply, each as the texts of its moves,
    /// throws and rulings. The [record](Self::dames) has them typed, with their comments and their
    /// own variations.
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
    pub fn variations(&self, ply: usize) -> Vec<Vec<String>> {
        either!(AnySession, &self.0, session => session.variation_texts(ply))
    }

    /// Makes one of the variations at a ply the main line, and goes to its end. The old main line
    /// becomes the variation at that index of [`variations`](Self::variations).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::NoVariation`] if there is none at that index, and
    /// [`Refusal::TooManyVariations`] if there is no room to keep the old line.
    pub fn promote_variation(&mut self, ply: usize, index: usize) -> Result<(), Refusal> {
        either!(AnySession, &mut self.0, session => session.promote_variation(ply, index))
    }

    /// Removes one of the variations at a ply, by its index among them.
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::NoVariation`] if there is none at that index.
    pub fn remove_variation(&mut self, ply: usize, index: usize) -> Result<(), Refusal> {
        either!(AnySession, &mut self.0, session => session.remove_variation(ply, index))
    }

    /// Keeps what was undone as a variation, as playing another move would. The record then has it,
    /// and it can no longer be redone. Call it on a clone that is about to be saved over a longer
    /// game.
    pub fn keep_undone(&mut self) {
        either!(AnySession, &mut self.0, session => session.keep_undone());
    }

    /// Returns the events of the move, throw or ruling that led to a ply, as they were first
    /// reported. Offers and their replies are not in the record, so their events are not among
    /// them.
    pub fn events_at(&self, ply: usize) -> Vec<Event> {
        either!(AnySession, &self.0, session => session.events_at(ply))
    }
}
