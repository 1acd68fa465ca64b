//! The grades that a review gives to moves.

use core::fmt;

use game_core::Localize;

/// How bad a move was, by how much of its player's chance to finish first it gave away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Grade {
    /// The move gave away less than 5 percentage points.
    Good,
    /// The move gave away 5 percentage points or more.
    Inaccuracy,
    /// The move gave away 10 percentage points or more.
    Mistake,
    /// The move gave away 20 percentage points or more.
    Blunder,
}

impl Grade {
    /// Returns the grade of a move that gave away this much chance, from 0 to 1.
    pub(super) fn of_loss(loss: f64) -> Self {
        match loss {
            0.2.. => Self::Blunder,
            0.1.. => Self::Mistake,
            0.05.. => Self::Inaccuracy,
            _ => Self::Good,
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        })
    }
}

impl Localize for Grade {
    fn fmt_french(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Good => "bon",
            Self::Inaccuracy => "imprécision",
            Self::Mistake => "erreur",
            Self::Blunder => "gaffe",
        })
    }
}
