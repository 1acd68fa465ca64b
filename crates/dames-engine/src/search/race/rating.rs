//! Rates the moves of a race, by the shortest way home that begins with each.
//!
//! In a *race*, a colour is alone on the board or has passed all the other colours. A *way home* is
//! a line of its own moves that brings all its pegs into its goal while nobody else moves.

use alloc::{vec, vec::Vec};

use dames_chinoises::{Colour, Move, Position};
use game_core::Game;
use game_search::{Budget, WIN};

use super::beam::Race;
use super::plan::Plan;
use crate::evaluation::{Evaluation, MOVE, ScoredMoves, Task, Tempo};
use crate::search::chance::Spread;
use crate::search::request::{RatedMove, Request, report};
use crate::search::spreads;
use crate::search::teams::wait_for_turn;

/// The share of the budget that goes on a sole rival's way home, which affects only the score.
const RIVALS_SHARE: f64 = 0.1;

/// The budget of [`find_way_home`], in nodes.
const SHORT_SEARCH_NODES: u64 = 2000;

/// Returns the best moves, the best first. The search starts from the `known` way home, if there is
/// one, and leaves its own best there.
pub(in crate::search) fn rate_moves(request: &Request, known: &mut Option<Plan>) -> Vec<RatedMove> {
    let mut budget = Budget::start(request.limits);
    let rivals_way =
        request.sole_rival().and_then(|rival| way_of(rival, request.position, &mut budget));
    let rate_all = |plans: &[Plan], nodes: u64| -> Vec<RatedMove> {
        plans.iter().map(|plan| rate(request.position, plan, rivals_way, nodes)).collect()
    };
    let plans = best_plans(request, known.take(), &mut budget, |plans, nodes| {
        request.update(|| rate_all(plans, nodes));
    });
    *known = plans.first().cloned();
    rate_all(&plans, budget.nodes())
}

/// Returns a way home past the other pegs as they stand, if a short search finds one.
pub(crate) fn find_way_home(request: &Request, known: Option<Plan>) -> Option<Plan> {
    let mut budget = Budget::start(request.limits.with_nodes(SHORT_SEARCH_NODES));
    let known = known.filter(|plan| plan.begins_with_one_of(request.moves));
    let plan =
        Race::new(request.position, request.moves, &mut budget, 1.0).search(known, |_, _| {});
    plan.gets_home().then_some(plan)
}

/// Returns the length of a rival's way home, in thousandths of a move.
fn way_of(rival: Colour, position: &Position, budget: &mut Budget<'_>) -> Option<i32> {
    let position = position.with_mover(rival).ok()?;
    let moves = position.legal_moves().to_vec();
    Some(Race::new(&position, &moves, budget, RIVALS_SHARE).search(None, |_, _| {}).to_go())
}

/// Returns the wanted number of ways home, each with a different first move, the shortest first.
/// After a pass of the beam search, `on_pass` is given those found so far, and the nodes spent.
fn best_plans(
    request: &Request,
    mut known: Option<Plan>,
    budget: &mut Budget<'_>,
    on_pass: impl Fn(&[Plan], u64),
) -> Vec<Plan> {
    let mut unused_moves = request.moves.to_vec();
    let mut plans: Vec<Plan> = Vec::new();
    for plans_left in (1..=request.wanted.min(unused_moves.len())).rev() {
        // The plans that are still wanted share what is left of the budget evenly.
        let share_used = budget.share_used();
        let last_share = share_used + (1.0 - share_used) / plans_left as f64;
        let known = known.take().filter(|plan| plan.begins_with_one_of(&unused_moves));

        let race = Race::new(request.position, &unused_moves, budget, last_share);
        let mut plan = race.search(known, |plan, nodes| {
            let mut so_far = plans.clone();
            so_far.push(plan.clone());
            sort_shortest_first(&mut so_far);
            on_pass(&so_far, nodes);
        });
        if plan.moves.is_empty() {
            plan = best_by_estimate(request.position, &unused_moves);
        }
        unused_moves.retain(|&candidate| candidate != plan.moves[0]);
        plans.push(plan);
    }
    sort_shortest_first(&mut plans);
    plans
}

fn sort_shortest_first(plans: &mut [Plan]) {
    plans.sort_by_key(|plan| (!plan.gets_home(), plan.to_go()));
}

/// Returns a plan of one move: the best of these by the network alone.
fn best_by_estimate(position: &Position, moves: &[Move]) -> Plan {
    let evaluation = Evaluation::shipped(Task::Race, position);
    let best = ScoredMoves::default().list(moves).score_way_home(&evaluation, position).best();
    Plan { moves: vec![best.played], rest: (-best.score).max(MOVE) }
}

/// Gives a plan its score and its chances. `rivals_way` is what a sole rival needs, by a search of
/// its own. Any other colours are judged by the network.
fn rate(position: &Position, plan: &Plan, rivals_way: Option<i32>, nodes: u64) -> RatedMove {
    let mover = position.side_to_play();
    let evaluation = Evaluation::shipped(Task::Crowd, position);
    let after_first_move = position.after(plan.moves[0]);
    let mut arrivals = [0; 6];
    for colour in position.playing().iter() {
        let to_go = match rivals_way {
            _ if colour == mover => plan.to_go(),
            Some(to_go) => to_go,
            None => evaluation.estimate(&after_first_move, colour, Tempo::Waiting).max(MOVE),
        };
        arrivals[colour.index()] = to_go + wait_for_turn(position, colour);
    }

    let spread: Spread = match rivals_way {
        Some(_) => spreads::for_race_of_two(position.rules()),
        None => spreads::for_race_in_crowd(position, evaluation.is_trained()),
    };
    let chances = spread.chances(position, arrivals);
    let score = match rivals_way {
        // The mover wins a tie, which is worth half a move.
        Some(rivals_way) => rivals_way - plan.to_go() + MOVE / 2,
        None if position.playing().len() == 1 => -plan.to_go(),
        None => 2 * chances[mover.index()] - WIN,
    };
    RatedMove { report: report(plan.moves.clone(), score, nodes), chances, is_race: true }
}
