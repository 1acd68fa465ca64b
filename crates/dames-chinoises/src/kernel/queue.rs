//! Takes pegs out of a set: one from each class at once, or one at a time.
//!
//! A set of holes is four `u64` words, one for each *class* of holes (the holes whose two
//! coordinates have the same parities). In a SIMD vector, each word is a *lane*.

use fearless_simd::prelude::*;

use super::word::Lanes;

/// Removes the lowest hole of each lane from the set, and returns those holes.
#[cfg_attr(not(unoptimised), inline(always))]
pub(super) fn take_lowest<S: Simd>(set: &mut Lanes<S>) -> Lanes<S> {
    let rest = *set & (*set - 1);
    core::mem::replace(set, rest) ^ rest
}

/// Pegs that wait to be handled one at a time.
pub(super) struct PegQueue {
    /// The waiting pegs of each class.
    pegs: [u64; 4],
    /// A bit for each class that has pegs left, so that finding the next peg takes no branch.
    classes: u32,
}

impl PegQueue {
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn new<S: Simd>(pegs: Lanes<S>) -> Self {
        Self { pegs: pegs.to_array(), classes: pegs.simd_ne(0).to_bitmask() as u32 }
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn is_empty(&self) -> bool {
        self.classes == 0
    }

    /// Removes the next peg, and returns its class and its bit. The bit is 0 if there is no peg.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn pop(&mut self) -> (usize, u64) {
        let class = self.classes.trailing_zeros() as usize % 4;
        let pegs = self.pegs[class];
        self.pegs[class] = pegs & pegs.wrapping_sub(1);
        self.classes &= !(u32::from(self.pegs[class] == 0) << class);
        (class, pegs ^ self.pegs[class])
    }
}
