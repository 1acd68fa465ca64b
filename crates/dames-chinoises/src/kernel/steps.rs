//! Finds and counts the steps of many pegs at once.
//!
//! A set of holes is a vector of four `u64` *lanes*, one for each class of holes (the holes whose
//! two coordinates have the same parities). Each bit is a *cell*: a hole, or a place off the board.
//! Along each of the three axes, a step goes *ahead* (east, south-east or south-west) or *back*. A
//! peg's *landings* are the holes where its chains of jumps can end.

use fearless_simd::prelude::*;

use super::board::{Surroundings, following, preceding};
use super::word::{Lanes, per_axis};
use crate::moves::PegMoves;

/// The cells from which a peg can step, for each axis and in both directions.
#[derive(Clone, Copy)]
pub(super) struct StepOrigins<S: Simd> {
    pub(super) back: [Lanes<S>; 3],
    pub(super) ahead: [Lanes<S>; 3],
}

impl<S: Simd> StepOrigins<S> {
    /// Returns the targets of the peg in each lane: its `landings`, together with a bit for each of
    /// its steps, as [`PegMoves`] keeps them.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn targets(&self, pegs: Lanes<S>, landings: Lanes<S>) -> Lanes<S> {
        let [east, south_east, south_west] = per_axis!(AXIS => self.steps_along::<AXIS>(pegs));
        landings | east | south_east | south_west
    }

    /// Returns the bits for the steps that the peg in each lane has along one axis.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn steps_along<const AXIS: usize>(&self, pegs: Lanes<S>) -> Lanes<S> {
        let [back_bit, ahead_bit] = const { PegMoves::step_bits(AXIS) };
        let none = Lanes::splat(pegs.simd, 0);
        let cannot_step_back = (pegs & self.back[AXIS]).simd_eq(0);
        let back = cannot_step_back.select(none, Lanes::splat(pegs.simd, back_bit));
        let cannot_step_ahead = (pegs & self.ahead[AXIS]).simd_eq(0);
        let ahead = cannot_step_ahead.select(none, Lanes::splat(pegs.simd, ahead_bit));
        back | ahead
    }
}

impl<S: Simd> Surroundings<Lanes<S>> {
    /// Returns the cells that have an empty hole next to them.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn step_origins(&self) -> StepOrigins<S> {
        StepOrigins {
            back: per_axis!(AXIS => following(self.own.empty, AXIS)),
            ahead: per_axis!(AXIS => self.next[AXIS].empty),
        }
    }

    /// Counts the steps of some pegs on one board. The total is the sum of the lanes.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn count_steps(&self, pegs: Lanes<S>) -> Lanes<S> {
        // A step ahead is marked at its peg, and a step back at its empty hole, so that the two
        // never share a bit.
        let [east, south_east, south_west] = per_axis!(AXIS => {
            let steps_ahead = pegs & self.next[AXIS].empty;
            let steps_back = self.own.empty & preceding(pegs, AXIS);
            (steps_ahead | steps_back).count_ones()
        });
        east + south_east + south_west
    }
}
