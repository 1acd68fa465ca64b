//! The transposition table, which remembers what a search has found about each position.

use alloc::vec::Vec;
use core::fmt;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

const MAX_BYTES: usize = 1 << 30;

/// What a search of one position showed.
///
/// The score is exact if it is both a lower and an upper bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableEntry {
    /// The score that was found.
    pub score: i32,
    /// How many moves ahead the search looked.
    pub depth: u8,
    /// Whether the score is a lower bound: the true score is known to be no lower.
    #[doc(alias = "is_lower_bound")]
    pub is_floor: bool,
    /// Whether the score is an upper bound: the true score is known to be no higher.
    #[doc(alias = "is_upper_bound")]
    pub is_ceiling: bool,
    /// The best move, as any number from which the search can find that move again.
    pub best: u16,
}

impl TableEntry {
    const LOWER_BOUND_BIT: u32 = 8;
    const UPPER_BOUND_BIT: u32 = 9;
    const BEST_MOVE_SHIFT: u32 = 16;

    /// Packs every field but the score into one word, with the depth in its lowest byte.
    #[inline]
    fn pack_details(self) -> u32 {
        u32::from(self.depth)
            | (u32::from(self.is_floor) << Self::LOWER_BOUND_BIT)
            | (u32::from(self.is_ceiling) << Self::UPPER_BOUND_BIT)
            | (u32::from(self.best) << Self::BEST_MOVE_SHIFT)
    }

    /// Rebuilds an entry from its score and its [packed details](Self::pack_details).
    #[inline]
    fn unpack(score: i32, details: u32) -> Self {
        Self {
            score,
            depth: details as u8,
            is_floor: (details >> Self::LOWER_BOUND_BIT) & 1 == 1,
            is_ceiling: (details >> Self::UPPER_BOUND_BIT) & 1 == 1,
            best: (details >> Self::BEST_MOVE_SHIFT) as u16,
        }
    }
}

/// The storage for one entry. Its words have 32 bits, since small processors have no wider atomics.
#[derive(Default)]
struct Slot {
    /// The position's key, XORed with the two other words. If two threads write at once and their
    /// words get mixed, the check no longer matches.
    check: AtomicU32,
    score: AtomicU32,
    details: AtomicU32,
}

/// A transposition table, for a search of your own. Threads can share it without locks.
///
/// ```
/// use game_search::{Table, TableEntry};
///
/// let mut table = Table::new(1 << 10);
/// let hash = 42;
/// let entry = TableEntry { score: 150, depth: 3, is_floor: true, is_ceiling: false, best: 7 };
/// table.put(hash, entry);
/// assert_eq!(table.get(hash), Some(entry));
/// table.clear();
/// assert_eq!(table.get(hash), None);
/// ```
#[doc(alias = "TranspositionTable")]
pub struct Table {
    /// The number of slots is a power of two.
    slots: Vec<Slot>,
    /// This is part of every key, so that changing it makes all the old entries fail their checks.
    salt: u32,
}

impl Table {
    /// Returns an empty table of at most this size, and at most 1 GiB. It has room for at least one
    /// entry.
    pub fn new(bytes: usize) -> Self {
        let most_slots = (bytes.min(MAX_BYTES) / size_of::<Slot>()).max(1);
        let mut slots = Vec::new();
        slots.resize_with(1 << most_slots.ilog2(), Slot::default);
        Self { slots, salt: 0 }
    }

    /// Forgets every entry. It takes no longer for a large table than for a small one.
    pub fn clear(&mut self) {
        // The step is odd, so the salt takes every value before it repeats.
        self.salt = self.salt.wrapping_add(0x9e37_79b9);
    }

    /// Returns the slot for a hash, and the key that tells it from others that share the slot.
    #[inline]
    fn locate(&self, hash: u64) -> (&Slot, u32) {
        // A game's hash need only tell positions apart, so its bits may be far from random.
        let mixed = game_core::mix(hash);
        let slot = &self.slots[mixed as usize & (self.slots.len() - 1)];
        let key = (mixed >> 32) as u32 ^ self.salt;
        (slot, key)
    }

    /// Returns the entry that was last put under this hash, unless another has replaced it.
    #[inline]
    pub fn get(&self, hash: u64) -> Option<TableEntry> {
        let (slot, key) = self.locate(hash);
        let check = slot.check.load(Relaxed);
        let score = slot.score.load(Relaxed);
        let details = slot.details.load(Relaxed);
        if check ^ score ^ details != key {
            return None;
        }
        Some(TableEntry::unpack(score as i32, details))
    }

    /// Stores an entry under a hash. It replaces whatever was in the same slot.
    #[inline]
    pub fn put(&self, hash: u64, entry: TableEntry) {
        let (slot, key) = self.locate(hash);
        let score = entry.score as u32;
        let details = entry.pack_details();
        slot.check.store(key ^ score ^ details, Relaxed);
        slot.score.store(score, Relaxed);
        slot.details.store(details, Relaxed);
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").field("bytes", &size_of_val(&self.slots[..])).finish()
    }
}
