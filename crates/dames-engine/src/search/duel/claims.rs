//! What the threads of one search tell each other, apart from the transposition table.

use alloc::vec::Vec;
use core::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

/// The number of slots for claims. It is far more than the moves on the current paths of all
/// threads.
const SLOTS: usize = 4096;

/// What a slot holds while no move is claimed in it.
const FREE: u32 = 0;

/// The moves that threads are searching now.
///
/// A thread defers a move that another has claimed, and later finds its score in the table. This
/// is Weill's ABDADA method.
#[derive(Debug)]
pub struct Claims {
    /// A lost or false claim only changes the order of the work, so nothing is locked.
    slots: Vec<AtomicU32>,
    is_done: AtomicBool,
}

/// A claim on one move, which ends when it is dropped. The default one claims nothing.
#[derive(Default)]
pub(super) struct Claim<'claims> {
    slot: Option<&'claims AtomicU32>,
}

impl Default for Claims {
    fn default() -> Self {
        Self { slots: (0..SLOTS).map(|_| AtomicU32::new(FREE)).collect(), is_done: false.into() }
    }
}

impl Claims {
    /// Claims the move with this key. Returns `None` if another thread has claimed it.
    #[inline]
    pub(super) fn claim(&self, key: u64) -> Option<Claim<'_>> {
        let key = game_core::mix(key);
        let slot = &self.slots[key as usize % SLOTS];
        // The lowest bit is set so that a signature never reads as a free slot.
        let signature = (key >> 32) as u32 | 1;
        let was_claimed = slot.swap(signature, Relaxed) == signature;
        if was_claimed { None } else { Some(Claim { slot: Some(slot) }) }
    }

    /// Tells the other threads that the main one has its answer.
    pub(super) fn stop_helpers(&self) {
        self.is_done.store(true, Relaxed);
    }

    /// Returns whether the main thread has its answer.
    #[inline]
    pub(super) fn must_stop(&self) -> bool {
        self.is_done.load(Relaxed)
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        if let Some(slot) = self.slot {
            slot.store(FREE, Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Claims;

    #[test]
    fn a_move_is_taken_until_its_claim_is_dropped() {
        let claims = Claims::default();
        let claim = claims.claim(7);
        assert!(claim.is_some());
        assert!(claims.claim(7).is_none());
        assert!(claims.claim(8).is_some());
        drop(claim);
        assert!(claims.claim(7).is_some());
    }
}
