use game_core::{BufferLength, CompactEncoding, Encoding};
use hexboard::{Hole, HoleSet, Symmetry, layout};

use crate::kernel::at_best_level;
use crate::{Board, Colour, Move, MoveList, Position};

const PASS_INDEX: usize = Hole::COUNT * Hole::COUNT;

/// The holes of one board, numbered in the order of the notation as one colour sees them.
struct Numbering {
    /// By a hole's code. Any other code gives 127, which is no hole's number.
    numbers: [u8; 256],
    holes: [Hole; 128],
}

/// By board, then by colour.
static NUMBERINGS: [[Numbering; 6]; Board::ALL.len()] = {
    let blank =
        [const { [const { Numbering { numbers: [127; 256], holes: [Hole::CENTRE; 128] } }; 6] }; _];
    let (mut all, mut pair): ([[Numbering; 6]; Board::ALL.len()], _) = (blank, 0);
    while pair < 6 * Board::ALL.len() {
        let (board, back) = (Board::ALL[pair / 6], Colour::ALL[pair % 6].viewpoint().inverse());
        let (numbering, mut index, mut number) = (&mut all[pair / 6][pair % 6], 0, 0);
        while index < Hole::COUNT {
            if board.holes().contains(Hole::ALL[index]) {
                let hole = Hole::ALL[index].transformed(back);
                (numbering.numbers[layout::code(hole) as usize], numbering.holes[number]) =
                    (number as u8, hole);
                number += 1;
            }
            index += 1;
        }
        pair += 1;
    }
    all
};

impl Numbering {
    #[inline(always)]
    fn of(board: Board, position: &Position) -> &'static Self {
        &NUMBERINGS[board as usize][position.side_to_play().index()]
    }

    /// The index of a move that is no pass, on a board of so many holes.
    #[inline(always)]
    fn index(&self, holes: usize, chosen: Move) -> usize {
        let [from, to] = chosen.codes().map(|code| usize::from(self.numbers[usize::from(code)]));
        holes * from + to
    }

    /// Visits the number of each hole of a set, and some times 127. Taking four holes of a class at
    /// a time spares the branches that a loop over each would mispredict.
    #[inline(always)]
    fn visit(&self, holes: HoleSet, mut visit: impl FnMut(usize)) {
        const NO_HOLE: u64 = 1 << 63;
        let mut lanes = layout::lanes(holes);
        loop {
            for (lane, numbers) in lanes.iter_mut().zip(self.numbers.as_chunks::<64>().0) {
                for _ in 0..4 {
                    visit(usize::from(numbers[(*lane | NO_HOLE).trailing_zeros() as usize]) % 128);
                    *lane &= lane.wrapping_sub(1);
                }
            }
            if lanes[0] | lanes[1] | lanes[2] | lanes[3] == 0 {
                return;
            }
        }
    }
}

impl Position {
    /// How many corners clockwise from the mover a colour sits.
    #[inline(always)]
    fn corners_from_mover(&self, colour: Colour) -> usize {
        (6 + colour.index() - self.side_to_play().index()) % 6
    }
}

/// The board is turned so that the mover starts at the top, as `A` does.
///
/// - **Actions:** `121 × origin + destination`, by the indexes of the turned holes, and 14,641 for
///   the pass.
/// - **Observation:** 6 planes of 121 holes, with 1 for a peg. Plane 0 is the mover's, and plane
///   `k` is that of the colour `k` corners further clockwise.
/// - **Symmetries:** the 6 rotations and, with one or two colours in play, the 6 reflections,
///   which would reverse the order of more. A diamond has only those that keep its shape. A
///   rotation changes no observation or index.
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
        let (from, to) = (index / Hole::COUNT, index % Hole::COUNT);
        let seen = Move::new(Hole::from_index(from)?, Hole::from_index(to)?);
        Some(seen.transformed(self.side_to_play().viewpoint().inverse()))
    }

    fn observation_shape(&self) -> [usize; 2] {
        [Colour::ALL.len(), Hole::COUNT]
    }

    fn write_observation(&self, buffer: &mut [f32]) -> Result<(), BufferLength> {
        BufferLength::check(buffer, self.observation_len())?;
        buffer.fill(0.0);
        let numbering = Numbering::of(Board::Star, self);
        at_best_level!(_ => for colour in self.seats().iter() {
            let (mut numbers, mut len) = ([0; 32], 0);
            numbering.visit(self.pegs(colour), #[inline(always)] |number| {
                numbers[len % 32] = number;
                len += usize::from(number < Hole::COUNT);
            });
            let plane = &mut buffer[Hole::COUNT * self.corners_from_mover(colour)..];
            numbers[..len].iter().for_each(|&number| plane[number] = 1.0);
        });
        Ok(())
    }

    fn write_action_mask(&self, buffer: &mut [bool]) -> Result<(), BufferLength> {
        BufferLength::check(buffer, PASS_INDEX + 1)?;
        buffer.fill(false);
        let (numbering, mut list) = (Numbering::of(Board::Star, self), MoveList::new());
        self.list_moves(&mut list);
        match *list {
            [Move::PASS] => buffer[PASS_INDEX] = true,
            _ => {
                list.iter().for_each(|&chosen| buffer[numbering.index(Hole::COUNT, chosen)] = true)
            }
        }
        Ok(())
    }

    fn symmetries(&self) -> impl Iterator<Item = Symmetry> {
        let all = Symmetry::ALL.into_iter().take(if self.playing().len() <= 2 { 12 } else { 6 });
        all.filter(|&symmetry| self.rules().board().has_symmetry(symmetry))
    }

    fn map_position(&self, symmetry: Symmetry) -> Self {
        self.transformed(symmetry)
    }

    fn map_action(&self, action: Move, symmetry: Symmetry) -> Move {
        action.transformed(symmetry)
    }
}

/// The board is turned as for the [`Encoding`], and its `n` holes are numbered in that order from
/// 0.
///
/// - **Actions:** `n × origin + destination`, and `n × n` for the pass. On the star of 121 holes
///   they are those of the [`Encoding`].
/// - **Observation:** a byte for each hole: 0 if it is empty, 1 for the mover's peg, and `1 + k`
///   for one of the colour `k` corners further clockwise.
impl CompactEncoding for Position {
    type Scratch = MoveList;

    #[inline]
    fn compact_len(&self) -> usize {
        self.rules().board().hole_count()
    }

    fn write_compact(&self, buffer: &mut [u8]) -> Result<(), BufferLength> {
        BufferLength::check(buffer, self.compact_len())?;
        let (numbering, mut cells) = (Numbering::of(self.rules().board(), self), [0; 128]);
        at_best_level!(_ => for colour in self.seats().iter() {
            let mark = 1 + self.corners_from_mover(colour) as u8;
            numbering.visit(self.pegs(colour), #[inline(always)] |number| cells[number] = mark);
        });
        buffer.copy_from_slice(&cells[..buffer.len()]);
        Ok(())
    }

    #[inline]
    fn compact_action_space(&self) -> usize {
        self.compact_len().pow(2) + 1
    }

    #[inline]
    fn compact_actions(&self, list: &mut MoveList) -> impl ExactSizeIterator<Item = u16> {
        let (numbering, holes) = (Numbering::of(self.rules().board(), self), self.compact_len());
        self.list_moves(list);
        // The pass has no holes, so it needs only a constant to bring it to its index.
        let offset = if **list == [Move::PASS] {
            (holes * holes).wrapping_sub(numbering.index(holes, Move::PASS))
        } else {
            0
        };
        list.iter().map(move |&chosen| numbering.index(holes, chosen).wrapping_add(offset) as u16)
    }

    #[inline]
    fn compact_action_at(&self, index: u16) -> Option<Move> {
        let (numbering, holes) =
            (Numbering::of(self.rules().board(), self), self.compact_len() as u16);
        let [from, to] =
            [index / holes, index % holes].map(|number| numbering.holes[usize::from(number) % 128]);
        if index < holes * holes {
            Some(Move::new(from, to))
        } else {
            (index == holes * holes).then_some(Move::PASS)
        }
    }
}
