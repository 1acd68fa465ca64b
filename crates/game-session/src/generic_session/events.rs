//! Works out the events of an entry from the record, so that they can be reported again at any
//! time.
//!
//! An *entry* is a move, a throw or a ruling such as a resignation. A *ply* is a point in the game,
//! counted in entries from the start.

use alloc::{vec, vec::Vec};

use game_core::{Entry, Outcome, Ruling};

use super::GameSession;
use crate::host::Host;
use crate::messages::Event;

impl<G: Host> GameSession<G> {
    /// Returns the events of the move, throw or ruling that led to a ply, as they were first
    /// reported. See [`Session::events_at`](crate::Session::events_at).
    pub fn events_at(&self, ply: usize) -> Vec<Event> {
        let Some(mut events) = self.events_of_entry_before(ply) else { return Vec::new() };
        if self.is_over_at(ply) {
            events.push(Event::Over);
        }
        events
    }

    /// Returns the events of the entry that led to a ply, or `None` if there is no such entry.
    fn events_of_entry_before(&self, ply: usize) -> Option<Vec<Event>> {
        let ply_before = ply.checked_sub(1)?;
        let entry = *self.history().entries().get(ply_before)?;
        let before = self.history().position_at(ply_before)?;
        let player = before.turn_owner()?;
        let action = match entry {
            Entry::Action(action) => action,
            Entry::Ruling(ruling) => return Some(vec![Event::Ruled { mover: player, ruling }]),
        };

        let route = self.history().route(ply);
        let mut events =
            self.dice.roll_at(ply_before, |dice| before.events(player, action, route, dice));
        if events.is_empty() {
            events.push(Event::Played { player, place: ply });
        }
        Some(events)
    }

    /// Returns whether the game was over at a ply.
    fn is_over_at(&self, ply: usize) -> bool {
        let history = self.history();
        if ply == history.place() {
            return history.outcome() != Outcome::InProgress;
        }
        // If normal play followed, the game was not over. That settles nearly every ply without the
        // copy of the history below.
        if !history.entries()[ply..].iter().all(can_follow_the_end) {
            return false;
        }
        let mut at_ply = history.clone();
        at_ply.go_to(ply);
        at_ply.outcome() != Outcome::InProgress
    }
}

/// Returns whether an entry can be made in a game that is over. A game at its move limit can still
/// be resigned or drawn, but no move, throw or forfeited turn can follow.
fn can_follow_the_end<A>(entry: &Entry<A>) -> bool {
    match entry {
        Entry::Action(_) | Entry::Ruling(Ruling::Forfeit) => false,
        Entry::Ruling(_) => true,
    }
}
