//! The two roles in a match, and the games that either loses by a fault.

use alloc::sync::Arc;
use core::{error::Error, fmt, time::Duration};

use game_core::{Localize, Player};

/// One of the two contenders of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// The contender that is measured. It takes each seat or team in turn.
    Challenger,
    /// The contender that takes all the other seats.
    Opponent,
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Challenger => "challenger",
            Self::Opponent => "opponent",
        })
    }
}

/// A game that a contender lost because its chooser failed, or chose an illegal move.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Forfeit {
    /// The game's number, from 0.
    pub game: u64,
    /// The contender at fault.
    pub role: Role,
    /// The seat that was to move.
    pub seat: Player,
    /// What went wrong. The cause in a [`ChooseError::Failed`](crate::ChooseError::Failed) is kept
    /// as it is, so it can be downcast.
    pub cause: Arc<dyn Error + Send + Sync>,
}

/// The cause for a chooser to [fail with](crate::ChooseError::failed) when its time has run out.
/// The game's record then shows a time-out. Any other forfeit is recorded as a resignation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it gave no move within {} ms", .0.as_millis())]
pub struct TimedOut(pub Duration);

impl Localize for TimedOut {
    fn fmt_french(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "il n'a pas joué en {} ms", self.0.as_millis())
    }
}
