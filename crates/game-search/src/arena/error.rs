use alloc::boxed::Box;
use core::error::Error;

/// Why a match was not played, or has no score.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ArenaError {
    /// The start already has its winner.
    #[error("this game is already decided")]
    Decided,
    /// The leads of a sequential test do not rise, or are more than 1,000 from 0.
    #[error("a sequential test needs two rising leads within 1000 of 0")]
    BadLeads,
    /// A sequential test was asked for in a game of one side.
    #[error("a sequential test needs two sides")]
    NoRival,
    /// A batched challenger did not give one move for each position.
    #[error("the challenger gave {found} moves for {positions} positions")]
    MoveCount {
        /// The positions that it was given.
        positions: usize,
        /// The moves that it gave.
        found: usize,
    },
    /// A batched challenger returned this error.
    #[error(transparent)]
    Aborted(Box<dyn Error + Send + Sync>),
}
