//! Reads the board from the mover's side, for the encodings.
//!
//! A *spiral* is the square at each end of the track, where a colour's pieces wait to enter. An
//! *observation* is a position as an array, for a model to read.

use super::{SLOTS, count_of};
use crate::{Colour, Position, bit_set::BitSet};

/// What stands on one square, spirals included, in terms of the mover and the opponent.
pub(crate) struct OccupiedSquare {
    /// The usual number of the square, which counts from Red's spiral.
    pub(crate) square: u8,
    pub(crate) is_mover_on_top: bool,
    pub(crate) mover_pieces: u8,
    pub(crate) opponent_pieces: u8,
}

impl Position {
    /// Returns the number of a square as the mover counts it, from its own spiral. Applied to such
    /// a number, it gives the usual one back.
    #[inline]
    pub(crate) fn relative_square(&self, square: u8) -> u8 {
        // For Blue this is `track + 1 - square`, with no branch or multiplication.
        let blue_mask = (self.turn as u8).wrapping_neg();
        (square ^ blue_mask).wrapping_add((self.rules.track() + 2) & blue_mask)
    }

    /// Returns each square that holds a piece, spirals included.
    #[inline]
    pub(crate) fn occupied_squares(&self) -> impl Iterator<Item = OccupiedSquare> {
        self.occupied().map(|square| {
            let counts = self.counts[usize::from(square) % SLOTS];
            OccupiedSquare {
                square,
                is_mover_on_top: BitSet(self.tops[self.turn.index()]).contains(square),
                mover_pieces: count_of(self.turn, counts),
                opponent_pieces: count_of(self.turn.opposite(), counts),
            }
        })
    }

    /// Returns a part of each of the three rows of a compact observation, with a byte a square.
    ///
    /// The part is `N` squares long, at most eight, and starts `first` squares from the mover's
    /// spiral. `squares` is the length of the whole board.
    #[inline(always)]
    pub(crate) fn compact_rows<const N: usize>(&self, squares: usize, first: usize) -> [u64; 3] {
        let mover = self.turn;
        let opponent = self.turn.opposite();

        // Blue reads the board from the other end. Arithmetic on the colour spares a branch, which
        // a batch of games would mispredict.
        let lowest = first.abs_diff(mover.index() * (squares - N));
        let in_mover_order =
            |bytes: u64| [bytes, bytes.swap_bytes() >> (64 - 8 * N)][mover.index()];

        let mut counts = [0; 8];
        counts[..N].copy_from_slice(&self.counts[lowest..][..N]);
        let counts = in_mover_order(u64::from_le_bytes(counts));
        let pieces = |colour: Colour| counts >> (4 * colour.index()) & 0x0f0f_0f0f_0f0f_0f0f;
        let tops = |colour: Colour| BitSet(self.tops[colour.index()] >> lowest).low_bits_as_bytes();
        [in_mover_order(tops(mover) + 2 * tops(opponent)), pieces(mover), pieces(opponent)]
    }
}
