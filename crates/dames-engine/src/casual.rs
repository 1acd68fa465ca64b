//! The careless moves of the lower skills. They look no further than the move itself, and err as
//! beginners do: they overlook long jumps, and misjudge the moves that they see.

use alloc::vec::Vec;

use dames_chinoises::{Colour, Move, Position};
use game_core::random::{below, seeded};

use crate::children::Children;
use crate::dial::Flaws;
use crate::network::{Evaluation, MOVE, Task, Tempo};
use crate::view::{View, away};

/// A move counts as progress if it shortens the way home by this much. Such moves cannot go round
/// in a circle, so even the lowest skill finishes its games.
const LEAST_PROGRESS: i32 = MOVE / 20;

/// At most so many last pegs are placed by a search, once they are near the goal.
const LAST_PEGS: usize = 2;

/// One of some legal moves, or `None` where it takes a search to find the way forward.
pub(crate) fn choose(
    position: &Position,
    mover: Colour,
    allowed: &[Move],
    flaws: Flaws,
    seed: u64,
) -> Option<Move> {
    let mut children = Children::default();
    let mut moves = progressing_moves(position, mover, allowed, &mut children)?;
    let mut rng = seeded(position, seed);
    moves.retain(|candidate| {
        let length = candidate.ends().map_or(0, |(from, to)| from.distance(to));
        (2..length).all(|_| below(100, &mut rng) >= flaws.oversight)
    });
    if moves.is_empty() {
        return None;
    }
    if position.seats().len() == 2 && position.playing().contains(mover.opposite()) {
        let evaluation = Evaluation::shipped(Task::Duel, position);
        children.judge_only_against(&evaluation, position, [mover, mover.opposite()], &moves);
    } else {
        let task = if position.playing().len() == 1 { Task::Race } else { Task::Crowd };
        children.judge_only(&Evaluation::shipped(task, position), position, mover, &moves);
    }
    let misjudged = |&(_, score): &(Move, i32)| score + below(flaws.error, &mut rng) as i32;
    children.iter().max_by_key(misjudged).map(|(chosen, _)| chosen)
}

/// The moves that shorten the way home, or `None` where the last pegs need placing.
fn progressing_moves(
    position: &Position,
    mover: Colour,
    allowed: &[Move],
    children: &mut Children,
) -> Option<Vec<Move>> {
    let race = Evaluation::shipped(Task::Race, position);
    let view = View::of(position, mover);
    let away = away(position, mover);
    let is_near = view.rear(away) <= view.rear(position.rules().goal(mover)) + 2;
    let last_pegs = LAST_PEGS.min(position.pegs(mover).len().div_ceil(3));
    // Plain distances are no guide near the goal, however many pegs are left.
    if is_near && (away.len() <= last_pegs || !race.is_trained()) {
        return None;
    }
    let bar = race.estimate(position, mover, Tempo::Waiting) - LEAST_PROGRESS;
    children.judge_only(&race, position, mover, allowed);
    let progressing = children.iter().filter(|&(_, score)| -score <= bar);
    let moves: Vec<Move> = progressing.map(|(candidate, _)| candidate).collect();
    // Progress within the goal might only undo the step back by which a search has made way.
    let brings_a_peg = |candidate: &Move| candidate.origin().is_some_and(|peg| away.contains(peg));
    moves.iter().any(brings_a_peg).then_some(moves)
}
