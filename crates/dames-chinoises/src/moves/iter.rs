//! Iterates over the legal moves, by first writing them all to a flat buffer.
//!
//! The number of moves varies from peg to peg, so the processor would mispredict the exit of a loop
//! over each peg's moves. So moves are written several at a time, whether or not all of them exist,
//! and only the position of the next write depends on the number of bits.
//!
//! A peg's *word* is a `u64` with a bit for each of its moves (see `peg.rs`). The holes fall into
//! four *classes*, by the parities of their two coordinates, and a jump never leaves its class. A
//! *byte compress* is the AVX-512 instruction that packs chosen bytes of a vector together.

use core::{fmt, iter::FusedIterator};

use fearless_simd::Simd;

use super::peg::has_byte_compress;
use super::{Move, Moves, PegMoves};
use crate::kernel::{Job, Kernel};

/// This is more than the moves of any position, and a power of two, which spares bounds checks.
///
/// With `k` pegs in a class of `n` holes there are at most `k × (n − k)` chains. For 15 pegs the
/// four classes give at most 412, and the steps add 90.
const CAPACITY: usize = 512;

type Buffer = [Move; CAPACITY + PegMoves::ROOM];

impl Moves {
    /// Returns an iterator over the moves.
    #[inline]
    pub fn iter(&self) -> MoveIter {
        MoveIter::new(self)
    }

    /// Returns the moves in a new vector.
    ///
    /// ```
    /// use dames_chinoises::{Move, Position};
    ///
    /// let mut moves: Vec<Move> = Position::default().legal_moves().to_vec();
    /// moves.sort();
    /// assert_eq!(moves[0].to_string(), "c1-e5");
    /// ```
    #[cfg(feature = "history")]
    #[inline]
    pub fn to_vec(&self) -> alloc::vec::Vec<Move> {
        self.iter().as_slice().to_vec()
    }
}

impl IntoIterator for Moves {
    type Item = Move;
    type IntoIter = MoveIter;

    #[inline]
    fn into_iter(self) -> MoveIter {
        self.iter()
    }
}

impl IntoIterator for &Moves {
    type Item = Move;
    type IntoIter = MoveIter;

    #[inline]
    fn into_iter(self) -> MoveIter {
        self.iter()
    }
}

/// An iterator over [`Moves`].
#[derive(Clone)]
pub struct MoveIter {
    /// The buffer is filled once, so that `next` calls nothing and a loop can keep its index in a
    /// register.
    buffer: Buffer,
    /// The moves that are still to come are those from `start` up to `end`.
    start: usize,
    end: usize,
}

impl MoveIter {
    #[inline]
    fn new(moves: &Moves) -> Self {
        Self { buffer: write_buffer(moves), start: 0, end: moves.len() }
    }

    /// Returns the moves that are still to come.
    #[inline]
    fn as_slice(&self) -> &[Move] {
        &self.buffer[self.start..self.end]
    }
}

/// Returns a buffer that starts with the moves, written at the best SIMD level.
#[cfg_attr(not(precompiled), inline)]
fn write_buffer(moves: &Moves) -> Buffer {
    Kernel::best().run(Flatten { moves })
}

/// The job that writes the moves of each peg in turn.
struct Flatten<'a> {
    moves: &'a Moves,
}

impl Job for Flatten<'_> {
    type Output = Buffer;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Buffer {
        let mut buffer: Buffer = [Move(0); _];
        let mut end = 0;
        // The unused slots hold no move, so the loop can round its count up. It then has the same
        // count in most positions, which makes its end easy to predict.
        for slot in 0..usize::from(self.moves.peg_count).next_multiple_of(5) {
            let peg = self.moves.peg_moves(slot);
            let room =
                buffer[end % CAPACITY..].first_chunk_mut().expect("the buffer has spare room");
            // A peg with no jump needs only its steps written. Where there is a byte compress,
            // writing no chains costs less than the branch that would skip them.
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
