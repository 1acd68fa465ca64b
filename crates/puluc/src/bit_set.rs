//! A set of small numbers in one word. It holds squares, or scores.

use game_core::support::bits_as_bytes;

/// A set of numbers below 32, with a bit for each. Iterating takes them out, from the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BitSet(pub(crate) u32);

/// For each value of a byte, a word that has each of its bits in a byte of its own.
static BITS_AS_BYTES: [u64; 256] = bits_as_bytes();

impl BitSet {
    /// Returns whether a number is in the set. A number above 31 never is.
    #[inline]
    pub(crate) fn contains(self, number: u8) -> bool {
        self.0.checked_shr(number.into()).is_some_and(|rest| rest & 1 == 1)
    }

    /// Returns the lowest eight bits, each in a byte of its own.
    #[inline]
    pub(crate) fn low_bits_as_bytes(self) -> u64 {
        BITS_AS_BYTES[self.0 as usize % 256]
    }
}

impl Iterator for BitSet {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        if self.0 == 0 {
            return None;
        }
        let lowest = self.0.trailing_zeros() as u8;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}
