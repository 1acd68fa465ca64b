//! The rules written as plainly as can be, with a list of pieces on each square. The tests compare
//! the library with this reference.

use puluc::{Colour, Move, Position, Rules, Stacks};

/// A position, as the reference keeps it.
#[derive(Clone)]
pub(crate) struct Plain {
    /// The pieces on each square, spirals included. The top piece is last.
    squares: Vec<Vec<Colour>>,
    mover: Colour,
    /// The mover's throws in this turn, counting the present one.
    throws_left: u8,
    rules: Rules,
}

impl Plain {
    pub(crate) fn of(position: &Position) -> Self {
        let rules = position.rules();
        let mut squares = vec![Vec::new(); usize::from(rules.track()) + 2];
        for colour in Colour::ALL {
            let spiral = usize::from(rules.spiral(colour));
            squares[spiral] = vec![colour; position.waiting(colour).into()];
        }
        for (square, pile) in position.piles() {
            for colour in [pile.owner().opposite(), pile.owner()] {
                squares[usize::from(square)].extend(vec![colour; pile.count(colour).into()]);
            }
        }
        let throws_left = if position.throws_again() { 2 } else { 1 };
        Self { squares, mover: position.side_to_play(), throws_left, rules }
    }

    pub(crate) fn is_over(&self) -> bool {
        let is_on_top =
            |colour| (0..self.squares.len()).any(|square| self.top(square) == Some(colour));
        !is_on_top(Colour::Red) || !is_on_top(Colour::Blue)
    }

    /// Returns each move for a score, with the position after it.
    pub(crate) fn moves(&self, score: u8) -> Vec<(Move, Self)> {
        if self.is_over() {
            return Vec::new();
        }
        let mut moves = Vec::new();
        for from in 0..self.squares.len() {
            if self.top(from) == Some(self.mover) {
                moves.extend(self.move_from(from, score.into()));
            }
        }
        if moves.is_empty() {
            moves.push((Move::PASS, self.with_throw_used()));
        }
        moves
    }

    pub(crate) fn perft(&self, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        let mut total = 0;
        for (score, _) in self.rules.dice().scores() {
            for (_, next) in self.moves(score) {
                total += next.perft(depth - 1);
            }
        }
        total
    }

    /// Returns whether a position is the same as this one, whatever the order under each top piece.
    pub(crate) fn matches(&self, position: &Position) -> bool {
        let other = Self::of(position);
        self.mover == other.mover
            && self.throws_left == other.throws_left
            && self.sorted_squares() == other.sorted_squares()
    }

    fn top(&self, square: usize) -> Option<Colour> {
        self.squares[square].last().copied()
    }

    /// Returns the move from a square and the position after it, or `None` if the move is blocked.
    fn move_from(&self, from: usize, score: usize) -> Option<(Move, Self)> {
        let own_spiral = usize::from(self.rules.spiral(self.mover));
        let last = self.squares.len() - 1;

        // One piece leaves a spiral, and all of them leave a square of the track.
        let mut next = self.with_throw_used();
        let staying = if from == own_spiral { self.squares[from].len() - 1 } else { 0 };
        let mut moving = next.squares[from].split_off(staying);

        let has_prisoners = moving.contains(&self.mover.opposite());
        let runs_back = self.rules.stacks() == Stacks::Homeward && has_prisoners;
        let to = match (self.mover, runs_back) {
            (Colour::Red, false) | (Colour::Blue, true) => last.min(from + score),
            (Colour::Red, true) | (Colour::Blue, false) => from.saturating_sub(score),
        };

        if to == 0 || to == last {
            moving.retain(|&piece| piece == self.mover);
            next.squares[own_spiral].extend(moving);
        } else if next.top(to) == Some(self.mover) {
            return None;
        } else {
            next.squares[to].extend(moving);
        }
        Some((Move::new(from as u8, to as u8), next))
    }

    /// Returns the same board after one of the mover's throws, which may end its turn.
    fn with_throw_used(&self) -> Self {
        let mut next = self.clone();
        next.throws_left -= 1;
        if next.throws_left == 0 {
            next.mover = self.mover.opposite();
            next.throws_left = self.rules.throws();
        }
        next
    }

    /// Returns the squares with the pieces under each top piece sorted.
    fn sorted_squares(&self) -> Vec<Vec<Colour>> {
        let mut squares = self.squares.clone();
        for pieces in &mut squares {
            if let Some((_, covered)) = pieces.split_last_mut() {
                covered.sort();
            }
        }
        squares
    }
}
