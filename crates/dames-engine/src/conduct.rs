//! Rules of conduct that let every game end. The rules of the game do not impose them.
//!
//! A peg leaves a rival's goal before the rival needs the hole, and a colour never walls a stranger
//! into its own goal, or steps back if it has.

use alloc::vec::Vec;

use dames_chinoises::hexboard::Direction;
use dames_chinoises::{Colour, Ending, Hole, HoleSet, Move, Position, Seats};
use game_core::Game;

use crate::view::View;

/// The most moves that are planned to free a stranger.
const LONGEST_RESCUE: u32 = 3;

/// The legal moves that keep to these rules, or as many of the rules as can be kept.
pub fn allowed_moves(position: &Position, mover: Colour) -> Vec<Move> {
    let mut moves: Vec<Move> = position.legal_moves().into_iter().collect();
    if prefer(&mut moves, |candidate| position.after(candidate).place(mover).is_some()) {
        return moves;
    }
    for rival in position.playing().iter().filter(|&rival| rival != mover) {
        let (goal, pegs) = (position.rules().goal(rival), position.pegs(rival));
        if 2 * (pegs & goal).len() + 1 >= pegs.len() {
            prefer(&mut moves, |candidate| {
                candidate.ends().is_none_or(|(from, to)| goal.contains(from) || !goal.contains(to))
            });
            prefer(&mut moves, |candidate| heads_out(position, goal, candidate));
        }
    }
    // Under that ending a stranger in the goal counts for its owner.
    let goal = position.rules().goal(mover);
    if position.rules().ending() != Ending::GoalFilled
        || position.pegs(mover).len() + 1 < goal.len()
    {
        (0..LONGEST_RESCUE)
            .any(|more| prefer(&mut moves, |candidate| frees(position, mover, candidate, more)));
    }
    moves
}

/// Keeps the moves that pass a test, if any do.
pub(crate) fn prefer(moves: &mut Vec<Move>, test: impl Fn(Move) -> bool) -> bool {
    let passed: Vec<Move> = moves.iter().copied().filter(|&candidate| test(candidate)).collect();
    let any_passed = !passed.is_empty();
    if any_passed {
        *moves = passed;
    }
    any_passed
}

/// The holes of a goal from which one, two, three… steps or short jumps lead out, past `walls`.
fn ways_out(
    position: &Position,
    goal: HoleSet,
    walls: HoleSet,
) -> impl Iterator<Item = HoleSet> + use<> {
    core::iter::successors(Some(position.rules().board().holes() - goal - walls), move |&open| {
        let leads_out = |hole: &Hole| {
            Direction::ALL.into_iter().any(|direction| {
                let landing = hole.ray(direction).take(2).find(|&next| !walls.contains(next));
                landing.is_some_and(|landing| open.contains(landing))
            })
        };
        let next: HoleSet = (goal - walls - open).iter_unordered().filter(leads_out).collect();
        (!next.is_empty()).then_some(open | next)
    })
}

/// The colours that can never finish, because goal lock has sealed a stranger into a full goal.
pub(crate) fn locked_for_good(position: &Position) -> Seats {
    let is_sealed = |owner: Colour| {
        let goal = position.rules().goal(owner);
        let strangers = goal - position.pegs(owner);
        position.rules().goal_lock()
            && goal.is_subset(position.occupied())
            && ways_out(position, goal, position.pegs(owner) & goal)
                .all(|open| open.is_disjoint(strangers))
    };
    let is_locked = |&colour: &Colour| {
        position.playing().iter().any(|owner| {
            let has_peg_there = !position.pegs(colour).is_disjoint(position.rules().goal(owner));
            (colour == owner || has_peg_there) && is_sealed(owner)
        })
    };
    position.playing().iter().filter(is_locked).collect()
}

/// Whether a move takes a peg in someone's goal nearer to the way out.
fn heads_out(position: &Position, goal: HoleSet, candidate: Move) -> bool {
    candidate.ends().filter(|&(from, _)| goal.contains(from)).is_some_and(|(from, to)| {
        let mut stages = ways_out(position, goal, position.occupied().without(from));
        stages.any(|open| open.contains(to) && !open.contains(from))
    })
}

/// Whether every stranger in the owner's goal has a way out after this move and `more` others.
fn frees(position: &Position, owner: Colour, candidate: Move, more: u32) -> bool {
    let (goal, child) = (position.rules().goal(owner), position.after(candidate));
    let strangers = (child.occupied() - child.pegs(owner)) & goal;
    if more == 0 {
        return strangers.is_empty()
            || ways_out(position, goal, child.pegs(owner)).any(|open| strangers.is_subset(open));
    }
    let is_near = |candidate: &Move| {
        candidate.origin().is_some_and(|peg| View::of(position, owner).distance(peg) <= 5)
    };
    is_near(&candidate)
        && child.with_mover(owner).is_ok_and(|again| {
            again
                .legal_moves()
                .into_iter()
                .filter(is_near)
                .any(|next| frees(&again, owner, next, more - 1))
        })
}
