//! The exact value of a position, and the count of a game's positions by their values.

use core::fmt;

/// How a game ends for one player when both play their best.
///
/// The number counts the winner's moves until it has finished, if the winner hurries and the loser
/// holds out for as long as it can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// The player finishes first. In solitaire the number is the fewest moves that remain.
    Win(u32),
    /// Neither player can force a finish.
    Draw,
    /// The rival finishes first.
    Loss(u32),
}

impl Value {
    /// Returns 1 for a win, a half for a draw and 0 for a loss.
    ///
    /// ```
    /// use dames_engine::Value;
    ///
    /// assert_eq!(Value::Win(12).chance(), 1.0);
    /// assert_eq!(Value::Draw.chance(), 0.5);
    /// ```
    pub const fn chance(self) -> f64 {
        match self {
            Self::Win(_) => 1.0,
            Self::Draw => 0.5,
            Self::Loss(_) => 0.0,
        }
    }

    /// Returns the value of the same position for the other player.
    pub(super) fn for_rival(self) -> Self {
        match self {
            Self::Win(moves) => Self::Loss(moves),
            Self::Draw => Self::Draw,
            Self::Loss(moves) => Self::Win(moves),
        }
    }

    /// Returns a number that is higher for a better value. A quick win is better than a slow one,
    /// and a slow loss is better than a quick one.
    pub(super) fn preference(self) -> i64 {
        match self {
            Self::Win(moves) => i64::MAX - i64::from(moves),
            Self::Draw => 0,
            Self::Loss(moves) => i64::MIN + i64::from(moves),
        }
    }
}

/// Writes a value as `win 12`, `draw` or `loss 11`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(moves) => write!(f, "win {moves}"),
            Self::Draw => write!(f, "draw"),
            Self::Loss(moves) => write!(f, "loss {moves}"),
        }
    }
}

/// Every way to place the pegs of a game, counted by its value for the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// The positions in which the mover wins, and has yet to finish.
    pub wins: u64,
    /// The positions in which the mover loses, or in which only the rival has already finished.
    pub losses: u64,
    /// The positions in which neither player can force a finish.
    pub draws: u64,
    /// The positions in which the mover has already finished, whether or not the rival has.
    pub finished: u64,
}
