//! The table with which both games spread bits to bytes when they encode a position.

/// Returns, for each value of a byte, a word that has each of its bits in a byte of its own.
pub const fn bits_as_bytes() -> [u64; 256] {
    let mut table = [0; 256];
    let mut bits = 1;
    while bits < 256 {
        table[bits] = table[bits / 2] << 8 | bits as u64 & 1;
        bits += 1;
    }
    table
}
