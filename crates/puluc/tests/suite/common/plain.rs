//! The rules written as plainly as can be, with a stack of pieces on each square. The tests
//! compare the library with it.

use puluc::{Colour, Move, Position, Rules, Stacks};

#[derive(Clone)]
pub(crate) struct Plain {
    /// Spirals included. The top piece is last.
    squares: Vec<Vec<Colour>>,
    mover: Colour,
    throws_left: u8,
    rules: Rules,
}

impl Plain {
    pub(crate) fn of(position: &Position) -> Self {
        let rules = position.rules();
        let mut squares = vec![Vec::new(); usize::from(rules.track()) + 2];
        for colour in Colour::ALL {
            squares[usize::from(rules.spiral(colour))] =
                vec![colour; position.waiting(colour).into()];
        }
        for (square, pile) in position.piles() {
            let bottom_up = [pile.owner().opposite(), pile.owner()];
            let pieces =
                bottom_up.into_iter().flat_map(|colour| vec![colour; pile.count(colour).into()]);
            squares[usize::from(square)] = pieces.collect();
        }
        Self {
            squares,
            mover: position.side_to_play(),
            throws_left: 1 + u8::from(position.throws_again()),
            rules,
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        Colour::ALL
            .iter()
            .any(|colour| self.squares.iter().all(|stack| stack.last() != Some(colour)))
    }

    /// Each move for a score, with the position after it.
    pub(crate) fn moves(&self, score: u8) -> Vec<(Move, Self)> {
        if self.is_over() {
            return Vec::new();
        }
        let passed = match self.throws_left {
            1 => Self {
                mover: self.mover.opposite(),
                throws_left: self.rules.throws(),
                ..self.clone()
            },
            left => Self { throws_left: left - 1, ..self.clone() },
        };
        let (home, last) = (usize::from(self.rules.spiral(self.mover)), self.squares.len() - 1);
        let mut moves = Vec::new();
        for from in (0..=last).filter(|&square| self.squares[square].last() == Some(&self.mover)) {
            let mut next = passed.clone();
            let stays = if from == home { self.squares[from].len() - 1 } else { 0 };
            let mut load = next.squares[from].split_off(stays);
            let turns_back =
                self.rules.stacks() == Stacks::Homeward && load.contains(&self.mover.opposite());
            let to = match (self.mover, turns_back) {
                (Colour::Red, false) | (Colour::Blue, true) => last.min(from + usize::from(score)),
                _ => from.saturating_sub(score.into()),
            };
            if to == 0 || to == last {
                load.retain(|&piece| piece == self.mover);
                next.squares[home].extend(load);
            } else if next.squares[to].last() == Some(&self.mover) {
                continue;
            } else {
                next.squares[to].extend(load);
            }
            moves.push((Move::new(from as u8, to as u8), next));
        }
        if moves.is_empty() {
            moves.push((Move::PASS, passed));
        }
        moves
    }

    pub(crate) fn perft(&self, depth: u32) -> u64 {
        let Some(less) = depth.checked_sub(1) else { return 1 };
        let turns = self.rules.dice().scores().flat_map(|(score, _)| self.moves(score));
        turns.map(|(_, next)| next.perft(less)).sum()
    }

    /// Whether the two hold the same, whatever the order under each top piece.
    pub(crate) fn matches(&self, position: &Position) -> bool {
        let summary = |stack: &Vec<Colour>| {
            (
                stack.last().copied(),
                stack.len(),
                stack.iter().filter(|&&piece| piece == Colour::Red).count(),
            )
        };
        let other = Self::of(position);
        (self.mover, self.throws_left) == (other.mover, other.throws_left)
            && self.squares.iter().map(summary).eq(other.squares.iter().map(summary))
    }
}
