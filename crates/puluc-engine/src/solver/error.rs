//! The ways in which a solve can fail.

use alloc::vec::Vec;
use core::fmt;

use game_core::Localize;

/// Why a [`Solver`](crate::Solver) gave no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The rules need more memory than the limit. Nothing was allocated.
    #[error(
        "solving these rules needs {} MiB, and the memory limit is {} MiB",
        needed.div_ceil(1 << 20),
        limit >> 20
    )]
    TooLarge {
        /// The bytes that the solve would take.
        needed: u128,
        /// The limit, in bytes.
        limit: u64,
    },
    /// The rules are within the limit, but the machine could not give that much memory.
    #[error("the machine has too little memory to solve these rules")]
    OutOfMemory,
    /// The dice let some games go on for ever, or nearly, so the chances to win are not defined.
    #[error("with these dice some games need never end, so they have no exact solution")]
    Endless,
    /// The caller stopped the solve.
    #[error("the solve was cancelled")]
    Cancelled,
    /// The rules have an option that the solver does not know.
    #[error("the solver does not know one of these rules")]
    UnknownRule,
}

impl Localize for SolveError {
    fn fmt_french(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge { needed, limit } => write!(
                f,
                "résoudre ces règles demande {} Mio, et la limite est de {} Mio",
                needed.div_ceil(1 << 20),
                limit >> 20
            ),
            Self::OutOfMemory => {
                f.write_str("la machine a trop peu de mémoire pour résoudre ces règles")
            }
            Self::Endless => f.write_str(
                "avec ces dés certaines parties peuvent ne jamais finir, \
                 et n'ont pas de solution exacte",
            ),
            Self::Cancelled => f.write_str("la résolution a été annulée"),
            Self::UnknownRule => f.write_str("le solveur ne connaît pas l'une de ces règles"),
        }
    }
}

/// A callback that a long job calls now and then. If it returns an error, the job ends with that.
pub(super) type CheckIn<'call> = &'call mut dyn FnMut() -> Result<(), SolveError>;

/// Does what [`Vec::with_capacity`] does, but returns an error where that would abort.
pub(super) fn try_with_capacity<T>(capacity: usize) -> Result<Vec<T>, SolveError> {
    let mut list = Vec::new();
    list.try_reserve_exact(capacity).map_err(|_| SolveError::OutOfMemory)?;
    Ok(list)
}
