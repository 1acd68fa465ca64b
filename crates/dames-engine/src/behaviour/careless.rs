//! The careless moves of the lower skills.
//!
//! A careless player looks no further than the move itself, and errs as a beginner does. It
//! overlooks long jumps, and misjudges the moves that it sees.

use alloc::vec::Vec;

use dames_chinoises::{Move, Position};
use game_core::random::{below, seeded};

use super::dial::Flaws;
use crate::evaluation::{
    Evaluation, MOVE, ScoredMoves, Task, Tempo, pegs_outside_goal, steps_from_goal,
};

/// The least fall in the estimate of the way home, in thousandths of a move, that counts as
/// progress. Moves that each lower the estimate cannot repeat a position, so even the lowest skill
/// finishes its games.
const LEAST_PROGRESS: i32 = MOVE / 20;

/// The most pegs that can be left outside the goal when a search takes over from careless play.
/// They must also be near the goal.
const LAST_PEGS: usize = 2;

/// The most steps that a peg can be behind the goal and count as near it.
const NEAR_THE_GOAL: i32 = 2;

/// Returns one of the `allowed` moves, or `None` if it takes a search to find the way forward.
pub(crate) fn choose(
    position: &Position,
    allowed: &[Move],
    flaws: Flaws,
    seed: u64,
) -> Option<Move> {
    let mut scored = ScoredMoves::default();
    let mut moves = progressing_moves(position, allowed, &mut scored)?;
    let mut rng = seeded(position, seed);
    moves.retain(|candidate| {
        let length = candidate.ends().map_or(0, |(from, to)| from.distance(to));
        (2..length).all(|_| below(100, &mut rng) >= flaws.oversight_percent)
    });
    if moves.is_empty() {
        return None;
    }

    let playing = position.playing();
    let is_duel =
        position.seats().len() == 2 && playing.contains(position.side_to_play().opposite());
    scored.list(&moves);
    if is_duel {
        scored.score_lead(&Evaluation::shipped(Task::Duel, position), position);
    } else {
        let task = if playing.len() == 1 { Task::Race } else { Task::Crowd };
        scored.score_way_home(&Evaluation::shipped(task, position), position);
    }
    let chosen = scored
        .iter()
        .max_by_key(|choice| choice.score + below(flaws.largest_error, &mut rng) as i32);
    chosen.map(|choice| choice.played)
}

/// Returns the moves that shorten the way home, or `None` if a search must place the last pegs.
fn progressing_moves(
    position: &Position,
    allowed: &[Move],
    scored: &mut ScoredMoves,
) -> Option<Vec<Move>> {
    let mover = position.side_to_play();
    let race = Evaluation::shipped(Task::Race, position);
    let pegs_outside = pegs_outside_goal(position, mover);
    let last_pegs = LAST_PEGS.min(position.pegs(mover).len().div_ceil(3));
    // Without a trained network the estimate uses distances alone. Those are no guide near the
    // goal, however many pegs are left.
    let is_hard_to_place = pegs_outside.len() <= last_pegs || !race.is_trained();
    if is_hard_to_place && steps_from_goal(position, mover) <= NEAR_THE_GOAL {
        return None;
    }

    let most_to_go = race.estimate(position, mover, Tempo::Waiting) - LEAST_PROGRESS;
    let scored = scored.list(allowed).score_way_home(&race, position);
    let progressing = scored.iter().filter(|choice| -choice.score <= most_to_go);
    let moves: Vec<Move> = progressing.map(|choice| choice.played).collect();
    // A search sometimes steps a peg back within the goal to let another in. If the only progress
    // is within the goal, it might just undo that step, so the search must choose.
    let brings_a_peg =
        |candidate: &Move| candidate.origin().is_some_and(|peg| pegs_outside.contains(peg));
    moves.iter().any(brings_a_peg).then_some(moves)
}
