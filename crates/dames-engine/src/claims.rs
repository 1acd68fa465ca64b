//! What the threads of one search tell each other, beside the table.

use alloc::vec::Vec;
use core::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

/// Far more than the moves on the current paths of all threads.
const SLOTS: usize = 4096;

/// The moves that threads are searching now. Each thread puts off those of the others, and later
/// finds their scores in the table (Weill's ABDADA).
#[derive(Debug)]
pub struct Claims {
    /// A lost or false claim only changes the order of the work, so nothing is locked.
    slots: Vec<AtomicU32>,
    is_done: AtomicBool,
}

/// A move that is being searched, until this is dropped.
#[derive(Default)]
pub(crate) struct Claim<'claims>(Option<&'claims AtomicU32>);

impl Default for Claims {
    fn default() -> Self {
        Self { slots: (0..SLOTS).map(|_| AtomicU32::new(0)).collect(), is_done: false.into() }
    }
}

impl Claims {
    /// Takes the move with this key, unless another thread has it.
    #[inline]
    pub(crate) fn claim(&self, key: u64) -> Option<Claim<'_>> {
        let key = game_core::mix(key);
        let slot = &self.slots[key as usize % SLOTS];
        let check = (key >> 32) as u32 | 1;
        (slot.swap(check, Relaxed) != check).then(|| Claim(Some(slot)))
    }

    /// Tells the helpers that the main thread has its answer.
    pub(crate) fn stop_helpers(&self) {
        self.is_done.store(true, Relaxed);
    }

    #[inline]
    pub(crate) fn must_stop(&self) -> bool {
        self.is_done.load(Relaxed)
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.inspect(|slot| slot.store(0, Relaxed));
    }
}

#[cfg(test)]
mod tests {
    use super::Claims;

    #[test]
    fn a_move_is_taken_until_its_claim_is_dropped() {
        let claims = Claims::default();
        let claim = claims.claim(7);
        assert!(claim.is_some() && claims.claim(7).is_none() && claims.claim(8).is_some());
        drop(claim);
        assert!(claims.claim(7).is_some());
    }
}
