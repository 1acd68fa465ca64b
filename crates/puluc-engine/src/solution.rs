//! Looks up positions and moves in a solved game.

use alloc::vec::Vec;
use core::fmt;

use puluc::{Colour, Move, Position, Rules};

use crate::table::{SURE_WIN, ValueTable};

/// Why a [`Solution`] has no answer for a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LookupError {
    /// The position belongs to a game with other rules.
    #[error("the position's rules are {found}, and the solution is for {solved}")]
    OtherRules {
        /// The rules that were solved.
        solved: Rules,
        /// The rules of the position.
        found: Rules,
    },
}

/// The chance to win under best play, for every position of one set of rules, to within 1e-6. A
/// [`Solver`](crate::Solver) makes it.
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
    table: ValueTable,
}

impl Solution {
    pub(crate) fn new(table: ValueTable) -> Self {
        Self { table }
    }

    /// Returns the rules that were solved.
    pub fn rules(&self) -> Rules {
        self.table.rules()
    }

    /// Returns the mover's chance to win, before or after the throw. Once the game is over it is 0
    /// or 1, for the [side to play](Position::side_to_play).
    ///
    /// ```
    /// use puluc::{Position, Rules};
    /// use puluc_engine::Solver;
    ///
    /// let rules = Rules::default().with_pieces(1)?;
    /// let chance = Solver::new(rules).solve()?.value(&Position::start(rules))?;
    /// assert_eq!(format!("{chance:.4}"), "0.5050");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`LookupError::OtherRules`] if the position has other rules than the solution.
    pub fn value(&self, position: &Position) -> Result<f64, LookupError> {
        match self.move_values(position)?.first() {
            Some(&(_, best_chance)) => Ok(best_chance),
            None => Ok(self.chance_before_throw(position)),
        }
    }

    /// Returns each legal move with the mover's chance to win after it, the best first. The list is
    /// empty before the throw. [`Solution`] has an example.
    ///
    /// # Errors
    ///
    /// Returns [`LookupError::OtherRules`] if the position has other rules than the solution.
    pub fn move_values(&self, position: &Position) -> Result<Vec<(Move, f64)>, LookupError> {
        if position.rules() != self.rules() {
            return Err(LookupError::OtherRules { solved: self.rules(), found: position.rules() });
        }
        let mut values = Vec::new();
        for legal_move in position.legal_moves() {
            let mut child = *position;
            child.play_unchecked(legal_move);
            let next_movers_chance = self.chance_before_throw(&child);
            let chance =
                if position.throws_again() { next_movers_chance } else { 1.0 - next_movers_chance };
            values.push((legal_move, chance));
        }
        values.sort_by(|(_, first), (_, second)| second.total_cmp(first));
        Ok(values)
    }

    /// Returns the chance of the side to play, in a position that awaits a throw or is over.
    fn chance_before_throw(&self, position: &Position) -> f64 {
        let mover = position.side_to_play();
        if let Some(winner) = position.winner() {
            return f64::from(winner == mover);
        }

        // The table has the value for the colour that has just moved, which it takes to be Red.
        let is_between_throws = self.rules().throws() == 2 && !position.throws_again();
        let last_mover = if is_between_throws { mover } else { mover.opposite() };
        let stored = if last_mover == Colour::Red { *position } else { position.mirrored() };
        let stored_value = self.table.value(&stored);
        let movers_value = if last_mover == mover { stored_value } else { -stored_value };
        f64::from(SURE_WIN + movers_value) / f64::from(2 * SURE_WIN)
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solution({})", self.rules())
    }
}
