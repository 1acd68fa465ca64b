//! A flat list of moves, which the generator writes to directly.
//!
//! A hole's *code* is the byte that gives its bit in a `HoleSet`, and differs from its public
//! index.

use core::{fmt, ops::Deref, ops::DerefMut};

use fearless_simd::Simd;

use super::peg::ListEntry;
use super::{Move, MoveSink, MoveStore, PegMoves};

/// Every write starts below this index. It is more than 15 pegs can fill, and a power of two, which
/// spares bounds checks.
const CAPACITY: usize = 1024;

/// The number of entries that a list needs.
pub(crate) const LIST_ROOM: usize = CAPACITY + PegMoves::ROOM;

/// A reusable list for the legal moves of any position, which
/// [`Position::list_moves`](crate::Position::list_moves) fills. It dereferences to a slice of
/// moves, needs no allocator and cannot overflow.
///
/// ```
/// use dames_chinoises::{Move, MoveList, Position, Rules};
///
/// let mut list = MoveList::new();
/// Position::start(2, Rules::default())?.list_moves(&mut list);
/// list.sort();
/// let moves: &[Move] = &list;
/// assert_eq!(moves.len(), 14);
/// assert_eq!(moves[0].to_string(), "c1-e5");
/// # Ok::<(), dames_chinoises::SetupError>(())
/// ```
#[derive(Clone)]
// A wide store across two pages of memory is slow. With this alignment, the entries that an
// ordinary game uses lie in one page.
#[repr(C, align(512))]
pub struct MoveList {
    moves: [Move; LIST_ROOM],
    len: usize,
}

impl MoveList {
    /// Returns an empty list.
    #[inline]
    pub const fn new() -> Self {
        Self { moves: [Move(0); _], len: 0 }
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.len = 0;
    }
}

impl MoveStore for MoveList {
    #[inline(always)]
    fn sink(&mut self) -> impl MoveSink {
        Writer { entries: &mut self.moves, len: Some(&mut self.len), end: 0 }
    }
}

/// An array takes each move as the codes of its two holes, for the encodings to turn into an index.
impl MoveStore for [u16; LIST_ROOM] {
    #[inline(always)]
    fn sink(&mut self) -> impl MoveSink {
        Writer { entries: self, len: None, end: 0 }
    }
}

/// Fills a flat list, peg by peg.
struct Writer<'list, T> {
    entries: &'list mut [T; LIST_ROOM],
    /// Where the list keeps its number of moves, if it does.
    len: Option<&'list mut usize>,
    /// The number of moves written so far.
    end: usize,
}

impl<T> Writer<'_, T> {
    /// Returns the entries that the next peg may write to.
    #[inline(always)]
    fn room(&mut self) -> &mut [T; PegMoves::ROOM] {
        self.entries[self.end % CAPACITY..].first_chunk_mut().expect("the list has spare room")
    }
}

impl<T: ListEntry> MoveSink for Writer<'_, T> {
    #[inline(always)]
    fn push<S: Simd>(&mut self, simd: S, peg: PegMoves) {
        self.end += peg.write(simd, self.room());
    }

    #[inline(always)]
    fn push_non_jumper<S: Simd>(&mut self, simd: S, peg: PegMoves) {
        self.end += peg.write_steps(simd, self.room());
    }

    #[inline(always)]
    fn finish(self) -> usize {
        if self.end == 0 {
            self.entries[0] = T::from_move(Move::PASS);
        }
        let written = self.end.max(1);
        if let Some(len) = self.len {
            *len = written;
        }
        written
    }
}

impl Default for MoveList {
    fn default() -> Self {
        Self::new()
    }
}

impl Deref for MoveList {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.moves[..self.len % CAPACITY]
    }
}

impl DerefMut for MoveList {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Move] {
        &mut self.moves[..self.len % CAPACITY]
    }
}

impl<'list> IntoIterator for &'list MoveList {
    type Item = &'list Move;
    type IntoIter = core::slice::Iter<'list, Move>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl fmt::Debug for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self).finish()
    }
}
