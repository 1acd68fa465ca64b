//! Gives each hole a bit in a set of holes, in a layout that makes jumps cheap.
//!
//! A set is four 64-bit words, called *lanes*. A hole's lane depends on whether its `q` and its `r`
//! are odd or even. A jump moves an even number of steps, so a peg that jumps stays in its lane,
//! and all the pegs of a lane can jump at once by one shift. A hole's *code* is `64 * lane + bit`.
//!
//! The three *axes* run to the east, the south-east and the south-west, and are numbered 0 to 2.

use crate::Hex;

/// For each axis, how many bits higher a hole lies that is two steps further along it.
pub const STRIDES: [u32; 3] = [1, 8, 7];

/// For each axis and each lane, how many bits higher a hole lies that is one step further along the
/// axis. That hole is in another lane, which is `lane ^ (axis + 1)`.
pub const STEP_SHIFTS: [[u64; 4]; 3] = [[0, 1, 0, 1], [1, 1, 7, 7], [0, 1, 6, 7]];

pub(crate) const LANE_BITS: usize = 64;

/// The length of a table that has an entry for every code. A code is a `u8`, so a lookup in such a
/// table needs no bounds check.
pub(crate) const CODE_COUNT: usize = 256;

/// The bit of the star's centre, in lane 0.
const CENTRE_BIT: i32 = 31;

/// Returns the code of a cell, which must be on the star.
pub(crate) const fn code_at(cell: Hex) -> u8 {
    let q_parity = cell.q & 1;
    let r_parity = cell.r & 1;
    let lane = q_parity + 2 * r_parity;

    let [east_stride, south_east_stride, _] = STRIDES;
    let offset = (cell.q >> 1) * east_stride as i32 + (cell.r >> 1) * south_east_stride as i32;
    // Odd rows sit one bit higher, so that no entry of `STEP_SHIFTS` is negative.
    let bit = CENTRE_BIT + offset + r_parity;
    (LANE_BITS as i32 * lane + bit) as u8
}
