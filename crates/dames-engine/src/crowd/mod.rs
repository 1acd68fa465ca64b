//! Play among three to six, and in teams, by a tree search in which every colour has its own aim.
//!
//! The network says how far each colour has to go. A position is worth the mean of its moves,
//! weighted by how likely its mover is to choose each, since so many rivals change the board too
//! much between two turns for one exact line to hold.

mod interests;
mod outlook;
mod tree;

use alloc::vec::Vec;
use core::cmp::Reverse;

use dames_chinoises::{Move, Position};
use game_search::{Budget, Limits};

use crate::chance::{ByColour, wait_for_turn};
use crate::network::{Evaluation, MOVE, Tempo};
use interests::Interests;
use outlook::Forecaster;
use tree::Tree;

/// The search first tells what it has found after so many nodes, and then at each doubling.
const FIRST_UPDATE: u64 = 256;

/// A first move, with what the search expects of it.
pub(crate) struct Prospect {
    /// The first move and the likeliest that follow it.
    pub(crate) line: Vec<Move>,
    /// When each colour is expected home, in thousandths of a round from now.
    pub(crate) arrivals: ByColour,
    /// What that is worth to the mover.
    worth: i32,
    visits: u32,
}

/// A search for the `wanted` best of some legal moves.
pub(crate) struct Crowd<'search> {
    pub(crate) evaluation: Evaluation<'static>,
    pub(crate) position: &'search Position,
    pub(crate) moves: &'search [Move],
    pub(crate) wanted: usize,
}

impl Crowd<'_> {
    /// Returns the best moves, the best first, and the nodes that were spent. `on_update` is given
    /// the same now and then.
    pub(crate) fn search(
        &self,
        limits: Limits<'_>,
        on_update: impl Fn(Vec<Prospect>, u64) + Sync,
    ) -> (Vec<Prospect>, u64) {
        let position = self.position;
        let to_go = self.to_go();
        let interests = Interests::new(position, to_go);
        let wanted = self.wanted.min(self.moves.len());
        // Depth counts the mover's own moves. The tree is never whole, so depth bounds its size too.
        let longest = (limits.max_depth() as usize - 1) * position.playing().len() + 1;
        let most_nodes = 8_u64.saturating_pow(limits.max_depth());
        let is_forced = limits.is_timed() && position.count_moves() == 1;
        let results = Budget::start(limits).share(|thread, budget| {
            let forecaster = Forecaster::new(&self.evaluation, position.playing(), to_go);
            let seed = game_core::mix(limits.seed()) ^ (thread as u64) << 32;
            let mut tree = Tree::new(position, self.moves, forecaster, &interests, seed);
            while !is_forced && !tree.is_full() && budget.nodes() < most_nodes && budget.spend() {
                let nodes = budget.nodes();
                // Each line that is wanted gets its share of the visits.
                tree.grow(tree.select_at_root((nodes % wanted as u64) as usize), longest);
                if thread == 0 && nodes >= FIRST_UPDATE && nodes.is_power_of_two() {
                    on_update(self.best(self.prospects(&tree, to_go)), nodes);
                }
            }
            (self.prospects(&tree, to_go), budget.nodes())
        });
        let nodes = results.iter().map(|(_, nodes)| nodes).sum();
        let merged = results.into_iter().map(|(prospects, _)| prospects).reduce(merge);
        (self.best(merged.unwrap_or_default()), nodes)
    }

    /// The moves that each colour needs, by the network alone.
    fn to_go(&self) -> ByColour {
        let mut to_go = [0; 6];
        for colour in self.position.playing().iter() {
            let is_soon = wait_for_turn(self.position, colour) < MOVE / 2;
            let tempo = if is_soon { Tempo::ToMove } else { Tempo::Waiting };
            to_go[colour.index()] = self.evaluation.estimate(self.position, colour, tempo);
        }
        to_go
    }

    fn prospects(&self, tree: &Tree<'_>, to_go: ByColour) -> Vec<Prospect> {
        let prospects = tree.root_moves().iter().enumerate().map(|(index, node)| {
            let mut arrivals = to_go;
            for colour in self.position.playing().iter() {
                let delay = i32::from(node.delays[colour.index()]);
                arrivals[colour.index()] += delay + wait_for_turn(self.position, colour);
            }
            Prospect { line: tree.line(index), arrivals, worth: node.worth, visits: node.visits }
        });
        prospects.collect()
    }

    /// The most visited moves are the best, since the worth of the others is less sure.
    fn best(&self, mut prospects: Vec<Prospect>) -> Vec<Prospect> {
        prospects.sort_by_key(|prospect| Reverse((prospect.visits, prospect.worth)));
        prospects.truncate(self.wanted);
        prospects
    }
}

/// Joins what two threads have found about the same moves.
fn merge(mut ours: Vec<Prospect>, theirs: Vec<Prospect>) -> Vec<Prospect> {
    for (own, other) in ours.iter_mut().zip(theirs) {
        let own_weight = i64::from(own.visits) + 1;
        let other_weight = i64::from(other.visits) + 1;
        let mean = |own: i32, other: i32| {
            let sum = own_weight * i64::from(own) + other_weight * i64::from(other);
            (sum / (own_weight + other_weight)) as i32
        };
        own.worth = mean(own.worth, other.worth);
        own.arrivals = core::array::from_fn(|seat| mean(own.arrivals[seat], other.arrivals[seat]));
        own.visits += other.visits;
    }
    ours
}
