//! Checks one move, and explains a refusal.

use crate::{Colour, IllegalMove, Move, ParseError, Position};

impl Position {
    /// Returns whether a move is legal. To learn why it is not, use [`check`](Self::check).
    ///
    /// ```
    /// use puluc::{Move, Position};
    ///
    /// let position: Position = "5/-/-/-/-/-/-/-/-/-/5 R 3".parse()?;
    /// assert!(position.is_legal(Move::new(0, 3)));
    /// assert!(!position.is_legal(Move::new(0, 2)));
    /// # Ok::<(), puluc::ParseError>(())
    /// ```
    #[inline]
    pub fn is_legal(&self, candidate: Move) -> bool {
        self.legal_moves().contains(candidate)
    }

    /// Checks a move without playing it.
    ///
    /// ```
    /// use puluc::{IllegalMove, Move, Position};
    ///
    /// assert_eq!(Position::default().check(Move::new(0, 3)), Err(IllegalMove::NotThrown));
    /// ```
    ///
    /// # Errors
    ///
    /// Returns the first of these that applies:
    ///
    /// - [`IllegalMove::GameOver`] after the end, or [`IllegalMove::NotThrown`] before the throw.
    /// - [`IllegalMove::NeedlessPass`] for a pass when a piece can move.
    /// - [`IllegalMove::NoSquare`], [`IllegalMove::NoPiece`] or [`IllegalMove::NotYourPiece`] if
    ///   the mover has no piece to move on the origin.
    /// - [`IllegalMove::WrongDestination`] if the score leads elsewhere.
    /// - [`IllegalMove::SquareTaken`] if the mover is already on top there.
    #[inline]
    pub fn check(&self, candidate: Move) -> Result<(), IllegalMove> {
        if self.is_legal(candidate) { Ok(()) } else { Err(self.why_illegal(candidate)) }
    }

    /// Reads a move as a person types it, and checks it.
    ///
    /// ```
    /// use puluc::{Position, Rules};
    ///
    /// let position = Position::parse("5/-/-/-/-/-/-/-/-/-/5 R 3", Rules::default())?;
    /// assert_eq!(position.read_move("0 – 3")?.to_string(), "0-3");
    /// assert_eq!(
    ///     position.read_move("0-2").unwrap_err().to_string(),
    ///     "a score of 3 takes the piece on square 0 to square 3",
    /// );
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`ParseError::Illegal`] if the move is illegal. A malformed text gives
    /// [`ParseError::NotAMove`], [`ParseError::NotASquare`] or [`ParseError::TooLong`].
    pub fn read_move(&self, text: &str) -> Result<Move, ParseError> {
        let candidate = text.parse()?;
        self.check(candidate)?;
        Ok(candidate)
    }

    /// Returns the reason why a move is refused. The move must be illegal.
    fn why_illegal(&self, candidate: Move) -> IllegalMove {
        let Some(score) = self.score() else {
            return if self.is_over() { IllegalMove::GameOver } else { IllegalMove::NotThrown };
        };
        let Some((from, wanted)) = candidate.ends() else { return IllegalMove::NeedlessPass };

        let Some(owner) = self.owner_at(from) else {
            let highest = from.max(wanted);
            if highest > self.rules.spiral(Colour::Blue) {
                return IllegalMove::NoSquare(highest);
            }
            return IllegalMove::NoPiece(from);
        };
        if owner != self.turn {
            return IllegalMove::NotYourPiece { square: from, owner };
        }

        let to = self.legal_moves().landing(from);
        if to == wanted {
            IllegalMove::SquareTaken(to)
        } else {
            IllegalMove::WrongDestination { score, from, to }
        }
    }
}
