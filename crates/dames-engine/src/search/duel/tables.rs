//! The two transposition tables of the two-player search.

use dames_chinoises::{Hole, Move};
use game_search::{Table, TableEntry};

/// The least depth, in plies, at which a result goes to the table that all threads share.
pub(super) const SHARED_DEPTH: i32 = 3;

/// The size of a thread's own table, which is small enough to stay in the processor's cache.
const OWN_TABLE_BYTES: usize = 192 << 10;

/// A large table for deep results, and a small one for recent results of any depth.
///
/// Most positions are searched so shallowly that a read from main memory would cost a good part of
/// the search that it might save. They use the small table alone.
#[derive(Debug)]
pub(super) struct Tables<'search> {
    shared: &'search Table,
    own: Table,
}

impl<'search> Tables<'search> {
    pub(super) fn new(shared: &'search Table) -> Self {
        Self { shared, own: Table::new(OWN_TABLE_BYTES) }
    }

    /// Returns what is known about a position that is to be searched to `depth`.
    #[inline]
    pub(super) fn get(&self, hash: u64, depth: i32) -> Option<TableEntry> {
        if depth >= SHARED_DEPTH
            && let Some(entry) = self.shared.get(hash)
        {
            return Some(entry);
        }
        self.own.get(hash)
    }

    #[inline]
    pub(super) fn put(&self, hash: u64, entry: TableEntry) {
        self.own.put(hash, entry);
        if i32::from(entry.depth) >= SHARED_DEPTH {
            self.shared.put(hash, entry);
        }
    }
}

/// Returns a move as the number that a table stores.
#[inline]
pub(super) fn pack(chosen: Move) -> u16 {
    let Some((from, to)) = chosen.ends() else { return u16::MAX };
    u16::from_be_bytes([from.index() as u8, to.index() as u8])
}

/// Returns the move that [`pack`] gave this number, or `None` for a pass.
#[inline]
pub(super) fn unpack(packed: u16) -> Option<Move> {
    let [from, to] = packed.to_be_bytes().map(|index| Hole::from_index(index.into()));
    Some(Move::new(from?, to?))
}
