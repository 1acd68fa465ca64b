//! The nodes and edges of a search tree.
//!
//! A *value* is an estimate of a player's result, from -1 for last to 1 for first.

use core::ops::Range;

use game_core::Player;

/// This replaces the prior of a move once the move has a child. A *prior* is the probability that
/// the model gives a move.
const TRIED: f32 = -1.0;

/// What happens next in the position of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NodeKind {
    /// This player chooses a move.
    Move(Player),
    /// Dice are thrown. Every outcome has a child.
    Throw,
    /// Nothing more is searched, because every player's result is known.
    Decided,
}

/// What the search has found about one position.
#[derive(Clone, Debug)]
pub(super) struct Node {
    /// For each seat, the node's value times its number of visits.
    pub(super) value_sums: [f64; 6],
    /// The number of visits. The node's own evaluation counts as the first.
    pub(super) visits: u32,
    pub(super) kind: NodeKind,
    /// The model's value for the mover.
    pub(super) model_value: f32,
    /// Its part of the tree's list of edges.
    pub(super) edges: Range<u32>,
    /// Its part of the tree's lists of actions and priors.
    pub(super) moves: Range<u32>,
    /// The likeliest of those moves that has no child yet, if there is one.
    pub(super) next_untried: Option<UntriedMove>,
}

/// The way from a node to a child. It has a copy of the child's visits and value, so that a choice
/// among the children reads one short run of memory.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Edge {
    /// The child's index in the tree's list of nodes.
    pub(super) child: u32,
    pub(super) visits: u32,
    /// The probability of the move or throw, by the model or by the dice.
    pub(super) prior: f32,
    /// The child's value for the player who makes the move, times the discount in the search's
    /// settings. The edge of a throw does not keep it up to date.
    pub(super) value: f32,
}

/// A legal move that has no child yet.
#[derive(Clone, Copy, Debug)]
pub(super) struct UntriedMove {
    /// Its index among the node's moves.
    pub(super) index: u16,
    pub(super) prior: f32,
}

impl Node {
    pub(super) fn new(kind: NodeKind) -> Self {
        Self {
            value_sums: [0.0; 6],
            visits: 1,
            kind,
            model_value: 0.0,
            edges: 0..0,
            moves: 0..0,
            next_untried: None,
        }
    }

    #[inline]
    pub(super) fn edge_range(&self) -> Range<usize> {
        self.edges.start as usize..self.edges.end as usize
    }

    #[inline]
    pub(super) fn move_range(&self) -> Range<usize> {
        self.moves.start as usize..self.moves.end as usize
    }

    /// Returns one player's value, averaged over the node's visits.
    #[inline]
    pub(super) fn value(&self, player: Player) -> f32 {
        self.value_sums[player.index()] as f32 / self.visits as f32
    }

    /// Returns each seat's value, averaged over the node's visits.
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
}

/// Returns the untried move with the highest prior, or `None` if all have been tried. Of equals it
/// takes the first.
#[inline]
pub(super) fn likeliest_untried(priors: &[f32]) -> Option<UntriedMove> {
    // Positive floats are in the same order as their bits, and a maximum of integers is vectorised.
    // The bits of `TRIED` are a negative integer.
    let highest = priors.iter().map(|prior| prior.to_bits() as i32).fold(-1, i32::max);
    if highest < 0 {
        return None;
    }
    let index = priors.iter().position(|prior| prior.to_bits() as i32 == highest)?;
    Some(UntriedMove { index: index as u16, prior: priors[index] })
}

/// Notes that a move has a child, and returns the one to try next.
#[inline]
pub(super) fn mark_tried(priors: &mut [f32], tried: UntriedMove) -> Option<UntriedMove> {
    priors[usize::from(tried.index)] = TRIED;
    likeliest_untried(priors)
}
