//! The transposition table. Threads share it without locks: a torn entry fails its check.

use alloc::vec::Vec;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// What a search of one position showed.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub(crate) score: i32,
    pub(crate) depth: u8,
    /// Whether the true score is known to be no lower, and no higher.
    pub(crate) is_floor: bool,
    pub(crate) is_ceiling: bool,
    /// The best move's place among the candidates.
    pub(crate) best: u16,
}

/// Words of 32 bits, since small processors have no wider atomics.
type Slot = [AtomicU32; 3];

pub(crate) struct Table {
    slots: Vec<Slot>,
    /// Part of every check, so that changing it empties the table.
    salt: u32,
}

impl Table {
    pub(crate) fn new(bytes: usize) -> Self {
        let mut slots = Vec::new();
        slots.resize_with(1 << (bytes / size_of::<Slot>()).max(1).ilog2(), Slot::default);
        Self { slots, salt: 0 }
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.slots[..])
    }

    pub(crate) fn clear(&mut self) {
        self.salt = self.salt.wrapping_add(0x9e37_79b9);
    }

    #[inline]
    fn locate(&self, hash: u64) -> (&Slot, u32) {
        // A game's hash need only tell positions apart, and may leave most bits alone.
        let hash = game_core::support::mix(hash);
        (&self.slots[hash as usize & (self.slots.len() - 1)], (hash >> 32) as u32 ^ self.salt)
    }

    #[inline]
    pub(crate) fn get(&self, hash: u64) -> Option<Entry> {
        let (slot, key) = self.locate(hash);
        let [check, score, rest] = slot.each_ref().map(|word| word.load(Relaxed));
        (check ^ score ^ rest == key).then_some(Entry {
            score: score as i32,
            depth: rest as u8,
            is_floor: rest >> 8 & 1 == 1,
            is_ceiling: rest >> 9 & 1 == 1,
            best: (rest >> 16) as u16,
        })
    }

    #[inline]
    pub(crate) fn put(&self, hash: u64, entry: Entry) {
        let (slot, key) = self.locate(hash);
        let bounds = u32::from(entry.is_floor) << 8 | u32::from(entry.is_ceiling) << 9;
        let (score, rest) =
            (entry.score as u32, u32::from(entry.depth) | bounds | u32::from(entry.best) << 16);
        for (word, value) in slot.iter().zip([key ^ score ^ rest, score, rest]) {
            word.store(value, Relaxed);
        }
    }
}
