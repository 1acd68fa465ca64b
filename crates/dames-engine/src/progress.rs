//! Notices a stand-off, in which a colour shuffles because any advance would help a rival more.

use dames_chinoises::{Colour, HoleSet, Move, Position};
use game_core::support::after;

use crate::view::View;

/// How many moves in a row a colour may make without getting nearer to its goal than ever before.
const PATIENCE: u32 = 4;

/// How one colour has fared over the moves that an engine has chosen for it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Progress {
    /// Its pegs after the last of them. A position with any others is of another game.
    pegs: HoleSet,
    least_distance: i32,
    idle_moves: u32,
}

impl Progress {
    pub(crate) fn is_stalled(&self, position: &Position, mover: Colour) -> bool {
        self.pegs == position.pegs(mover) && self.idle_moves >= PATIENCE
    }

    pub(crate) fn note(&mut self, position: &Position, mover: Colour, chosen: Move) {
        let pegs = after(position, chosen).pegs(mover);
        let distance = pegs.iter_unordered().map(|peg| View::of(mover).distance(peg)).sum();
        *self = if self.pegs == position.pegs(mover) && distance >= self.least_distance {
            Self { pegs, idle_moves: self.idle_moves.saturating_add(1), ..*self }
        } else {
            Self { pegs, least_distance: distance, idle_moves: 0 }
        };
    }
}
