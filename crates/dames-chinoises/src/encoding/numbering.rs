//! Turns the codes of holes into the numbers of an encoding.

use fearless_simd::{mask8x64, prelude::*, u8x32, u8x64, u16x16, u16x32, u64x4};
use hexboard::{Hole, layout};

use crate::{Board, Colour, Position};

/// The holes of one board, numbered in the order of the notation as one colour sees them.
#[repr(align(64))]
pub(super) struct Numbering {
    /// By a hole's code. Any other code gives 127, which is no hole's number.
    numbers: [u8; 256],
    /// By number.
    codes: [u8; 128],
}

/// By board, then by colour.
static NUMBERINGS: [[Numbering; 6]; Board::ALL.len()] = {
    let blank = [const {
        [const { Numbering { numbers: [127; 256], codes: [layout::code(Hole::CENTRE); 128] } }; 6]
    }; _];
    let (mut all, mut pair): ([[Numbering; 6]; Board::ALL.len()], _) = (blank, 0);
    while pair < 6 * Board::ALL.len() {
        let board = Board::ALL[pair / 6];
        let back = Colour::ALL[pair % 6].viewpoint().inverse();
        let numbering = &mut all[pair / 6][pair % 6];
        let mut index = 0;
        let mut number = 0;
        while index < Hole::COUNT {
            if board.holes().contains(Hole::ALL[index]) {
                let hole = Hole::ALL[index].transformed(back);
                numbering.numbers[layout::code(hole) as usize] = number as u8;
                numbering.codes[number] = layout::code(hole);
                number += 1;
            }
            index += 1;
        }
        pair += 1;
    }
    all
};

/// By byte: each of its bits in a byte of its own.
static BITS_AS_BYTES: [u64; 256] = {
    let mut table = [0; 256];
    let mut bits = 1;
    while bits < 256 {
        table[bits] = table[bits / 2] << 8 | bits as u64 & 1;
        bits += 1;
    }
    table
};

impl Numbering {
    #[inline(always)]
    pub(super) fn of(board: Board, position: &Position) -> &'static Self {
        &NUMBERINGS[board as usize][position.side_to_play().index()]
    }

    #[inline(always)]
    pub(super) fn hole(&self, number: u16) -> Hole {
        layout::hole(self.codes[usize::from(number) % 128])
    }

    /// The index of a move that is no pass, by its codes, on a board of so many holes.
    #[inline(always)]
    pub(super) fn index(&self, holes: usize, [from, to]: [u8; 2]) -> usize {
        holes * usize::from(self.numbers[usize::from(from)])
            + usize::from(self.numbers[usize::from(to)])
    }

    /// Puts the index of each of the first `len` moves in place of its codes, and may spoil the
    /// next 63.
    #[inline(always)]
    pub(super) fn index_all<S: Simd>(&self, simd: S, holes: usize, moves: &mut [u16], len: usize) {
        if has_wide_shuffles(simd) {
            self.index_by_wide_shuffles(simd, holes, moves, len);
        } else if !has_byte_shuffles(simd) || cfg!(target_family = "wasm") {
            // The shuffles of wasm take 16 bytes, which is too few for a table of 256.
            for place in &mut moves[..len] {
                *place = self.index(holes, place.to_be_bytes()) as u16;
            }
        } else {
            self.index_by_shuffles(simd, holes, moves, len);
        }
    }

    #[inline(always)]
    fn index_by_shuffles<S: Simd>(&self, simd: S, holes: usize, moves: &mut [u16], len: usize) {
        let (eighths, _) = self.numbers.as_chunks();
        for block in moves[..len.next_multiple_of(32)].as_chunks_mut::<32>().0 {
            for half in block.as_chunks_mut::<16>().0 {
                let codes: u8x32<S> = u16x16::load_array(simd, *half).bitcast();
                let eighth = codes >> 5;
                let place = codes & 31;
                let mut found = codes;
                for (table, number) in eighths.iter().zip(0_u8..) {
                    let table = u8x32::load_array(simd, *table);
                    found = eighth.simd_eq(number).select(table.swizzle_dyn(place), found);
                }
                let numbers: u16x16<S> = found.bitcast();
                *half = ((numbers >> 8) * holes as u16 + (numbers & 0xff)).to_array();
            }
        }
    }

    #[inline(always)]
    fn index_by_wide_shuffles<S: Simd>(
        &self,
        simd: S,
        holes: usize,
        moves: &mut [u16],
        len: usize,
    ) {
        let quarter = |at: usize| u8x64::from_slice(simd, &self.numbers[64 * at..][..64]);
        let table = [quarter(0), quarter(1), quarter(2), quarter(3)];
        // Most positions take one turn of this loop, so that its end is foreseen.
        for block in moves[..len.next_multiple_of(64)].as_chunks_mut::<64>().0 {
            for half in block.as_chunks_mut::<32>().0 {
                let codes = u16x32::load_array(simd, *half).bitcast();
                let numbers: u16x32<S> = look_up(simd, &table, codes).bitcast();
                *half = ((numbers >> 8) * holes as u16 + (numbers & 0xff)).to_array();
            }
        }
    }

    /// By number: 0 for an empty hole, and otherwise 1 more than the corners from the mover to the
    /// peg's colour.
    #[inline(always)]
    pub(super) fn marks<S: Simd>(&self, simd: S, position: &Position) -> [u8; 128] {
        if has_wide_shuffles(simd) {
            self.marks_by_wide_shuffles(simd, position)
        } else if has_byte_shuffles(simd) {
            self.marks_by_shuffles(simd, position)
        } else {
            self.marks_by_loops(position)
        }
    }

    #[inline(always)]
    fn marks_by_loops(&self, position: &Position) -> [u8; 128] {
        // By code: 1 more than the colour's index, whose bits are the planes.
        let mut colours = [[0; 8]; 32];
        for (eighth, colours) in colours.iter_mut().enumerate() {
            let mut bytes = 0;
            for (bit, &plane) in position.planes().iter().enumerate() {
                let holes = layout::lanes(plane)[eighth / 8].to_le_bytes()[eighth % 8];
                bytes |= BITS_AS_BYTES[usize::from(holes)] << bit;
            }
            *colours = bytes.to_le_bytes();
        }
        let mover = position.side_to_play().index();
        let mut mark_of = [0; 8];
        for colour in 0..6 {
            mark_of[colour + 1] = 1 + (6 + colour - mover) as u8 % 6;
        }
        let mut marks = [0; 128];
        for (mark, &code) in marks.iter_mut().zip(&self.codes) {
            *mark = mark_of[usize::from(colours.as_flattened()[usize::from(code)]) % 8];
        }
        marks
    }

    #[inline(always)]
    fn marks_by_shuffles<S: Simd>(&self, simd: S, position: &Position) -> [u8; 128] {
        let mut marks = [0; 128];
        let bits = u8x32::from_fn(simd, |place| 1 << (place % 8));
        for (part, codes) in marks.as_chunks_mut().0.iter_mut().zip(self.codes.as_chunks().0) {
            // A set has 32 bytes, so one shuffle fetches the byte that holds each hole's bit.
            let codes = u8x32::load_array(simd, *codes);
            let byte = codes >> 3;
            let bit = bits.swizzle_dyn_within_blocks(codes & 7);
            let mut found = u8x32::splat(simd, 0);
            for (place, &plane) in position.planes().iter().enumerate() {
                let [a, b, c, d] = layout::lanes(plane);
                let plane = u64x4::load_array(simd, [a.to_le(), b.to_le(), c.to_le(), d.to_le()]);
                let is_set = (plane.bitcast::<u8x32<S>>().swizzle_dyn(byte) & bit).simd_eq(bit);
                found = is_set.select(found + (1 << place), found);
            }
            *part = seen_by(position.side_to_play(), found).to_array();
        }
        marks
    }

    #[inline(always)]
    fn marks_by_wide_shuffles<S: Simd>(&self, simd: S, position: &Position) -> [u8; 128] {
        // By code: 1 more than the colour's index, whose bits are the planes.
        let mut colours = [u8x64::splat(simd, 0); 4];
        for (bit, &plane) in position.planes().iter().enumerate() {
            for (class, lane) in colours.iter_mut().zip(layout::lanes(plane)) {
                *class = mask8x64::from_bitmask(simd, lane).select(*class + (1 << bit), *class);
            }
        }
        let mut marks = [0; 128];
        for (half, codes) in marks.as_chunks_mut().0.iter_mut().zip(self.codes.as_chunks().0) {
            let found = look_up(simd, &colours, u8x64::load_array(simd, *codes));
            *half = seen_by(position.side_to_play(), found).to_array();
        }
        marks
    }
}

/// Turns 1 more than a colour's index into 1 more than its corners from the mover. It keeps 0.
#[inline(always)]
fn seen_by<S: Simd, V: SimdInt<S, Element = u8>>(mover: Colour, colours: V) -> V {
    let mover = mover.index() as u8;
    let turned = colours.simd_gt(mover).select(colours - mover, colours + (6 - mover));
    colours.simd_eq(0).select(colours, turned)
}

/// Whether an instruction looks bytes up in a table. An emulated shuffle is slower than a loop.
#[inline(always)]
fn has_byte_shuffles<S: Simd>(simd: S) -> bool {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    return simd.level().as_sse4_2().is_some();
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    return !simd.level().is_fallback();
}

/// Whether one instruction looks bytes up in a table of 128.
#[inline(always)]
fn has_wide_shuffles<S: Simd>(_simd: S) -> bool {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if _simd.level().as_avx512().is_some() {
        return true;
    }
    false
}

#[inline(always)]
fn look_up<S: Simd>(simd: S, table: &[u8x64<S>; 4], places: u8x64<S>) -> u8x64<S> {
    let low = simd.concat_swizzle_dyn_u8x64(table[0], table[1], places & 127);
    let high = simd.concat_swizzle_dyn_u8x64(table[2], table[3], places & 127);
    places.simd_lt(128).select(low, high)
}

#[cfg(test)]
mod tests {
    use game_core::{Game, mix};

    use super::*;
    use crate::{MoveList, Rules};

    /// Few machines have the level that uses the wide shuffles, so all are run here at any.
    #[test]
    fn the_shuffles_give_what_plain_loops_do() {
        let simd = fearless_simd::Fallback::new();
        let mut list = MoveList::new();
        for &board in Board::ALL.iter() {
            let rules = Rules::default().with_board(board).with_pegs(board.usual_pegs());
            let mut position = Position::start(board.seats().len(), rules).unwrap();
            for seed in 0..90 {
                let numbering = Numbering::of(board, &position);
                let holes = board.hole_count();
                let mover = position.side_to_play().index();
                let mark = |number| {
                    let colour = position.colour_at(numbering.hole(number as u16));
                    colour.map_or(0, |colour| 1 + (6 + colour.index() - mover) as u8 % 6)
                };
                for marks in [
                    numbering.marks_by_loops(&position),
                    numbering.marks_by_shuffles(simd, &position),
                    numbering.marks_by_wide_shuffles(simd, &position),
                ] {
                    assert!((0..holes).all(|number| marks[number] == mark(number)));
                }

                position.list_moves(&mut list);
                let codes = list.iter().map(|chosen| u16::from_be_bytes(chosen.codes()));
                let mut looped: [u16; 192] = [0; _];
                looped.iter_mut().zip(codes.cycle()).for_each(|(place, code)| *place = code);
                let mut shuffled = looped;
                let mut wide = looped;
                let len = 2 * seed as usize;
                numbering.index_all(simd, holes, &mut looped, len);
                numbering.index_by_shuffles(simd, holes, &mut shuffled, len);
                numbering.index_by_wide_shuffles(simd, holes, &mut wide, len);
                assert_eq!([&shuffled[..len], &wide[..len]], [&looped[..len]; 2]);
                position = position.after(list[mix(seed) as usize % list.len()]);
            }
        }
    }
}
