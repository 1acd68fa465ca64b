//! Turns the pegs of a position into one byte for each hole, called its *mark*, with the widest
//! shuffles that the SIMD level has.
//!
//! The mark of an empty hole is 0, that of the mover's peg is 1, and that of the colour `k` corners
//! further clockwise is `1 + k`. Each method first reads the *colour number* of each hole from the
//! three bit planes of the position: 0 if it is empty, and otherwise its colour's index plus one.
//!
//! A *shuffle* is a SIMD instruction that looks up many bytes in a table at once. A hole's *number*
//! is its place among the board's holes as the mover sees them (see `numbering.rs`). A hole's
//! *code* is the byte that gives its bit in a `HoleSet`, and differs from its public index. A
//! *class* is one of the four `u64` words of such a set.

use fearless_simd::{mask8x64, prelude::*, u8x32, u8x64, u64x4};
use game_core::support::bits_as_bytes;
use hexboard::layout;

use super::numbering::Numbering;
use super::shuffles::{has_byte_shuffles, has_wide_shuffles, look_up};
use crate::{Colour, Position};

/// For each value of a byte, a word that has each of its bits in a byte of its own.
static BITS_AS_BYTES: [u64; 256] = bits_as_bytes();

impl Numbering {
    /// Returns the mark of each hole, indexed by its number.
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

    /// Finds the marks without shuffles, by spreading the planes to bytes through a table.
    #[inline(always)]
    fn marks_by_loops(&self, position: &Position) -> [u8; 128] {
        // The colour numbers are indexed by code, and are filled in eight codes at a time.
        let mut colour_numbers = [[0; 8]; 32];
        for (chunk, numbers) in colour_numbers.iter_mut().enumerate() {
            let mut bytes = 0;
            for (bit, &plane) in position.planes().iter().enumerate() {
                let holes = layout::lanes(plane)[chunk / 8].to_le_bytes()[chunk % 8];
                bytes |= BITS_AS_BYTES[usize::from(holes)] << bit;
            }
            *numbers = bytes.to_le_bytes();
        }

        let mover = position.side_to_play().index();
        let mut mark_of = [0; 8];
        for colour in 0..6 {
            mark_of[colour + 1] = 1 + (6 + colour - mover) as u8 % 6;
        }

        let mut marks = [0; 128];
        for (mark, &code) in marks.iter_mut().zip(&self.codes) {
            let colour_number = colour_numbers.as_flattened()[usize::from(code)];
            *mark = mark_of[usize::from(colour_number) % 8];
        }
        marks
    }

    /// Finds 32 marks at a time, by testing the bit of each hole in each plane.
    #[inline(always)]
    fn marks_by_shuffles<S: Simd>(&self, simd: S, position: &Position) -> [u8; 128] {
        let mut marks = [0; 128];
        let bits = u8x32::from_fn(simd, |index| 1 << (index % 8));
        for (part, codes) in marks.as_chunks_mut().0.iter_mut().zip(self.codes.as_chunks().0) {
            // A set has 32 bytes, so one shuffle fetches the byte that holds each hole's bit.
            let codes = u8x32::load_array(simd, *codes);
            let byte = codes >> 3;
            let bit = bits.swizzle_dyn_within_blocks(codes & 7);
            let mut found = u8x32::splat(simd, 0);
            for (plane_index, &plane) in position.planes().iter().enumerate() {
                let [a, b, c, d] = layout::lanes(plane);
                let plane = u64x4::load_array(simd, [a.to_le(), b.to_le(), c.to_le(), d.to_le()]);
                let is_set = (plane.bitcast::<u8x32<S>>().swizzle_dyn(byte) & bit).simd_eq(bit);
                found = is_set.select(found + (1 << plane_index), found);
            }
            *part = marks_for(position.side_to_play(), found).to_array();
        }
        marks
    }

    /// Finds 64 marks at a time. Each class of a plane serves as a mask over 64 bytes.
    #[inline(always)]
    fn marks_by_wide_shuffles<S: Simd>(&self, simd: S, position: &Position) -> [u8; 128] {
        // The colour numbers are indexed by code, with a class in each vector.
        let mut colour_numbers = [u8x64::splat(simd, 0); 4];
        for (bit, &plane) in position.planes().iter().enumerate() {
            for (class, lane) in colour_numbers.iter_mut().zip(layout::lanes(plane)) {
                *class = mask8x64::from_bitmask(simd, lane).select(*class + (1 << bit), *class);
            }
        }

        let mut marks = [0; 128];
        for (half, codes) in marks.as_chunks_mut().0.iter_mut().zip(self.codes.as_chunks().0) {
            let found = look_up(simd, &colour_numbers, u8x64::load_array(simd, *codes));
            *half = marks_for(position.side_to_play(), found).to_array();
        }
        marks
    }
}

/// Turns a vector of colour numbers into the marks that the mover sees.
#[inline(always)]
fn marks_for<S: Simd, V: SimdInt<S, Element = u8>>(mover: Colour, colour_numbers: V) -> V {
    let mover = mover.index() as u8;
    let turned =
        colour_numbers.simd_gt(mover).select(colour_numbers - mover, colour_numbers + (6 - mover));
    colour_numbers.simd_eq(0).select(colour_numbers, turned)
}

#[cfg(test)]
mod tests {
    use game_core::{Game, mix};

    use super::*;
    use crate::{Board, Rules};

    /// Few machines have the level that uses the wide shuffles, so this test runs every method on
    /// plain integers.
    #[test]
    fn every_method_gives_the_marks_of_the_board() {
        let simd = fearless_simd::Fallback::new();
        for &board in Board::ALL {
            let rules = Rules::default().with_board(board);
            let mut position = Position::start(board.seats().len(), rules).unwrap();
            for ply in 0..90 {
                let numbering = Numbering::of(board, &position);
                for marks in [
                    numbering.marks_by_loops(&position),
                    numbering.marks_by_shuffles(simd, &position),
                    numbering.marks_by_wide_shuffles(simd, &position),
                ] {
                    for (number, &mark) in (0..).zip(&marks[..board.hole_count()]) {
                        let peg = position.colour_at(numbering.hole(number));
                        assert_eq!(mark, plain_mark(peg, position.side_to_play()));
                    }
                }

                let moves = position.legal_moves();
                position = position.after(moves.get(mix(ply) as usize % moves.len()).unwrap());
            }
        }
    }

    fn plain_mark(peg: Option<Colour>, mover: Colour) -> u8 {
        match peg {
            Some(colour) => 1 + (6 + colour.index() - mover.index()) as u8 % 6,
            None => 0,
        }
    }
}
