//! The play of the three lowest levels, which look no further than their own move.

use alloc::vec::Vec;

use dames_chinoises::{Colour, Move, Position};
use game_core::{random, random::seeded};
use game_search::Level;

use crate::children::Children;
use crate::network::{Evaluation, MOVE, Task};
use crate::view::{View, away};

/// How far `medium` may misjudge a move.
const MEDIUM_ERROR: u32 = MOVE as u32;

/// `easy` plays the longest of so many advances, drawn at random.
const EASY_GLANCES: u32 = 6;

/// One of some legal moves. It is `None` at a higher level, when no peg outside the goal can go
/// forward, and when the last pegs need placing, which takes a search.
pub(crate) fn choose(
    position: &Position,
    mover: Colour,
    allowed: &[Move],
    level: Level,
    seed: u64,
) -> Option<Move> {
    let (view, mut rng) = (View::of(position, mover), seeded(position, seed));
    let advances: Vec<Move> =
        allowed.iter().copied().filter(|&candidate| view.gain(candidate) > 0).collect();
    // An advance within the goal might only undo the step back by which a search has made way.
    let away = away(position, mover);
    if !advances.iter().any(|advance| advance.origin().is_some_and(|peg| away.contains(peg)))
        || view.rear(away) <= view.rear(position.rules().goal(mover)) + 2
    {
        return None;
    }
    let glances = match level {
        Level::Beginner => 1,
        Level::Easy => EASY_GLANCES,
        Level::Medium => {
            let (evaluation, mut children) =
                (Evaluation::shipped(Task::Crowd, position), Children::default());
            children.judge_only(&evaluation, position, mover, &advances);
            let misjudged = children
                .iter()
                .max_by_key(|child| child.1 + random::below(MEDIUM_ERROR, &mut rng) as i32);
            return misjudged.map(|(chosen, _)| chosen);
        }
        _ => return None,
    };
    let drawn =
        (0..glances).map(|_| advances[random::below(advances.len() as u32, &mut rng) as usize]);
    drawn.max_by_key(|&candidate| {
        (view.gain(candidate), candidate.origin().map(|peg| view.distance(peg)))
    })
}
