//! The nodes and edges of a search tree.

use core::ops::Range;

use game_core::Player;

/// Stands in the list of priors for a move that has a child.
const TRIED: f32 = -1.0;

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
    /// The model's value for the mover.
    pub(super) model_value: f32,
    /// Its part of the tree's list of edges.
    pub(super) edges: Range<u32>,
    /// Its part of the tree's lists of actions and priors.
    pub(super) moves: Range<u32>,
    /// The likeliest of those moves that has no child, if any has none.
    pub(super) next_move: Option<Untried>,
}

/// The way from a node to a child. It repeats what a choice among the children needs, so that the
/// choice reads one short run of memory.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Edge {
    pub(super) child: u32,
    pub(super) visits: u32,
    /// The probability of the move or throw, by the model or by the dice.
    pub(super) prior: f32,
    /// The child's discounted value for the player who makes the move.
    pub(super) value: f32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Untried {
    /// Its place among the node's moves.
    pub(super) index: u16,
    pub(super) prior: f32,
}

impl Node {
    pub(super) fn new(kind: Kind) -> Self {
        Self {
            value_sums: [0.0; 6],
            visits: 1,
            kind,
            model_value: 0.0,
            edges: 0..0,
            moves: 0..0,
            next_move: None,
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
}

/// The first of the likeliest moves that have not been tried.
#[inline]
pub(super) fn likeliest_untried(priors: &[f32]) -> Option<Untried> {
    // Positive numbers are in the order of their bits, and a maximum of integers is vectorised.
    let highest = priors.iter().map(|prior| prior.to_bits() as i32).fold(-1, i32::max);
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
