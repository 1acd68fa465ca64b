//! What a flood runs on: one parity class of holes in a `u64`, or four of them in a vector.

use core::ops::{BitAnd, BitOr, BitXor};

use fearless_simd::{prelude::*, u64x4};
use hexboard::layout::STRIDES;

/// An array of an expression for each axis. Unlike a loop, it makes the axis a constant, so
/// that every shift is one.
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

pub(super) type Lanes<S> = u64x4<S>;

pub(super) trait Word:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    /// Moves each hole along an axis by so many places of its class, which are two steps each.
    ///
    /// A place whose source would lie outside the word may get any bit. No hole is in line with
    /// such a place, so a mask of real jumps removes it.
    fn slide<const AXIS: usize, const PLACES: i32>(self) -> Self;

    /// A number that is 0 if the words are equal, and only then.
    fn difference(self, other: Self) -> u64;
}

impl Word for u64 {
    #[cfg_attr(not(unoptimised), inline(always))]
    fn slide<const AXIS: usize, const PLACES: i32>(self) -> Self {
        // x86 rotates into another register, where a shift would first need a copy.
        self.rotate_left(const { STRIDES[AXIS].wrapping_mul(PLACES as u32) })
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn difference(self, other: Self) -> u64 {
        self ^ other
    }
}

impl<S: Simd> Word for Lanes<S> {
    #[cfg_attr(not(unoptimised), inline(always))]
    fn slide<const AXIS: usize, const PLACES: i32>(self) -> Self {
        if const { PLACES == 0 } {
            return self;
        }
        // Some x86 processors have one port for shifts, and two that move whole bytes.
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if const { STRIDES[AXIS] == 8 }
            && let Some(avx2) = self.simd.level().as_avx2()
        {
            let order = fearless_simd::u8x32::load_array(avx2, const { byte_order(PLACES) });
            let moved = Lanes::load_array(avx2, self.to_array()).swizzle_dyn_within_blocks(order);
            return Self::load_array(self.simd, moved.to_array());
        }
        let bits = const { STRIDES[AXIS] * PLACES.unsigned_abs() };
        if const { PLACES < 0 } { self >> bits } else { self << bits }
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn difference(self, other: Self) -> u64 {
        self.simd_ne(other).to_bitmask()
    }
}

/// The shuffle that moves the bytes of each 16 up by so many places, and wraps the rest around.
/// Every index is in range, since what any other gives is not promised.
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
const fn byte_order(places: i32) -> [u8; 32] {
    let mut order = [0; 32];
    let mut byte = 0;
    while byte < 32 {
        order[byte] = (byte as i32 - places).rem_euclid(16) as u8;
        byte += 1;
    }
    order
}
