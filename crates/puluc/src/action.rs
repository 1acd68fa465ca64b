//! A throw or a move, which are the two kinds of action in a game.

use core::{fmt, str::FromStr};

use game_core::text::{self, Excerpt};

use crate::{Move, ParseError};

/// A throw or a move. A `History` and the [`Game`](crate::Game) trait take a turn as these two
/// actions, one after the other.
///
/// ```
/// use puluc::{Action, Game, Move, Position};
///
/// let mut position = Position::default();
/// position.apply(Action::Throw(3))?;
/// position.apply(Action::Move(Move::new(0, 3)))?;
/// assert_eq!(position.to_string(), "4/-/-/R/-/-/-/-/-/-/5 B");
/// # Ok::<(), puluc::IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Action {
    /// The dice give this score. It is written as the number.
    Throw(u8),
    /// The mover uses the score.
    Move(Move),
}

impl Action {
    /// Returns the move, or `None` for a throw.
    #[inline]
    pub const fn to_move(self) -> Option<Move> {
        match self {
            Self::Move(chosen) => Some(chosen),
            Self::Throw(_) => None,
        }
    }
}

impl From<Move> for Action {
    #[inline]
    fn from(chosen: Move) -> Self {
        Self::Move(chosen)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Throw(score) => score.fmt(f),
            Self::Move(chosen) => chosen.fmt(f),
        }
    }
}

impl FromStr for Action {
    type Err = ParseError;

    /// Reads a bare number as a throw, and anything else as a move.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let word = text::content(text);
        let is_number = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
        if !is_number {
            return Ok(Self::Move(text.parse()?));
        }
        let score = text::read_number(word).ok_or(ParseError::NotAScore(Excerpt::new(word)))?;
        Ok(Self::Throw(score))
    }
}
