//! Applies the house rules *goal lock* and *no resting* to many pegs at once.
//!
//! Under goal lock a peg may not leave its goal. Under no resting it may not stop in a corner other
//! than its start and its goal. Both limit where a move may end: a peg on a `locked` hole may stop
//! only on another locked hole, and any other peg may stop on the `open` holes, which include the
//! locked ones.
//!
//! The holes fall into four *classes*, by the parities of their two coordinates, and a jump never
//! leaves its class. A class is stored as one `u64`, whose bits are its *cells*: each is a hole or
//! lies off the board. A *lane* is one of the four `u64` words of a SIMD vector.

use fearless_simd::prelude::*;
use hexboard::{Hole, HoleSet, layout};

use super::board::{following, load, preceding};
use super::steps::StepOrigins;
use super::word::{Lanes, per_axis};
use crate::rules::LandingMask;

impl LandingMask {
    /// Returns the holes where one peg may stop, as a word for each class. `peg` is the peg's bit
    /// in the word of `class`.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn allowed_for_peg(&self, class: usize, peg: u64) -> [u64; 4] {
        let is_locked = layout::lanes(self.locked)[class % 4] & peg != 0;
        layout::lanes(self.allowed(is_locked))
    }

    /// Returns, for the peg in each lane, the holes of its own class where it may stop.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn allowed_for_lanes<S: Simd>(&self, pegs: Lanes<S>) -> Lanes<S> {
        let locked = load(pegs.simd, self.locked);
        let open = load(pegs.simd, self.open);
        (pegs & locked).simd_eq(0).select(open, locked)
    }

    /// Returns the cells from which a peg may step into an `empty` hole.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn step_origins<S: Simd>(&self, empty: Lanes<S>) -> StepOrigins<S> {
        let locked = load(empty.simd, self.locked);
        // Any peg may step into a locked hole. Only a peg that is not locked may use the others.
        let for_all = empty & locked;
        let open = empty & load(empty.simd, self.open);
        StepOrigins {
            back: per_axis!(AXIS => following(for_all, AXIS) | following(open, AXIS) & !locked),
            ahead: per_axis!(AXIS => preceding(for_all, AXIS) | preceding(open, AXIS) & !locked),
        }
    }

    /// Counts the steps that some pegs may make into `empty` holes. The total is the sum of the
    /// lanes.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn count_steps<S: Simd>(&self, pegs: Lanes<S>, empty: Lanes<S>) -> Lanes<S> {
        let locked = load(pegs.simd, self.locked);
        let open = load(pegs.simd, self.open);
        let locked_pegs = pegs & locked;
        let free_pegs = pegs & !locked;
        let empty_locked = empty & locked;
        let empty_open = empty & open;

        // Each step is marked at the earlier of its two holes along the axis. A step needs a peg in
        // one hole and none in the other, so a pair of holes allows one step at most, and no two
        // steps share a bit.
        let [east, south_east, south_west] = per_axis!(AXIS => {
            let mut steps = free_pegs & preceding(empty_open, AXIS);
            steps |= empty_open & preceding(free_pegs, AXIS);
            steps |= locked_pegs & preceding(empty_locked, AXIS);
            steps |= empty_locked & preceding(locked_pegs, AXIS);
            steps.count_ones()
        });
        east + south_east + south_west
    }

    /// Returns those of `pegs` that may stop on a hole.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn pegs_allowed_on(&self, hole: Hole, pegs: HoleSet) -> HoleSet {
        let free_pegs = if self.open.contains(hole) { pegs - self.locked } else { HoleSet::EMPTY };
        if self.locked.contains(hole) { pegs } else { free_pegs }
    }
}
