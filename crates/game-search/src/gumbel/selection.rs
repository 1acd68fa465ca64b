//! Chooses the moves and throws of a simulation below the root.
//!
//! A move is chosen by the *improved policy*. That is the model's policy, with a [`Bonus`] added to
//! the logit of each move for the value that the search has found for it.

use alloc::vec::Vec;

use super::node::{Edge, Node, UntriedMove};
use super::softmax::exp;

/// The values weigh more against the model's policy as the visits grow. Their weight is in
/// proportion to this plus the visits of the most visited move.
const VISIT_OFFSET: f32 = 50.0;

/// The least spread of a node's values that is stretched to the full range of the bonus. It keeps
/// rounding errors among equal values from deciding a choice.
const MIN_SPREAD: f32 = 1e-4;

/// Where a simulation goes from a node.
#[derive(Clone, Copy, Debug)]
pub(super) enum Step {
    /// It follows the edge that has this index among the node's edges.
    Along(usize),
    /// It makes a move that has no child yet.
    Untried(UntriedMove),
}

/// Returns the index of the highest score. Of equals it takes the first.
#[inline]
pub(super) fn index_of_best(scores: impl Iterator<Item = f32>) -> usize {
    let mut best_index = 0;
    let mut best_score = f32::NEG_INFINITY;
    for (index, score) in scores.enumerate() {
        if score > best_score {
            best_index = index;
            best_score = score;
        }
    }
    best_index
}

/// Returns the outcome of a throw whose visits are furthest behind its probability.
#[inline]
pub(super) fn pick_outcome(edges: &[Edge]) -> Step {
    Step::Along(index_of_best(edges.iter().map(|edge| edge.prior / edge.visits as f32)))
}

/// Returns the move whose share of the visits is furthest behind the improved policy.
///
/// All untried moves have the same value, so only the likeliest is looked at, and the work does not
/// grow with their number. `weights` is a buffer that saves allocations.
#[inline]
pub(super) fn pick_move(
    node: &Node,
    edges: &[Edge],
    bonus: &Bonus,
    weights: &mut Vec<f32>,
) -> Step {
    // A move's weight is its probability in the improved policy, times `total`.
    weights.clear();
    weights.extend(edges.iter().map(|edge| edge.prior * exp(bonus.of(edge))));
    let mut total: f32 = weights.iter().sum();
    let mut untried_weight = f32::NEG_INFINITY;
    if let Some(untried) = node.next_untried {
        let factor = exp(bonus.of_untried());
        total += (1.0 - bonus.tried_prior).max(untried.prior) * factor;
        untried_weight = untried.prior * factor;
    }

    let weight_of_a_visit = total / node.visits as f32;
    let shortfall = |edge: &Edge, weight: f32| weight - weight_of_a_visit * edge.visits as f32;
    let best =
        index_of_best(edges.iter().zip(&*weights).map(|(edge, &weight)| shortfall(edge, weight)));
    match node.next_untried {
        Some(untried) if untried_weight >= shortfall(&edges[best], weights[best]) => {
            Step::Untried(untried)
        }
        _ => Step::Along(best),
    }
}

/// What the values found at a node add to the logits of its moves, which gives the improved policy.
/// The best move's bonus is 0, and the others' are negative.
pub(super) struct Bonus {
    /// The value that stands in for those of the untried moves.
    untried_value: f32,
    best_value: f32,
    /// The logits that one unit of value is worth.
    scale: f32,
    /// The sum of the priors of the moves that have been tried.
    tried_prior: f32,
}

impl Bonus {
    /// Works out the bonus at a node, from its edges.
    #[inline]
    pub(super) fn at(node: &Node, edges: &[Edge], value_scale: f32) -> Self {
        let mut tried_prior = 0.0;
        let mut weighted_sum = 0.0;
        let mut most_visits = 0;
        let mut best_value = f32::NEG_INFINITY;
        let mut worst_value = f32::INFINITY;
        for edge in edges {
            tried_prior += edge.prior;
            weighted_sum += edge.prior * edge.value;
            most_visits = most_visits.max(edge.visits);
            // Unlike `max` and `min`, which provide for NaN, each of these is one instruction.
            best_value = if edge.value > best_value { edge.value } else { best_value };
            worst_value = if edge.value < worst_value { edge.value } else { worst_value };
        }

        // The untried moves get a mean in which the model's value counts as one visit, and the mean
        // of the tried moves as all the other visits.
        let tried_value = if edges.is_empty() { 0.0 } else { weighted_sum / tried_prior };
        let visits = node.visits as f32;
        let untried_value = (node.model_value + (visits - 1.0) * tried_value) / visits;
        if node.next_untried.is_some() {
            best_value = best_value.max(untried_value);
            worst_value = worst_value.min(untried_value);
        }

        let spread = (best_value - worst_value).max(MIN_SPREAD);
        let scale = value_scale * (VISIT_OFFSET + most_visits as f32) / spread;
        Self { untried_value, best_value, scale, tried_prior }
    }

    /// Returns the bonus of a move that has been tried.
    #[inline]
    pub(super) fn of(&self, edge: &Edge) -> f32 {
        (edge.value - self.best_value) * self.scale
    }

    /// Returns the bonus of any move that has not been tried.
    #[inline]
    pub(super) fn of_untried(&self) -> f32 {
        (self.untried_value - self.best_value) * self.scale
    }
}
