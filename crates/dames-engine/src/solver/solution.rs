//! Looks up positions and moves in a solved game.

use alloc::vec::Vec;
use core::{cmp::Reverse, fmt};

use dames_chinoises::{Colour, Move, Position, Rules};

use super::error::LookupError;
use super::geometry::Geometry;
use super::scope::Scope;
use super::solitaire::SolitaireTable;
use super::two_players::TwoPlayerTable;
use super::value::{Census, Value};

/// The values that one of the two methods has found.
pub(super) enum ValueTable {
    TwoPlayers(TwoPlayerTable),
    Solitaire(SolitaireTable),
}

/// The [`Value`] of every position of one game. A [`Solver`](crate::Solver) makes it.
pub struct Solution {
    pub(super) scope: Scope,
    pub(super) geometry: Geometry,
    pub(super) table: ValueTable,
}

impl Solution {
    /// Returns the rules that were solved.
    pub fn rules(&self) -> Rules {
        self.scope.rules
    }

    /// Returns whether a position belongs to the game that was solved.
    pub fn covers(&self, position: &Position) -> bool {
        Scope::of(position) == Some(self.scope)
    }

    /// Returns how many positions have each value.
    pub fn census(&self) -> Census {
        match &self.table {
            ValueTable::TwoPlayers(table) => table.census,
            ValueTable::Solitaire(table) => table.census,
        }
    }

    /// Returns the value of a position for the [side to play](Position::side_to_play).
    ///
    /// ```
    /// use dames_chinoises::{Colour, Position};
    /// use dames_engine::Solver;
    ///
    /// let start = Position::start_with("A".parse()?, Colour::A, "board=diamond-5".parse()?)?;
    /// let solution = Solver::for_position(&start)?.solve()?;
    /// assert_eq!(solution.value(&start)?.to_string(), "win 11");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`LookupError::OtherGame`] unless the solution [covers](Self::covers) the position.
    pub fn value(&self, position: &Position) -> Result<Value, LookupError> {
        if !self.covers(position) {
            return Err(LookupError::OtherGame);
        }
        Ok(self.value_for(position, position.side_to_play()))
    }

    /// Returns each legal move with the mover's value if it plays that move, the best first. A
    /// player who always takes the first move finishes a won game.
    ///
    /// ```
    /// use dames_chinoises::{Colour, Position};
    /// use dames_engine::{Solver, Value};
    ///
    /// let rules = "board=diamond-5".parse()?;
    /// let mut position = Position::start_with("A".parse()?, Colour::A, rules)?;
    /// let solution = Solver::for_position(&position)?.solve()?;
    /// let (best_move, value) = solution.move_values(&position)?[0];
    /// assert_eq!(value, Value::Win(11));
    /// position.play(best_move)?;
    /// assert_eq!(solution.value(&position)?, Value::Win(10));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`LookupError::OtherGame`] unless the solution [covers](Self::covers) the position.
    pub fn move_values(&self, position: &Position) -> Result<Vec<(Move, Value)>, LookupError> {
        if !self.covers(position) {
            return Err(LookupError::OtherGame);
        }
        let mut values = Vec::new();
        for legal_move in position.legal_moves() {
            let mut child = *position;
            child.play_unchecked(legal_move);
            let value = match self.value_for(&child, position.side_to_play()) {
                // A value counts the winner's moves alone, so this move counts only in a win.
                Value::Win(moves) => Value::Win(moves + 1),
                other => other,
            };
            values.push((legal_move, value));
        }
        values.sort_by_key(|&(legal_move, value)| (Reverse(value.preference()), legal_move));
        Ok(values)
    }

    /// Returns the value for either colour of a position that the solution covers.
    fn value_for(&self, position: &Position, colour: Colour) -> Value {
        let has_anyone_finished =
            position.seats().iter().any(|seat| position.place(seat).is_some());
        if has_anyone_finished {
            return match position.winner() {
                Some(winner) if winner == colour => Value::Win(0),
                Some(_) => Value::Loss(0),
                None => Value::Draw,
            };
        }

        let mover = position.side_to_play();
        let own_placing = self.geometry.placing_number(position, mover);
        let movers_value = match &self.table {
            ValueTable::Solitaire(table) => table.value(own_placing),
            ValueTable::TwoPlayers(table) => {
                let has_fewer_pegs = position.pegs(mover).len() != self.scope.pegs[0];
                let rival_placing = self.geometry.placing_number(position, mover.opposite());
                table.value(usize::from(has_fewer_pegs), own_placing, rival_placing)
            }
        };
        if colour == mover { movers_value } else { movers_value.for_rival() }
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solution({})", self.rules())
    }
}
