//! Checks one move, and explains a refusal.

use crate::{Colour, IllegalMove, Move, ParseError, Position};

impl Position {
    /// Whether a move is legal.
    #[inline]
    pub fn is_legal(&self, candidate: Move) -> bool {
        self.legal_moves().contains(candidate)
    }

    /// Checks a move without playing it.
    ///
    /// # Errors
    ///
    /// Returns an [`IllegalMove`] that names the cause, such as [`IllegalMove::NotThrown`],
    /// [`IllegalMove::NoPiece`] or [`IllegalMove::WrongDestination`].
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
    /// Returns [`ParseError::Illegal`] if the move is illegal, and another [`ParseError`] if the
    /// text is malformed.
    pub fn read_move(&self, text: &str) -> Result<Move, ParseError> {
        let candidate = text.parse()?;
        self.check(candidate)?;
        Ok(candidate)
    }

    fn why_illegal(&self, candidate: Move) -> IllegalMove {
        let Some(score) = self.score() else {
            return if self.is_over() { IllegalMove::GameOver } else { IllegalMove::NotThrown };
        };
        let Some((from, wanted)) = candidate.ends() else { return IllegalMove::NeedlessPass };
        if from.max(wanted) > self.rules.spiral(Colour::Blue) && self.owner_at(from).is_none() {
            return IllegalMove::NoSquare(from.max(wanted));
        }
        match self.owner_at(from) {
            None => IllegalMove::NoPiece(from),
            Some(owner) if owner != self.turn => IllegalMove::NotYourPiece { square: from, owner },
            Some(_) => match self.legal_moves().landing(from) {
                to if to == wanted => IllegalMove::SquareTaken(to),
                to => IllegalMove::WrongDestination { score, from, to },
            },
        }
    }
}
