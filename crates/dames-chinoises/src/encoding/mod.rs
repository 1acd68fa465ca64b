//! Positions and moves as numbers, for training models.

mod indexes;
mod jobs;
mod marks;
mod numbering;
mod shuffles;

use game_core::{BufferLength, CompactEncoding, Encoding};
use hexboard::{Hole, Symmetry};

use crate::kernel::Kernel;
use crate::moves::LIST_ROOM;
use crate::{Board, Colour, Move, MoveList, Position};
use jobs::WritePlanes;
use numbering::Numbering;

/// The action index of the pass, which follows those of all pairs of holes.
const PASS_INDEX: usize = Hole::COUNT * Hole::COUNT;

/// The board is turned so that the mover starts at the top, as `A` does.
///
/// - **Actions:** `121 × origin + destination`, by the indexes of the turned holes, and 14,641 for
///   the pass.
/// - **Observation:** 6 planes of 121 holes, with 1 for a peg. Plane 0 is the mover's, and plane
///   `k` is that of the colour `k` corners further clockwise.
/// - **Symmetries:** the 6 rotations and, with one or two colours in play, the 6 reflections,
///   which would reverse the order of play if there were more colours. A diamond has only those
///   that keep its shape. Since the board is always turned to the mover, a rotation changes no
///   observation or index, and so the identity and the mirror alone are
///   [distinct](Encoding::distinct_symmetries).
impl Encoding for Position {
    type Symmetry = Symmetry;

    fn action_space(&self) -> usize {
        PASS_INDEX + 1
    }

    #[inline]
    fn action_index(&self, action: Move) -> Option<usize> {
        let ends = action.transformed(self.side_to_play().viewpoint()).ends();
        Some(ends.map_or(PASS_INDEX, |(from, to)| Hole::COUNT * from.index() + to.index()))
    }

    fn action_at(&self, index: usize) -> Option<Move> {
        if index == PASS_INDEX {
            return Some(Move::PASS);
        }
        let from = index / Hole::COUNT;
        let to = index % Hole::COUNT;
        let turned = Move::new(Hole::from_index(from)?, Hole::from_index(to)?);
        Some(turned.transformed(self.side_to_play().viewpoint().inverse()))
    }

    fn observation_shape(&self) -> [usize; 2] {
        [Colour::ALL.len(), Hole::COUNT]
    }

    #[cfg_attr(not(precompiled), inline)]
    fn write_observation(&self, buffer: &mut [f32]) -> Result<(), BufferLength> {
        BufferLength::check(buffer, self.observation_len())?;
        let numbering = Numbering::of(Board::Star, self);
        Kernel::best().run(WritePlanes { numbering, position: self, buffer });
        Ok(())
    }

    #[cfg_attr(not(precompiled), inline)]
    fn write_action_mask(&self, buffer: &mut [bool]) -> Result<(), BufferLength> {
        BufferLength::check(buffer, PASS_INDEX + 1)?;
        buffer.fill(false);
        let numbering = Numbering::of(Board::Star, self);
        let mut list = MoveList::new();
        self.list_moves(&mut list);
        match *list {
            [Move::PASS] => buffer[PASS_INDEX] = true,
            _ => {
                for chosen in &list {
                    buffer[numbering.index(Hole::COUNT, chosen.codes())] = true;
                }
            }
        }
        Ok(())
    }

    // The ranks are settled once only one team plays on and it had rivals. A batch of training
    // games asks this after every move, so for speed it avoids computing the ranks.
    #[inline]
    fn is_decided(&self) -> bool {
        let Some(mover) = self.mover() else { return true };
        let team = self.rules().teams().of(mover);
        self.playing().is_subset(team) && !self.seats().is_subset(team)
    }

    fn symmetries(&self) -> impl Iterator<Item = Symmetry> {
        // The six rotations come first in `Symmetry::ALL`, and the six reflections after them.
        let count = if self.playing().len() <= 2 { 12 } else { 6 };
        let candidates = Symmetry::ALL.into_iter().take(count);
        candidates.filter(|&symmetry| self.rules().board().has_symmetry(symmetry))
    }

    fn distinct_symmetries(&self) -> impl Iterator<Item = Symmetry> {
        let count = if self.playing().len() <= 2 { 2 } else { 1 };
        [Symmetry::IDENTITY, Symmetry::MIRROR].into_iter().take(count)
    }

    fn map_position(&self, symmetry: Symmetry) -> Self {
        self.transformed(symmetry)
    }

    fn map_action(&self, action: Move, symmetry: Symmetry) -> Move {
        action.transformed(symmetry)
    }
}

/// The board is turned as for the [`Encoding`], and its `n` holes are numbered from 0, row by row
/// on the turned board.
///
/// - **Actions:** `n × origin + destination`, and `n × n` for the pass. On the star of 121 holes
///   they are those of the [`Encoding`].
/// - **Observation:** a byte for each hole: 0 if it is empty, 1 for the mover's peg, and `1 + k`
///   for one of the colour `k` corners further clockwise.
/// - **Grid:** a square whose rows and columns are two axes of the board. The six neighbours of a
///   hole are the four cells beside it and those to its upper right and lower left. The mover goes
///   from the upper left to the lower right, and the mirror swaps rows and columns. A diamond fills
///   its grid, and the stars take 17, 13 and 9 cells a side.
impl CompactEncoding for Position {
    const ACTION_ROOM: usize = LIST_ROOM;

    #[inline]
    fn compact_len(&self) -> usize {
        self.rules().board().hole_count()
    }

    #[cfg_attr(not(precompiled), inline)]
    fn write_compact(&self, buffer: &mut [u8]) -> Result<(), BufferLength> {
        BufferLength::check(buffer, self.compact_len())?;
        Kernel::best().write_compact(self, buffer);
        Ok(())
    }

    #[inline]
    fn compact_action_space(&self) -> usize {
        self.compact_len().pow(2) + 1
    }

    #[cfg_attr(not(precompiled), inline)]
    fn compact_actions<'room>(&self, room: &'room mut [u16]) -> Result<&'room [u16], BufferLength> {
        BufferLength::check(room, LIST_ROOM)?;
        if self.is_over() {
            return Ok(&[]);
        }
        let room = room.first_chunk_mut().expect("the length has been checked");
        let len = Kernel::best().compact_actions(self, room);
        Ok(&room[..len])
    }

    #[inline]
    fn compact_action_at(&self, index: u16) -> Option<Move> {
        let numbering = Numbering::of(self.rules().board(), self);
        let hole_count = self.compact_len() as u16;
        let [from, to] =
            [index / hole_count, index % hole_count].map(|number| numbering.hole(number));
        if index < hole_count * hole_count {
            Some(Move::new(from, to))
        } else {
            (index == hole_count * hole_count).then_some(Move::PASS)
        }
    }

    fn compact_action_index(&self, action: Move) -> Option<u16> {
        let board = self.rules().board();
        let hole_count = board.hole_count();
        let pass_index = hole_count * hole_count;
        let Some((from, to)) = action.ends() else { return Some(pass_index as u16) };
        if !board.holes().contains(from) || !board.holes().contains(to) {
            return None;
        }
        Some(Numbering::of(board, self).index(hole_count, action.codes()) as u16)
    }

    fn grid_shape(&self) -> [usize; 2] {
        let side = 2 * grid_radius(self.rules().board()) as usize + 1;
        [side, side]
    }

    fn grid_cell(&self, byte: usize) -> Option<[usize; 2]> {
        let board = self.rules().board();
        let cell = board.holes().iter().nth(byte)?.hex();
        let row = grid_radius(board) - cell.s();
        let column = grid_radius(board) - cell.q;
        Some([row as usize, column as usize])
    }
}

/// Returns how far a board reaches from its centre along the two axes of its grid.
fn grid_radius(board: Board) -> i32 {
    if board.is_diamond() { board.radius() } else { 2 * board.radius() }
}
