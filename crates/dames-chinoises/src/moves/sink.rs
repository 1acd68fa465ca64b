//! How the generator hands its moves over, whatever they are kept in.

use fearless_simd::Simd;

use super::PegMoves;

/// Something that can hold the moves of a position: a flat list, or moves grouped by peg.
pub(crate) trait MoveStore {
    /// Returns a sink that replaces the moves which this store holds.
    fn sink(&mut self) -> impl MoveSink;
}

/// Takes the moves of a position from the generator, peg by peg.
pub(crate) trait MoveSink: Sized {
    /// Takes the moves of one peg, which may have none.
    fn push<S: Simd>(&mut self, simd: S, peg: PegMoves);

    /// Takes the moves of a peg that is known to have no jump.
    #[inline(always)]
    fn push_non_jumper<S: Simd>(&mut self, simd: S, peg: PegMoves) {
        self.push(simd, peg);
    }

    /// Adds the pass if no peg has had a move, and returns the number of moves.
    fn finish(self) -> usize;
}
