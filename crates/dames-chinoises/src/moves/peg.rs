//! All the moves of one peg, in one word.
//!
//! Its chains end in its own class of holes, and have their usual bits. Its six steps take bits
//! that no hole of any class has.

use fearless_simd::{Simd, mask8x64, prelude::*, u8x64, u16x8};
use hexboard::layout::{self, STEP_SHIFTS, STRIDES};
use hexboard::{Hole, HoleSet};

use super::Move;

/// By axis: the bit for the step back. That for the step ahead is one stride higher, as the two
/// holes are in their own class, so that one rotation brings both into place.
const BACK_BITS: [u32; 3] = [55, 50, 52];

const fn step_bits(axis: usize) -> u64 {
    (1 | 1 << STRIDES[axis]) << BACK_BITS[axis]
}

const STEP_BITS: u64 = step_bits(0) | step_bits(1) | step_bits(2);

const _: () = {
    let [a, b, c, d] = layout::lanes(HoleSet::ALL);
    assert!(STEP_BITS.count_ones() == 6 && STEP_BITS & (a | b | c | d) == 0);
};

/// Gathers the step bits into a number below 64.
const fn step_pattern(targets: u64) -> usize {
    let bits = (targets & STEP_BITS) >> BACK_BITS[1];
    (bits ^ bits >> 5) as usize % 64
}

/// By the origin's class, then by [`step_pattern`]: what to add to its code for each step.
static STEP_OFFSETS: [[[u16; 8]; 64]; 4] = {
    let mut table = [[[0; 8]; 64]; 4];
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
                let along = if is_ahead { STRIDES[axis] } else { 0 };
                let to = 64 * (class ^ (axis + 1)) as u32 + STEP_SHIFTS[axis][class] as u32 + along;
                offsets[count] = to.wrapping_sub(64 * class as u32 + STRIDES[axis]) as u16;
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

/// By [`step_pattern`]: the number of steps. Kept beside the offsets, it would make the compiler
/// load those one by one.
static STEP_COUNTS: [u8; 64] = {
    let mut counts = [0; 64];
    let mut bits = STEP_BITS;
    while bits != 0 {
        counts[step_pattern(bits)] = bits.count_ones() as u8;
        bits = (bits - 1) & STEP_BITS;
    }
    counts
};

/// How far the class of a hole's neighbours along an axis turns, to bring them to their step bits.
#[inline(always)]
const fn rotation(class: usize, code: u32, axis: usize) -> u32 {
    code + STEP_SHIFTS[axis][class] as u32 + 64 - STRIDES[axis] - BACK_BITS[axis]
}

/// By byte, then by rank: the place of that set bit.
static BIT_PLACES: [[u16; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut entry = 0;
    while entry < 8 * 256 {
        let byte = entry / 8;
        let bit = entry % 8;
        if byte >> bit & 1 == 1 {
            table[byte][(byte & ((1 << bit) - 1)).count_ones() as usize] = bit as u16;
        }
        entry += 1;
    }
    table
};

/// The place of the set bit that has `rank` others below it. It takes no branch and no special
/// instruction: each byte counts the bits up to its own end, and those counts are compared at once.
#[inline(always)]
fn select(bits: u64, rank: usize) -> u32 {
    const ONES: u64 = u64::MAX / 0xff;
    let pairs = bits - (bits >> 1 & (0x55 * ONES));
    let nibbles = (pairs & (0x33 * ONES)) + (pairs >> 2 & (0x33 * ONES));
    let running = ((nibbles + (nibbles >> 4)) & (0x0f * ONES)).wrapping_mul(ONES);
    let is_past = ((running | (0x80 * ONES)) - (rank as u64 + 1) * ONES) & (0x80 * ONES);
    let shift = is_past.trailing_zeros() & 56;
    let below = (running << 8 >> shift) as usize % 256;
    shift + u32::from(BIT_PLACES[(bits >> shift) as usize % 256][rank.wrapping_sub(below) % 8])
}

/// Whether one instruction packs the chosen bytes of a vector together, as in AVX-512.
#[inline(always)]
pub(super) fn has_byte_compress<S: Simd>(_simd: S) -> bool {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if _simd.level().as_avx512().is_some() {
        return true;
    }
    false
}

/// What a list keeps a move as: itself, or its two codes.
pub(crate) trait Slot {
    fn of(chosen: Move) -> Self;
}

impl Slot for Move {
    #[inline(always)]
    fn of(chosen: Move) -> Self {
        chosen
    }
}

impl Slot for u16 {
    #[inline(always)]
    fn of(chosen: Move) -> Self {
        chosen.0
    }
}

/// Writes moves by a loop, because `array::map` is not always inlined, and would then be compiled
/// without the SIMD level.
#[inline(always)]
fn store<const N: usize>(codes: [u16; N], room: &mut [impl Slot]) {
    for (place, code) in room[..N].iter_mut().zip(&codes) {
        *place = Slot::of(Move(*code));
    }
}

/// What the generator hands the moves to, peg by peg.
pub(crate) trait Sink: Sized {
    fn push<S: Simd>(&mut self, simd: S, peg: PegMoves);

    /// Takes a peg that is known to have no jump.
    #[inline(always)]
    fn push_walker<S: Simd>(&mut self, simd: S, peg: PegMoves) {
        self.push(simd, peg);
    }

    /// Returns the number of moves. With no move so far, the result is the pass.
    fn finish(self) -> usize;
}

/// A place that the generator can write the moves of a position to.
pub(crate) trait Destination {
    /// Starts anew, and forgets the moves that were there.
    fn sink(&mut self) -> impl Sink;
}

/// Where one peg can go.
#[derive(Clone, Copy)]
pub(crate) struct PegMoves {
    pub(crate) origin: Hole,
    pub(super) targets: u64,
}

impl PegMoves {
    /// The most places that [`write`](Self::write) touches.
    pub(super) const ROOM: usize = 72;

    /// The chains that end on `landings`, and the steps into the `open` holes.
    #[inline(always)]
    pub(crate) fn new(origin: Hole, landings: u64, open: &[u64; 4]) -> Self {
        let code = layout::code(origin);
        let mut targets = landings;
        let class = usize::from(code / 64);
        for axis in 0..3 {
            let neighbours = open[class ^ (axis + 1)];
            targets |=
                neighbours.rotate_right(rotation(class, code.into(), axis)) & step_bits(axis);
        }
        Self { origin, targets }
    }

    /// The bits for the step back and the step ahead along an axis.
    pub(crate) const fn step_bits(axis: usize) -> [u64; 2] {
        [1 << BACK_BITS[axis], 1 << (BACK_BITS[axis] + STRIDES[axis])]
    }

    /// `targets` holds landings and [step bits](Self::step_bits).
    #[inline(always)]
    pub(crate) fn of_targets(origin: Hole, targets: u64) -> Self {
        Self { origin, targets }
    }

    /// These moves, or none.
    #[inline(always)]
    pub(crate) fn unless(self, is_void: bool) -> Self {
        Self { targets: core::hint::select_unpredictable(is_void, 0, self.targets), ..self }
    }

    #[inline(always)]
    pub(crate) fn len(self) -> usize {
        self.targets.count_ones() as usize
    }

    #[inline(always)]
    pub(crate) fn class(self) -> usize {
        usize::from(layout::code(self.origin) / 64)
    }

    #[inline(always)]
    pub(crate) fn landings(self) -> u64 {
        self.targets & !STEP_BITS
    }

    /// The move from the origin to itself, and what to add to it for each step.
    #[inline(always)]
    fn steps(self) -> (u16, &'static [u16; 8]) {
        let offsets = &STEP_OFFSETS[self.class()][step_pattern(self.targets)];
        (Move::new(self.origin, self.origin).0, offsets)
    }

    #[inline(always)]
    fn step_count(self) -> usize {
        usize::from(STEP_COUNTS[step_pattern(self.targets)]) % 8
    }

    /// The codes of the holes that the steps reach, then spare ones, and the number of steps.
    #[inline(always)]
    pub(crate) fn step_codes(self) -> ([u8; 6], usize) {
        let (standing, offsets) = self.steps();
        let mut codes = [0; 6];
        for (code, &offset) in codes.iter_mut().zip(offsets) {
            *code = standing.wrapping_add(offset) as u8;
        }
        (codes, self.step_count())
    }

    /// The chain to the hole at this place of the origin's class.
    #[inline(always)]
    fn jump(self, place: u32) -> Move {
        Move(Move::new(self.origin, self.origin).0 & !63 | (place % 64) as u16)
    }

    /// Steps come first, then jumps. `index` is below `len()`.
    #[inline(always)]
    pub(crate) fn get(self, index: usize) -> Move {
        let (standing, offsets) = self.steps();
        let step = Move(standing.wrapping_add(offsets[index % 8]));
        let steps = self.step_count();
        let jump = self.jump(select(self.landings(), index.wrapping_sub(steps) % 64));
        core::hint::select_unpredictable(index < steps, step, jump)
    }

    #[inline(always)]
    pub(super) fn jumps(self) -> HoleSet {
        let mut lanes = [0; 4];
        lanes[self.class()] = self.landings();
        layout::set(lanes)
    }

    #[inline]
    pub(super) fn destinations(self) -> HoleSet {
        let (standing, offsets) = self.steps();
        offsets[..self.step_count()]
            .iter()
            .filter_map(|&offset| Move(standing.wrapping_add(offset)).destination())
            .fold(self.jumps(), HoleSet::with)
    }

    /// These moves, less those that end outside `allowed`.
    #[inline(always)]
    pub(crate) fn within(self, allowed: &[u64; 4]) -> Self {
        let kept = Self::new(self.origin, allowed[self.class()], allowed);
        Self { targets: self.targets & kept.targets, ..self }
    }

    /// Writes the steps and then spare moves, and returns the number of steps.
    #[inline(always)]
    pub(super) fn write_steps<S: Simd>(self, simd: S, room: &mut [impl Slot; Self::ROOM]) -> usize {
        let (standing, offsets) = self.steps();
        store((u16x8::load_array_ref(simd, offsets) + standing).to_array(), room);
        self.step_count()
    }

    /// Writes the moves and then spare ones, and returns the number of moves. It takes the jumps a
    /// byte at a time, as a loop over each bit would mispredict its end for every peg.
    #[inline(always)]
    pub(super) fn write<S: Simd>(self, simd: S, room: &mut [impl Slot; Self::ROOM]) -> usize {
        if has_byte_compress(simd) {
            return self.write_compressed(simd, room);
        }
        let mut at = self.write_steps(simd, room);
        let mut start = u16x8::splat(simd, self.jump(0).0);
        for byte in self.landings().to_le_bytes() {
            let places = u16x8::load_array_ref(simd, &BIT_PLACES[usize::from(byte)]);
            store((places + start).to_array(), &mut room[at..]);
            at += byte.count_ones() as usize;
            start += 8;
        }
        at
    }

    /// As [`write`](Self::write), with one instruction for all the jumps where AVX-512 has it.
    #[inline(always)]
    fn write_compressed<S: Simd>(self, simd: S, room: &mut [impl Slot; Self::ROOM]) -> usize {
        let at = self.write_steps(simd, room);
        let places = u8x64::from_fn(simd, |place| place as u8);
        let (first, rest) =
            simd.widen_u8x64(places.compress(mask8x64::from_bitmask(simd, self.landings())));
        let class_start = self.jump(0).0;
        store((first + class_start).to_array(), &mut room[at..]);
        // Only the largest class has more than 32 holes.
        if self.len() > 32 {
            store((rest + class_start).to_array(), &mut room[at + 32..]);
        }
        self.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Few machines have the level that uses the compress, so it is run here at whichever there is.
    #[test]
    fn compressing_and_picking_give_the_moves_that_the_table_writes() {
        let simd = fearless_simd::Fallback::new();
        for (origin, thinning) in
            Hole::ALL.into_iter().flat_map(|hole| (0..8).map(move |thinning| (hole, thinning)))
        {
            let chosen = (0..thinning).fold(u64::MAX, |bits, seed| {
                bits & game_core::mix(seed + 8 * origin.index() as u64)
            });
            let holes = layout::lanes(HoleSet::ALL.without(origin)).map(|lane| lane & chosen);
            let peg = PegMoves::new(origin, holes[usize::from(layout::code(origin) / 64)], &holes);
            let [mut by_table, mut compressed] = [[Move::PASS; PegMoves::ROOM]; 2];
            let len = peg.write(simd, &mut by_table);
            assert_eq!(
                (peg.write_compressed(simd, &mut compressed), &compressed[..len]),
                (len, &by_table[..len])
            );
            assert!((0..len).all(|index| peg.get(index) == by_table[index]));
        }
    }
}
