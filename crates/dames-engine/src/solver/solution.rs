use alloc::vec::Vec;
use core::{cmp::Reverse, fmt};

use dames_chinoises::{Colour, Move, Position, Rules};

use super::{LookupError, Scope, duel::Duel, geometry::Geometry, solitaire::Solitaire};

/// How a game ends for one player when both play their best. The number is the winner's moves
/// until it has finished, if it hurries and the loser holds out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// The player finishes first. In solitaire the number is the fewest moves that remain.
    Win(u32),
    /// Neither can force a finish.
    Draw,
    /// The rival finishes first.
    Loss(u32),
}

impl Value {
    /// 1 for a win, a half for a draw and 0 for a loss.
    pub const fn chance(self) -> f64 {
        match self {
            Self::Win(_) => 1.0,
            Self::Draw => 0.5,
            Self::Loss(_) => 0.0,
        }
    }

    fn merit(self) -> i64 {
        match self {
            Self::Win(moves) => i64::MAX - i64::from(moves),
            Self::Draw => 0,
            Self::Loss(moves) => i64::MIN + i64::from(moves),
        }
    }
}

/// `win 12`, `draw` or `loss 11`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(moves) => write!(f, "win {moves}"),
            Self::Draw => write!(f, "draw"),
            Self::Loss(moves) => write!(f, "loss {moves}"),
        }
    }
}

/// Every placing of the pegs, counted by its value for the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// It wins, and has yet to finish.
    pub wins: u64,
    /// It loses, or the rival alone has already finished.
    pub losses: u64,
    /// Neither can force a finish.
    pub draws: u64,
    /// It has already finished, whether or not the rival has.
    pub finished: u64,
}

pub(super) enum Table {
    Duel(Duel),
    Solitaire(Solitaire),
}

/// The [`Value`] of every position of one game. A [`Solver`](super::Solver) makes it.
pub struct Solution {
    pub(super) scope: Scope,
    pub(super) geometry: Geometry,
    pub(super) table: Table,
}

impl Solution {
    /// The rules that were solved.
    pub fn rules(&self) -> Rules {
        self.scope.rules
    }

    /// Whether it has the value of this position.
    pub fn covers(&self, position: &Position) -> bool {
        Scope::of(position) == Some(self.scope)
    }

    /// How many placings have each value.
    pub fn census(&self) -> Census {
        match &self.table {
            Table::Duel(duel) => duel.census,
            Table::Solitaire(solitaire) => solitaire.census,
        }
    }

    /// The value for the [side to play](Position::side_to_play).
    ///
    /// # Errors
    ///
    /// The position is of another game.
    pub fn value(&self, position: &Position) -> Result<Value, LookupError> {
        let value =
            self.covers(position).then(|| self.value_for(position, position.side_to_play()));
        value.ok_or(LookupError::OtherGame)
    }

    /// Each legal move with the mover's value if it plays that, the best first. Always playing the
    /// first finishes a won game.
    ///
    /// # Errors
    ///
    /// The position is of another game.
    pub fn move_values(&self, position: &Position) -> Result<Vec<(Move, Value)>, LookupError> {
        self.value(position)?;
        let valued = |candidate: Move| {
            let mut child = *position;
            child.play_unchecked(candidate);
            match self.value_for(&child, position.side_to_play()) {
                Value::Win(moves) => (candidate, Value::Win(moves + 1)),
                other => (candidate, other),
            }
        };
        let mut values: Vec<(Move, Value)> =
            position.legal_moves().into_iter().map(valued).collect();
        values.sort_by_key(|&(candidate, value)| (Reverse(value.merit()), candidate));
        Ok(values)
    }

    fn value_for(&self, position: &Position, colour: Colour) -> Value {
        let mover = position.side_to_play();
        if position.seats().iter().any(|seat| position.place(seat).is_some()) {
            let result =
                |winner: Colour| if winner == colour { Value::Win(0) } else { Value::Loss(0) };
            return position.winner().map_or(Value::Draw, result);
        }
        let number = |colour: Colour| self.geometry.number_of(position, colour);
        let value = match &self.table {
            Table::Solitaire(solitaire) => solitaire.value(number(mover)),
            Table::Duel(duel) => {
                let side = usize::from(position.pegs(mover).len() != self.scope.pegs[0]);
                duel.value(side, number(mover), number(mover.opposite()))
            }
        };
        match value {
            Value::Win(moves) if colour != mover => Value::Loss(moves),
            Value::Loss(moves) if colour != mover => Value::Win(moves),
            _ => value,
        }
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solution({})", self.rules())
    }
}
