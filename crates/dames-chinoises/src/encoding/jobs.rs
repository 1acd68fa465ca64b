//! The parts of the encodings that are compiled for each SIMD level.

use fearless_simd::Simd;
use hexboard::Hole;

use super::numbering::Numbering;
use crate::Position;
use crate::kernel::Job;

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
pub(super) struct WriteMarks<'a> {
    pub(super) numbering: &'a Numbering,
    pub(super) position: &'a Position,
    pub(super) buffer: &'a mut [u8],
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
pub(super) struct IndexMoves<'a> {
    pub(super) numbering: &'a Numbering,
    pub(super) holes: usize,
    pub(super) moves: &'a mut [u16],
    pub(super) len: usize,
}

impl Job for IndexMoves<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        self.numbering.index_all(simd, self.holes, self.moves, self.len);
    }
}
