//! A plain move generator for Puluc under the default rules. Red is colour 0, and Blue is colour 1.

use puluc::{Colour, Position};

/// The last square, which is Blue's spiral. Red's spiral is square 0.
const LAST_SQUARE: usize = 10;

const RED: u8 = 0;

/// The owner of an empty square.
const NOBODY: u8 = 2;

const SCORES: std::ops::RangeInclusive<u8> = 1..=5;

/// A buffer for the moves of one throw. Each move is `[from, to]`.
pub(crate) type MoveList = [[u8; 2]; LAST_SQUARE];

pub(crate) const EMPTY_MOVE_LIST: MoveList = [[0; 2]; _];

/// A position, without its throw. The spirals count as squares.
#[derive(Clone, Copy)]
pub(crate) struct Board {
    /// For each square, the colour on top of its pile, or [`NOBODY`].
    owners: [u8; LAST_SQUARE + 1],
    /// For each square, the number of pieces of each colour.
    pieces: [[u8; 2]; LAST_SQUARE + 1],
    /// For each colour, the number of squares that it owns.
    squares_owned: [u8; 2],
    mover: u8,
}

/// Returns the square where a colour's pieces wait to enter.
fn spiral_of(colour: usize) -> usize {
    colour * LAST_SQUARE
}

impl Board {
    /// Copies a position of the library.
    pub(crate) fn of(position: &Position) -> Self {
        let mut board = Self {
            owners: [NOBODY; _],
            pieces: [[0; 2]; _],
            squares_owned: [0; 2],
            mover: position.side_to_play().index() as u8,
        };
        for colour in Colour::ALL {
            if position.waiting(colour) > 0 {
                let mut waiting = [0; 2];
                waiting[colour.index()] = position.waiting(colour);
                board.put(spiral_of(colour.index()), colour.index() as u8, waiting);
            }
        }
        for (square, pile) in position.piles() {
            let pieces = Colour::ALL.map(|colour| pile.count(colour));
            board.put(square.into(), pile.owner().index() as u8, pieces);
        }
        board
    }

    /// Puts so many pieces of each colour on a square, on top of any that are there.
    fn put(&mut self, square: usize, owner: u8, pieces: [u8; 2]) {
        // `NOBODY` is past the end of this array, so an empty square changes no count.
        if let Some(owned_by_loser) = self.squares_owned.get_mut(usize::from(self.owners[square])) {
            *owned_by_loser -= 1;
        }
        self.squares_owned[usize::from(owner)] += 1;
        let pile = [0, 1].map(|colour| self.pieces[square][colour] + pieces[colour]);
        self.owners[square] = owner;
        self.pieces[square] = pile;
    }

    pub(crate) fn is_over(&self) -> bool {
        self.squares_owned[0] == 0 || self.squares_owned[1] == 0
    }

    /// Lists the moves for a score, and returns their number. There are none once the game is over.
    pub(crate) fn list_moves(&self, score: u8, moves: &mut MoveList) -> usize {
        let mut len = 0;
        if self.is_over() {
            return 0;
        }
        let is_movers = |&square: &u8| self.owners[usize::from(square)] == self.mover;
        for from in (0..=LAST_SQUARE as u8).filter(is_movers) {
            let to = if self.mover == RED {
                (from + score).min(LAST_SQUARE as u8)
            } else {
                from.saturating_sub(score)
            };
            if self.owners[usize::from(to)] != self.mover {
                moves[len] = [from, to];
                len += 1;
            }
        }
        len
    }

    /// Returns the position after a move.
    pub(crate) fn after(mut self, chosen: [u8; 2]) -> Self {
        let [from, to] = chosen.map(usize::from);
        let mover = usize::from(self.mover);

        // A whole pile moves, except that pieces leave their spiral one at a time.
        let mut moved = self.pieces[from];
        if from == spiral_of(mover) {
            moved[mover] = 1;
        }
        self.pieces[from] = [0, 1].map(|colour| self.pieces[from][colour] - moved[colour]);
        if self.pieces[from][mover] == 0 {
            let squares_left = self.squares_owned[mover] - 1;
            self.owners[from] = NOBODY;
            self.squares_owned[mover] = squares_left;
        }

        if to == 0 || to == LAST_SQUARE {
            // The pile leaves the track. Its captives are out, and its own pieces go home.
            moved[1 - mover] = 0;
            self.put(spiral_of(mover), self.mover, moved);
        } else {
            self.put(to, self.mover, moved);
        }
        Self { mover: 1 - self.mover, ..self }
    }

    /// Counts the lines of play to a depth of at least 1, with each score counted once. The last
    /// moves are listed but not played.
    pub(crate) fn perft(&self, depth: u32) -> u64 {
        let mut moves = EMPTY_MOVE_LIST;
        let lines_with_score = |score: u8| {
            let len = self.list_moves(score, &mut moves);
            if depth == 1 {
                return len as u64;
            }
            moves[..len].iter().map(|&chosen| self.after(chosen).perft(depth - 1)).sum()
        };
        SCORES.map(lines_with_score).sum()
    }
}
