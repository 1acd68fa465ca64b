//! All the moves of one peg in one word, and how that word is written out as a list.
//!
//! The holes fall into four *classes*, by the parities of their two coordinates, and a jump never
//! leaves its class. A class is stored as one `u64`, whose bits are its *cells*: each is a hole or
//! lies off the board. All the peg's chains thus fit one word: each sets the bit of its *landing*,
//! the hole where it ends. The six steps take bits that are off the board in every class.
//!
//! A hole's *code* is one byte: 64 times its class, plus its bit in the word of that class.
//!
//! A *room* is the part of a list that one write may overwrite. It is longer than the moves that
//! are written, because a write stores whole vectors, even if only their first entries are moves.

use fearless_simd::{Simd, mask8x64, prelude::*, u8x64, u16x8};
use hexboard::layout::{self, STRIDES};
use hexboard::{Hole, HoleSet};

use super::Move;
use super::set_bits::{SET_BITS, nth_set_bit};
use super::steps::{
    BACK_BITS, STEP_BITS, STEP_COUNTS, STEP_OFFSETS, neighbour_rotation, step_mask, step_pattern,
};

/// Returns whether one instruction packs the chosen bytes of a vector together, as in AVX-512.
#[inline(always)]
pub(super) fn has_byte_compress<S: Simd>(_simd: S) -> bool {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if _simd.level().as_avx512().is_some() {
        return true;
    }
    false
}

/// The form in which a list keeps a move: as a [`Move`], or as the codes of its two holes.
pub(crate) trait ListEntry {
    fn from_move(chosen: Move) -> Self;
}

impl ListEntry for Move {
    #[inline(always)]
    fn from_move(chosen: Move) -> Self {
        chosen
    }
}

impl ListEntry for u16 {
    #[inline(always)]
    fn from_move(chosen: Move) -> Self {
        chosen.0
    }
}

/// Writes moves, each given as its two codes, to the start of `room`.
///
/// It uses a loop because `array::map` is not always inlined, and would then be compiled without
/// the SIMD level.
#[inline(always)]
fn store<const N: usize>(codes: [u16; N], room: &mut [impl ListEntry]) {
    for (entry, code) in room[..N].iter_mut().zip(&codes) {
        *entry = ListEntry::from_move(Move(*code));
    }
}

/// The steps and chains of one peg.
#[derive(Clone, Copy)]
pub(crate) struct PegMoves {
    pub(crate) origin: Hole,
    /// A bit for each landing in the peg's class, and a [step bit](Self::step_bits) for each step.
    pub(super) targets: u64,
}

impl PegMoves {
    /// The most entries of a list that [`write`](Self::write) touches.
    pub(super) const ROOM: usize = 72;

    /// Returns the chains that end on `landings`, together with the steps into the `open` holes.
    #[inline(always)]
    pub(crate) fn new(origin: Hole, landings: u64, open: &[u64; 4]) -> Self {
        let code = layout::code(origin);
        let mut targets = landings;
        let class = usize::from(code / 64);
        for axis in 0..3 {
            // Both neighbours along an axis lie in the same class.
            let neighbours = open[class ^ (axis + 1)];
            let rotation = neighbour_rotation(class, code.into(), axis);
            targets |= neighbours.rotate_right(rotation) & step_mask(axis);
        }
        Self { origin, targets }
    }

    /// Returns the bit for the step back along an axis, and the bit for the step ahead.
    pub(crate) const fn step_bits(axis: usize) -> [u64; 2] {
        [1 << BACK_BITS[axis], 1 << (BACK_BITS[axis] + STRIDES[axis])]
    }

    /// Returns the moves that a word of landings and [step bits](Self::step_bits) stands for.
    #[inline(always)]
    pub(crate) fn of_targets(origin: Hole, targets: u64) -> Self {
        Self { origin, targets }
    }

    /// Returns no moves if `should_clear` is set, and otherwise these. It takes no branch.
    #[inline(always)]
    pub(crate) fn cleared_if(self, should_clear: bool) -> Self {
        Self { targets: core::hint::select_unpredictable(should_clear, 0, self.targets), ..self }
    }

    /// Returns the number of moves.
    #[inline(always)]
    pub(crate) fn len(self) -> usize {
        self.targets.count_ones() as usize
    }

    /// Returns the class of the peg's hole.
    #[inline(always)]
    pub(crate) fn class(self) -> usize {
        usize::from(layout::code(self.origin) / 64)
    }

    /// Returns the cells of the peg's class where its chains end.
    #[inline(always)]
    pub(crate) fn landings(self) -> u64 {
        self.targets & !STEP_BITS
    }

    /// Returns the move from the origin to itself, as its two codes, and what to add to that move
    /// to get each step.
    #[inline(always)]
    fn steps(self) -> (u16, &'static [u16; 8]) {
        let offsets = &STEP_OFFSETS[self.class()][step_pattern(self.targets)];
        (Move::new(self.origin, self.origin).0, offsets)
    }

    /// Returns the number of steps. The `%` never changes the count, but shows the compiler its
    /// range, which spares callers a bounds check.
    #[inline(always)]
    fn step_count(self) -> usize {
        usize::from(STEP_COUNTS[step_pattern(self.targets)]) % 8
    }

    /// Returns the codes of the holes that the steps reach, and the number of steps. The codes
    /// after the last step have no meaning.
    #[inline(always)]
    pub(crate) fn step_codes(self) -> ([u8; 6], usize) {
        let (null_move, offsets) = self.steps();
        let mut codes = [0; 6];
        for (code, &offset) in codes.iter_mut().zip(offsets) {
            *code = null_move.wrapping_add(offset) as u8;
        }
        (codes, self.step_count())
    }

    /// Returns the chain that ends on this cell of the peg's class.
    #[inline(always)]
    fn chain_to(self, cell: u32) -> Move {
        // The low six bits of a move are the cell of its destination.
        let null_move = Move::new(self.origin, self.origin).0;
        Move(null_move & !63 | (cell % 64) as u16)
    }

    /// Returns the move at an index, which must be below [`len`](Self::len). The steps come first,
    /// then the chains.
    #[inline(always)]
    pub(crate) fn get(self, index: usize) -> Move {
        // Both a step and a chain are worked out, since a random index defeats branch prediction.
        let (null_move, offsets) = self.steps();
        let step = Move(null_move.wrapping_add(offsets[index % 8]));
        let steps = self.step_count();
        let chain = self.chain_to(nth_set_bit(self.landings(), index.wrapping_sub(steps) % 64));
        core::hint::select_unpredictable(index < steps, step, chain)
    }

    /// Returns the holes where the chains end.
    #[inline(always)]
    pub(super) fn chain_ends(self) -> HoleSet {
        let mut lanes = [0; 4];
        lanes[self.class()] = self.landings();
        layout::set(lanes)
    }

    /// Returns the holes where the steps and the chains end.
    #[inline]
    pub(super) fn destinations(self) -> HoleSet {
        let (null_move, offsets) = self.steps();
        offsets[..self.step_count()]
            .iter()
            .filter_map(|&offset| Move(null_move.wrapping_add(offset)).destination())
            .fold(self.chain_ends(), HoleSet::with)
    }

    /// Returns these moves, less those that end outside the `allowed` holes.
    #[inline(always)]
    pub(crate) fn within(self, allowed: &[u64; 4]) -> Self {
        let kept = Self::new(self.origin, allowed[self.class()], allowed);
        Self { targets: self.targets & kept.targets, ..self }
    }

    /// Writes the steps, and returns their number. The entries after them may be overwritten too.
    #[inline(always)]
    pub(super) fn write_steps<S: Simd>(
        self,
        simd: S,
        room: &mut [impl ListEntry; Self::ROOM],
    ) -> usize {
        let (null_move, offsets) = self.steps();
        store((u16x8::load_array_ref(simd, offsets) + null_move).to_array(), room);
        self.step_count()
    }

    /// Writes the steps and then the chains, and returns their number. The entries after them may
    /// be overwritten too.
    ///
    /// It takes the landings a byte at a time, because a loop over each bit would end in a
    /// mispredicted branch for every peg.
    #[inline(always)]
    pub(super) fn write<S: Simd>(self, simd: S, room: &mut [impl ListEntry; Self::ROOM]) -> usize {
        if has_byte_compress(simd) {
            return self.write_compressed(simd, room);
        }

        let mut end = self.write_steps(simd, room);
        // Each byte covers eight cells, and `start` is the chain to the first of them.
        let mut start = u16x8::splat(simd, self.chain_to(0).0);
        for byte in self.landings().to_le_bytes() {
            let cells = u16x8::load_array_ref(simd, &SET_BITS[usize::from(byte)]);
            store((cells + start).to_array(), &mut room[end..]);
            end += byte.count_ones() as usize;
            start += 8;
        }
        end
    }

    /// Does what [`write`](Self::write) does, with one instruction for all the chains under
    /// AVX-512.
    #[inline(always)]
    fn write_compressed<S: Simd>(self, simd: S, room: &mut [impl ListEntry; Self::ROOM]) -> usize {
        let end = self.write_steps(simd, room);
        let cells = u8x64::from_fn(simd, |cell| cell as u8);
        let (first, rest) =
            simd.widen_u8x64(cells.compress(mask8x64::from_bitmask(simd, self.landings())));

        let class_start = self.chain_to(0).0;
        store((first + class_start).to_array(), &mut room[end..]);
        // `first` holds up to 32 chains, and `rest` holds any others. A peg seldom needs `rest`,
        // since only the largest class has more than 32 holes.
        if self.len() > 32 {
            store((rest + class_start).to_array(), &mut room[end + 32..]);
        }
        self.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Few machines have the level that uses the compress, so this test runs it on plain integers.
    #[test]
    fn compressing_and_picking_give_the_moves_that_the_table_writes() {
        let simd = fearless_simd::Fallback::new();
        for origin in Hole::ALL {
            for halvings in 0..8 {
                let peg = random_moves(origin, halvings);
                let mut by_table = [Move::PASS; PegMoves::ROOM];
                let len = peg.write(simd, &mut by_table);

                let mut compressed = [Move::PASS; PegMoves::ROOM];
                assert_eq!(peg.write_compressed(simd, &mut compressed), len);
                assert_eq!(compressed[..len], by_table[..len]);
                assert!((0..len).all(|index| peg.get(index) == by_table[index]));
            }
        }
    }

    /// Returns moves to a random subset of the other holes. Each of the `halvings` drops about half
    /// of them.
    fn random_moves(origin: Hole, halvings: u64) -> PegMoves {
        let mut kept = u64::MAX;
        for halving in 0..halvings {
            kept &= game_core::mix(halving + 8 * origin.index() as u64);
        }
        let holes = layout::lanes(HoleSet::ALL.without(origin)).map(|lane| lane & kept);
        let class = usize::from(layout::code(origin) / 64);
        PegMoves::new(origin, holes[class], &holes)
    }
}
