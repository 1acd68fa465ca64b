//! The ways in which a match can fail.

use alloc::boxed::Box;
use core::error::Error;

/// Why a match was not played, or has no score.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ArenaError {
    /// A player has already finished first in the start position.
    #[error("this game is already decided")]
    Decided,
    /// A sequential test's low lead is not below its high one, or either is over 1,000 Elo from 0.
    #[error("a sequential test needs two rising leads within 1000 of 0")]
    BadLeads,
    /// A sequential test was asked for in a game of one side.
    #[error("a sequential test needs two sides")]
    NoRival,
    /// A batched challenger did not give one move for each position.
    #[error("the challenger gave {found} moves for {positions} positions")]
    MoveCount {
        /// The number of positions that it was given.
        positions: usize,
        /// The number of moves that it gave.
        found: usize,
    },
    /// A batched challenger returned this error.
    #[error(transparent)]
    Aborted(Box<dyn Error + Send + Sync>),
}
