use alloc::vec::Vec;
use core::fmt;

use puluc::{Colour, Move, Position, Rules};

use crate::table::{SURE_WIN, Table};

/// Why a solution has no answer for a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LookupError {
    /// The position is of a game with other rules.
    #[error("the position's rules are {found}, and the solution is for {solved}")]
    OtherRules {
        /// The rules that were solved.
        solved: Rules,
        /// The rules of the position.
        found: Rules,
    },
}

/// The chance to win under best play, for every position of one set of rules, to within 1e-6.
///
/// ```
/// use puluc::{Position, Rules};
/// use puluc_engine::Solver;
///
/// let rules = Rules::default().with_pieces(2)?;
/// let solution = Solver::new(rules).solve()?;
/// let position = Position::parse("1/-/-/R/-/B/-/-/-/-/0 R 2", rules)?;
/// assert_eq!(solution.move_values(&position)?[0], ("3-5".parse()?, 1.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solution {
    table: Table,
}

impl Solution {
    pub(crate) fn new(table: Table) -> Self {
        Self { table }
    }

    /// The rules that were solved.
    pub fn rules(&self) -> Rules {
        self.table.index.rules
    }

    /// The mover's chance to win, before or after the throw. Once the game is over it is 0 or 1,
    /// for the [side to play](Position::side_to_play).
    ///
    /// # Errors
    ///
    /// The position has other rules.
    pub fn value(&self, position: &Position) -> Result<f64, LookupError> {
        let best = self.move_values(position)?.first().map(|&(_, value)| value);
        Ok(best.unwrap_or_else(|| self.value_before_throw(position)))
    }

    /// Each legal move with the mover's chance to win after it, the best first. There are none
    /// before the throw.
    ///
    /// # Errors
    ///
    /// The position has other rules.
    pub fn move_values(&self, position: &Position) -> Result<Vec<(Move, f64)>, LookupError> {
        if position.rules() != self.rules() {
            return Err(LookupError::OtherRules { solved: self.rules(), found: position.rules() });
        }
        let valued = |candidate: Move| {
            let mut child = *position;
            child.play_unchecked(candidate);
            let value = self.value_before_throw(&child);
            (candidate, if position.throws_again() { value } else { 1.0 - value })
        };
        let mut values: Vec<(Move, f64)> = position.legal_moves().into_iter().map(valued).collect();
        values.sort_by(|a, b| b.1.total_cmp(&a.1));
        Ok(values)
    }

    fn value_before_throw(&self, position: &Position) -> f64 {
        let mover = position.side_to_play();
        if let Some(winner) = position.winner() {
            return f64::from(winner == mover);
        }
        let is_mid_turn = self.rules().throws() == 2 && !position.throws_again();
        let last_mover = if is_mid_turn { mover } else { mover.opposite() };
        let seen = if last_mover == Colour::Red { *position } else { position.mirrored() };
        let value = self.table.value(&seen);
        f64::from(if is_mid_turn { SURE_WIN + value } else { SURE_WIN - value })
            / f64::from(2 * SURE_WIN)
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solution({})", self.rules())
    }
}
