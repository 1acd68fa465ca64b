//! Listing, adding, promoting and removing the variations of a game.

use super::History;
use super::entry::Entry;
use super::line::Line;
use super::variation::{MAX_VARIATION_DEPTH, MAX_VARIATION_ENTRIES, Variation, VariationError};
use crate::{Game, StableHash};

impl<G: Game> History<G> {
    /// The variations that leave the main line at a place, in the order that a record has them.
    ///
    /// Each replaces the entry that was played from that place. One at the end of the game
    /// replaces nothing, and shows how play could go on. No two begin with the same entry.
    ///
    /// ```
    /// use dames_chinoises::{History, Position};
    ///
    /// let mut game = History::new(Position::default());
    /// let first_try = game.play_text("d1-e5")?;
    /// game.undo();
    /// game.play_text("d2-e6")?;
    /// assert_eq!(game.variations(0).count(), 1);
    /// assert!(game.to_string().ends_with("1. d2-e6\n(1. d1-e5)\n"));
    ///
    /// game.promote_variation(0, 0)?;
    /// assert_eq!(game.actions(), [first_try]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn variations(&self, place: usize) -> impl Iterator<Item = Variation<'_, G::Action>> {
        let stored = if place <= self.kept { self.line.variations(place) } else { &[] };
        let continuation = self.has_continuation_at(place).then(|| {
            // It stays in the main line's storage, so that playing along it copies nothing.
            Variation::rest_of(&self.line, place)
        });
        stored.iter().map(move |line| Variation::new(line, place)).chain(continuation)
    }

    fn has_continuation_at(&self, place: usize) -> bool {
        place == self.kept
            && place == self.redoable
            && place < self.line.len()
            && self.has_room_for_rest(place, 0)
    }

    /// Adds a line of actions from a place, and leaves the main line and the present place alone.
    ///
    /// The line becomes a variation where it first differs from the lines that are known, so
    /// adding it again changes nothing. The move limit does not apply to it.
    /// [`Record::add_variation`](crate::Record::add_variation) takes a comment too.
    ///
    /// # Errors
    ///
    /// Returns [`VariationError::NoSuchPlace`] if the place is past the end of the game,
    /// [`VariationError::Play`] if an action cannot be played, and [`VariationError::TooLarge`] if
    /// there is no room for the line. Nothing changes.
    pub fn add_variation(
        &mut self,
        place: usize,
        actions: impl IntoIterator<Item = G::Action>,
    ) -> Result<(), VariationError<G::Error>> {
        self.add_commented_variation(place, actions, "")
    }

    pub(crate) fn add_commented_variation(
        &mut self,
        place: usize,
        actions: impl IntoIterator<Item = G::Action>,
        comment: &str,
    ) -> Result<(), VariationError<G::Error>> {
        if place > self.kept {
            return Err(VariationError::NoSuchPlace);
        }
        let mut stage = self.stage_at(place);
        let mut line = Line::default();
        for entry in actions.into_iter().map(Entry::Action) {
            stage.play(entry, u32::MAX).map_err(VariationError::Play)?;
            line.push(entry);
            let held = self.line.variation_entries() + (self.line.len() - self.kept);
            if held + line.len() > MAX_VARIATION_ENTRIES {
                return Err(VariationError::TooLarge);
            }
        }
        if self.entries()[place..].starts_with(line.entries()) {
            return Ok(());
        }
        if place + self.line.shared_with(place, &line) > self.kept {
            // The line runs along what was undone, and would be hidden with it.
            self.redoable = self.kept;
        }
        line.add_comment(line.len(), comment);
        self.line.merge(place, line);
        self.line.absorb_continuation();
        self.line.nest_below(MAX_VARIATION_DEPTH);
        Ok(())
    }

    /// Removes one of the [`variations`](Self::variations) at a place, with all that leave it.
    ///
    /// # Errors
    ///
    /// Returns [`VariationError::NoSuchVariation`] if there is none at that index.
    pub fn remove_variation(
        &mut self,
        place: usize,
        index: usize,
    ) -> Result<(), VariationError<G::Error>> {
        self.variations(place).nth(index).ok_or(VariationError::NoSuchVariation)?;
        if index < self.line.variations(place).len() {
            self.line.take_variation(place, index);
        } else {
            self.line.split_off(place);
            self.line.absorb_continuation();
        }
        Ok(())
    }

    /// Removes every variation. What can be redone stays.
    pub fn clear_variations(&mut self) {
        self.line.split_off(self.redoable);
        self.line.remove_all_variations();
    }

    /// Keeps what was undone as a variation at the end of the game, as playing another move would.
    /// It is then written in a record, and can no longer be redone.
    ///
    /// Call it on a copy of a game that is about to be saved over a longer one.
    pub fn keep_undone(&mut self) {
        self.redoable = self.kept;
        self.line.nest_below(MAX_VARIATION_DEPTH);
    }
}

impl<G: Game + StableHash> History<G> {
    /// Makes one of the [`variations`](Self::variations) at a place the main line, and goes to its
    /// end, or as far as the move limit allows. The old main line, with anything that was undone,
    /// becomes the variation at that index.
    ///
    /// # Errors
    ///
    /// Returns [`VariationError::NoSuchVariation`] if there is none at that index, and
    /// [`VariationError::TooLarge`] if there is no room to keep the old line. Nothing changes.
    #[doc(alias = "enter_variation")]
    pub fn promote_variation(
        &mut self,
        place: usize,
        index: usize,
    ) -> Result<(), VariationError<G::Error>> {
        let promoted = self.variations(place).nth(index).ok_or(VariationError::NoSuchVariation)?;
        let is_stored = index < self.line.variations(place).len();
        if is_stored && !self.has_room_for_rest(place, promoted.entries().len()) {
            return Err(VariationError::TooLarge);
        }
        self.go_to(place);
        if is_stored {
            self.line.swap(place, index);
        }
        self.kept = place;
        self.redoable = self.line.len();
        while self.redo_entry().is_some() {}
        self.keep_undone();
        Ok(())
    }
}
