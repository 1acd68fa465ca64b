//! How holes map to bits. Shared with the move generator of `dames-chinoises`, which depends on
//! an exact version of this crate. It is no part of the public API and may change in any release.
//!
//! A set is four words, called lanes, one for each parity class `(q & 1, r & 1)`. A hole's code is
//! `64 * lane + bit`. Within a lane, two steps along an axis are a shift by that axis's stride.

use crate::{Hex, Hole, HoleSet};

/// The shifts for two steps to the east, the south-east and the south-west.
pub const STRIDES: [u32; 3] = [1, 8, 7];

/// By axis, then by lane: how many bits higher the next hole lies in its own lane,
/// which is `lane ^ (axis + 1)`.
pub const STEP_SHIFTS: [[u64; 4]; 3] = [[0, 1, 0, 1], [1, 1, 7, 7], [0, 1, 6, 7]];

/// The code of a cell of the star.
pub(crate) const fn code_at(cell: Hex) -> u8 {
    let lane = (cell.q & 1) + 2 * (cell.r & 1);
    // Odd rows sit one bit higher, so that no entry of `STEP_SHIFTS` is negative.
    let bit = (cell.q >> 1) + 8 * (cell.r >> 1) + 31 + (cell.r & 1);
    (64 * lane + bit) as u8
}

#[inline(always)]
pub const fn code(hole: Hole) -> u8 {
    hole.0
}

/// A code that is no hole's gives wrong answers, and nothing worse.
#[inline(always)]
pub const fn hole(code: u8) -> Hole {
    Hole(code)
}

#[inline(always)]
pub const fn lanes(set: HoleSet) -> [u64; 4] {
    set.0
}

/// Every bit must be a hole's.
#[inline(always)]
pub const fn set(lanes: [u64; 4]) -> HoleSet {
    HoleSet(lanes)
}
