//! Puluc under the default rules.

use puluc::{Colour, Position};

const LAST: usize = 10;
const NOBODY: u8 = 2;

const SCORES: std::ops::RangeInclusive<u8> = 1..=5;

#[derive(Clone, Copy)]
pub(crate) struct Board {
    /// By square, spirals included: the colour on top, and the pieces of each colour.
    tops: [u8; LAST + 1],
    pieces: [[u8; 2]; LAST + 1],
    /// By colour: the squares that it tops.
    held: [u8; 2],
    mover: u8,
}

impl Board {
    pub(crate) fn of(position: &Position) -> Self {
        let mut board = Self {
            tops: [NOBODY; _],
            pieces: [[0; 2]; _],
            held: [0; 2],
            mover: position.side_to_play().index() as u8,
        };
        for colour in Colour::ALL.into_iter().filter(|&colour| position.waiting(colour) > 0) {
            board.put(
                colour.index() * LAST,
                colour.index() as u8,
                Colour::ALL.map(|side| position.waiting(colour) * u8::from(side == colour)),
            );
        }
        for (square, pile) in position.piles() {
            board.put(
                square.into(),
                pile.owner().index() as u8,
                Colour::ALL.map(|side| pile.count(side)),
            );
        }
        board
    }

    fn put(&mut self, square: usize, owner: u8, load: [u8; 2]) {
        if let Some(held) = self.held.get_mut(usize::from(self.tops[square])) {
            *held -= 1;
        }
        self.held[usize::from(owner)] += 1;
        (self.tops[square], self.pieces[square]) =
            (owner, [0, 1].map(|side| self.pieces[square][side] + load[side]));
    }

    pub(crate) fn is_over(&self) -> bool {
        self.held[0] == 0 || self.held[1] == 0
    }

    /// Returns the number of moves. There are none once the game is over.
    pub(crate) fn list(&self, score: u8, moves: &mut [[u8; 2]; LAST]) -> usize {
        let mut len = 0;
        if self.is_over() {
            return 0;
        }
        for from in (0..=LAST as u8).filter(|&square| self.tops[usize::from(square)] == self.mover)
        {
            let to = if self.mover == 0 {
                (from + score).min(LAST as u8)
            } else {
                from.saturating_sub(score)
            };
            if self.tops[usize::from(to)] != self.mover {
                (moves[len], len) = ([from, to], len + 1);
            }
        }
        len
    }

    pub(crate) fn after(mut self, ends: [u8; 2]) -> Self {
        let ([from, to], own) = (ends.map(usize::from), usize::from(self.mover));
        let mut load = self.pieces[from];
        if from == own * LAST {
            load[own] = 1;
        }
        self.pieces[from] = [0, 1].map(|side| self.pieces[from][side] - load[side]);
        if self.pieces[from][own] == 0 {
            (self.tops[from], self.held[own]) = (NOBODY, self.held[own] - 1);
        }
        if to == 0 || to == LAST {
            load[1 - own] = 0;
            self.put(own * LAST, self.mover, load);
        } else {
            self.put(to, self.mover, load);
        }
        Self { mover: 1 - self.mover, ..self }
    }

    /// The depth is at least 1, and the last moves are counted by the length of their list.
    pub(crate) fn perft(&self, depth: u32) -> u64 {
        let mut moves = [[0; 2]; LAST];
        let under = |score: u8| match self.list(score, &mut moves) {
            len if depth == 1 => len as u64,
            len => moves[..len].iter().map(|&ends| self.after(ends).perft(depth - 1)).sum(),
        };
        SCORES.map(under).sum()
    }
}
