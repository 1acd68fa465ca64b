//! The words that a flood runs on: one class of holes in a `u64`, or four of them in a vector.
//!
//! The holes fall into four *classes*, by the parities of their two coordinates, and a jump never
//! leaves its class. A class is stored as one `u64`, whose bits are its *cells*: each is a hole or
//! lies off the board. A *flood* is the flood fill that follows a peg's chains of jumps. The
//! *stride* of an axis is the number of bits from one cell to the next along it.

use core::ops::{BitAnd, BitOr, BitXor};

use fearless_simd::{prelude::*, u64x4};
use hexboard::layout::STRIDES;

/// Evaluates an expression for each of the three axes, and gives the results as an array.
///
/// Unlike a loop, this makes the axis a constant, so that every shift is by a constant amount.
macro_rules! per_axis {
    ($axis:ident => $value:expr) => {
        per_axis!($axis => $value; 0, 1, 2)
    };
    ($axis:ident => $value:expr; $($each:literal),+) => {
        [$({
            const $axis: usize = $each;
            $value
        }),+]
    };
}
pub(super) use per_axis;

/// Four words side by side. They are the four classes of one board, or one class of four boards.
pub(super) type Lanes<S> = u64x4<S>;

/// A set of cells, or four such sets, with the operations that a flood needs.
pub(super) trait Word:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    /// Returns the set moved along an axis by `CELLS` cells, towards higher bits if `CELLS` is
    /// positive. Neighbouring cells of a class are two holes apart.
    ///
    /// A cell whose source would lie outside the word may get any bit. That is harmless: no jump
    /// between two holes starts outside the word, so the bit is cleared when the caller applies a
    /// mask of jumps.
    fn slide<const AXIS: usize, const CELLS: i32>(self) -> Self;

    /// Returns 0 if the words are equal, and any other number if they are not.
    fn differences(self, other: Self) -> u64;
}

impl Word for u64 {
    #[cfg_attr(not(unoptimised), inline(always))]
    fn slide<const AXIS: usize, const CELLS: i32>(self) -> Self {
        // x86 can rotate into another register, whereas a shift would first need a copy.
        self.rotate_left(const { STRIDES[AXIS].wrapping_mul(CELLS as u32) })
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn differences(self, other: Self) -> u64 {
        self ^ other
    }
}

impl<S: Simd> Word for Lanes<S> {
    #[cfg_attr(not(unoptimised), inline(always))]
    fn slide<const AXIS: usize, const CELLS: i32>(self) -> Self {
        if const { CELLS == 0 } {
            return self;
        }

        // A stride of 8 moves whole bytes. Some x86 processors can run two byte shuffles at a time,
        // but only one shift.
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if const { STRIDES[AXIS] == 8 }
            && let Some(avx2) = self.simd.level().as_avx2()
        {
            let order = fearless_simd::u8x32::load_array(avx2, const { byte_order(CELLS) });
            let moved = Lanes::load_array(avx2, self.to_array()).swizzle_dyn_within_blocks(order);
            return Self::load_array(self.simd, moved.to_array());
        }

        let bits = const { STRIDES[AXIS] * CELLS.unsigned_abs() };
        if const { CELLS < 0 } { self >> bits } else { self << bits }
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn differences(self, other: Self) -> u64 {
        self.simd_ne(other).to_bitmask()
    }
}

/// Returns the shuffle that rotates each block of 16 bytes upwards by `distance` bytes.
///
/// The bytes wrap around because a shuffle promises no result for an index that is out of range.
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
const fn byte_order(distance: i32) -> [u8; 32] {
    let mut order = [0; 32];
    let mut byte = 0;
    while byte < 32 {
        order[byte] = (byte as i32 - distance).rem_euclid(16) as u8;
        byte += 1;
    }
    order
}
