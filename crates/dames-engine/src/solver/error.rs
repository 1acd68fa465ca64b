//! The ways in which a solve, or a look-up in a solution, can fail.

use alloc::vec::Vec;
use core::fmt;

use game_core::Localize;

/// Why a [`Solver`](crate::Solver) gave no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The game needs more memory than the limit.
    #[error(
        "solving this game needs {} MiB, and the memory limit is {} MiB",
        needed.div_ceil(1 << 20),
        limit >> 20
    )]
    TooLarge {
        /// The bytes that the solve would take.
        needed: u128,
        /// The limit, in bytes.
        limit: u64,
    },
    /// The game is within the limit, but the machine could not give that much memory.
    #[error("the machine has too little memory to solve this game")]
    OutOfMemory,
    /// The solver cannot handle this seating. There are more than two players, or two who do not
    /// sit opposite each other, or the board has no room for two players' pegs.
    #[error("exact values are for one player, or for two who face each other and fit the board")]
    Seats,
    /// The rules have an option that the solver does not know.
    #[error("the solver does not know one of these rules")]
    UnknownRule,
    /// The caller stopped the solve.
    #[error("the solve was cancelled")]
    Cancelled,
}

impl Localize for SolveError {
    fn fmt_french(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge { needed, limit } => write!(
                f,
                "résoudre ce jeu demande {} Mio, et la limite est de {} Mio",
                needed.div_ceil(1 << 20),
                limit >> 20
            ),
            Self::OutOfMemory => {
                f.write_str("la machine a trop peu de mémoire pour résoudre ce jeu")
            }
            Self::Seats => f.write_str(
                "les valeurs exactes sont pour un joueur, \
                 ou pour deux qui se font face et tiennent sur le plateau",
            ),
            Self::UnknownRule => f.write_str("le solveur ne connaît pas l'une de ces règles"),
            Self::Cancelled => f.write_str("la résolution a été annulée"),
        }
    }
}

/// Why a [`Solution`](crate::Solution) has no answer for a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LookupError {
    /// The position has other rules, seats or numbers of pegs than the game that was solved.
    #[error("the position has other rules, seats or pegs than the game that was solved")]
    OtherGame,
}

/// A progress callback, which the solver calls at intervals with the number of positions solved so
/// far. If the callback returns an error, the solver stops and returns that error.
pub(super) type CheckIn<'call> = &'call mut dyn FnMut(u64) -> Result<(), SolveError>;

/// Returns a list of `len` items, or an error where a plain allocation would abort.
pub(super) fn try_filled<T>(
    len: usize,
    make_item: impl FnMut() -> T,
) -> Result<Vec<T>, SolveError> {
    let mut list = Vec::new();
    list.try_reserve_exact(len).map_err(|_| SolveError::OutOfMemory)?;
    list.resize_with(len, make_item);
    Ok(list)
}
