//! Listing, adding, promoting and removing the variations of a game.
//!
//! An *entry* is a move, a throw of the dice, or a *ruling*: an event that the board does not
//! decide, such as a resignation. A *ply* is a point in the game, given as the number of entries
//! before it. The *continuation* is a variation that goes on from the end of the game, and is
//! stored at the end of the main line.

use super::History;
use super::entry::Entry;
use super::line::Line;
use super::state::NO_MOVE_LIMIT;
use super::variation::{MAX_VARIATION_DEPTH, MAX_VARIATION_ENTRIES, Variation, VariationError};
use crate::{Game, StableHash};

impl<G: Game> History<G> {
    /// Returns the variations that leave the main line at a [ply](Self#plies), in the order in
    /// which a record lists them.
    ///
    /// Each replaces the entry that was played from that ply. One at the end of the game replaces
    /// nothing, and shows how play could go on. No two of them begin with the same entry.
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
    pub fn variations(&self, ply: usize) -> impl Iterator<Item = Variation<'_, G::Action>> {
        let branches = if ply <= self.game_end { self.main_line.variations(ply) } else { &[] };
        branches.iter().map(move |line| Variation::new(line, ply)).chain(self.continuation_at(ply))
    }

    /// Returns the continuation that is stored at the end of the main line, if it starts at this
    /// ply. It is hidden while undone entries stand between it and the game, and while it is too
    /// long to be a variation.
    fn continuation_at(&self, ply: usize) -> Option<Variation<'_, G::Action>> {
        let starts_here =
            ply == self.game_end && ply == self.redo_end && ply < self.main_line.len();
        if starts_here && self.rest_fits_in_variations(ply, 0) {
            Some(Variation::rest_of(&self.main_line, ply))
        } else {
            None
        }
    }

    /// Returns whether an index among the [`variations`](Self::variations) at a ply is that of the
    /// continuation, which is listed last.
    fn is_continuation(&self, ply: usize, index: usize) -> bool {
        index == self.main_line.variations(ply).len()
    }

    /// Adds a line of actions that starts at a ply. The main line and the current ply stay as they
    /// are.
    ///
    /// The line becomes a variation where it first differs from the lines that are known, so
    /// adding it again changes nothing. The move limit does not apply to it.
    /// [`Record::add_variation`](crate::Record::add_variation) takes a comment too.
    ///
    /// ```
    /// use dames_chinoises::{History, Position};
    ///
    /// let mut game = History::new(Position::default());
    /// game.play_text("d1-e5")?;
    /// game.add_variation(0, ["d2-e6".parse()?, "n1-m5".parse()?])?;
    /// assert!(game.to_string().ends_with("1. d1-e5\n(1. d2-e6 2. n1-m5)\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`VariationError::NoSuchPlace`] if the ply is past the end of the game,
    /// [`VariationError::Play`] if an action cannot be played, and [`VariationError::TooLarge`] if
    /// there is no room for the line. Nothing changes.
    pub fn add_variation(
        &mut self,
        ply: usize,
        actions: impl IntoIterator<Item = G::Action>,
    ) -> Result<(), VariationError<G::Error>> {
        self.add_commented_variation(ply, actions, "")
    }

    /// Does what [`add_variation`](Self::add_variation) does, and puts a comment on the line's last
    /// action.
    pub(crate) fn add_commented_variation(
        &mut self,
        ply: usize,
        actions: impl IntoIterator<Item = G::Action>,
        comment: &str,
    ) -> Result<(), VariationError<G::Error>> {
        if ply > self.game_end {
            return Err(VariationError::NoSuchPlace);
        }

        // The entries after the end of the game may yet become a variation, so they need room too.
        let entries_after_game = self.main_line.len() - self.game_end;
        let entries_held = self.main_line.variation_entries() + entries_after_game;
        let mut state = self.state_at(ply);
        let mut line = Line::default();
        for action in actions {
            let entry = Entry::Action(action);
            state.play(entry, NO_MOVE_LIMIT).map_err(VariationError::Play)?;
            line.push(entry);
            if entries_held + line.len() > MAX_VARIATION_ENTRIES {
                return Err(VariationError::TooLarge);
            }
        }

        let only_repeats_game = self.entries()[ply..].starts_with(line.entries());
        if only_repeats_game {
            return Ok(());
        }
        let follows_undone_entries = ply + self.main_line.shared_len(ply, &line) > self.game_end;
        if follows_undone_entries {
            // Undone entries are not listed among the variations, and neither is a line that
            // branches off them. They become a variation here, so that the new line is listed.
            self.redo_end = self.game_end;
        }

        line.add_comment(line.len(), comment);
        self.main_line.merge(ply, line);
        self.main_line.absorb_continuation();
        self.main_line.keep_depth_below(MAX_VARIATION_DEPTH);
        Ok(())
    }

    /// Removes one of the [`variations`](Self::variations) at a ply, with those nested in it.
    ///
    /// # Errors
    ///
    /// Returns [`VariationError::NoSuchVariation`] if there is no variation at that index.
    pub fn remove_variation(
        &mut self,
        ply: usize,
        index: usize,
    ) -> Result<(), VariationError<G::Error>> {
        if self.variations(ply).nth(index).is_none() {
            return Err(VariationError::NoSuchVariation);
        }
        if self.is_continuation(ply, index) {
            self.main_line.split_off(ply);
            self.main_line.absorb_continuation();
        } else {
            self.main_line.take_variation(ply, index);
        }
        Ok(())
    }

    /// Removes every variation. What was undone can still be redone.
    pub fn clear_variations(&mut self) {
        self.main_line.split_off(self.redo_end);
        self.main_line.remove_all_variations();
    }

    /// Keeps what was undone as a variation at the end of the game, as playing another move would.
    /// It is then written in a record, and can no longer be redone.
    ///
    /// Call this on a copy of a game that is about to be saved over a longer one, so that the file
    /// loses no move.
    pub fn keep_undone(&mut self) {
        self.redo_end = self.game_end;
        self.main_line.keep_depth_below(MAX_VARIATION_DEPTH);
    }
}

impl<G: Game + StableHash> History<G> {
    /// Makes one of the [`variations`](Self::variations) at a ply the main line, and goes to its
    /// end, or as far as the move limit allows. The old main line, with anything that was undone,
    /// becomes the variation at that index.
    ///
    /// # Errors
    ///
    /// Returns [`VariationError::NoSuchVariation`] if there is no variation at that index, and
    /// [`VariationError::TooLarge`] if there is no room to keep the old line. Nothing changes.
    #[doc(alias = "enter_variation")]
    pub fn promote_variation(
        &mut self,
        ply: usize,
        index: usize,
    ) -> Result<(), VariationError<G::Error>> {
        let promoted = self.variations(ply).nth(index).ok_or(VariationError::NoSuchVariation)?;
        // The continuation is stored in the main line already, and replaces nothing.
        let replaces_rest = !self.is_continuation(ply, index);
        if replaces_rest && !self.rest_fits_in_variations(ply, promoted.entries().len()) {
            return Err(VariationError::TooLarge);
        }

        self.go_to(ply);
        if replaces_rest {
            self.main_line.swap_rest_with_variation(ply, index);
        }

        // The new line is redone as far as the move limit allows. Any rest stays as a variation.
        self.game_end = ply;
        self.redo_end = self.main_line.len();
        while self.redo_entry().is_some() {}
        self.keep_undone();
        Ok(())
    }
}
