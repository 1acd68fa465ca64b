//! Notices a stand-off, in which a colour shuffles because any advance would help a rival more.

use alloc::vec::Vec;

use dames_chinoises::{Colour, History, HoleSet, Move, Position};
use game_core::Game;

use crate::conduct::prefer;
use crate::view::View;

/// How many moves in a row a colour may make without getting nearer to its goal than ever before.
const PATIENCE: u32 = 4;

/// How one colour has fared over its moves so far.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct StallWatch {
    /// Its pegs after the last of them. A position with any others is of another game.
    pegs: HoleSet,
    least_distance: i32,
    idle_moves: u32,
    last_move: Option<Move>,
}

impl StallWatch {
    pub(crate) fn of_game(game: &History, colour: Colour) -> Self {
        let mut watch = Self::default();
        let own = game.steps().filter(|(before, _)| before.mover() == Some(colour));
        own.for_each(|(before, played)| watch.note(&before, colour, played));
        watch
    }

    pub(crate) fn is_stalled(&self, position: &Position, mover: Colour) -> bool {
        self.pegs == position.pegs(mover) && self.idle_moves >= PATIENCE
    }

    /// The move that would take back the colour's last one.
    pub(crate) fn undoing_move(&self, position: &Position, mover: Colour) -> Option<Move> {
        if self.pegs != position.pegs(mover) {
            return None;
        }
        let (from, to) = self.last_move?.ends()?;
        Some(Move::new(to, from))
    }

    pub(crate) fn note(&mut self, position: &Position, mover: Colour, chosen: Move) {
        let pegs = position.after(chosen).pegs(mover);
        let distance = View::of(position, mover).total(pegs);
        let last_move = Some(chosen);
        *self = if self.pegs == position.pegs(mover) && distance >= self.least_distance {
            Self { pegs, idle_moves: self.idle_moves.saturating_add(1), last_move, ..*self }
        } else {
            Self { pegs, least_distance: distance, idle_moves: 0, last_move }
        };
    }
}

/// Keeps the moves that advance. Where none does, as when a rival has parked in the goal, it keeps
/// those that give up the least, so that the pegs wait where they are.
pub(crate) fn keep_advances(position: &Position, mover: Colour, moves: &mut Vec<Move>) {
    let view = View::of(position, mover);
    let most = moves.iter().map(|&candidate| view.gain(candidate)).max().unwrap_or(0);
    prefer(moves, |candidate| view.gain(candidate) >= most.min(1));
}
