//! The nodes of a search tree, and the choice of a move below the root.

use alloc::vec::Vec;
use core::ops::Range;

use game_core::Player;

/// The root is nobody's child, so its number can end a list of children.
pub(super) const NO_CHILD: u32 = 0;

/// Stands in the list of priors for a move that has a child.
const TRIED: f32 = -1.0;

/// The visits that are added to a node's own when the weight of its values is worked out.
const VISIT_OFFSET: f32 = 50.0;

/// A logit counts as at most this far below the best, so that every prior is above 0.
const LOGIT_RANGE: f32 = 60.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// This player chooses a move.
    Move(Player),
    /// Dice are thrown. Every outcome has a child.
    Throw,
    /// Every return is known.
    Decided,
}

#[derive(Clone, Debug)]
pub(super) struct Node {
    /// By seat: the node's value times its visits.
    pub(super) value_sums: [f64; 6],
    /// The first visit is the node's own evaluation.
    pub(super) visits: u32,
    pub(super) kind: Kind,
    pub(super) first_child: u32,
    pub(super) next_sibling: u32,
    /// The probability of the move or throw that leads here, by the model or by the dice.
    pub(super) prior: f32,
    /// The model's value for the mover.
    pub(super) model_value: f32,
    /// Its part of the tree's lists of actions and priors.
    pub(super) moves: Range<u32>,
    /// The likeliest of those moves that has no child, if any has none.
    pub(super) next_move: Option<Untried>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Untried {
    /// Its place among the node's moves.
    pub(super) index: u16,
    pub(super) prior: f32,
}

/// Where a simulation goes from a node.
#[derive(Clone, Copy, Debug)]
pub(super) enum Step {
    Child(u32),
    Untried(Untried),
}

impl Node {
    pub(super) fn new(kind: Kind, prior: f32) -> Self {
        Self {
            value_sums: [0.0; 6],
            visits: 1,
            kind,
            first_child: NO_CHILD,
            next_sibling: NO_CHILD,
            prior,
            model_value: 0.0,
            moves: 0..0,
            next_move: None,
        }
    }

    pub(super) fn move_range(&self) -> Range<usize> {
        self.moves.start as usize..self.moves.end as usize
    }

    #[inline]
    pub(super) fn value(&self, player: Player) -> f32 {
        self.value_sums[player.index()] as f32 / self.visits as f32
    }

    #[inline]
    pub(super) fn values(&self) -> [f64; 6] {
        let share = 1.0 / f64::from(self.visits);
        self.value_sums.map(|sum| sum * share)
    }

    #[inline]
    pub(super) fn add_visit(&mut self, values: [f64; 6]) {
        self.visits += 1;
        for (sum, value) in self.value_sums.iter_mut().zip(values) {
            *sum += value;
        }
    }

    /// Its children, each with its number.
    #[inline]
    pub(super) fn children<'tree>(
        &self,
        nodes: &'tree [Self],
    ) -> impl Iterator<Item = (u32, &'tree Self)> + use<'tree> {
        let mut next = self.first_child;
        core::iter::from_fn(move || {
            if next == NO_CHILD {
                return None;
            }
            let child = (next, &nodes[next as usize]);
            next = child.1.next_sibling;
            Some(child)
        })
    }

    /// The outcome of a throw whose visits are furthest behind its probability.
    pub(super) fn pick_outcome(&self, nodes: &[Self]) -> u32 {
        let mut best = Best::new(self.first_child);
        for (number, child) in self.children(nodes) {
            best.offer(number, child.prior / child.visits as f32);
        }
        best.item
    }

    /// The move whose share of the visits is furthest behind the improved policy.
    ///
    /// All untried moves have the same value, so only the likeliest is looked at, and the work does
    /// not grow with their number.
    #[inline]
    pub(super) fn pick_move(&self, nodes: &[Self], bonus: &Bonus, weights: &mut Vec<f32>) -> Step {
        weights.clear();
        let mut total = 0.0;
        for (_, child) in self.children(nodes) {
            let weight = child.prior * exp(bonus.of_child(child));
            weights.push(weight);
            total += weight;
        }

        let mut best = Best::new(Step::Child(self.first_child));
        if let Some(untried) = self.next_move {
            let factor = exp(bonus.of_untried());
            total += (1.0 - bonus.tried_prior).max(untried.prior) * factor;
            best.offer(Step::Untried(untried), untried.prior * factor);
        }
        let weight_of_a_visit = total / self.visits as f32;
        for ((number, child), weight) in self.children(nodes).zip(&*weights) {
            best.offer(Step::Child(number), weight - weight_of_a_visit * child.visits as f32);
        }
        best.item
    }
}

/// The first item with the highest score.
pub(super) struct Best<T> {
    pub(super) item: T,
    score: f32,
}

impl<T> Best<T> {
    pub(super) fn new(item: T) -> Self {
        Self { item, score: f32::NEG_INFINITY }
    }

    #[inline]
    pub(super) fn offer(&mut self, item: T, score: f32) {
        if score > self.score {
            *self = Self { item, score };
        }
    }
}

/// What the values found at a node add to the logits of its moves, which gives the improved policy.
/// The best move's bonus is 0, and the others' are below.
pub(super) struct Bonus {
    mover: Player,
    discount: f32,
    /// The value that stands in for those of the untried moves.
    untried_value: f32,
    best_value: f32,
    scale: f32,
    /// The sum of the priors of the moves that have been tried.
    tried_prior: f32,
}

impl Bonus {
    #[inline]
    pub(super) fn at(
        node: &Node,
        mover: Player,
        nodes: &[Node],
        discount: f32,
        value_scale: f32,
    ) -> Self {
        let mut tried_prior = 0.0;
        let mut weighted_sum = 0.0;
        let mut most_visits = 0;
        let mut best_value = f32::NEG_INFINITY;
        let mut worst_value = f32::INFINITY;
        for (_, child) in node.children(nodes) {
            let value = discount * child.value(mover);
            tried_prior += child.prior;
            weighted_sum += child.prior * value;
            most_visits = most_visits.max(child.visits);
            best_value = best_value.max(value);
            worst_value = worst_value.min(value);
        }

        // The model's value counts as one visit, and the tried moves' mean as all the others.
        let tried_value = if most_visits > 0 { weighted_sum / tried_prior } else { 0.0 };
        let visits = node.visits as f32;
        let untried_value = (node.model_value + (visits - 1.0) * tried_value) / visits;
        if node.next_move.is_some() {
            best_value = best_value.max(untried_value);
            worst_value = worst_value.min(untried_value);
        }

        // The floor keeps rounding errors among equal values from being stretched into a choice.
        let spread = (best_value - worst_value).max(1e-4);
        let scale = value_scale * (VISIT_OFFSET + most_visits as f32) / spread;
        Self { mover, discount, untried_value, best_value, scale, tried_prior }
    }

    #[inline]
    pub(super) fn of_child(&self, child: &Node) -> f32 {
        (self.discount * child.value(self.mover) - self.best_value) * self.scale
    }

    #[inline]
    pub(super) fn of_untried(&self) -> f32 {
        (self.untried_value - self.best_value) * self.scale
    }
}

#[inline]
pub(super) fn exp(power: f32) -> f32 {
    libm::expf(power)
}

/// Shifts logits so that the highest is 0, and none is below `-LOGIT_RANGE`.
#[inline]
pub(super) fn normalise_logits(logits: &mut [f32]) {
    let highest = logits.iter().fold(f32::MIN, |highest, &logit| highest.max(logit));
    for logit in logits {
        *logit = (*logit - highest).max(-LOGIT_RANGE);
    }
}

/// Turns logits into probabilities, all above 0.
#[inline]
pub(super) fn softmax(logits: &mut [f32]) {
    normalise_logits(logits);
    for logit in logits.iter_mut() {
        *logit = exp(*logit);
    }
    let share = 1.0 / logits.iter().sum::<f32>();
    for weight in logits {
        *weight *= share;
    }
}

/// The first of the likeliest moves that have not been tried.
#[inline]
pub(super) fn likeliest_untried(priors: &[f32]) -> Option<Untried> {
    // Positive numbers are in the order of their bits, and a maximum of integers is vectorised.
    let highest = priors.iter().map(|prior| prior.to_bits() as i32).max()?;
    if highest < 0 {
        return None;
    }
    let index = priors.iter().position(|prior| prior.to_bits() as i32 == highest)?;
    Some(Untried { index: index as u16, prior: priors[index] })
}

/// Notes that a move has a child, and returns the one to try next.
#[inline]
pub(super) fn mark_tried(priors: &mut [f32], tried: Untried) -> Option<Untried> {
    priors[usize::from(tried.index)] = TRIED;
    likeliest_untried(priors)
}
