//! How the six steps of a peg are kept as bits of a word, and the tables that turn those bits into
//! moves.
//!
//! The holes fall into four *classes*, by the parities of their two coordinates, and a jump never
//! leaves its class. A class is stored as one `u64`. A peg's word has a bit for each hole where its
//! chains end, and its steps use six bits that no hole has. A hole's *code* is one byte: 64 times
//! its class, plus its bit in the word of that class. The *stride* of an axis is the number of bits
//! between two holes of a class that follow each other along it. A step *ahead* goes east,
//! south-east or south-west, and a step *back* the opposite way.

use hexboard::HoleSet;
use hexboard::layout::{self, STEP_SHIFTS, STRIDES};

/// For each axis, the number of the bit that stands for the step back.
///
/// The bit for the step ahead is one stride higher. A peg's two neighbours along the axis share a
/// class, and are also one stride apart in its word, so one rotation of that word brings both to
/// their step bits.
pub(super) const BACK_BITS: [u32; 3] = [55, 50, 52];

/// Returns the two bits for the steps along an axis.
pub(super) const fn step_mask(axis: usize) -> u64 {
    (1 | 1 << STRIDES[axis]) << BACK_BITS[axis]
}

/// The bits of all six steps.
pub(super) const STEP_BITS: u64 = step_mask(0) | step_mask(1) | step_mask(2);

// The steps must share no bit with each other, or with a hole of any class.
const _: () = {
    let classes = layout::lanes(HoleSet::ALL);
    let holes = classes[0] | classes[1] | classes[2] | classes[3];
    assert!(STEP_BITS.count_ones() == 6 && STEP_BITS & holes == 0);
};

/// Returns a number below 64 that is different for each set of step bits. It indexes the tables.
pub(super) const fn step_pattern(targets: u64) -> usize {
    let bits = (targets & STEP_BITS) >> BACK_BITS[1];
    (bits ^ bits >> 5) as usize % 64
}

/// Returns how far to rotate the word that holds a peg's neighbours along an axis, so that they
/// come to their step bits. The peg is given by its class and its code.
#[inline(always)]
pub(super) const fn neighbour_rotation(class: usize, code: u32, axis: usize) -> u32 {
    code + STEP_SHIFTS[axis][class] as u32 + 64 - STRIDES[axis] - BACK_BITS[axis]
}

/// For each class of origin and each [`step_pattern`], what to add to the origin's code to get the
/// destination of each step. The entries after the last step are 0.
pub(super) static STEP_OFFSETS: [[[u16; 8]; 64]; 4] = {
    let mut table = [[[0; 8]; 64]; 4];
    // One loop runs through every class and every set of the six directions.
    let mut entry = 0;
    while entry < 4 * 64 {
        let class = entry / 64;
        let directions = entry % 64;

        let mut offsets = [0; 8];
        let mut count = 0;
        let mut bits = 0;
        let mut direction = 0;
        while direction < 6 {
            let axis = direction / 2;
            let is_ahead = direction % 2 == 1;
            if directions >> direction & 1 == 1 {
                // These are the codes of the two ends, for a peg one stride into its class.
                let along = if is_ahead { STRIDES[axis] } else { 0 };
                let from = 64 * class as u32 + STRIDES[axis];
                let to = 64 * (class ^ (axis + 1)) as u32 + STEP_SHIFTS[axis][class] as u32 + along;
                offsets[count] = to.wrapping_sub(from) as u16;
                count += 1;
                bits |= 1 << (BACK_BITS[axis] + along);
            }
            direction += 1;
        }

        assert!(table[class][step_pattern(bits)][0] == 0, "two sets of steps share a pattern");
        table[class][step_pattern(bits)] = offsets;
        entry += 1;
    }
    table
};

/// The number of steps for each [`step_pattern`]. If the number were kept beside the offsets, the
/// compiler would load those one by one.
pub(super) static STEP_COUNTS: [u8; 64] = {
    let mut counts = [0; 64];
    // The loop runs through every subset of the step bits.
    let mut bits = STEP_BITS;
    while bits != 0 {
        counts[step_pattern(bits)] = bits.count_ones() as u8;
        bits = (bits - 1) & STEP_BITS;
    }
    counts
};
