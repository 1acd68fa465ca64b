//! All the pieces that a score can move are found at once, by shifting the set of their squares.

use game_core::PerftTooDeep;

use crate::{Colour, Moves, Position, Stacks, bits::Bits};

/// Each distinct score once, then zeros.
type Scores = [u8; 5];

/// One colour's pieces, as sets of squares.
#[derive(Clone, Copy)]
struct Runners {
    rising: u32,
    falling: u32,
    /// Those on the track, where no other of them may land.
    blockers: u32,
}

impl Runners {
    #[inline]
    fn free_to_move(self, score: u8) -> u32 {
        self.rising & !(self.blockers >> score) | self.falling & !(self.blockers << score)
    }

    /// Without any piece of the track that stands where an enemy lands.
    #[inline]
    fn after_landing(self, square: u8) -> Self {
        let kept = !(self.blockers & 1 << square);
        Self {
            rising: self.rising & kept,
            falling: self.falling & kept,
            blockers: self.blockers & kept,
        }
    }

    /// The moves for all scores together, passes included. A colour with no runner has lost.
    #[inline(always)]
    fn count_turns(self, scores: &Scores) -> u64 {
        // With no origin, `max` leaves one bit for the pass.
        let [a, b, c, d, e] =
            scores.map(|score| u64::from(self.free_to_move(score).max(1)) * u64::from(score != 0));
        // A dependent crate has no instruction to count bits with, so two sets share each count.
        let count = (a | b << 32).count_ones() + (c | d << 32).count_ones() + e.count_ones();
        if self.rising | self.falling == 0 { 0 } else { count.into() }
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
    fn runners(&self, colour: Colour) -> Runners {
        let own = self.tops[colour.index()];
        let turned = if self.rules.stacks() == Stacks::Homeward { own & self.laden } else { 0 };
        let rising = if colour == Colour::Red { own ^ turned } else { turned };
        Runners { rising, falling: own ^ rising, blockers: own & !(1 << self.rules.spiral(colour)) }
    }

    #[inline]
    fn moves_for(&self, score: u8) -> Moves {
        let runners = self.runners(self.turn);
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
        let mut scores = self.rules.dice().possible();
        self.count_turns_with(&[(); 5].map(|()| scores.next().unwrap_or(0)), depth)
    }

    fn count_turns_with(&self, scores: &Scores, depth: u32) -> u64 {
        if self.is_over() {
            return 0;
        }
        if depth == 1 {
            return self.runners(self.turn).count_turns(scores);
        }
        let (mut total, repliers) = (0, self.runners(self.turn.opposite()));
        for score in self.rules.dice().possible() {
            for next in self.moves_for(score) {
                total += if depth == 2 {
                    // A move changes the other side's runners only where it lands.
                    repliers.after_landing(next.destination().unwrap_or(0)).count_turns(scores)
                } else {
                    let mut child = *self;
                    child.play_unchecked(next);
                    child.count_turns_with(scores, depth - 1)
                };
            }
        }
        total
    }
}
