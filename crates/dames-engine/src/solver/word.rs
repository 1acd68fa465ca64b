//! One bit for each of 512 placings of the rival. The compiler makes vector code of its loops.

use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not};

const LIMBS: usize = 8;
pub(super) const BITS: usize = 64 * LIMBS;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Word([u64; LIMBS]);

impl Word {
    pub(super) const NONE: Self = Self([0; LIMBS]);
    pub(super) const ALL: Self = Self([u64::MAX; LIMBS]);

    #[inline(always)]
    pub(super) fn all_if(condition: bool) -> Self {
        if condition { Self::ALL } else { Self::NONE }
    }

    #[inline(always)]
    fn zip(mut self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        for limb in 0..LIMBS {
            self.0[limb] = combine(self.0[limb], other.0[limb]);
        }
        self
    }

    #[inline(always)]
    pub(super) fn any(&self) -> bool {
        self.0.iter().fold(0, |all, limb| all | limb) != 0
    }

    #[inline(always)]
    pub(super) fn count(&self) -> u64 {
        self.0.iter().map(|limb| u64::from(limb.count_ones())).sum()
    }

    pub(super) fn has(&self, bit: usize) -> bool {
        self.0[bit / 64] >> (bit % 64) & 1 == 1
    }

    pub(super) fn set(&mut self, bit: usize) {
        self.0[bit / 64] |= 1 << (bit % 64);
    }
}

/// Writes a square of bits with its rows and columns swapped.
#[inline(always)]
pub(super) fn transpose(from: &[Word; BITS], to: &mut [Word; BITS], invert: bool) {
    let flip = if invert { u64::MAX } else { 0 };
    for (limb, rows) in from.as_chunks::<64>().0.iter().enumerate() {
        let mut rows = *rows;
        swap_blocks::<32>(&mut rows);
        swap_blocks::<16>(&mut rows);
        swap_blocks::<8>(&mut rows);
        swap_blocks::<4>(&mut rows);
        swap_blocks::<2>(&mut rows);
        swap_blocks::<1>(&mut rows);
        for (part, columns) in to.as_chunks_mut::<64>().0.iter_mut().enumerate() {
            for (column, row) in columns.iter_mut().zip(&rows) {
                column.0[limb] = row.0[part] ^ flip;
            }
        }
    }
}

/// One stage of transposing the squares of 64 bits that lie side by side.
#[inline(always)]
fn swap_blocks<const SIZE: usize>(rows: &mut [Word; 64]) {
    let low_halves = u64::MAX / ((1 << SIZE) + 1);
    for pair in 0..32 {
        let upper = pair / SIZE * 2 * SIZE + pair % SIZE;
        let differing = rows[upper].zip(rows[upper + SIZE], |a, b| (a >> SIZE ^ b) & low_halves);
        rows[upper] = rows[upper].zip(differing, |a, change| a ^ change << SIZE);
        rows[upper + SIZE] = rows[upper + SIZE].zip(differing, |b, change| b ^ change);
    }
}

macro_rules! bitwise {
    ($($trait:ident $method:ident $assign:ident $assign_method:ident),+) => {$(
        impl $trait for Word {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, u64::$method)
            }
        }

        impl $assign for Word {
            #[inline(always)]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    )+};
}

bitwise!(BitAnd bitand BitAndAssign bitand_assign, BitOr bitor BitOrAssign bitor_assign);

impl Not for Word {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        self.zip(self, |limb, _| !limb)
    }
}
