//! Follows chains of jumps from four pegs at once.

use fearless_simd::prelude::*;
use hexboard::layout::STRIDES;

use super::board::{Board, Lanes, ahead, is_empty};

/// By axis and gap: the holes from which the way ahead holds that gap, a peg, and the gap again.
/// The same bit allows the jump back. The two ends are not looked at.
#[derive(Clone, Copy)]
pub(super) struct Ways<S: Simd, const GAPS: usize>([[Lanes<S>; GAPS]; 3]);

impl<S: Simd, const GAPS: usize> Ways<S, GAPS> {
    /// Looks only at the holes an odd distance ahead. They lie in other lanes than the mover's,
    /// so this part is the same for every peg.
    #[inline(always)]
    pub(super) fn shared(board: Board<S>) -> Self {
        let mut ways = [[board.empty; GAPS]; 3];
        for (axis, ways) in ways.iter_mut().enumerate() {
            let next =
                Board { occupied: ahead(board.occupied, axis), empty: ahead(board.empty, axis) };
            for (gap, way) in ways.iter_mut().enumerate() {
                *way = narrow(!Lanes::splat(board.empty.simd, 0), next, axis, gap, 1);
            }
        }
        Self(ways)
    }

    /// Also looks at the holes an even distance ahead, in the mover's own lane.
    #[inline(always)]
    pub(super) fn on(mut self, board: Board<S>) -> Self {
        for axis in 0..3 {
            for gap in 1..GAPS {
                self.0[axis][gap] = narrow(self.0[axis][gap], board, axis, gap, 2);
            }
        }
        self
    }

    /// The holes one jump along an axis from `from`, empty or not.
    #[inline(always)]
    pub(super) fn jump(&self, from: Lanes<S>, axis: usize) -> Lanes<S> {
        let mut to = Lanes::splat(from.simd, 0);
        for gap in 0..GAPS {
            let (way, length) = (self.0[axis][gap], STRIDES[axis] * (gap as u32 + 1));
            to |= (from & way) << length | (from >> length) & way;
        }
        to
    }

    #[inline(always)]
    pub(super) fn jump_any(&self, from: Lanes<S>) -> Lanes<S> {
        self.jump(from, 0) | self.jump(from, 1) | self.jump(from, 2)
    }
}

/// Keeps the places in `way` from which every second hole, starting at the distance `first`, is
/// as a jump with this gap needs it.
#[inline(always)]
fn narrow<S: Simd>(
    mut way: Lanes<S>,
    board: Board<S>,
    axis: usize,
    gap: usize,
    first: usize,
) -> Lanes<S> {
    for pair in 0..gap + 2 - first {
        let distance = first + 2 * pair;
        let needed = if distance == gap + 1 { board.occupied } else { board.empty };
        way &= needed >> (STRIDES[axis] * (distance / 2) as u32);
    }
    way
}

/// The holes where chains can end, for `N` vectors of at most one peg a lane. A flood waits on its
/// own last result, so several side by side take little longer than one.
#[inline(always)]
pub(super) fn flood<S: Simd, const GAPS: usize, const N: usize>(
    board: Board<S>,
    shared: &Ways<S, GAPS>,
    pegs: [Lanes<S>; N],
) -> [Lanes<S>; N] {
    let mut ways = [*shared; N];
    for i in 0..N {
        // The origin is empty during its own chain.
        ways[i] =
            shared.on(Board { occupied: board.occupied ^ pegs[i], empty: board.empty | pegs[i] });
    }
    let mut reached = pegs;
    loop {
        let mut grown = Lanes::splat(board.empty.simd, 0);
        for i in 0..N {
            let before = reached[i];
            for axis in 0..3 {
                reached[i] |= ways[i].jump(reached[i], axis) & board.empty;
            }
            grown |= reached[i] ^ before;
        }
        if is_empty(grown) {
            break;
        }
    }
    for i in 0..N {
        reached[i] ^= pegs[i];
    }
    reached
}
