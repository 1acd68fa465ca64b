//! Notices a stand-off, in which a colour shuffles because any advance would help a rival more.
//!
//! Here an *advance* is a move that brings a peg nearer to the tip of its goal. A colour is
//! *stalled* once it has gone several moves without its pegs' total distance reaching a new low.

use alloc::vec::Vec;

use dames_chinoises::{Colour, History, HoleSet, Move, Position};
use game_core::Game;

use super::conduct::prefer;
use crate::evaluation::View;

/// How many moves in a row a colour may make without getting nearer to its goal than ever before.
const PATIENCE: u32 = 4;

/// What the engine records of one colour's moves so far.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct StallWatch {
    /// The colour's pegs after its last move. A position with other pegs is from another game.
    pegs: HoleSet,
    /// The least total distance that the pegs have had to go.
    least_distance: i32,
    /// The moves that the colour has made since then.
    idle_moves: u32,
    last_move: Option<Move>,
}

impl StallWatch {
    /// Returns the watch that has seen all of a colour's moves in a game.
    pub(crate) fn of_game(game: &History, colour: Colour) -> Self {
        let mut watch = Self::default();
        for (before, played) in game.steps() {
            if before.mover() == Some(colour) {
                watch.note(&before, played);
            }
        }
        watch
    }

    /// Returns whether the mover's pegs are where its last move left them.
    fn is_same_game(&self, position: &Position) -> bool {
        self.pegs == position.pegs(position.side_to_play())
    }

    /// Returns whether the mover has idled for so long that it must now advance.
    pub(crate) fn is_stalled(&self, position: &Position) -> bool {
        self.is_same_game(position) && self.idle_moves >= PATIENCE
    }

    /// Returns the move that would take back the mover's last one.
    pub(crate) fn undoing_move(&self, position: &Position) -> Option<Move> {
        if !self.is_same_game(position) {
            return None;
        }
        let (from, to) = self.last_move?.ends()?;
        Some(Move::new(to, from))
    }

    /// Notes that the colour plays this move in this position.
    pub(crate) fn note(&mut self, position: &Position, chosen: Move) {
        let mover = position.side_to_play();
        let pegs = position.after(chosen).pegs(mover);
        let distance = View::of(position, mover).total_distance(pegs);
        if self.is_same_game(position) && distance >= self.least_distance {
            self.idle_moves = self.idle_moves.saturating_add(1);
        } else {
            self.least_distance = distance;
            self.idle_moves = 0;
        }
        self.pegs = pegs;
        self.last_move = Some(chosen);
    }
}

/// Keeps the moves that advance. If none does, as when a rival has parked in the goal, it keeps
/// those that give up the least ground, so that the pegs wait where they are.
pub(crate) fn keep_advances(position: &Position, moves: &mut Vec<Move>) {
    let view = View::of(position, position.side_to_play());
    let best_gain = moves.iter().map(|&candidate| view.gain(candidate)).max().unwrap_or(0);
    prefer(moves, |candidate| view.gain(candidate) >= best_gain.min(1));
}
