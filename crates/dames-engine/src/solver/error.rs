use core::fmt;

use game_core::Localize;

/// Why there is no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The game needs more memory than the limit.
    #[error("solving this game needs {} MiB, and the memory limit is {} MiB", needed.div_ceil(1 << 20), limit >> 20)]
    TooLarge {
        /// The bytes that it would take.
        needed: u128,
        /// The limit, in bytes.
        limit: u64,
    },
    /// The game is within the limit, and the machine could not give that much.
    #[error("the machine has too little memory to solve this game")]
    OutOfMemory,
    /// The game is neither solitaire nor for two who face each other.
    #[error("exact values are for one player, or for two who face each other and fit the board")]
    Seats,
    /// The rules have an option that the solver does not know.
    #[error("the solver does not know one of these rules")]
    UnknownRule,
    /// The caller stopped it.
    #[error("the solve was cancelled")]
    Cancelled,
}

impl Localize for SolveError {
    fn fmt_french(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooLarge { needed, limit } => {
                let (needed, limit) = (needed.div_ceil(1 << 20), limit >> 20);
                return write!(f, "résoudre ce jeu demande {needed} Mio, et la limite est de {limit} Mio");
            }
            Self::OutOfMemory => "la machine a trop peu de mémoire pour résoudre ce jeu",
            Self::Seats => "les valeurs exactes sont pour un joueur, ou pour deux qui se font face et tiennent sur le plateau",
            Self::UnknownRule => "le solveur ne connaît pas l'une de ces règles",
            Self::Cancelled => "la résolution a été annulée",
        })
    }
}

/// Why a solution has no answer for a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LookupError {
    /// The position has other rules, seats or numbers of pegs than the game that was solved.
    #[error("the position has other rules, seats or pegs than the game that was solved")]
    OtherGame,
}
