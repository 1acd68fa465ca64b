//! Generates moves. All the pieces that a score can move are found at once, by shifting the set of
//! their squares.
//!
//! A *score* is the number of squares that a throw lets a piece move. A *pile* is the pieces on one
//! square. The colour on top holds it, and the other colour's pieces in it are *prisoners*. A piece
//! is *waiting* while it is on its spiral, the end square from which it enters the track.

use crate::{Colour, Moves, Position, Stacks, bit_set::BitSet};

/// The squares where one colour is on top or waiting, as sets with a bit for each square.
#[derive(Clone, Copy)]
pub(super) struct PieceSets {
    /// The squares whose pieces run towards the higher numbers.
    pub(super) rising: u32,
    /// The squares whose pieces run towards the lower numbers.
    pub(super) falling: u32,
    /// The squares of the track that the colour holds. None of its other pieces may land there.
    pub(super) blockers: u32,
}

impl PieceSets {
    /// Returns the squares whose pieces can move by a score without landing on a blocker.
    #[inline]
    pub(super) fn free_to_move(self, score: u8) -> u32 {
        let free_rising = self.rising & !(self.blockers >> score);
        let free_falling = self.falling & !(self.blockers << score);
        free_rising | free_falling
    }
}

impl Position {
    /// Returns the number of [legal moves](Self::legal_moves), which is 0 before the throw.
    ///
    /// ```
    /// use puluc::Position;
    ///
    /// let mut position = Position::default();
    /// assert_eq!(position.count_moves(), 0);
    /// position.throw(3)?;
    /// assert_eq!(position.count_moves(), 1);
    /// # Ok::<(), puluc::IllegalMove>(())
    /// ```
    #[inline]
    pub fn count_moves(&self) -> usize {
        self.legal_moves().len()
    }

    /// Returns the legal moves for the score that was thrown. If no piece can move, the only one is
    /// the pass. Before the throw and once the game is over, there are none.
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

    /// Returns the squares of a colour's pieces, split by the direction in which they run.
    #[inline]
    pub(super) fn piece_sets(&self, colour: Colour) -> PieceSets {
        let own = self.tops[colour.index()];
        let running_back =
            if self.rules.stacks() == Stacks::Homeward { own & self.with_prisoners } else { 0 };
        // Red runs up the board and Blue down it. Under `stacks=homeward`, a pile with prisoners
        // runs the other way, back to its owner's spiral.
        let rising = if colour == Colour::Red { own ^ running_back } else { running_back };
        PieceSets {
            rising,
            falling: own ^ rising,
            blockers: own & !(1 << self.rules.spiral(colour)),
        }
    }

    /// Returns the moves that the mover would have with a score. The game must not be over.
    #[inline]
    pub(super) fn moves_for(&self, score: u8) -> Moves {
        let pieces = self.piece_sets(self.turn);
        let origins = pieces.free_to_move(score);
        Moves {
            origins: BitSet(origins),
            rising: BitSet(pieces.rising),
            score,
            last_square: self.rules.spiral(Colour::Blue),
            must_pass: origins == 0,
        }
    }
}
