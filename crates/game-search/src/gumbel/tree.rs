//! The search of one position, which pauses whenever it needs the model.

use alloc::vec::Vec;

use game_core::{CompactEncoding, Player, Turn};

use super::evaluations::{Evaluations, Seating};
use super::halving::SequentialHalving;
use super::node::{self, Edge, Node, NodeKind, UntriedMove};
use super::selection::{self, Bonus, Step};
use super::settings::TreeSettings;
use super::softmax::softmax;
use crate::EncodedPositions;
use crate::batch::starts::{SeededRng, throw_dice};

/// The index of the root in a tree's lists.
const ROOT: usize = 0;

/// Where one throw follows another, a series of throws that is less likely than this is finished at
/// random. Dice that can be thrown again without end would otherwise have endless outcomes.
const MIN_SERIES_PROBABILITY: f32 = 1.0 / 256.0;

/// What a [`TreeSearch`](crate::TreeSearch) found for one position. `A` is the game's move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Decision<A> {
    /// The move to play.
    pub action: A,
    /// The move's compact index, as a [`Batch`](crate::Batch) takes it.
    pub index: u16,
    /// The compact indexes of all the legal moves.
    pub actions: Vec<u16>,
    /// The improved policy, to train the model on: a probability for each of the `actions`.
    pub policy: Vec<f32>,
    /// The return that the mover expects under that policy, from -1 to 1.
    pub value: f32,
    /// The return that each seat expects under that policy.
    pub values: [f32; 6],
}

/// A node that a simulation has passed through, and the edge by which it left.
#[derive(Clone, Copy, Debug)]
struct PathStep {
    node: usize,
    edge: usize,
}

/// The search tree of one position. Nodes and edges refer to each other by their indexes, and all
/// the lists are reused from one search to the next.
#[derive(Clone, Debug)]
pub(super) struct Tree<G> {
    settings: TreeSettings,
    seating: Seating,
    nodes: Vec<Node>,
    /// The position of each node.
    positions: Vec<G>,
    /// The edges of the nodes, one list after another. A list that outgrows its room moves to the
    /// end.
    edges: Vec<Edge>,
    /// The legal moves of the nodes, one list after another.
    actions: Vec<u16>,
    /// The model's prior for each of those moves. A node's priors stay logits until a simulation
    /// first goes on from it, and are then turned into probabilities. Most nodes never get so far.
    priors: Vec<f32>,
    halving: SequentialHalving,
    simulations_left: u32,
    /// The steps of the paused simulation, from the root.
    path: Vec<PathStep>,
    /// The first node that the paused simulation has made. It and all later nodes wait for the
    /// model.
    first_new_node: usize,
    /// A buffer for [`selection::pick_move`].
    weights: Vec<f32>,
    pub(super) rng: SeededRng,
}

impl<G: CompactEncoding> Tree<G> {
    pub(super) fn new(settings: TreeSettings, rng: SeededRng) -> Self {
        Self {
            settings,
            seating: Seating::default(),
            nodes: Vec::new(),
            positions: Vec::new(),
            edges: Vec::new(),
            actions: Vec::new(),
            priors: Vec::new(),
            halving: SequentialHalving::default(),
            simulations_left: 0,
            path: Vec::new(),
            first_new_node: 0,
            weights: Vec::new(),
            rng,
        }
    }

    /// Begins the search of a position where `mover` is to move, and adds it to the leaves.
    pub(super) fn start(&mut self, root: G, mover: Player, leaves: &mut EncodedPositions<G>) {
        self.seating = Seating::of(&root);
        self.nodes.clear();
        self.positions.clear();
        self.edges.clear();
        self.actions.clear();
        self.priors.clear();
        self.path.clear();
        self.first_new_node = ROOT;
        self.simulations_left = self.settings.simulations;
        self.add_leaf(&root, mover, leaves);
    }

    /// Cancels the simulations if the root has only one move.
    pub(super) fn skip_if_forced(&mut self) {
        if self.nodes[ROOT].moves.len() == 1 {
            self.simulations_left = 0;
        }
    }

    pub(super) fn root(&self) -> &G {
        &self.positions[ROOT]
    }

    /// Returns whether the tree has leaves that wait for the model.
    pub(super) fn is_waiting(&self) -> bool {
        self.first_new_node < self.nodes.len()
    }

    /// Takes the evaluations of this tree's leaves, and simulates until it has added new leaves to
    /// `leaves`, or has finished.
    ///
    /// `next_leaf` is the index in `evaluations` of the tree's first leaf, and is moved past its
    /// last.
    pub(super) fn resume(
        &mut self,
        evaluations: &Evaluations<'_, G>,
        next_leaf: &mut usize,
        leaves: &mut EncodedPositions<G>,
    ) {
        for node in &mut self.nodes[self.first_new_node..] {
            if let NodeKind::Move(mover) = node.kind {
                let values = evaluations.values(*next_leaf, mover, &self.seating);
                node.model_value = values[mover.index()];
                node.value_sums = values.map(f64::from);
                evaluations.append_logits(*next_leaf, &mut self.priors);
                *next_leaf += 1;
            }
        }
        if self.first_new_node == ROOT {
            self.prepare_root();
        } else {
            self.back_up(self.first_new_node);
        }

        let leaf_count = leaves.len();
        while self.simulations_left > 0 {
            self.simulations_left -= 1;
            self.first_new_node = self.nodes.len();
            let last = self.descend(leaves);
            if leaves.len() > leaf_count {
                return;
            }
            // The simulation met only decided positions, and so needs no model.
            self.back_up(last);
        }
        self.first_new_node = self.nodes.len();
    }

    /// Draws the root's candidates, once the model has evaluated it.
    fn prepare_root(&mut self) {
        let TreeSettings { candidates, noise, .. } = self.settings;
        self.halving.begin(&self.priors, candidates, self.simulations_left, noise, &mut self.rng);
        self.prepare_priors(ROOT);
    }

    /// Turns a node's logits into probabilities, before a simulation first goes on from it.
    fn prepare_priors(&mut self, node_index: usize) {
        let node = &mut self.nodes[node_index];
        let priors = &mut self.priors[node.move_range()];
        softmax(priors);
        node.next_untried = node::likeliest_untried(priors);
    }

    #[inline]
    fn edges_of(&self, node_index: usize) -> &[Edge] {
        &self.edges[self.nodes[node_index].edge_range()]
    }

    #[inline]
    fn bonus(&self, node_index: usize) -> Bonus {
        Bonus::at(&self.nodes[node_index], self.edges_of(node_index), self.settings.value_scale)
    }

    /// Goes down from the root to a node that is new or decided, and returns its index.
    fn descend(&mut self, leaves: &mut EncodedPositions<G>) -> usize {
        self.path.clear();
        let mut node_index = ROOT;
        let mut step = self.pick_candidate();
        loop {
            let edge = match step {
                Step::Along(index_in_node) => {
                    self.nodes[node_index].edge_range().start + index_in_node
                }
                Step::Untried(untried) => self.expand(node_index, untried, leaves),
            };
            self.path.push(PathStep { node: node_index, edge });
            node_index = self.edges[edge].child as usize;
            if node_index >= self.first_new_node {
                return node_index;
            }
            step = match self.nodes[node_index].kind {
                NodeKind::Decided => return node_index,
                NodeKind::Throw => selection::pick_outcome(self.edges_of(node_index)),
                NodeKind::Move(_) => self.pick_move(node_index),
            };
        }
    }

    /// Chooses the first step of a simulation, by sequential halving.
    fn pick_candidate(&mut self) -> Step {
        if self.halving.is_phase_over() {
            let bonus = self.bonus(ROOT);
            self.halving.halve(&self.edges[self.nodes[ROOT].edge_range()], &bonus);
        }
        let candidate_index = self.halving.next_candidate();
        let candidate = &mut self.halving.candidates[candidate_index];
        if let Some(index_in_node) = candidate.edge {
            return Step::Along(index_in_node.into());
        }
        candidate.edge = Some(self.nodes[ROOT].edges.len() as u16);
        let index = candidate.index;
        Step::Untried(UntriedMove { index, prior: self.priors[usize::from(index)] })
    }

    /// Chooses the step from a node below the root in which a player is to move.
    #[inline]
    fn pick_move(&mut self, node_index: usize) -> Step {
        let node = &self.nodes[node_index];
        if node.edges.is_empty() {
            self.prepare_priors(node_index);
            let untried = self.nodes[node_index].next_untried;
            return Step::Untried(untried.expect("a player always has a move"));
        }
        if node.moves.len() == 1 {
            return Step::Along(0);
        }
        let bonus = self.bonus(node_index);
        selection::pick_move(node, &self.edges[node.edge_range()], &bonus, &mut self.weights)
    }

    /// Makes the child for a move, and returns the index of its edge.
    ///
    /// If a throw follows, each of its outcomes gets a node at once, so that the luck of one throw
    /// is never mistaken for the worth of the move.
    fn expand(
        &mut self,
        parent: usize,
        untried: UntriedMove,
        leaves: &mut EncodedPositions<G>,
    ) -> usize {
        let moves = self.nodes[parent].move_range();
        let index = self.actions[moves.start + usize::from(untried.index)];
        self.nodes[parent].next_untried = node::mark_tried(&mut self.priors[moves], untried);

        let mut position = self.positions[parent];
        let action = position.compact_action_at(index).expect("the index is that of a legal move");
        position.apply_unchecked(action);

        let child = self.nodes.len();
        if position.turn() == Turn::Chance && !position.is_decided() {
            let first_edge = self.edges.len() as u32;
            self.nodes.push(Node::new(NodeKind::Throw));
            self.positions.push(position);
            self.add_outcomes(&position, 1.0, leaves);
            self.nodes[child].edges = first_edge..self.edges.len() as u32;
        } else {
            self.add_node(&position, leaves);
        }
        self.add_edge(parent, Edge { child: child as u32, prior: untried.prior, ..Edge::default() })
    }

    /// Gives a player's node one more edge, and returns its index.
    #[inline]
    fn add_edge(&mut self, parent: usize, edge: Edge) -> usize {
        /// A list has room for this many edges at first, and doubles whenever it is full.
        const FIRST_CAPACITY: usize = 4;

        let mut list = self.nodes[parent].edge_range();
        let is_full =
            list.is_empty() || (list.len() >= FIRST_CAPACITY && list.len().is_power_of_two());
        if is_full {
            let start = self.edges.len();
            self.edges.extend_from_within(list.clone());
            self.edges.resize(start + FIRST_CAPACITY.max(2 * list.len()), Edge::default());
            list = start..start + list.len();
        }
        self.edges[list.end] = edge;
        self.nodes[parent].edges = list.start as u32..list.end as u32 + 1;
        list.end
    }

    /// Adds a node and an edge for each outcome of a throw. `probability` is that of the throws
    /// that have led straight to this one, or 1 if there are none.
    fn add_outcomes(&mut self, position: &G, probability: f32, leaves: &mut EncodedPositions<G>) {
        let total: f32 = position.actions().map(|outcome| position.weight(outcome) as f32).sum();
        for outcome in position.actions() {
            let prior = probability * position.weight(outcome) as f32 / total;
            let mut next = position.after(outcome);
            if next.turn() == Turn::Chance {
                if prior >= MIN_SERIES_PROBABILITY {
                    self.add_outcomes(&next, prior, leaves);
                    continue;
                }
                throw_dice(&mut next, &mut self.rng);
            }
            self.edges.push(Edge { child: self.nodes.len() as u32, visits: 1, prior, value: 0.0 });
            self.add_node(&next, leaves);
        }
    }

    /// Adds the node of a position that is decided, or where a player is to move.
    #[inline]
    fn add_node(&mut self, position: &G, leaves: &mut EncodedPositions<G>) {
        match position.turn() {
            Turn::Player(mover) if !position.is_decided() => self.add_leaf(position, mover, leaves),
            _ => {
                let value_sums = position.returns_so_far().map(f64::from);
                self.nodes.push(Node { value_sums, ..Node::new(NodeKind::Decided) });
                self.positions.push(*position);
            }
        }
    }

    /// Adds the node of a position where a player is to move, and adds the position to the leaves.
    #[inline]
    fn add_leaf(&mut self, position: &G, mover: Player, leaves: &mut EncodedPositions<G>) {
        let start = self.actions.len() as u32;
        self.actions.extend_from_slice(leaves.push(position));
        let moves = start..self.actions.len() as u32;
        self.nodes.push(Node { moves, ..Node::new(NodeKind::Move(mover)) });
        self.positions.push(*position);
    }

    /// Returns, for each seat, the mean value of a throw's outcomes, weighted by their
    /// probabilities.
    fn expectation(&self, throw: usize) -> [f64; 6] {
        let mut mean = [0.0; 6];
        for edge in self.edges_of(throw) {
            let outcome = &self.nodes[edge.child as usize];
            let weight = f64::from(edge.prior) / f64::from(outcome.visits);
            for (total, sum) in mean.iter_mut().zip(outcome.value_sums) {
                *total += weight * sum;
            }
        }
        mean
    }

    /// Carries the value of the simulation's last node up its path.
    fn back_up(&mut self, last: usize) {
        if self.nodes[last].kind == NodeKind::Throw {
            self.nodes[last].value_sums = self.expectation(last);
        }
        // Each node passes up to its parent what its own sums have gained. A new node has already
        // counted this visit.
        let mut gain = self.nodes[last].values();
        if last < self.first_new_node {
            self.nodes[last].add_visit(gain);
        }

        let discount = self.settings.discount;
        for &PathStep { node: node_index, edge } in self.path.iter().rev() {
            let edge = &mut self.edges[edge];
            let child = &self.nodes[edge.child as usize];
            let node = &self.nodes[node_index];
            edge.visits = child.visits;
            if let NodeKind::Move(mover) = node.kind {
                edge.value = discount * child.value(mover);
                gain = gain.map(|value| f64::from(discount) * value);
            } else {
                // This gain keeps a throw's value at the exact mean of its outcomes, however they
                // share its visits.
                let mean = self.expectation(node_index);
                let visits = f64::from(node.visits + 1);
                gain = core::array::from_fn(|seat| visits * mean[seat] - node.value_sums[seat]);
            }
            self.nodes[node_index].add_visit(gain);
        }
    }

    /// Returns the result of a search that has finished.
    pub(super) fn decision(&self) -> Decision<G::Action> {
        let NodeKind::Move(mover) = self.nodes[ROOT].kind else {
            unreachable!("a search starts at a player's move");
        };
        let bonus = self.bonus(ROOT);
        let policy = self.improved_policy(&bonus);
        let values = self.values_under(&policy).map(|mean| (mean as f32).clamp(-1.0, 1.0));

        let actions = self.actions[self.nodes[ROOT].move_range()].to_vec();
        let index = actions[self.halving.winner(self.edges_of(ROOT), &bonus)];
        let action =
            self.root().compact_action_at(index).expect("the index is that of a legal move");
        Decision { action, index, actions, policy, value: values[mover.index()], values }
    }

    /// Returns each of the root's moves that has been tried, as its index among them with its edge.
    fn tried_root_moves(&self) -> impl Iterator<Item = (usize, &Edge)> {
        let edges = self.edges_of(ROOT);
        self.halving.candidates.iter().filter_map(|candidate| {
            let edge = &edges[usize::from(candidate.edge?)];
            Some((usize::from(candidate.index), edge))
        })
    }

    /// Returns the probability of each of the root's moves in the improved policy.
    fn improved_policy(&self, bonus: &Bonus) -> Vec<f32> {
        let logits = &self.halving.logits;
        let mut policy: Vec<f32> = logits.iter().map(|logit| logit + bonus.of_untried()).collect();
        for (index, edge) in self.tried_root_moves() {
            policy[index] = logits[index] + bonus.of(edge);
        }
        softmax(&mut policy);
        policy
    }

    /// Returns, for each seat, the mean value of the root's tried moves, weighted by a policy. If
    /// no move has been tried, it returns the root's own values.
    fn values_under(&self, policy: &[f32]) -> [f64; 6] {
        let mut sums = [0.0; 6];
        let mut total_weight = 0.0;
        for (index, edge) in self.tried_root_moves() {
            let weight = f64::from(policy[index]);
            for (sum, value) in sums.iter_mut().zip(self.nodes[edge.child as usize].values()) {
                *sum += weight * f64::from(self.settings.discount) * value;
            }
            total_weight += weight;
        }
        if total_weight > 0.0 {
            sums.map(|sum| sum / total_weight)
        } else {
            self.nodes[ROOT].values()
        }
    }
}
