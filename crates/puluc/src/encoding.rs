use game_core::{BufferLength, CompactEncoding, Encoding};

use crate::{Action, Move, Position};

const PLANES: usize = 5;
const USUAL_SQUARES: usize = 11;

/// A map of the game on to itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// Changes nothing.
    Identity,
    /// Swaps the colours and the ends of the board.
    Mirror,
}

impl Position {
    /// A square of the board as the mover counts it, from its own spiral. The map is its own
    /// inverse.
    #[inline]
    fn seen(&self, square: u8) -> u8 {
        // For Blue this is `track + 1 - square`, with no branch or multiplication.
        let blue = (self.side_to_play() as u8).wrapping_neg();
        (square ^ blue).wrapping_add((self.rules().track() + 2) & blue)
    }

    #[inline]
    fn pass_index(&self) -> usize {
        usize::from(self.rules().track()) + 1
    }

    #[inline]
    fn index_of(&self, legal: Move) -> usize {
        legal.origin().map_or(self.pass_index(), |origin| self.seen(origin).into())
    }

    /// Writes the three rows of a compact observation, `N` squares at a time. The last `N` overlap
    /// those before them.
    #[inline(always)]
    fn write_rows<const N: usize>(&self, squares: usize, buffer: &mut [u8]) {
        for first in (0..squares).step_by(N).map(|first| first.min(squares - N)) {
            for (row, bytes) in self.seen_stacks::<N>(squares, first).into_iter().enumerate() {
                buffer[row * squares + first..][..N].copy_from_slice(&bytes.to_le_bytes()[..N]);
            }
        }
    }
}

/// Squares are counted from the mover's spiral, as Red counts them.
///
/// - **Actions:** the origin, from 0 for entering to `track`, and `track + 1` for the pass.
/// - **Observation:** 5 planes of `track + 2` squares. Planes 0 and 1 have 1 where the mover and
///   the opponent have a piece on top or waiting. Planes 2 and 3 have the numbers of their pieces.
///   Plane 4 has 1 at the score, at 0 before the throw, and at `track + 1` for any higher score.
///   With two throws a turn there is a sixth, full of 1 while another throw is to come.
/// - **Symmetries:** the identity and the mirror, which changes no observation or index. So the
///   identity alone is [distinct](Encoding::distinct_symmetries).
impl Encoding for Position {
    type Symmetry = Symmetry;

    fn action_space(&self) -> usize {
        self.pass_index() + 1
    }

    #[inline]
    fn action_index(&self, action: Action) -> Option<usize> {
        match action.to_move()?.origin() {
            Some(origin) if usize::from(origin) > self.pass_index() => None,
            Some(origin) => Some(self.seen(origin).into()).filter(|&at| at < self.pass_index()),
            None => Some(self.pass_index()),
        }
    }

    #[inline]
    fn action_at(&self, index: usize) -> Option<Action> {
        let moves = self.legal_moves();
        let origin = self.seen(index as u8);
        if index >= self.pass_index() {
            return (moves.must_pass && index == self.pass_index()).then_some(Move::PASS.into());
        }
        moves.origins.contains(origin).then(|| Move::new(origin, moves.landing(origin)).into())
    }

    fn observation_shape(&self) -> [usize; 2] {
        [PLANES + usize::from(self.rules().throws() == 2), self.pass_index() + 1]
    }

    fn write_observation(&self, buffer: &mut [f32]) -> Result<(), BufferLength> {
        BufferLength::check(buffer, self.observation_len())?;
        buffer.fill(0.0);
        let [_, squares] = self.observation_shape();
        for (square, is_own, counts) in self.stacks() {
            let cell = usize::from(self.seen(square));
            buffer[cell + usize::from(!is_own) * squares] = 1.0;
            let [own_pieces, other_pieces] = counts;
            buffer[cell + 2 * squares] = own_pieces.into();
            buffer[cell + 3 * squares] = other_pieces.into();
        }
        buffer[4 * squares + usize::from(self.score().unwrap_or(0)).min(squares - 1)] = 1.0;
        buffer[PLANES * squares..].fill(self.throws_again().into());
        Ok(())
    }

    fn action_indexes(&self) -> impl Iterator<Item = usize> {
        self.legal_moves().into_iter().map(|chosen| self.index_of(chosen))
    }

    #[inline]
    fn returns(&self) -> [f32; 6] {
        let mut returns = [0.0; 6];
        if let Some(winner) = self.winner() {
            returns[winner.index()] = 1.0;
            returns[winner.opposite().index()] = -1.0;
        }
        returns
    }

    fn symmetries(&self) -> impl Iterator<Item = Symmetry> {
        [Symmetry::Identity, Symmetry::Mirror].into_iter()
    }

    fn distinct_symmetries(&self) -> impl Iterator<Item = Symmetry> {
        [Symmetry::Identity].into_iter()
    }

    #[inline]
    fn is_decided(&self) -> bool {
        self.is_over()
    }

    #[inline]
    fn returns_so_far(&self) -> [f32; 6] {
        self.returns()
    }

    fn map_position(&self, symmetry: Symmetry) -> Self {
        if symmetry == Symmetry::Mirror { self.mirrored() } else { *self }
    }

    fn map_action(&self, action: Action, symmetry: Symmetry) -> Action {
        match (symmetry, action.to_move().and_then(Move::ends)) {
            (Symmetry::Mirror, Some((from, to))) => {
                Move::new(self.rules().mirrored(from), self.rules().mirrored(to)).into()
            }
            _ => action,
        }
    }
}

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
        3 * (self.pass_index() + 1) + 2
    }

    #[inline]
    fn write_compact(&self, buffer: &mut [u8]) -> Result<(), BufferLength> {
        BufferLength::check(buffer, self.compact_len())?;
        let squares = self.pass_index() + 1;
        match squares {
            // Given as a constant, the usual length leaves no loop and no bounds check.
            USUAL_SQUARES => self.write_rows::<8>(USUAL_SQUARES, buffer),
            8.. => self.write_rows::<8>(squares, buffer),
            _ => self.write_rows::<1>(squares, buffer),
        }
        buffer[3 * squares] = self.score().unwrap_or(0);
        buffer[3 * squares + 1] = self.throws_again().into();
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
        // No piece leaves the far spiral, whose number is that of the pass.
        let far_spiral = self.rules().spiral(self.side_to_play().opposite());
        let mut origins = moves.origins.0 | u32::from(moves.must_pass) << far_spiral;
        let mut len = 0;
        // A loop over each move would mispredict its end.
        for places in room.as_chunks_mut::<4>().0 {
            for place in places {
                *place = self.seen(origins.trailing_zeros() as u8).into();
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
        let origin = self.seen(index as u8);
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
        [3, self.pass_index() + 1]
    }

    fn grid_cell(&self, byte: usize) -> Option<[usize; 2]> {
        let [rows, squares] = self.grid_shape();
        (byte < rows * squares).then_some([byte / squares, byte % squares])
    }
}
