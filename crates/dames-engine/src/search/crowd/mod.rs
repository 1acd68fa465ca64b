//! The search for a *crowd*: three to six colours, alone or in teams.
//!
//! Every colour has its own aim, so a position has no single score. The network says how many moves
//! each colour needs, and a search finds each colour's *delay*: how much later it is expected home
//! after a line of play than it was at the root. Up to four teams get a [tree search](tree), and
//! more get a [Monte Carlo search](monte_carlo). A colour with no partner is a team of one.
//!
//! The *worth* of all the delays to one colour is a weighted sum of its rivals' delays, less that
//! of its own team's.

mod forecast;
mod interests;
mod monte_carlo;
mod playout;
mod root;
mod tree;
mod trust;

use alloc::vec::Vec;
use core::{array, cmp::Reverse};

use dames_chinoises::Position;
use game_core::mix;
use game_search::{Budget, WIN};

use super::request::{RatedMove, Request, report};
use super::{spreads, team_leaders};
use crate::evaluation::{Evaluation, Task};
use monte_carlo::MonteCarlo;
use root::{Finding, Root};
use tree::Tree;
use trust::Trust;

/// The most teams for which the tree is the stronger search. With more, it seldom gets as far as
/// the next turn of the mover's team.
const MOST_TEAMS_FOR_TREE: usize = 4;

/// The number of nodes after which the search first reports its progress. It reports again each
/// time that the count doubles.
const FIRST_UPDATE: u64 = 256;

/// The factor by which each unit of a depth limit multiplies the nodes allowed. Neither search ends
/// by itself at a given depth, so a depth limit must become a node limit.
const NODES_PER_DEPTH: u64 = 8;

/// Returns whether a position gets the tree search, and not the Monte Carlo search.
fn suits_tree(position: &Position) -> bool {
    team_leaders(position).count() <= MOST_TEAMS_FOR_TREE
}

/// One thread's search.
enum Method<'search> {
    Tree(Tree<'search>),
    MonteCarlo(MonteCarlo<'search>),
}

impl<'search> Method<'search> {
    fn new(root: &'search Root<'search>, request: &Request, thread: usize) -> Self {
        // Depth counts the mover's own moves, the first one included.
        let most_rounds = request.limits.max_depth() as usize - 1;
        let seed = mix(request.limits.seed()) ^ (thread as u64) << 32;
        let moves = request.moves;
        let wanted = request.wanted.min(moves.len());
        if suits_tree(root.position) {
            Self::Tree(Tree::new(root, moves, wanted, most_rounds, seed))
        } else {
            Self::MonteCarlo(MonteCarlo::new(root, moves, wanted, most_rounds, seed))
        }
    }

    /// Searches a little further. Returns `false` if it cannot.
    fn advance(&mut self, budget: &mut Budget<'_>) -> bool {
        match self {
            Self::Tree(tree) => tree.grow(budget),
            Self::MonteCarlo(search) => search.run_pass(budget),
        }
    }

    fn findings(&self) -> Vec<Finding> {
        match self {
            Self::Tree(tree) => tree.findings(),
            Self::MonteCarlo(search) => search.findings(),
        }
    }
}

/// Returns the best moves, the best first. Each thread searches on its own, and what they find is
/// joined at the end.
pub(super) fn rate_moves(request: &Request) -> Vec<RatedMove> {
    let limits = request.limits;
    let budget = Budget::start(limits);
    let evaluation = Evaluation::shipped(Task::Crowd, request.position);
    let root = Root::new(request.position, &evaluation);
    let is_forced = limits.is_timed() && request.position.count_moves() == 1;
    let most_nodes = if is_forced { 0 } else { NODES_PER_DEPTH.saturating_pow(limits.max_depth()) };

    let results = budget.share(|thread, budget| {
        let mut method = Method::new(&root, request, thread);
        let mut next_update = FIRST_UPDATE;
        while budget.nodes() < most_nodes && method.advance(budget) {
            if thread == 0 && budget.nodes() >= next_update {
                request
                    .update(|| rate_best(&root, method.findings(), request.wanted, budget.nodes()));
                next_update *= 2;
            }
        }
        (method.findings(), budget.nodes())
    });

    let nodes = results.iter().map(|(_, nodes)| nodes).sum();
    let findings = results.into_iter().map(|(findings, _)| findings).reduce(merge);
    rate_best(&root, findings.unwrap_or_default(), request.wanted, nodes)
}

/// Keeps the `wanted` best moves, and gives each its score and its chances.
fn rate_best(root: &Root, mut findings: Vec<Finding>, wanted: usize, nodes: u64) -> Vec<RatedMove> {
    // The best moves are the most visited, since the worth of the others is less sure.
    findings.sort_by_key(|finding| Reverse((finding.visits, finding.worth)));
    findings.truncate(wanted);

    let position = root.position;
    let is_trained = root.evaluation.is_trained();
    let (spread, trust) = if suits_tree(position) {
        (spreads::for_tree(position, is_trained), Trust::IN_TREE)
    } else {
        (spreads::for_monte_carlo(position, is_trained), Trust::IN_MONTE_CARLO)
    };
    let rate = |finding: Finding| {
        let delays = trust.likely_delays(position, &finding);
        let chances = spread.chances(position, root.arrivals(delays));
        let rounds = finding.line.len().div_ceil(position.playing().len());
        let score = 2 * chances[position.side_to_play().index()] - WIN;
        let mut report = report(finding.line, score, nodes);
        report.depth = rounds as u32;
        RatedMove { report, chances, is_race: false }
    };
    let mut rated: Vec<RatedMove> = findings.into_iter().map(rate).collect();
    rated.sort_by_key(|rated| -rated.report.score);
    rated
}

/// Joins what two threads have found about the same moves, in proportion to their visits.
fn merge(mut ours: Vec<Finding>, theirs: Vec<Finding>) -> Vec<Finding> {
    for (own, other) in ours.iter_mut().zip(theirs) {
        let own_weight = i64::from(own.visits) + 1;
        let other_weight = i64::from(other.visits) + 1;
        let mean = |own: i64, other: i64| {
            (own_weight * own + other_weight * other) / (own_weight + other_weight)
        };
        own.worth = mean(own.worth.into(), other.worth.into()) as i32;
        own.delays =
            array::from_fn(|seat| mean(own.delays[seat].into(), other.delays[seat].into()) as i16);
        own.visits += other.visits;
    }
    ours
}
