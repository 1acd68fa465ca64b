//! Turns sets of destinations into a flat run of moves.
//!
//! A loop over the bits of each set would mispredict its end for every peg. So moves are written
//! to a buffer several at a time, spare ones and all, and only the write position depends on the
//! number of bits.

use core::{fmt, iter::FusedIterator};

use fearless_simd::Simd;

use super::peg::has_byte_compress;
use super::{Move, Moves, PegMoves};
use crate::kernel::{Job, Kernel};

/// More than the moves of any position, and a power of two, which spares bounds checks.
///
/// With `k` pegs in a class of `n` holes there are at most `k × (n − k)` chains. For 15 pegs the
/// four classes give at most 412, and the steps add 90.
const CAPACITY: usize = 512;

type Buffer = [Move; CAPACITY + PegMoves::ROOM];

/// An iterator over [`Moves`].
#[derive(Clone)]
pub struct MoveIter {
    /// It is filled once, so that `next` calls nothing and a loop keeps its place in a register.
    buffer: Buffer,
    start: usize,
    end: usize,
}

impl MoveIter {
    #[inline]
    pub(super) fn new(moves: &Moves) -> Self {
        Self { buffer: flatten(moves), start: 0, end: moves.len() }
    }

    /// The moves that are still to come.
    #[inline]
    pub(super) fn as_slice(&self) -> &[Move] {
        &self.buffer[self.start..self.end]
    }
}

#[cfg_attr(not(precompiled), inline)]
fn flatten(moves: &Moves) -> Buffer {
    Kernel::best().run(Flatten { moves })
}

/// Writes the moves of each peg in turn.
struct Flatten<'a> {
    moves: &'a Moves,
}

impl Job for Flatten<'_> {
    type Output = Buffer;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Buffer {
        let mut buffer: Buffer = [Move(0); _];
        let mut end = 0;
        // The unused slots hold no move. Rounding up makes the end of the loop easy to predict.
        for slot in 0..usize::from(self.moves.pegs).next_multiple_of(5) {
            let peg = self.moves.group(slot);
            let room =
                buffer[end % CAPACITY..].first_chunk_mut().expect("the buffer has spare room");
            // A compress costs less than the branch that would skip it.
            end += if !has_byte_compress(simd) && peg.landings() == 0 {
                peg.write_steps(simd, room)
            } else {
                peg.write(simd, room)
            };
        }
        if self.moves.must_pass() {
            buffer[0] = Move::PASS;
        }
        buffer
    }
}

impl Iterator for MoveIter {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        if self.start == self.end {
            return None;
        }
        self.start += 1;
        Some(self.buffer[(self.start - 1) % CAPACITY])
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.end - self.start;
        (len, Some(len))
    }

    #[inline]
    fn count(self) -> usize {
        self.len()
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<Move> {
        self.start += skipped.min(self.len());
        self.next()
    }

    #[inline]
    fn fold<B, F: FnMut(B, Move) -> B>(self, mut folded: B, mut visit: F) -> B {
        for &next in self.as_slice() {
            folded = visit(folded, next);
        }
        folded
    }
}

impl DoubleEndedIterator for MoveIter {
    #[inline]
    fn next_back(&mut self) -> Option<Move> {
        if self.start == self.end {
            return None;
        }
        self.end -= 1;
        Some(self.buffer[self.end % CAPACITY])
    }
}

impl ExactSizeIterator for MoveIter {}
impl FusedIterator for MoveIter {}

impl fmt::Debug for MoveIter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.as_slice()).finish()
    }
}
