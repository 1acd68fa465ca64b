//! A board in vector registers, and how to look along its axes.

use fearless_simd::{prelude::*, u64x4};
use hexboard::HoleSet;
use hexboard::layout::{self, STEP_SHIFTS, STRIDES};

/// A set of holes, with a parity class in each lane.
pub(super) type Lanes<S> = u64x4<S>;

#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, set: HoleSet) -> Lanes<S> {
    layout::lanes(set).simd_into(simd)
}

#[inline(always)]
pub(super) fn is_empty<S: Simd>(set: Lanes<S>) -> bool {
    set.simd_eq(0).all_true()
}

/// Removes the lowest hole of each lane from the set, and returns those holes.
#[inline(always)]
pub(super) fn take_lowest<S: Simd>(set: &mut Lanes<S>) -> Lanes<S> {
    let rest = *set & (*set - 1);
    core::mem::replace(set, rest) ^ rest
}

/// Gives each lane the lane that holds its neighbours along an axis.
#[inline(always)]
fn neighbouring_lanes<S: Simd>(set: Lanes<S>, axis: usize) -> Lanes<S> {
    let [a, b, c, d] = set.to_array();
    [[b, a, d, c], [c, d, a, b], [d, c, b, a]][axis].simd_into(set.simd)
}

/// The places whose next hole along an axis is in the set.
#[inline(always)]
pub(super) fn ahead<S: Simd>(set: Lanes<S>, axis: usize) -> Lanes<S> {
    neighbouring_lanes(set, axis) >> Lanes::load_array(set.simd, STEP_SHIFTS[axis])
}

/// The places whose previous hole along an axis is in the set.
#[inline(always)]
pub(super) fn behind<S: Simd>(set: Lanes<S>, axis: usize) -> Lanes<S> {
    let stride = Lanes::splat(set.simd, STRIDES[axis].into());
    neighbouring_lanes(set, axis) << (stride - Lanes::load_array(set.simd, STEP_SHIFTS[axis]))
}

/// The taken and the empty holes. A place off the board is in neither, which is what stops a jump
/// at the edge.
#[derive(Clone, Copy)]
pub(super) struct Board<S: Simd> {
    pub(super) occupied: Lanes<S>,
    pub(super) empty: Lanes<S>,
}

impl<S: Simd> Board<S> {
    #[inline(always)]
    pub(super) fn new(occupied: Lanes<S>) -> Self {
        Self { occupied, empty: occupied ^ load(occupied.simd, HoleSet::ALL) }
    }
}
