//! Applies goal lock and no resting to whole classes and vectors of pegs.

use fearless_simd::prelude::*;
use hexboard::{Hole, HoleSet, layout};

use super::board::{StepOrigins, ahead, behind, load};
use super::word::{Lanes, per_axis};
use crate::landing::LandingMask;

impl LandingMask {
    /// Where the peg with this bit may stop, by class.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn around(&self, class: usize, peg: u64) -> [u64; 4] {
        let is_locked = layout::lanes(self.locked)[class % 4] & peg != 0;
        layout::lanes(self.allowed(is_locked))
    }

    /// Where the peg in each lane may stop, within its own class.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn around_each<S: Simd>(&self, pegs: Lanes<S>) -> Lanes<S> {
        let locked = load(pegs.simd, self.locked);
        let open = load(pegs.simd, self.open);
        (pegs & locked).simd_eq(0).select(open, locked)
    }

    /// The places from which a peg may step into an `empty` hole.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn step_origins<S: Simd>(&self, empty: Lanes<S>) -> StepOrigins<S> {
        let locked = load(empty.simd, self.locked);
        let in_goal = empty & locked;
        let open = empty & load(empty.simd, self.open);
        StepOrigins {
            back: per_axis!(AXIS => behind(in_goal, AXIS) | behind(open, AXIS) & !locked),
            ahead: per_axis!(AXIS => ahead(in_goal, AXIS) | ahead(open, AXIS) & !locked),
        }
    }

    /// By lane, a part of the number of steps that these pegs may make into `empty` holes.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn count_steps<S: Simd>(&self, pegs: Lanes<S>, empty: Lanes<S>) -> Lanes<S> {
        let locked = load(pegs.simd, self.locked);
        let open = load(pegs.simd, self.open);
        let inside = pegs & locked;
        let outside = pegs & !locked;
        let room = empty & locked;
        let open = empty & open;
        // Two neighbours allow one step at most, so no bit is set twice.
        let [a, b, c] = per_axis!(AXIS => {
            let free = outside & ahead(open, AXIS) | open & ahead(outside, AXIS);
            (free | inside & ahead(room, AXIS) | room & ahead(inside, AXIS)).count_ones()
        });
        a + b + c
    }

    /// Those of some pegs that may stop on a hole.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn admitted(&self, hole: Hole, pegs: HoleSet) -> HoleSet {
        let of_open = if self.open.contains(hole) { pegs - self.locked } else { HoleSet::EMPTY };
        if self.locked.contains(hole) { pegs } else { of_open }
    }
}
