//! All the pieces that a score can move are found at once, by shifting the set of their squares.

use crate::{Colour, Moves, Position, Stacks, bits::Bits};

/// One colour's pieces, as sets of squares.
#[derive(Clone, Copy)]
pub(super) struct Runners {
    pub(super) rising: u32,
    pub(super) falling: u32,
    /// Those on the track, where no other of them may land.
    pub(super) blockers: u32,
}

impl Runners {
    #[inline]
    pub(super) fn free_to_move(self, score: u8) -> u32 {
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
    ///
    /// ```
    /// use puluc::{Move, Position};
    ///
    /// let position: Position = "4/-/R/-/-/-/-/-/-/-/5 R 3".parse()?;
    /// let moves: Vec<Move> = position.legal_moves().iter().collect();
    /// assert_eq!(moves, [Move::new(0, 3), Move::new(2, 5)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "generate_moves", alias = "moves")]
    #[inline]
    pub fn legal_moves(&self) -> Moves {
        // A finished position never holds a score.
        self.score().map_or(Moves::NONE, |score| self.moves_for(score))
    }

    #[inline]
    pub(super) fn runners(&self, colour: Colour) -> Runners {
        let own = self.tops[colour.index()];
        let turned = if self.rules.stacks() == Stacks::Homeward { own & self.laden } else { 0 };
        let rising = if colour == Colour::Red { own ^ turned } else { turned };
        Runners { rising, falling: own ^ rising, blockers: own & !(1 << self.rules.spiral(colour)) }
    }

    #[inline]
    pub(super) fn moves_for(&self, score: u8) -> Moves {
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
}
