//! The parts of the encodings that are compiled for each SIMD level.
//!
//! A *SIMD level* is a set of vector instructions, such as AVX2. An *observation* is a position as
//! an array for a model to read, and an *action index* is a move as one number. A hole's *code* is
//! the byte that gives its bit in a `HoleSet`, and differs from its public index.

use fearless_simd::Simd;
use hexboard::Hole;

use super::numbering::Numbering;
use crate::kernel::{Dispatch, Job, Kernel};
use crate::moves::LIST_ROOM;
use crate::{Move, Position};

impl<D: Dispatch> Kernel<D> {
    /// Writes the compact observation to a buffer that has a byte for each hole of the board.
    #[inline]
    pub fn write_compact(self, position: &Position, buffer: &mut [u8]) {
        let numbering = Numbering::of(position.rules().board(), position);
        self.run(WriteMarks { numbering, position, buffer });
    }

    /// Writes the compact index of each legal move, and returns their number. The game must not be
    /// over.
    #[inline]
    pub fn compact_actions(self, position: &Position, room: &mut [u16; LIST_ROOM]) -> usize {
        let board = position.rules().board();
        let hole_count = board.hole_count();
        let len = self.list_codes(position, room);
        if room[0].to_be_bytes() == Move::PASS.codes() {
            // The pass is the only move, and its index follows those of all pairs of holes.
            room[0] = (hole_count * hole_count) as u16;
        } else {
            let numbering = Numbering::of(board, position);
            self.run(IndexMoves { numbering, hole_count, moves: room, len });
        }
        len
    }
}

/// Writes an observation as one plane of numbers for each colour.
pub(super) struct WritePlanes<'a> {
    pub(super) numbering: &'a Numbering,
    pub(super) position: &'a Position,
    pub(super) buffer: &'a mut [f32],
}

impl Job for WritePlanes<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let marks = self.numbering.marks(simd, self.position);
        let (planes, _) = self.buffer.as_chunks_mut::<{ Hole::COUNT }>();
        for (plane, plane_mark) in planes.iter_mut().zip(1..) {
            for (value, &mark) in plane.iter_mut().zip(&marks) {
                *value = if mark == plane_mark { 1.0 } else { 0.0 };
            }
        }
    }
}

/// Writes an observation as one byte for each hole.
struct WriteMarks<'a> {
    numbering: &'a Numbering,
    position: &'a Position,
    buffer: &'a mut [u8],
}

impl Job for WriteMarks<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let marks = self.numbering.marks(simd, self.position);
        self.buffer.copy_from_slice(&marks[..self.buffer.len()]);
    }
}

/// Replaces the codes of each of the first `len` moves with its action index.
struct IndexMoves<'a> {
    numbering: &'a Numbering,
    hole_count: usize,
    moves: &'a mut [u16],
    len: usize,
}

impl Job for IndexMoves<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        self.numbering.index_all(simd, self.hole_count, self.moves, self.len);
    }
}
