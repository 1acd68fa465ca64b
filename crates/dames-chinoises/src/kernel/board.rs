//! The holes of a class, and what lies next to them in the other classes.

use fearless_simd::prelude::*;
use hexboard::layout::{self, STEP_SHIFTS};
use hexboard::{Hole, HoleSet};

use super::word::{Lanes, Word, per_axis};
use crate::{Board, moves::PegMoves};

/// The holes of a board, by class.
#[repr(align(64))]
pub(super) struct Shape {
    holes: [u64; 4],
    /// By axis: the places whose next one is a hole.
    ahead: [[u64; 4]; 3],
}

impl Shape {
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn of(board: Board) -> &'static Self {
        static SHAPES: [Shape; Board::ALL.len()] = {
            let mut shapes = [const { Shape { holes: [0; 4], ahead: [[0; 4]; 3] } }; _];
            let mut entry = 0;
            while entry < Board::ALL.len() * 12 {
                let board = entry / 12;
                let axis = entry / 4 % 3;
                let class = entry % 4;
                let holes = layout::lanes(Board::ALL[board].holes());
                shapes[board].holes = holes;
                shapes[board].ahead[axis][class] =
                    holes[class ^ (axis + 1)] >> STEP_SHIFTS[axis][class];
                entry += 1;
            }
            shapes
        };
        &SHAPES[board as usize]
    }
}

/// The taken and the empty holes. A place off the board is in neither, which is what stops a jump
/// at the edge.
#[derive(Clone, Copy)]
pub(super) struct Cells<W> {
    pub(super) occupied: W,
    pub(super) empty: W,
}

impl<W: Word> Cells<W> {
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn new(occupied: W, holes: W) -> Self {
        Self { occupied, empty: occupied ^ holes }
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn without(self, pegs: W) -> Self {
        Self { occupied: self.occupied ^ pegs, empty: self.empty ^ pegs }
    }
}

/// A board, and by axis what the next hole holds.
#[derive(Clone, Copy)]
pub(super) struct Surroundings<W> {
    pub(super) own: Cells<W>,
    pub(super) next: [Cells<W>; 3],
}

impl Surroundings<u64> {
    /// One class of one board.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn of_class(shape: &Shape, occupied: &[u64; 4], class: usize) -> Self {
        let next = per_axis!(AXIS => {
            let other = class ^ (AXIS + 1);
            let shift = STEP_SHIFTS[AXIS][class];
            Cells::new(occupied[other] >> shift, shape.ahead[AXIS][class])
        });
        Self { own: Cells::new(occupied[class], shape.holes[class]), next }
    }
}

impl<S: Simd> Surroundings<Lanes<S>> {
    /// All four classes of one board.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn of_board(simd: S, shape: &Shape, occupied: HoleSet) -> Self {
        let occupied = load(simd, occupied);
        let holes = Lanes::load_array(simd, shape.holes);
        let next = per_axis!(AXIS => Cells::new(ahead(occupied, AXIS), Lanes::load_array(simd, shape.ahead[AXIS])));
        Self { own: Cells::new(occupied, holes), next }
    }

    /// One class of four boards, which are given class by class.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn across_boards(
        simd: S,
        shape: &Shape,
        occupied: &[[u64; 4]; 4],
        class: usize,
    ) -> Self {
        let next = per_axis!(AXIS => {
            let other = class ^ (AXIS + 1);
            let shift = STEP_SHIFTS[AXIS][class] as u32;
            let taken = Lanes::load_array(simd, occupied[other]);
            Cells::new(taken >> shift, Lanes::splat(simd, shape.ahead[AXIS][class]))
        });
        let taken = Lanes::load_array(simd, occupied[class]);
        Self { own: Cells::new(taken, Lanes::splat(simd, shape.holes[class])), next }
    }

    /// The places that have an empty hole next to them.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn step_origins(&self) -> StepOrigins<S> {
        StepOrigins {
            back: per_axis!(AXIS => behind(self.own.empty, AXIS)),
            ahead: per_axis!(AXIS => self.next[AXIS].empty),
        }
    }

    /// By lane, a part of the number of steps that these pegs have on one board.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn count_steps(&self, pegs: Lanes<S>) -> Lanes<S> {
        let [a, b, c] = per_axis!(AXIS => {
            (pegs & self.next[AXIS].empty | self.own.empty & ahead(pegs, AXIS)).count_ones()
        });
        a + b + c
    }
}

/// By axis: the places from which a peg can step back, and those from which it can step ahead.
#[derive(Clone, Copy)]
pub(super) struct StepOrigins<S: Simd> {
    pub(super) back: [Lanes<S>; 3],
    pub(super) ahead: [Lanes<S>; 3],
}

impl<S: Simd> StepOrigins<S> {
    /// For the peg in each lane, its landings together with the bits of its steps.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn targets(&self, pegs: Lanes<S>, landings: Lanes<S>) -> Lanes<S> {
        let [a, b, c] = per_axis!(AXIS => self.steps_along::<AXIS>(pegs));
        landings | a | b | c
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn steps_along<const AXIS: usize>(&self, pegs: Lanes<S>) -> Lanes<S> {
        let [back_bit, ahead_bit] = const { PegMoves::step_bits(AXIS) };
        let none = Lanes::splat(pegs.simd, 0);
        let back =
            (pegs & self.back[AXIS]).simd_eq(0).select(none, Lanes::splat(pegs.simd, back_bit));
        let ahead =
            (pegs & self.ahead[AXIS]).simd_eq(0).select(none, Lanes::splat(pegs.simd, ahead_bit));
        back | ahead
    }
}

#[cfg_attr(not(unoptimised), inline(always))]
pub(super) fn load<S: Simd>(simd: S, set: HoleSet) -> Lanes<S> {
    layout::lanes(set).simd_into(simd)
}

/// The places whose next hole along an axis is in a set of all four classes.
#[cfg_attr(not(unoptimised), inline(always))]
pub(super) fn ahead<S: Simd>(set: Lanes<S>, axis: usize) -> Lanes<S> {
    let [a, b, c, d] = set.to_array();
    let others = Lanes::load_array(set.simd, [[b, a, d, c], [c, d, a, b], [d, c, b, a]][axis]);
    others >> Lanes::load_array(set.simd, STEP_SHIFTS[axis])
}

/// The places whose previous hole along an axis is in a set of all four classes.
#[cfg_attr(not(unoptimised), inline(always))]
pub(super) fn behind<S: Simd>(set: Lanes<S>, axis: usize) -> Lanes<S> {
    let [a, b, c, d] = (set << Lanes::load_array(set.simd, STEP_SHIFTS[axis])).to_array();
    Lanes::load_array(set.simd, [[b, a, d, c], [c, d, a, b], [d, c, b, a]][axis])
}

/// Pegs that wait for their turn in a flood.
pub(super) struct Queue {
    pegs: [u64; 4],
    /// A bit for each class with pegs left, so that no branch depends on where they are.
    classes: u32,
}

impl Queue {
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn new<S: Simd>(pegs: Lanes<S>) -> Self {
        Self { pegs: pegs.to_array(), classes: pegs.simd_ne(0).to_bitmask() as u32 }
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn is_empty(&self) -> bool {
        self.classes == 0
    }

    /// The next peg as its class and its bit. The bit is 0 if there is none.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn pop(&mut self) -> (usize, u64) {
        let class = self.classes.trailing_zeros() as usize % 4;
        let pegs = self.pegs[class];
        self.pegs[class] = pegs & pegs.wrapping_sub(1);
        self.classes &= !(u32::from(self.pegs[class] == 0) << class);
        (class, pegs ^ self.pegs[class])
    }
}

/// The hole of the lowest bit in the word of a class. It means nothing for an empty word.
#[cfg_attr(not(unoptimised), inline(always))]
pub(super) fn lowest_hole(word: u64, class: usize) -> Hole {
    layout::hole((64 * class as u32 + word.trailing_zeros() % 64) as u8)
}

/// Removes the lowest hole of each lane from the set, and returns those holes.
#[cfg_attr(not(unoptimised), inline(always))]
pub(super) fn take_lowest<S: Simd>(set: &mut Lanes<S>) -> Lanes<S> {
    let rest = *set & (*set - 1);
    core::mem::replace(set, rest) ^ rest
}
