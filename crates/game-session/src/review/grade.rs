//! How bad a move was.

use core::fmt;

use game_core::Localize;

/// How much of its chance a move gave away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Grade {
    /// Under 5 points in 100.
    Good,
    /// 5 or more.
    Inaccuracy,
    /// 10 or more.
    Mistake,
    /// 20 or more.
    Blunder,
}

impl Grade {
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
        f.pad(["good", "inaccuracy", "mistake", "blunder"][*self as usize])
    }
}

impl Localize for Grade {
    fn fmt_french(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["bon", "imprécision", "erreur", "gaffe"][*self as usize])
    }
}
