//! Numbers the holes of a board as the mover sees them, which is how the encodings name holes.
//!
//! A hole's *number* runs from 0 in the order of the notation, once the board is turned so that the
//! mover starts at the top. A hole's *code* is the byte that gives its bit in a `HoleSet`, and
//! differs from its public index.

use hexboard::{Hole, layout};

use crate::{Board, Colour, Position};

/// The holes of one board, numbered in the order of the notation once the board is turned so that
/// one colour starts at the top.
#[repr(align(64))]
pub(super) struct Numbering {
    /// The number of each hole, indexed by its code. Any other code gives [`NO_NUMBER`].
    pub(super) numbers: [u8; 256],
    /// The code of each hole, indexed by its number. Any other number gives the centre.
    pub(super) codes: [u8; 128],
}

/// A number that belongs to no hole.
const NO_NUMBER: u8 = 127;

/// The numbering for each board and colour.
static NUMBERINGS: [[Numbering; 6]; Board::ALL.len()] = {
    let mut all = [const { [Numbering::BLANK; 6] }; Board::ALL.len()];
    let mut entry = 0;
    while entry < 6 * Board::ALL.len() {
        let board = Board::ALL[entry / 6];
        let undo_view = Colour::ALL[entry % 6].viewpoint().inverse();
        let numbering = &mut all[entry / 6][entry % 6];

        let mut index = 0;
        let mut number = 0;
        while index < Hole::COUNT {
            if board.holes().contains(Hole::ALL[index]) {
                let hole = Hole::ALL[index].transformed(undo_view);
                numbering.numbers[layout::code(hole) as usize] = number as u8;
                numbering.codes[number] = layout::code(hole);
                number += 1;
            }
            index += 1;
        }
        entry += 1;
    }
    all
};

impl Numbering {
    const BLANK: Self =
        Self { numbers: [NO_NUMBER; 256], codes: [layout::code(Hole::CENTRE); 128] };

    /// Returns the numbering of a board for the mover of a position.
    #[inline(always)]
    pub(super) fn of(board: Board, position: &Position) -> &'static Self {
        &NUMBERINGS[board as usize][position.side_to_play().index()]
    }

    /// Returns the hole that has this number.
    #[inline(always)]
    pub(super) fn hole(&self, number: u16) -> Hole {
        layout::hole(self.codes[usize::from(number) % 128])
    }

    /// Returns the action index of a move, which is given by its codes and must not be the pass.
    #[inline(always)]
    pub(super) fn index(&self, hole_count: usize, [from, to]: [u8; 2]) -> usize {
        hole_count * usize::from(self.numbers[usize::from(from)])
            + usize::from(self.numbers[usize::from(to)])
    }
}
