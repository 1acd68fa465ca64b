use alloc::vec::Vec;
use core::fmt;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// What a search of one position showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableEntry {
    /// The score that was found.
    pub score: i32,
    /// How many moves ahead it looked.
    pub depth: u8,
    /// Whether the true score is known to be no lower.
    pub is_floor: bool,
    /// Whether it is known to be no higher.
    pub is_ceiling: bool,
    /// The best move, as any number that the search can turn back into it.
    pub best: u16,
}

/// Words of 32 bits, since small processors have no wider atomics.
type Slot = [AtomicU32; 3];

/// A transposition table, for a search of your own. Threads share it without locks: a torn entry
/// fails its check.
pub struct Table {
    slots: Vec<Slot>,
    /// Part of every check, so that changing it empties the table.
    salt: u32,
}

impl Table {
    /// A table of at most this size, and at most 1 GiB.
    pub fn new(bytes: usize) -> Self {
        let bytes = bytes.min(1 << 30);
        let mut slots = Vec::new();
        slots.resize_with(1 << (bytes / size_of::<Slot>()).max(1).ilog2(), Slot::default);
        Self { slots, salt: 0 }
    }

    /// Forgets every entry, in no time.
    pub fn clear(&mut self) {
        self.salt = self.salt.wrapping_add(0x9e37_79b9);
    }

    #[inline]
    fn locate(&self, hash: u64) -> (&Slot, u32) {
        // A game's hash need only tell positions apart, and may leave most bits alone.
        let hash = game_core::mix(hash);
        (&self.slots[hash as usize & (self.slots.len() - 1)], (hash >> 32) as u32 ^ self.salt)
    }

    /// What was last put under this hash, unless another entry has taken its place.
    #[inline]
    pub fn get(&self, hash: u64) -> Option<TableEntry> {
        let (slot, key) = self.locate(hash);
        let [check, score, rest] = slot.each_ref().map(|word| word.load(Relaxed));
        (check ^ score ^ rest == key).then_some(TableEntry {
            score: score as i32,
            depth: rest as u8,
            is_floor: rest >> 8 & 1 == 1,
            is_ceiling: rest >> 9 & 1 == 1,
            best: (rest >> 16) as u16,
        })
    }

    /// Stores an entry.
    #[inline]
    pub fn put(&self, hash: u64, entry: TableEntry) {
        let (slot, key) = self.locate(hash);
        let bounds = u32::from(entry.is_floor) << 8 | u32::from(entry.is_ceiling) << 9;
        let (score, rest) =
            (entry.score as u32, u32::from(entry.depth) | bounds | u32::from(entry.best) << 16);
        for (word, value) in slot.iter().zip([key ^ score ^ rest, score, rest]) {
            word.store(value, Relaxed);
        }
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").field("bytes", &size_of_val(&self.slots[..])).finish()
    }
}
