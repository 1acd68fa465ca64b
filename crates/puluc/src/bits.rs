/// The places of the set bits of a word, from the lowest: squares, or scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bits(pub(crate) u32);

impl Bits {
    #[inline]
    pub(crate) fn contains(self, place: u8) -> bool {
        self.0.checked_shr(place.into()).is_some_and(|rest| rest & 1 == 1)
    }

    /// The lowest eight bits, each in a byte of its own.
    #[inline]
    pub(crate) fn low_bytes(self) -> u64 {
        static SPREAD: [u64; 256] = {
            let mut table = [0; 256];
            let mut bits = 1;
            while bits < 256 {
                table[bits] = table[bits / 2] << 8 | bits as u64 & 1;
                bits += 1;
            }
            table
        };
        SPREAD[self.0 as usize % 256]
    }
}

impl Iterator for Bits {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        if self.0 == 0 {
            return None;
        }
        let place = self.0.trailing_zeros() as u8;
        self.0 &= self.0 - 1;
        Some(place)
    }
}
