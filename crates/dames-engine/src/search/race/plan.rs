//! A colour's planned way home.

use alloc::vec::Vec;

use dames_chinoises::{Move, Position};

use crate::evaluation::MOVE;

/// A line of one colour's own moves, planned as if nobody else moved.
#[derive(Clone, Debug, Default)]
pub(crate) struct Plan {
    pub(crate) moves: Vec<Move>,
    /// The estimate of the moves that are needed after these, in thousandths of a move. It is 0 if
    /// they get home.
    pub(super) rest: i32,
}

impl Plan {
    pub(super) fn gets_home(&self) -> bool {
        self.rest == 0 && !self.moves.is_empty()
    }

    pub(super) fn begins_with_one_of(&self, moves: &[Move]) -> bool {
        self.moves.first().is_some_and(|first| moves.contains(first))
    }

    /// Returns the length of the whole way home, in thousandths of a move.
    pub(super) fn to_go(&self) -> i32 {
        MOVE * self.moves.len() as i32 + self.rest
    }

    /// Returns the plan less its first move, if those moves still bring the mover home from here.
    pub(crate) fn continued(&self, position: &Position) -> Option<Self> {
        let mover = position.side_to_play();
        let moves = self.moves.get(1..)?.to_vec();
        let mut end = *position;
        for &next in &moves {
            end = end.with_mover(mover).ok()?;
            end.play(next).ok()?;
        }
        let is_home = end.place(mover).is_some();
        is_home.then_some(Self { moves, rest: 0 })
    }
}
