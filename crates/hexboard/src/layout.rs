//! Direct access to the codes of holes and the lanes of sets, which `code.rs` explains.
//!
//! This is shared with the move generator of `dames-chinoises`, which depends on an exact version
//! of this crate. It is no part of the public API, and may change in any release.

pub use crate::code::{STEP_SHIFTS, STRIDES};
use crate::{Hole, HoleSet};

/// Returns the code of a hole.
#[inline(always)]
pub const fn code(hole: Hole) -> u8 {
    hole.0
}

/// Returns the hole with this code. A code that belongs to no hole is not refused. It gives wrong
/// answers later, but nothing worse.
#[inline(always)]
pub const fn hole(code: u8) -> Hole {
    Hole(code)
}

/// Returns the four lanes of a set.
#[inline(always)]
pub const fn lanes(set: HoleSet) -> [u64; 4] {
    set.0
}

/// Returns the set with these lanes. Every bit that is set must belong to a hole.
#[inline(always)]
pub const fn set(lanes: [u64; 4]) -> HoleSet {
    HoleSet(lanes)
}
