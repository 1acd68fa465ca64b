//! The search of one position, which pauses whenever it needs the model.

use alloc::vec::Vec;

use game_core::{CompactEncoding, Player, Turn};

use super::evaluations::{Evaluations, Seating};
use super::node::{self, Edge, Kind, Node, Untried};
use super::root::Halving;
use super::selection::{self, Bonus, Step};
use super::settings::TreeSettings;
use super::softmax::softmax;
use crate::EncodedPositions;
use crate::batch::starts::{Generator, throw_dice};

/// Where throws follow each other, a series less likely than this is finished at random. Dice that
/// can be thrown again without end would otherwise have endless outcomes.
const RAREST_SERIES: f32 = 1.0 / 256.0;

/// What a [`TreeSearch`](crate::TreeSearch) found for one position. `A` is the game's move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Decision<A> {
    /// The move to play.
    pub action: A,
    /// Its compact index, as a [`Batch`](crate::Batch) takes it.
    pub index: u16,
    /// The compact indexes of all the legal moves.
    pub actions: Vec<u16>,
    /// The improved policy, to train the model on: a probability for each of the `actions`.
    pub policy: Vec<f32>,
    /// The return that the mover expects under that policy, from -1 to 1.
    pub value: f32,
    /// The same for each seat by index.
    pub values: [f32; 6],
}

/// A node that a simulation has passed through, and the edge by which it left.
#[derive(Clone, Copy, Debug)]
struct Passage {
    node: usize,
    edge: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Tree<G> {
    settings: TreeSettings,
    seating: Seating,
    /// The root is the first.
    nodes: Vec<Node>,
    /// The position of each node.
    positions: Vec<G>,
    /// The edges of the nodes, one list after another. A list that outgrows its room moves to the
    /// end.
    edges: Vec<Edge>,
    /// The legal moves of the nodes, one list after another.
    actions: Vec<u16>,
    /// One for each of those moves. A node's are logits until a simulation leaves it, which most
    /// never see, and probabilities from then on.
    priors: Vec<f32>,
    halving: Halving,
    simulations_left: u32,
    /// The steps of the paused simulation, from the root.
    path: Vec<Passage>,
    /// The first node that it has made. Those from there on wait for the model.
    first_new: usize,
    weights: Vec<f32>,
    pub(super) rng: Generator,
}

impl<G: CompactEncoding> Tree<G> {
    pub(super) fn new(settings: TreeSettings, rng: Generator) -> Self {
        Self {
            settings,
            seating: Seating::default(),
            nodes: Vec::new(),
            positions: Vec::new(),
            edges: Vec::new(),
            actions: Vec::new(),
            priors: Vec::new(),
            halving: Halving::default(),
            simulations_left: 0,
            path: Vec::new(),
            first_new: 0,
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
        self.first_new = 0;
        self.simulations_left = self.settings.simulations;
        self.add_leaf(&root, mover, leaves);
    }

    /// Makes no simulations if the root has only one move.
    pub(super) fn skip_if_forced(&mut self) {
        if self.nodes[0].moves.len() == 1 {
            self.simulations_left = 0;
        }
    }

    pub(super) fn root(&self) -> &G {
        &self.positions[0]
    }

    /// Whether it has leaves among those that the model was last asked about.
    pub(super) fn is_waiting(&self) -> bool {
        self.first_new < self.nodes.len()
    }

    /// Takes the evaluations of its leaves, which begin at `next_leaf`, and moves that past them.
    /// It then simulates until it has added new leaves, or has finished.
    pub(super) fn resume(
        &mut self,
        evaluations: &Evaluations<'_, G>,
        next_leaf: &mut usize,
        leaves: &mut EncodedPositions<G>,
    ) {
        for node in &mut self.nodes[self.first_new..] {
            if let Kind::Move(mover) = node.kind {
                let values = evaluations.values(*next_leaf, mover, &self.seating);
                node.model_value = values[mover.index()];
                node.value_sums = values.map(f64::from);
                evaluations.append_logits(*next_leaf, &mut self.priors);
                *next_leaf += 1;
            }
        }
        if self.first_new == 0 {
            self.open_root();
        } else {
            self.back_up(self.first_new);
        }

        let leaf_count = leaves.len();
        while self.simulations_left > 0 {
            self.simulations_left -= 1;
            self.first_new = self.nodes.len();
            let last = self.descend(leaves);
            if leaves.len() > leaf_count {
                return;
            }
            self.back_up(last);
        }
        self.first_new = self.nodes.len();
    }

    fn open_root(&mut self) {
        let TreeSettings { candidates, noise, .. } = self.settings;
        self.halving.begin(&self.priors, candidates, self.simulations_left, noise, &mut self.rng);
        self.open(0);
    }

    /// Turns a node's logits into priors, before the first simulation leaves it.
    fn open(&mut self, number: usize) {
        let node = &mut self.nodes[number];
        let priors = &mut self.priors[node.move_range()];
        softmax(priors);
        node.next_move = node::likeliest_untried(priors);
    }

    #[inline]
    fn edges_of(&self, number: usize) -> &[Edge] {
        &self.edges[self.nodes[number].edge_range()]
    }

    #[inline]
    fn bonus(&self, number: usize) -> Bonus {
        Bonus::at(&self.nodes[number], self.edges_of(number), self.settings.value_scale)
    }

    /// Goes down from the root to a node that is new or decided, and returns its number.
    fn descend(&mut self, leaves: &mut EncodedPositions<G>) -> usize {
        self.path.clear();
        let mut number = 0;
        let mut step = self.pick_candidate();
        loop {
            let edge = match step {
                Step::Along(place) => self.nodes[number].edge_range().start + place,
                Step::Untried(untried) => self.expand(number, untried, leaves),
            };
            self.path.push(Passage { node: number, edge });
            number = self.edges[edge].child as usize;
            step = match self.nodes[number].kind {
                _ if number >= self.first_new => return number,
                Kind::Decided => return number,
                Kind::Throw => selection::pick_outcome(self.edges_of(number)),
                Kind::Move(_) => self.pick_move(number),
            };
        }
    }

    fn pick_candidate(&mut self) -> Step {
        if self.halving.is_due() {
            let bonus = self.bonus(0);
            self.halving.halve(&self.edges[self.nodes[0].edge_range()], &bonus);
        }
        let turn = self.halving.next_turn();
        let candidate = &mut self.halving.candidates[turn];
        if let Some(place) = candidate.edge {
            return Step::Along(place.into());
        }
        candidate.edge = Some(self.nodes[0].edges.len() as u16);
        let index = candidate.index;
        Step::Untried(Untried { index, prior: self.priors[usize::from(index)] })
    }

    #[inline]
    fn pick_move(&mut self, number: usize) -> Step {
        let node = &self.nodes[number];
        if node.edges.is_empty() {
            self.open(number);
            let untried = self.nodes[number].next_move;
            return Step::Untried(untried.expect("a player always has a move"));
        }
        if node.moves.len() == 1 {
            return Step::Along(0);
        }
        let bonus = self.bonus(number);
        selection::pick_move(node, &self.edges[node.edge_range()], &bonus, &mut self.weights)
    }

    /// Makes the child for a move, and returns its edge. If a throw follows, each of its outcomes
    /// gets a node at once, so that the luck of one throw never passes for the worth of the move.
    fn expand(
        &mut self,
        parent: usize,
        untried: Untried,
        leaves: &mut EncodedPositions<G>,
    ) -> usize {
        let moves = self.nodes[parent].move_range();
        let index = self.actions[moves.start + usize::from(untried.index)];
        self.nodes[parent].next_move = node::mark_tried(&mut self.priors[moves], untried);

        let mut position = self.positions[parent];
        let action = position.compact_action_at(index).expect("the index is that of a legal move");
        position.apply_unchecked(action);

        let child = self.nodes.len();
        if position.turn() == Turn::Chance && !position.is_decided() {
            let first_edge = self.edges.len() as u32;
            self.nodes.push(Node::new(Kind::Throw));
            self.positions.push(position);
            self.add_outcomes(&position, 1.0, leaves);
            self.nodes[child].edges = first_edge..self.edges.len() as u32;
        } else {
            self.add_node(&position, leaves);
        }
        self.add_edge(parent, Edge { child: child as u32, prior: untried.prior, ..Edge::default() })
    }

    /// Gives a player's node one more edge, and returns its number.
    #[inline]
    fn add_edge(&mut self, parent: usize, edge: Edge) -> usize {
        /// A list has room for so many edges at first, and doubles whenever it is full.
        const FIRST_ROOM: usize = 4;

        let mut list = self.nodes[parent].edge_range();
        if list.is_empty() || (list.len() >= FIRST_ROOM && list.len().is_power_of_two()) {
            let start = self.edges.len();
            self.edges.extend_from_within(list.clone());
            self.edges.resize(start + FIRST_ROOM.max(2 * list.len()), Edge::default());
            list = start..start + list.len();
        }
        self.edges[list.end] = edge;
        self.nodes[parent].edges = list.start as u32..list.end as u32 + 1;
        list.end
    }

    /// Adds a node and an edge for each outcome of a throw, which itself has this probability.
    fn add_outcomes(&mut self, position: &G, probability: f32, leaves: &mut EncodedPositions<G>) {
        let total: f32 = position.actions().map(|outcome| position.weight(outcome) as f32).sum();
        for outcome in position.actions() {
            let prior = probability * position.weight(outcome) as f32 / total;
            let mut next = position.after(outcome);
            if next.turn() == Turn::Chance {
                if prior >= RAREST_SERIES {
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
                self.nodes.push(Node { value_sums, ..Node::new(Kind::Decided) });
                self.positions.push(*position);
            }
        }
    }

    #[inline]
    fn add_leaf(&mut self, position: &G, mover: Player, leaves: &mut EncodedPositions<G>) {
        let start = self.actions.len() as u32;
        self.actions.extend_from_slice(leaves.push(position));
        let moves = start..self.actions.len() as u32;
        self.nodes.push(Node { moves, ..Node::new(Kind::Move(mover)) });
        self.positions.push(*position);
    }

    /// The mean of a throw's outcomes, each by its probability.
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
        if self.nodes[last].kind == Kind::Throw {
            self.nodes[last].value_sums = self.expectation(last);
        }
        // Each node passes up what its sums have gained.
        let mut gain = self.nodes[last].values();
        if last < self.first_new {
            self.nodes[last].add_visit(gain);
        }
        let discount = self.settings.discount;
        for &Passage { node: number, edge } in self.path.iter().rev() {
            let edge = &mut self.edges[edge];
            let child = &self.nodes[edge.child as usize];
            let node = &self.nodes[number];
            edge.visits = child.visits;
            if let Kind::Move(mover) = node.kind {
                edge.value = discount * child.value(mover);
                gain = gain.map(|value| f64::from(discount) * value);
            } else {
                // This gain keeps a throw's value at the exact mean of its outcomes, however they
                // share its visits.
                let mean = self.expectation(number);
                let visits = f64::from(node.visits + 1);
                gain = core::array::from_fn(|seat| visits * mean[seat] - node.value_sums[seat]);
            }
            self.nodes[number].add_visit(gain);
        }
    }

    /// The result of a search that has finished.
    pub(super) fn decision(&self) -> Decision<G::Action> {
        let Kind::Move(mover) = self.nodes[0].kind else {
            unreachable!("a search starts at a player's move");
        };
        let bonus = self.bonus(0);
        let edges = self.edges_of(0);
        let actions = self.actions[self.nodes[0].move_range()].to_vec();
        let tried = self.halving.candidates.iter().filter_map(|candidate| {
            Some((usize::from(candidate.index), &edges[usize::from(candidate.edge?)]))
        });

        let logits = &self.halving.logits;
        let mut policy: Vec<f32> = logits.iter().map(|logit| logit + bonus.of_untried()).collect();
        for (index, edge) in tried.clone() {
            policy[index] = logits[index] + bonus.of(edge);
        }
        softmax(&mut policy);

        let mut sums = [0.0; 6];
        let mut total_weight = 0.0;
        for (index, edge) in tried {
            let weight = f64::from(policy[index]);
            for (sum, value) in sums.iter_mut().zip(self.nodes[edge.child as usize].values()) {
                *sum += weight * f64::from(self.settings.discount) * value;
            }
            total_weight += weight;
        }
        let means = if total_weight > 0.0 {
            sums.map(|sum| sum / total_weight)
        } else {
            self.nodes[0].values()
        };
        let values = means.map(|mean| (mean as f32).clamp(-1.0, 1.0));

        let index = actions[self.halving.winner(edges, &bonus)];
        let action =
            self.root().compact_action_at(index).expect("the index is that of a legal move");
        Decision { action, index, actions, policy, value: values[mover.index()], values }
    }
}
