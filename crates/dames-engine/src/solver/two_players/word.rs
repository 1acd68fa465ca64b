//! A word of 512 bits, which holds one row of a strip.
//!
//! Its operations are plain loops, which the compiler turns into vector code. They are always
//! inlined, so that they are compiled for the SIMD level of their caller.
//!
//! A *strip* is 512 columns of the solver's matrix of positions. Each column is one *placing* of
//! the rival: a set of holes that its pegs are on.

use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not};

/// The number of `u64`s, or *limbs*, in a word.
const LIMBS: usize = 8;
const LIMB_BITS: usize = u64::BITS as usize;

pub(super) const WORD_BITS: usize = LIMBS * LIMB_BITS;

/// One bit for each of 512 placings of the rival.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Word {
    limbs: [u64; LIMBS],
}

impl Word {
    pub(super) const NONE: Self = Self { limbs: [0; LIMBS] };
    pub(super) const ALL: Self = Self { limbs: [u64::MAX; LIMBS] };

    /// Returns a word with every bit set if the condition holds, and with none otherwise.
    #[inline(always)]
    pub(super) fn all_if(condition: bool) -> Self {
        if condition { Self::ALL } else { Self::NONE }
    }

    /// Combines each limb with the same limb of another word.
    #[inline(always)]
    fn zip_with(mut self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        for limb in 0..LIMBS {
            self.limbs[limb] = combine(self.limbs[limb], other.limbs[limb]);
        }
        self
    }

    /// Returns whether any bit is set.
    #[inline(always)]
    pub(super) fn any(&self) -> bool {
        // Stopping at the first limb that is not 0 would prevent vector code.
        self.limbs.iter().fold(0, |union, limb| union | limb) != 0
    }

    /// Returns the number of bits that are set.
    #[inline(always)]
    pub(super) fn count(&self) -> u64 {
        self.limbs.iter().map(|limb| u64::from(limb.count_ones())).sum()
    }

    pub(super) fn has(&self, bit: usize) -> bool {
        (self.limbs[bit / LIMB_BITS] >> (bit % LIMB_BITS)) & 1 == 1
    }

    pub(super) fn set(&mut self, bit: usize) {
        self.limbs[bit / LIMB_BITS] |= 1 << (bit % LIMB_BITS);
    }
}

/// Copies a square of 512 by 512 bits with its rows and columns swapped. With `invert`, it also
/// flips every bit.
///
/// The square is made of tiles of 64 by 64 bits. Each band of 64 rows has its eight tiles
/// transposed where they lie, and these are then copied to their new places.
#[inline(always)]
pub(super) fn transpose(from: &[Word; WORD_BITS], to: &mut [Word; WORD_BITS], invert: bool) {
    let flip = if invert { u64::MAX } else { 0 };
    let (from_bands, _) = from.as_chunks::<LIMB_BITS>();
    let (to_bands, _) = to.as_chunks_mut::<LIMB_BITS>();
    for (from_index, from_band) in from_bands.iter().enumerate() {
        let mut tiles = *from_band;
        swap_corners::<32>(&mut tiles);
        swap_corners::<16>(&mut tiles);
        swap_corners::<8>(&mut tiles);
        swap_corners::<4>(&mut tiles);
        swap_corners::<2>(&mut tiles);
        swap_corners::<1>(&mut tiles);
        for (to_index, to_band) in to_bands.iter_mut().enumerate() {
            for (to_row, tile_row) in to_band.iter_mut().zip(&tiles) {
                to_row.limbs[from_index] = tile_row.limbs[to_index] ^ flip;
            }
        }
    }
}

/// Does one step of transposing the tiles of a band. It divides each tile into squares of
/// `2 * SIZE` bits a side, and in each square swaps the two corners that are off the diagonal.
#[inline(always)]
fn swap_corners<const SIZE: usize>(rows: &mut [Word; LIMB_BITS]) {
    // This mask has `SIZE` ones, then `SIZE` zeros, and so on.
    let low_halves = u64::MAX / ((1 << SIZE) + 1);
    for pair in 0..LIMB_BITS / 2 {
        let upper = pair / SIZE * 2 * SIZE + pair % SIZE;
        let lower = upper + SIZE;
        // Two bits are swapped by flipping both wherever they differ.
        let differing = rows[upper]
            .zip_with(rows[lower], |above, below| ((above >> SIZE) ^ below) & low_halves);
        rows[upper] = rows[upper].zip_with(differing, |limb, flips| limb ^ (flips << SIZE));
        rows[lower] = rows[lower].zip_with(differing, |limb, flips| limb ^ flips);
    }
}

impl BitAnd for Word {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip_with(other, u64::bitand)
    }
}

impl BitAndAssign for Word {
    #[inline(always)]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl BitOr for Word {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip_with(other, u64::bitor)
    }
}

impl BitOrAssign for Word {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Not for Word {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.zip_with(self, |limb, _| !limb)
    }
}
