//! Going back and forth in a game.

use super::{CHECKPOINT_SPACING, Entry, History};
use crate::{Game, StableHash};

impl<G: Game + StableHash> History<G> {
    /// Takes back the last action, if there is one, and any ruling after it.
    /// A throw and its move are two actions.
    pub fn undo(&mut self) -> Option<G::Action> {
        self.actions.last()?;
        core::iter::from_fn(|| self.undo_entry()).find_map(Entry::action)
    }

    /// Plays again the action that was last taken back, and any ruling before it, if there is one
    /// and the limit allows.
    pub fn redo(&mut self) -> Option<G::Action> {
        let undone = &self.line.entries()[self.place()..self.redoable];
        undone.iter().find_map(|entry| entry.action())?;
        core::iter::from_fn(|| self.redo_entry()).find_map(Entry::action)
    }

    /// Takes back the last action or ruling. It is no longer written, but can be redone, and it
    /// becomes a variation when anything is played in its stead.
    pub fn undo_entry(&mut self) -> Option<Entry<G::Action>> {
        let entry = self.retreat()?;
        self.kept = self.place();
        Some(entry)
    }

    /// Plays again the action or ruling that comes next, if there is one and the limit allows.
    pub fn redo_entry(&mut self) -> Option<Entry<G::Action>> {
        let entry = *self.line.entries()[..self.redoable].get(self.place())?;
        self.stage.play(entry, self.most_moves()).ok()?;
        self.visit(entry);
        self.kept = self.kept.max(self.place());
        Some(entry)
    }

    /// Goes to the place after so many [`entries`](Self::entries), or to the end if there are
    /// fewer. The later ones stay in the game and its record until something is played, and are
    /// then a variation.
    pub fn go_to(&mut self, place: usize) {
        while self.place() > place && self.retreat().is_some() {}
        while self.place() < place.min(self.kept) && self.redo_entry().is_some() {}
    }

    fn retreat(&mut self) -> Option<Entry<G::Action>> {
        let place = self.place().checked_sub(1)?;
        let hash = self.position().stable_hash();
        match self.visits.pop()?.same_hash {
            Some(earlier) => self.latest_visit.insert(hash, earlier),
            None => self.latest_visit.remove(&hash),
        };
        self.checkpoints.truncate(place / CHECKPOINT_SPACING + 1);
        self.stage = self.stage_at(place);
        if self.line.entries()[place].action().is_some() {
            self.actions.pop();
        }
        Some(self.line.entries()[place])
    }
}
