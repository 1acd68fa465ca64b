//! Rules of conduct that let every game end. The rules of the game do not impose them.
//!
//! A *stranger* is a peg that stands in another colour's goal. The engine takes its own strangers
//! out before the rival needs their holes. It also never walls a stranger into its own goal, and
//! steps back if it has.

use alloc::vec::Vec;
use core::iter;

use dames_chinoises::hexboard::Direction;
use dames_chinoises::{Colour, Ending, Hole, HoleSet, Move, Position, Seats};
use game_core::Game;

use crate::evaluation::View;

/// The most moves that the engine plans ahead to free a stranger.
const LONGEST_RESCUE: u32 = 3;

/// The most steps that a peg can be from the tip of its goal and still help to wall a stranger in.
const FURTHEST_WALL: i32 = 5;

/// Returns the legal moves that keep to the rules of conduct, or to as many of them as can be kept.
pub fn allowed_moves(position: &Position) -> Vec<Move> {
    let mover = position.side_to_play();
    let mut moves = position.legal_moves().to_vec();
    let can_finish =
        prefer(&mut moves, |candidate| position.after(candidate).place(mover).is_some());
    if can_finish {
        return moves;
    }

    for rival in position.playing().iter().filter(|&colour| colour != mover) {
        if is_half_home(position, rival) {
            let goal = position.rules().goal(rival);
            prefer(&mut moves, |candidate| !enters(goal, candidate));
            prefer(&mut moves, |candidate| heads_out_of(goal, position, candidate));
        }
    }

    if needs_whole_goal(position, mover) {
        // The quickest rescue is preferred.
        for later_moves in 0..LONGEST_RESCUE {
            if prefer(&mut moves, |candidate| frees_strangers(position, candidate, later_moves)) {
                break;
            }
        }
    }
    moves
}

/// Keeps only the moves that pass a test, unless none does. Returns whether any passed.
pub(crate) fn prefer(moves: &mut Vec<Move>, test: impl Fn(Move) -> bool) -> bool {
    let passed: Vec<Move> = moves.iter().copied().filter(|&candidate| test(candidate)).collect();
    if passed.is_empty() {
        return false;
    }
    *moves = passed;
    true
}

/// Returns whether half of a colour's pegs are in its goal. An odd number is rounded down.
fn is_half_home(position: &Position, colour: Colour) -> bool {
    let pegs = position.pegs(colour);
    (pegs & position.rules().goal(colour)).len() >= pegs.len() / 2
}

/// Returns whether a stranger could keep a colour from finishing.
///
/// Under [`Ending::GoalFilled`] a stranger counts for the owner of the goal, unless a puzzle has
/// left the owner with too few pegs to fill the rest.
fn needs_whole_goal(position: &Position, colour: Colour) -> bool {
    let rules = position.rules();
    rules.ending() != Ending::GoalFilled
        || position.pegs(colour).len() + 1 < rules.goal(colour).len()
}

/// Returns whether a move brings a peg into a goal from outside it.
fn enters(goal: HoleSet, candidate: Move) -> bool {
    candidate.ends().is_some_and(|(from, to)| !goal.contains(from) && goal.contains(to))
}

/// Returns whether a move takes a peg that is in a goal out of it, or nearer to the way out.
fn heads_out_of(goal: HoleSet, position: &Position, candidate: Move) -> bool {
    let Some((from, to)) = candidate.ends() else { return false };
    if !goal.contains(from) {
        return false;
    }
    let walls = position.occupied().without(from);
    ways_out(position, goal, walls).any(|holes| holes.contains(to) && !holes.contains(from))
}

/// Returns ever larger sets of holes: first those outside a goal, then also those from which one
/// step or short jump leads out, then two, and so on. No peg can stop on the `walls`.
fn ways_out(
    position: &Position,
    goal: HoleSet,
    walls: HoleSet,
) -> impl Iterator<Item = HoleSet> + use<> {
    let outside = position.rules().board().holes() - goal - walls;
    iter::successors(Some(outside), move |&reached| {
        let leads_out = |hole: &Hole| {
            Direction::ALL.into_iter().any(|direction| {
                let landing = hole.ray(direction).take(2).find(|&next| !walls.contains(next));
                landing.is_some_and(|landing| reached.contains(landing))
            })
        };
        let added: HoleSet = (goal - walls - reached).iter_unordered().filter(leads_out).collect();
        (!added.is_empty()).then_some(reached | added)
    })
}

/// Returns whether every stranger in the mover's goal can have a way out after this move, followed
/// by the given number of `later_moves` by the same colour.
fn frees_strangers(position: &Position, candidate: Move, later_moves: u32) -> bool {
    let owner = position.side_to_play();
    let after = position.after(candidate);
    if later_moves == 0 {
        let goal = position.rules().goal(owner);
        let own_pegs = after.pegs(owner);
        let strangers = (after.occupied() - own_pegs) & goal;
        return strangers.is_empty()
            || ways_out(position, goal, own_pegs).any(|holes| strangers.is_subset(holes));
    }

    let view = View::of(position, owner);
    let moves_a_wall =
        |candidate: Move| candidate.origin().is_some_and(|peg| view.distance(peg) <= FURTHEST_WALL);
    if !moves_a_wall(candidate) {
        return false;
    }
    let Ok(owner_again) = after.with_mover(owner) else { return false };
    let mut next_moves = owner_again.legal_moves().into_iter();
    next_moves
        .any(|next| moves_a_wall(next) && frees_strangers(&owner_again, next, later_moves - 1))
}

/// Returns the colours that can never finish, because the house rule of goal lock, by which no peg
/// leaves its own goal, has sealed a stranger into a full goal. Those are the owner of that goal
/// and the colour of the stranger.
pub(crate) fn locked_for_good(position: &Position) -> Seats {
    let is_locked = |&colour: &Colour| {
        position.playing().iter().any(|owner| {
            let has_peg_there = !position.pegs(colour).is_disjoint(position.rules().goal(owner));
            (colour == owner || has_peg_there) && is_goal_sealed(position, owner)
        })
    };
    position.playing().iter().filter(is_locked).collect()
}

/// Returns whether a colour's goal is full, with pegs that may not leave it and strangers that
/// cannot.
fn is_goal_sealed(position: &Position, owner: Colour) -> bool {
    let goal = position.rules().goal(owner);
    let own_pegs = position.pegs(owner) & goal;
    let strangers = goal - own_pegs;
    position.rules().goal_lock()
        && goal.is_subset(position.occupied())
        && ways_out(position, goal, own_pegs).all(|holes| holes.is_disjoint(strangers))
}
