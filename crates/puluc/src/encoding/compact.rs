//! The compact encoding: an observation in bytes, and the legal moves as a short list of indexes.
//!
//! A *spiral* is the square at each end of the track, where a colour's pieces wait to enter. A
//! *score* is the number of squares that a throw lets a piece move.

use game_core::{BufferLength, CompactEncoding, Encoding};

use crate::{Action, Move, Position};

/// The number of rows in an observation.
const ROWS: usize = 3;

/// The number of squares under the default rules, with both spirals.
const USUAL_SQUARES: usize = 11;

/// Squares are counted from the mover's spiral, and actions are those of the [`Encoding`].
///
/// - **Observation:** 3 rows of `track + 2` bytes, then two more. Row 0 has 1 where the mover is on
///   top or waiting, and 2 where the opponent is. Rows 1 and 2 have the numbers of their pieces.
///   Then comes the score, or 0 before the throw, and 1 if another throw is to come.
/// - **Grid:** those 3 rows, which serve as the channels of a convolution along the track. The last
///   two bytes have no cell.
impl CompactEncoding for Position {
    const ACTION_ROOM: usize = 16;

    #[inline]
    fn compact_len(&self) -> usize {
        ROWS * self.square_count() + 2
    }

    #[inline]
    fn write_compact(&self, buffer: &mut [u8]) -> Result<(), BufferLength> {
        BufferLength::check(buffer, self.compact_len())?;
        let squares = self.square_count();
        match squares {
            // Given as a constant, the usual length leaves no loop and no bounds check.
            USUAL_SQUARES => self.write_rows::<8>(USUAL_SQUARES, buffer),
            8.. => self.write_rows::<8>(squares, buffer),
            _ => self.write_rows::<1>(squares, buffer),
        }
        buffer[ROWS * squares] = self.score().unwrap_or(0);
        buffer[ROWS * squares + 1] = self.throws_again().into();
        Ok(())
    }

    #[inline]
    fn compact_action_space(&self) -> usize {
        self.action_space()
    }

    #[inline]
    fn compact_actions<'room>(&self, room: &'room mut [u16]) -> Result<&'room [u16], BufferLength> {
        BufferLength::check(room, Self::ACTION_ROOM)?;
        let moves = self.legal_moves();
        // A forced pass is listed as a move from the far spiral, whose index is that of the pass.
        let far_spiral = self.rules().spiral(self.side_to_play().opposite());
        let mut origins = moves.origins.0 | u32::from(moves.must_pass) << far_spiral;

        // A loop over each move would end in a mispredicted branch, so entries are written four at
        // a time, whether or not there are moves for them all.
        let mut len = 0;
        let (groups, _) = room.as_chunks_mut::<4>();
        for group in groups {
            for entry in group {
                *entry = self.relative_square(origins.trailing_zeros() as u8).into();
                len += usize::from(origins != 0);
                origins &= origins.wrapping_sub(1);
            }
            if origins == 0 {
                break;
            }
        }
        Ok(&room[..len])
    }

    #[inline]
    fn compact_action_at(&self, index: u16) -> Option<Action> {
        let moves = self.legal_moves();
        let origin = self.relative_square(index as u8);
        if usize::from(index) >= self.pass_index() {
            return (usize::from(index) == self.pass_index()).then_some(Move::PASS.into());
        }
        Some(Move::new(origin, moves.landing(origin)).into())
    }

    #[inline]
    fn compact_action_index(&self, action: Action) -> Option<u16> {
        self.action_index(action).map(|index| index as u16)
    }

    fn grid_shape(&self) -> [usize; 2] {
        [ROWS, self.square_count()]
    }

    fn grid_cell(&self, byte: usize) -> Option<[usize; 2]> {
        let [rows, squares] = self.grid_shape();
        (byte < rows * squares).then_some([byte / squares, byte % squares])
    }
}

impl Position {
    /// Writes the three rows of a compact observation, `N` squares at a time. If `N` does not
    /// divide the number of squares, the last part overlaps the one before it.
    #[inline(always)]
    fn write_rows<const N: usize>(&self, squares: usize, buffer: &mut [u8]) {
        for first in (0..squares).step_by(N).map(|first| first.min(squares - N)) {
            let rows = self.compact_rows::<N>(squares, first);
            for (row, bytes) in rows.into_iter().enumerate() {
                buffer[row * squares + first..][..N].copy_from_slice(&bytes.to_le_bytes()[..N]);
            }
        }
    }
}
