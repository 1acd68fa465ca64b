//! The parts of the encodings that are compiled for each SIMD level.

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

    /// Writes the compact index of each move of a game that goes on, and returns their number.
    #[inline]
    pub fn compact_actions(self, position: &Position, room: &mut [u16; LIST_ROOM]) -> usize {
        let board = position.rules().board();
        let holes = board.hole_count();
        let len = self.list_codes(position, room);
        if room[0].to_be_bytes() == Move::PASS.codes() {
            room[0] = (holes * holes) as u16;
        } else {
            let numbering = Numbering::of(board, position);
            self.run(IndexMoves { numbering, holes, moves: room, len });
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
        for (plane, wanted) in planes.iter_mut().zip(1..) {
            for (place, &mark) in plane.iter_mut().zip(&marks) {
                *place = if mark == wanted { 1.0 } else { 0.0 };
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

/// Puts the index of each of the first `len` moves in place of its codes.
struct IndexMoves<'a> {
    numbering: &'a Numbering,
    holes: usize,
    moves: &'a mut [u16],
    len: usize,
}

impl Job for IndexMoves<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        self.numbering.index_all(simd, self.holes, self.moves, self.len);
    }
}
