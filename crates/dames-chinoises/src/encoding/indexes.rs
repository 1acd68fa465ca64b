//! Turns a list of moves into action indexes, with the widest shuffles that the SIMD level has.
//!
//! An *action index* is a move as one number, for a model to choose. A move arrives as the codes of
//! its two holes. A hole's *code* is the byte that gives its bit in a `HoleSet`, and differs from
//! its public index. A hole's *number* is its place among the board's holes as the mover sees them
//! (see `numbering.rs`). A *shuffle* is a SIMD instruction that looks up many bytes in a table at
//! once.

use fearless_simd::{prelude::*, u8x32, u8x64, u16x16, u16x32};

use super::numbering::Numbering;
use super::shuffles::{has_byte_shuffles, has_wide_shuffles, look_up};

impl Numbering {
    /// Replaces the codes of each of the first `len` moves with its action index. It may overwrite
    /// the 63 entries after them too.
    #[inline(always)]
    pub(super) fn index_all<S: Simd>(
        &self,
        simd: S,
        hole_count: usize,
        moves: &mut [u16],
        len: usize,
    ) {
        if has_wide_shuffles(simd) {
            self.index_by_wide_shuffles(simd, hole_count, moves, len);
        } else if !has_byte_shuffles(simd) || cfg!(target_family = "wasm") {
            // The shuffles of wasm take 16 bytes, which is too few for a table of 256.
            for entry in &mut moves[..len] {
                *entry = self.index(hole_count, entry.to_be_bytes()) as u16;
            }
        } else {
            self.index_by_shuffles(simd, hole_count, moves, len);
        }
    }

    /// Indexes 16 moves at a time. A shuffle takes a table of 32 bytes, so the numbers are looked
    /// up in eight tables, and each code keeps the result from the table that covers it.
    #[inline(always)]
    fn index_by_shuffles<S: Simd>(
        &self,
        simd: S,
        hole_count: usize,
        moves: &mut [u16],
        len: usize,
    ) {
        let (tables, _) = self.numbers.as_chunks();
        for block in moves[..len.next_multiple_of(32)].as_chunks_mut::<32>().0 {
            for half in block.as_chunks_mut::<16>().0 {
                let codes: u8x32<S> = u16x16::load_array(simd, *half).bitcast();
                let table_numbers = codes >> 5;
                let within_table = codes & 31;
                let mut found = codes;
                for (table, number) in tables.iter().zip(0_u8..) {
                    let table = u8x32::load_array(simd, *table);
                    found = table_numbers
                        .simd_eq(number)
                        .select(table.swizzle_dyn(within_table), found);
                }
                // Each move now has its origin's number in the high byte, and its destination's in
                // the low one.
                let numbers: u16x16<S> = found.bitcast();
                *half = ((numbers >> 8) * hole_count as u16 + (numbers & 0xff)).to_array();
            }
        }
    }

    /// Indexes 32 moves at a time, with one look-up in the whole table.
    #[inline(always)]
    fn index_by_wide_shuffles<S: Simd>(
        &self,
        simd: S,
        hole_count: usize,
        moves: &mut [u16],
        len: usize,
    ) {
        let quarter = |index: usize| u8x64::from_slice(simd, &self.numbers[64 * index..][..64]);
        let table = [quarter(0), quarter(1), quarter(2), quarter(3)];
        // Most positions take one iteration of this loop, which makes its end easy to predict.
        for block in moves[..len.next_multiple_of(64)].as_chunks_mut::<64>().0 {
            for half in block.as_chunks_mut::<32>().0 {
                let codes = u16x32::load_array(simd, *half).bitcast();
                let numbers: u16x32<S> = look_up(simd, &table, codes).bitcast();
                *half = ((numbers >> 8) * hole_count as u16 + (numbers & 0xff)).to_array();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use game_core::{Game, mix};

    use super::*;
    use crate::{Board, Position, Rules};

    /// Few machines have the level that uses the wide shuffles, so this test runs every method on
    /// plain integers.
    #[test]
    fn the_shuffles_give_the_indexes_that_a_plain_loop_does() {
        let simd = fearless_simd::Fallback::new();
        for &board in Board::ALL {
            let rules = Rules::default().with_board(board);
            let mut position = Position::start(board.seats().len(), rules).unwrap();
            for ply in 0..90 {
                // The moves are repeated, so that the lists run through many lengths.
                let moves = position.legal_moves();
                let codes: [u16; 192] = core::array::from_fn(|index| {
                    u16::from_be_bytes(moves.get(index % moves.len()).unwrap().codes())
                });
                let len = 2 * ply as usize;

                let numbering = Numbering::of(board, &position);
                let mut looped = codes;
                numbering.index_all(simd, board.hole_count(), &mut looped, len);
                let mut shuffled = codes;
                numbering.index_by_shuffles(simd, board.hole_count(), &mut shuffled, len);
                assert_eq!(shuffled[..len], looped[..len]);
                let mut wide = codes;
                numbering.index_by_wide_shuffles(simd, board.hole_count(), &mut wide, len);
                assert_eq!(wide[..len], looped[..len]);

                position = position.after(moves.get(mix(ply) as usize % moves.len()).unwrap());
            }
        }
    }
}
