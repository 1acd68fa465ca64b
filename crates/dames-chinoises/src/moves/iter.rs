//! Turns sets of destinations into a flat run of moves.
//!
//! A loop over the bits of each set would mispredict its end for every peg. So moves are written
//! to a buffer several at a time, spare ones and all, and only the write position depends on the
//! number of bits.

use core::{fmt, iter::FusedIterator};

use fearless_simd::Simd;

use super::{Move, Moves, PegMoves};
use crate::kernel::{Job, Kernel};

/// Writes start below this place, so that a `u8` can index them without a bounds check.
const CAPACITY: usize = 256;

/// Six steps, and every other hole of the largest class.
const MOST_FOR_ONE_PEG: usize = 6 + 36;

type Buffer = [Move; CAPACITY + PegMoves::ROOM];

/// An iterator over [`Moves`].
#[derive(Clone)]
pub struct MoveIter {
    moves: Moves,
    /// The first peg whose moves have not been in the buffer.
    next_peg: usize,
    /// The moves that have not been in the buffer.
    unwritten: usize,
    buffer: Buffer,
    start: usize,
    end: usize,
}

impl MoveIter {
    /// Inlined, it would clear the buffer elsewhere and then copy it.
    #[inline(never)]
    pub(super) fn new(moves: &Moves) -> Self {
        let unwritten = moves.len();
        Self { moves: *moves, next_peg: 0, unwritten, buffer: [Move(0); _], start: 0, end: 0 }
    }

    /// Fills the buffer with the moves of as many pegs as fit, which is nearly always all.
    #[cfg_attr(not(precompiled), inline)]
    fn refill(&mut self) {
        Kernel::best().run(Refill(self));
    }

    #[inline(always)]
    fn refill_at<S: Simd>(&mut self, simd: S) {
        let (mut slot, mut end) = (self.next_peg, 0);
        while slot < self.moves.pegs.into() && end + MOST_FOR_ONE_PEG < CAPACITY {
            let room =
                self.buffer[end % CAPACITY..].first_chunk_mut().expect("the buffer has spare room");
            let peg = self.moves.group(slot);
            end += if peg.landings() == 0 {
                peg.write_steps(simd, room)
            } else {
                peg.write(simd, room)
            };
            slot += 1;
        }
        if self.moves.must_pass() {
            (self.buffer[0], end) = (Move::PASS, 1);
        }
        (self.next_peg, self.start, self.end) = (slot, 0, end);
        self.unwritten -= end;
    }
}

struct Refill<'a>(&'a mut MoveIter);

impl Job for Refill<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        self.0.refill_at(simd);
    }
}

impl Iterator for MoveIter {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        if self.start == self.end {
            if self.unwritten == 0 {
                return None;
            }
            self.refill();
        }
        self.start += 1;
        Some(self.buffer[(self.start - 1) % CAPACITY])
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.end - self.start + self.unwritten;
        (len, Some(len))
    }

    #[inline]
    fn count(self) -> usize {
        self.len()
    }

    #[inline]
    fn fold<B, F: FnMut(B, Move) -> B>(mut self, mut folded: B, mut visit: F) -> B {
        loop {
            for &next in &self.buffer[self.start..self.end] {
                folded = visit(folded, next);
            }
            if self.unwritten == 0 {
                return folded;
            }
            self.refill();
        }
    }
}

impl ExactSizeIterator for MoveIter {}
impl FusedIterator for MoveIter {}

impl fmt::Debug for MoveIter {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
