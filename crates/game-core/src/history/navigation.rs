//! Undoing, redoing and going to any ply of a game.
//!
//! An *entry* is a move, a throw of the dice, or a *ruling*: an event that the board does not
//! decide, such as a resignation. A *ply* is a point in the game, given as the number of entries
//! before it.

use super::{CHECKPOINT_SPACING, Entry, History};
use crate::{Game, StableHash};

impl<G: Game + StableHash> History<G> {
    /// Takes back the last action, and any ruling after it, and returns that action. A throw and
    /// its move are two actions. Returns `None`, and changes nothing, if there is no action.
    ///
    /// ```
    /// use dames_chinoises::{History, Position};
    ///
    /// let mut game = History::new(Position::default());
    /// let opening = game.play_text("d1-e5")?;
    /// assert_eq!(game.undo(), Some(opening));
    /// assert_eq!(game.undo(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> Option<G::Action> {
        if self.actions.is_empty() {
            return None;
        }
        loop {
            if let Entry::Action(action) = self.undo_entry()? {
                return Some(action);
            }
        }
    }

    /// Plays again the action that was last taken back, and any ruling before it, and returns that
    /// action. Returns `None` if there is no action to redo, or if the move limit forbids it.
    ///
    /// ```
    /// use dames_chinoises::{History, Position};
    ///
    /// let mut game = History::new(Position::default());
    /// let opening = game.play_text("d1-e5")?;
    /// game.undo();
    /// assert_eq!(game.redo(), Some(opening));
    /// assert_eq!(game.redo(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn redo(&mut self) -> Option<G::Action> {
        let redoable = &self.main_line.entries()[self.place()..self.redo_end];
        if !redoable.iter().any(|entry| matches!(entry, Entry::Action(_))) {
            return None;
        }
        loop {
            if let Entry::Action(action) = self.redo_entry()? {
                return Some(action);
            }
        }
    }

    /// Takes back the last action or ruling, and returns it. Returns `None` at the start.
    ///
    /// The entry is no longer written in a record, but it can be redone. It becomes a variation if
    /// anything else is played instead.
    pub fn undo_entry(&mut self) -> Option<Entry<G::Action>> {
        let entry = self.step_back()?;
        self.game_end = self.place();
        Some(entry)
    }

    /// Plays again the action or ruling that comes next, and returns it. Returns `None` if there is
    /// nothing to redo, or if the move limit forbids it.
    pub fn redo_entry(&mut self) -> Option<Entry<G::Action>> {
        let ply = self.place();
        if ply >= self.redo_end {
            return None;
        }
        let entry = self.main_line.entries()[ply];
        self.state.play(entry, self.effective_move_limit()).ok()?;
        self.advance_ply(entry);
        self.game_end = self.game_end.max(ply + 1);
        Some(entry)
    }

    /// Goes to a [ply](Self#plies), or to the end if the game is shorter than that.
    ///
    /// Unlike undoing, this leaves the later entries in the game and in its record. They become a
    /// variation only when something is played.
    ///
    /// ```
    /// use dames_chinoises::{History, Position};
    ///
    /// let mut game = History::new(Position::default());
    /// game.play_text("d1-e5")?;
    /// game.go_to(0);
    /// assert_eq!(game.position(), game.start());
    /// assert_eq!(game.entries().len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn go_to(&mut self, ply: usize) {
        while self.place() > ply {
            self.step_back();
        }
        while self.place() < ply.min(self.game_end) {
            if self.redo_entry().is_none() {
                break;
            }
        }
    }

    /// Moves the current ply back by one, which undoes [`advance_ply`](Self::advance_ply). Returns
    /// the entry that it stepped over, or `None` at the start.
    fn step_back(&mut self) -> Option<Entry<G::Action>> {
        let new_ply = self.place().checked_sub(1)?;
        let entry = self.main_line.entries()[new_ply];

        let hash = self.position().stable_hash();
        match self.visits.pop()?.previous_with_same_hash {
            Some(earlier_ply) => self.latest_ply_by_hash.insert(hash, earlier_ply),
            None => self.latest_ply_by_hash.remove(&hash),
        };

        self.checkpoints.truncate(new_ply / CHECKPOINT_SPACING + 1);
        self.state = self.state_at(new_ply);
        if let Entry::Action(_) = entry {
            self.actions.pop();
        }
        Some(entry)
    }
}
