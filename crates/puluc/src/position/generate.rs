//! All the pieces that a score can move are found at once, by shifting the set of their squares.

use game_core::PerftTooDeep;

use crate::{Colour, Moves, Position, Stacks, bits::Bits};

/// The mover's pieces, as sets of squares.
#[derive(Clone, Copy)]
struct Runners {
    rising: u32,
    falling: u32,
    /// The mover's pieces on the track, where no other may land.
    blockers: u32,
}

impl Runners {
    #[inline]
    fn free_to_move(self, score: u8) -> u32 {
        self.rising & !(self.blockers >> score) | self.falling & !(self.blockers << score)
    }
}

impl Position {
    /// The number of legal moves. It is 0 before the throw.
    #[inline]
    pub fn count_moves(&self) -> usize {
        self.legal_moves().len()
    }

    /// The legal moves for the score that was thrown: a pass alone if no piece can move, and none
    /// before the throw or once the game is over.
    #[inline]
    pub fn legal_moves(&self) -> Moves {
        // A finished position never holds a score.
        self.score().map_or(Moves::NONE, |score| self.moves_for(score))
    }

    /// Counts the ways to play `depth` more whole turns, taking each distinct score once.
    ///
    /// ```
    /// use puluc::{Position, Rules};
    ///
    /// assert_eq!(Position::start(Rules::default()).perft(3), Ok(221));
    /// ```
    ///
    /// # Errors
    ///
    /// The depth is past [`game_core::MAX_PERFT_DEPTH`].
    pub fn perft(&self, depth: u32) -> Result<u64, PerftTooDeep> {
        game_core::perft(self, depth)
    }

    #[inline]
    fn runners(&self) -> Runners {
        let own = self.tops[self.turn.index()];
        let turned = if self.rules.stacks() == Stacks::Homeward { own & self.laden } else { 0 };
        let rising = if self.turn == Colour::Red { own ^ turned } else { turned };
        Runners {
            rising,
            falling: own ^ rising,
            blockers: own & !(1 << self.rules.spiral(self.turn)),
        }
    }

    #[inline]
    fn moves_for(&self, score: u8) -> Moves {
        let runners = self.runners();
        let origins = runners.free_to_move(score);
        Moves {
            origins: Bits(origins),
            rising: Bits(runners.rising),
            score,
            last_square: self.rules.spiral(Colour::Blue),
            must_pass: origins == 0,
        }
    }

    /// Perft from before the throw, for a depth of at least 1, without a step for the throw.
    pub(crate) fn count_turns(&self, depth: u32) -> u64 {
        if depth == 1 || self.is_over() {
            return self.count_last_turns();
        }
        let mut total = 0;
        for score in self.rules.dice().possible() {
            for next in self.moves_for(score) {
                let mut child = *self;
                child.play_unchecked(next);
                total += if depth == 2 {
                    child.count_last_turns()
                } else {
                    child.count_turns(depth - 1)
                };
            }
        }
        total
    }

    #[inline(always)]
    fn count_last_turns(&self) -> u64 {
        if self.is_over() {
            return 0;
        }
        let runners = self.runners();
        // With no origin, `max` leaves one bit for the pass.
        let count = |score: u8| u64::from(runners.free_to_move(score).max(1).count_ones());
        self.rules.dice().possible().map(count).sum()
    }
}
