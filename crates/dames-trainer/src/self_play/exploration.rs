//! The moves that self-play makes although the network likes another one better.
//!
//! Scores are in thousandths of a move. A colour's *longest advance* is the move that brings a peg
//! the most steps nearer to its goal.

use dames_chinoises::Position;
use dames_engine::tuning::{MOVE, ScoredMove, ScoredMoves, View};
use rand::{Rng, RngExt, seq::IndexedRandom};

/// The number of turns in a row without getting nearer to its goal after which a colour is made to
/// play its longest advance.
const PATIENCE: u32 = 3;

/// Returns one of these choices at random. A choice that is listed twice is twice as likely.
pub(super) fn one_of<T: Copy>(choices: &[T], rng: &mut impl Rng) -> T {
    *choices.choose(rng).expect("there is a choice")
}

/// Returns the move that looks best when each score has random noise of up to `largest_error`.
pub(super) fn misjudged_best(
    moves: &ScoredMoves,
    largest_error: i32,
    rng: &mut impl Rng,
) -> Option<ScoredMove> {
    moves.iter().max_by_key(|choice| choice.score + rng.random_range(0..largest_error))
}

/// Returns a move to try out, one time in `one_in`. It is mostly a good second best, and sometimes
/// a poor move, because a search must judge the positions after poor moves too.
pub(super) fn experiment(
    moves: &ScoredMoves,
    one_in: u32,
    rng: &mut impl Rng,
) -> Option<ScoredMove> {
    if !rng.random_ratio(1, one_in) {
        return None;
    }
    let largest_error = one_of(&[MOVE / 3, MOVE / 3, MOVE, 3 * MOVE], rng);
    misjudged_best(moves, largest_error, rng)
}

/// Notices when one colour has stopped advancing. A barely trained network would otherwise shuffle
/// for ever, and never see what getting home is worth.
#[derive(Clone, Copy)]
pub(super) struct IdleWatch {
    least_distance: i32,
    idle_moves: u32,
}

impl IdleWatch {
    pub(super) const NEW: Self = Self { least_distance: i32::MAX, idle_moves: 0 };

    /// Notes a turn of the colour. Returns its longest advance if it has idled for too long.
    pub(super) fn forced_advance(
        &mut self,
        position: &Position,
        moves: &ScoredMoves,
        rng: &mut impl Rng,
    ) -> Option<ScoredMove> {
        let mover = position.side_to_play();
        let view = View::of(position, mover);
        let distance = view.total_distance(position.pegs(mover));
        if distance < self.least_distance {
            *self = Self { least_distance: distance, idle_moves: 0 };
        } else {
            self.idle_moves += 1;
        }
        if self.idle_moves < PATIENCE {
            return None;
        }
        moves.iter().max_by_key(|choice| {
            (view.gain(choice.played), choice.score + rng.random_range(0..MOVE))
        })
    }
}
