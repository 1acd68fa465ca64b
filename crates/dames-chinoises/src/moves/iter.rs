//! Turns sets of destinations into a flat run of moves.
//!
//! A loop over the bits of each set would mispredict its end for every peg. So moves are written
//! to a buffer several at a time, spare ones and all, and only the write position depends on the
//! number of bits.

use core::{fmt, iter::FusedIterator};

use hexboard::layout;

use super::{Move, Moves, PegMoves};
use crate::kernel;

/// How many moves one write holds.
const BATCH: usize = 8;

/// Writes start below this place, so that a `u8` can index them without a bounds check.
const CAPACITY: usize = 256;

/// Six steps, and every other hole of the largest lane.
const MOST_FOR_ONE_PEG: usize = 6 + 36;

type Buffer = [Move; CAPACITY + BATCH];

/// By the origin's lane, then by its step bits: what to add to its code for each step.
static STEP_OFFSETS: [[[u16; BATCH]; 64]; 4] = {
    let mut table = [[[0; BATCH]; 64]; 4];
    let mut entry = 0;
    while entry < 4 * 64 {
        let (lane, steps) = (entry / 64, entry % 64);
        let (mut rest, mut place) = (steps, 0);
        while rest != 0 {
            let offset = kernel::step_offset(lane, rest.trailing_zeros() as usize);
            table[lane][steps][place] = offset as u16;
            (rest, place) = (rest & (rest - 1), place + 1);
        }
        entry += 1;
    }
    table
};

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
    #[inline]
    pub(super) fn new(moves: Moves) -> Self {
        let buffer = [Move(0); CAPACITY + BATCH];
        Self { moves, next_peg: 0, unwritten: moves.len(), buffer, start: 0, end: 0 }
    }

    /// Visits the remaining moves, a buffer at a time.
    pub(crate) fn for_each_run(mut self, mut visit: impl FnMut(&[Move])) {
        visit(&self.buffer[self.start..self.end]);
        while self.unwritten > 0 {
            self.refill();
            visit(&self.buffer[..self.end]);
        }
    }

    /// Fills the buffer with the moves of as many pegs as fit, which is nearly always all.
    fn refill(&mut self) {
        kernel::with_bit_instructions(
            #[inline(always)]
            || {
                let (mut slot, mut end) = (self.next_peg, 0);
                while slot < self.moves.pegs.into() && end + MOST_FOR_ONE_PEG < CAPACITY {
                    end = write_peg(&mut self.buffer, end, self.moves.group(slot));
                    slot += 1;
                }
                if self.moves.must_pass {
                    (self.buffer[0], end) = (Move::PASS, 1);
                }
                (self.next_peg, self.start, self.end) = (slot, 0, end);
                self.unwritten -= end;
            },
        );
    }
}

#[inline(always)]
fn write_batch(buffer: &mut Buffer, at: usize, base: u16, offsets: &[u16; BATCH]) {
    let batch = offsets.map(|offset| Move(base.wrapping_add(offset)));
    buffer[at % CAPACITY..][..BATCH].copy_from_slice(&batch);
}

/// Returns the place after the peg's last move.
#[inline(always)]
fn write_peg(buffer: &mut Buffer, start: usize, peg: PegMoves) -> usize {
    let code = layout::code(peg.origin);
    let standing = Move::new(peg.origin, peg.origin).0;
    let offsets = &STEP_OFFSETS[usize::from(code / 64)][usize::from(peg.steps % 64)];
    write_batch(buffer, start, standing, offsets);
    let mut at = start + peg.steps.count_ones() as usize;
    let end = at + peg.landings.count_ones() as usize;
    let (lane_start, mut bits) = (standing & !63, peg.landings);
    loop {
        for place in &mut buffer[at % CAPACITY..][..BATCH] {
            *place = Move(lane_start.wrapping_add(bits.trailing_zeros() as u16));
            bits &= bits.wrapping_sub(1);
        }
        at += BATCH;
        if at >= end {
            return end;
        }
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
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
