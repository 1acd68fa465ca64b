//! The entries that a game is made of, and the errors of playing one.

use crate::{Game, Ruling, RulingError, Turn};

/// Why a [`History`](crate::History) refused an action. `E` is the game's own
/// [`Error`](Game::Error).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum PlayError<E> {
    /// The rules forbid the action, or its text cannot be read. The game's own error says which.
    #[error(transparent)]
    Illegal(E),
    /// The game has reached its move limit, which the variant holds.
    #[error("the game stopped unfinished at its limit of {0} moves")]
    LimitReached(u32),
    /// The ruling is refused, or an earlier ruling has ended the game.
    #[error(transparent)]
    Ruling(RulingError),
}

/// One thing that happened in a game. `A` is the game's [`Action`](Game::Action).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Entry<A> {
    /// A player moved, or the dice were thrown.
    Action(A),
    /// Something happened that the board does not decide, such as a resignation.
    Ruling(Ruling),
}

impl<A> Entry<A> {
    /// Returns the action, or `None` if this is a ruling.
    pub fn action(self) -> Option<A> {
        match self {
            Self::Action(action) => Some(action),
            Self::Ruling(_) => None,
        }
    }

    /// Returns whether this is a move or the throw before one. A forfeited turn counts as a move.
    pub(crate) fn is_part_of_move(&self) -> bool {
        matches!(self, Self::Action(_) | Self::Ruling(Ruling::Forfeit))
    }

    /// Returns whether this is an outcome of chance when it is played in this position.
    pub(crate) fn is_throw_in(&self, position: &impl Game) -> bool {
        matches!(self, Self::Action(_)) && position.turn() == Turn::Chance
    }

    /// Returns whether this counts as a move when it is played in this position.
    pub(crate) fn is_move_in(&self, position: &impl Game) -> bool {
        self.is_part_of_move() && !self.is_throw_in(position)
    }
}
