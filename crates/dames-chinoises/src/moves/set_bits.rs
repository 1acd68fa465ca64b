//! Finds the set bits of a word without a loop over them, whose end the processor would mispredict.

/// For each value of a byte, the numbers of its set bits from the lowest, followed by zeros.
pub(super) static SET_BITS: [[u16; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut entry = 0;
    while entry < 8 * 256 {
        let byte: usize = entry / 8;
        let bit = entry % 8;
        if byte >> bit & 1 == 1 {
            let bits_below = (byte & ((1 << bit) - 1)).count_ones();
            table[byte][bits_below as usize] = bit as u16;
        }
        entry += 1;
    }
    table
};

/// Returns the number of the set bit that has `index` other set bits below it. It takes no branch
/// and needs no special instruction.
#[inline(always)]
pub(super) fn nth_set_bit(bits: u64, index: usize) -> u32 {
    /// A 1 in every byte. Multiplying a byte by it repeats that byte across the word.
    const ONES: u64 = u64::MAX / 0xff;

    // Count the bits of each pair and each nibble. Each byte of `running` then gets the number of
    // set bits up to the end of that byte.
    let pairs = bits - (bits >> 1 & (0x55 * ONES));
    let nibbles = (pairs & (0x33 * ONES)) + (pairs >> 2 & (0x33 * ONES));
    let running = ((nibbles + (nibbles >> 4)) & (0x0f * ONES)).wrapping_mul(ONES);

    // Compare all eight counts at once: a byte keeps its top bit if its count is above `index`.
    let is_past = ((running | (0x80 * ONES)) - (index as u64 + 1) * ONES) & (0x80 * ONES);

    // The first such byte holds the bit, and the table finds it there.
    let byte_start = is_past.trailing_zeros() & 56;
    let in_earlier_bytes = (running << 8 >> byte_start) as usize % 256;
    let byte = (bits >> byte_start) as usize % 256;
    byte_start + u32::from(SET_BITS[byte][index.wrapping_sub(in_earlier_bytes) % 8])
}
