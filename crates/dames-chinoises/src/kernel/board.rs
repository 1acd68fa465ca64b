//! A board as the kernel sees it: the holes of each class, and what lies next to them.
//!
//! The holes fall into four *classes*, by the parities of their two coordinates, and a jump never
//! leaves its class. A class is stored as one `u64`, whose bits are its *cells*: each is a hole or
//! lies off the board. A *lane* is one of the four `u64` words of a SIMD vector. An *axis* is one
//! of the three lines through a hole, and *ahead* means east, south-east or south-west along it.
//! The next hole along an axis always lies in another class, whose number is `class ^ (axis + 1)`.

use fearless_simd::prelude::*;
use hexboard::layout::{self, STEP_SHIFTS};
use hexboard::{Hole, HoleSet};

use super::word::{Lanes, Word, per_axis};
use crate::Board;

/// Which cells are holes on one board.
#[repr(align(64))]
pub(super) struct Shape {
    /// The holes of each class.
    holes: [u64; 4],
    /// For each axis and class, the cells whose neighbour ahead is a hole.
    hole_ahead: [[u64; 4]; 3],
}

/// The shape of each board, in the order of [`Board::ALL`].
static SHAPES: [Shape; Board::ALL.len()] = {
    let mut shapes = [const { Shape { holes: [0; 4], hole_ahead: [[0; 4]; 3] } }; _];
    // One loop runs through every board, axis and class.
    let mut entry = 0;
    while entry < Board::ALL.len() * 3 * 4 {
        let board = entry / (3 * 4);
        let axis = entry / 4 % 3;
        let class = entry % 4;
        let holes = layout::lanes(Board::ALL[board].holes());
        let next_class = class ^ (axis + 1);
        shapes[board].holes = holes;
        shapes[board].hole_ahead[axis][class] = holes[next_class] >> STEP_SHIFTS[axis][class];
        entry += 1;
    }
    shapes
};

impl Shape {
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn of(board: Board) -> &'static Self {
        &SHAPES[board as usize]
    }
}

/// The occupied holes and the empty holes. A cell off the board is in neither set, which is what
/// stops a jump at the edge.
#[derive(Clone, Copy)]
pub(super) struct Occupancy<W> {
    pub(super) occupied: W,
    pub(super) empty: W,
}

impl<W: Word> Occupancy<W> {
    /// Divides `holes` into those that are `occupied` and the rest.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn new(occupied: W, holes: W) -> Self {
        Self { occupied, empty: occupied ^ holes }
    }

    /// Returns the occupancy once these pegs have been lifted from their holes.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn without(self, pegs: W) -> Self {
        Self { occupied: self.occupied ^ pegs, empty: self.empty ^ pegs }
    }
}

/// What each cell holds, and what its neighbours hold.
#[derive(Clone, Copy)]
pub(super) struct Surroundings<W> {
    /// What the cell itself holds.
    pub(super) own: Occupancy<W>,
    /// For each axis, what the neighbour ahead holds. It is shifted to the bit of the cell itself.
    pub(super) next: [Occupancy<W>; 3],
}

impl Surroundings<u64> {
    /// Returns the surroundings of one class of one board.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn of_class(shape: &Shape, occupied: &[u64; 4], class: usize) -> Self {
        let next = per_axis!(AXIS => {
            let next_class = class ^ (AXIS + 1);
            let shift = STEP_SHIFTS[AXIS][class];
            Occupancy::new(occupied[next_class] >> shift, shape.hole_ahead[AXIS][class])
        });
        Self { own: Occupancy::new(occupied[class], shape.holes[class]), next }
    }
}

impl<S: Simd> Surroundings<Lanes<S>> {
    /// Returns the surroundings of a whole board, with a class in each lane.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn of_board(simd: S, shape: &Shape, occupied: HoleSet) -> Self {
        let occupied = load(simd, occupied);
        let holes = Lanes::load_array(simd, shape.holes);
        let next = per_axis!(AXIS => {
            let peg_ahead = preceding(occupied, AXIS);
            Occupancy::new(peg_ahead, Lanes::load_array(simd, shape.hole_ahead[AXIS]))
        });
        Self { own: Occupancy::new(occupied, holes), next }
    }

    /// Returns the surroundings of one class, with a different board in each lane. `occupied` is
    /// indexed by class, then by board.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn across_boards(
        simd: S,
        shape: &Shape,
        occupied: &[[u64; 4]; 4],
        class: usize,
    ) -> Self {
        let next = per_axis!(AXIS => {
            let next_class = class ^ (AXIS + 1);
            let shift = STEP_SHIFTS[AXIS][class] as u32;
            let pegs = Lanes::load_array(simd, occupied[next_class]);
            Occupancy::new(pegs >> shift, Lanes::splat(simd, shape.hole_ahead[AXIS][class]))
        });
        let pegs = Lanes::load_array(simd, occupied[class]);
        Self { own: Occupancy::new(pegs, Lanes::splat(simd, shape.holes[class])), next }
    }
}

/// Returns a set of holes as a vector, with a class in each lane.
#[cfg_attr(not(unoptimised), inline(always))]
pub(super) fn load<S: Simd>(simd: S, set: HoleSet) -> Lanes<S> {
    layout::lanes(set).simd_into(simd)
}

/// Returns the cells that lie one step before a set along an axis. Each lane is a class.
#[cfg_attr(not(unoptimised), inline(always))]
pub(super) fn preceding<S: Simd>(set: Lanes<S>, axis: usize) -> Lanes<S> {
    // Each lane takes the word of its next class, `class ^ (axis + 1)`.
    let [a, b, c, d] = set.to_array();
    let swapped = Lanes::load_array(set.simd, [[b, a, d, c], [c, d, a, b], [d, c, b, a]][axis]);
    swapped >> Lanes::load_array(set.simd, STEP_SHIFTS[axis])
}

/// Returns the cells that lie one step after a set along an axis. This reverses [`preceding`].
#[cfg_attr(not(unoptimised), inline(always))]
pub(super) fn following<S: Simd>(set: Lanes<S>, axis: usize) -> Lanes<S> {
    let [a, b, c, d] = (set << Lanes::load_array(set.simd, STEP_SHIFTS[axis])).to_array();
    Lanes::load_array(set.simd, [[b, a, d, c], [c, d, a, b], [d, c, b, a]][axis])
}

/// Returns the hole of the lowest bit in the word of a class. For an empty word, the result has no
/// meaning.
#[cfg_attr(not(unoptimised), inline(always))]
pub(super) fn lowest_hole(word: u64, class: usize) -> Hole {
    layout::hole((64 * class as u32 + word.trailing_zeros() % 64) as u8)
}
