//! The search of one position, which pauses whenever it needs the model.

use alloc::vec::Vec;

use game_core::{CompactEncoding, Player, Turn};

use super::evaluations::{Evaluations, Seating};
use super::node::{self, Bonus, Kind, NO_CHILD, Node, Step, Untried};
use super::root::Halving;
use super::settings::TreeSettings;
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

#[derive(Clone, Debug)]
pub(super) struct Tree<G> {
    settings: TreeSettings,
    seating: Seating,
    /// The root is the first.
    nodes: Vec<Node>,
    /// The position of each node.
    positions: Vec<G>,
    /// The legal moves of the nodes, one list after another.
    actions: Vec<u16>,
    /// One for each of those moves. A node's are logits until a simulation leaves it, which most
    /// never see, and probabilities from then on.
    priors: Vec<f32>,
    halving: Halving,
    simulations_left: u32,
    /// The nodes that the paused simulation has passed through, from the root.
    path: Vec<u32>,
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
        self.actions.clear();
        self.priors.clear();
        self.path.clear();
        self.first_new = 0;
        self.simulations_left = self.settings.simulations;
        self.add_leaf(&root, mover, 1.0, leaves);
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
        node::softmax(priors);
        node.next_move = node::likeliest_untried(priors);
    }

    #[inline]
    fn bonus(&self, number: usize, mover: Player) -> Bonus {
        let TreeSettings { discount, value_scale, .. } = self.settings;
        Bonus::at(&self.nodes[number], mover, &self.nodes, discount, value_scale)
    }

    fn root_mover(&self) -> Player {
        match self.nodes[0].kind {
            Kind::Move(mover) => mover,
            Kind::Throw | Kind::Decided => unreachable!("a search starts at a player's move"),
        }
    }

    /// Goes down from the root to a node that is new or decided, and returns its number.
    fn descend(&mut self, leaves: &mut EncodedPositions<G>) -> usize {
        self.path.clear();
        self.path.push(0);
        if self.halving.is_due() {
            let bonus = self.bonus(0, self.root_mover());
            self.halving.halve(&self.nodes, &bonus);
        }
        let turn = self.halving.next_turn();
        let candidate = self.halving.candidates[turn];
        if candidate.child == NO_CHILD {
            let prior = self.priors[usize::from(candidate.index)];
            let child = self.expand(0, Untried { index: candidate.index, prior }, leaves);
            self.halving.candidates[turn].child = child as u32;
            return child;
        }

        let mut number = candidate.child as usize;
        loop {
            let step = match self.nodes[number].kind {
                Kind::Decided => return number,
                Kind::Throw => Step::Child(self.nodes[number].pick_outcome(&self.nodes)),
                Kind::Move(mover) => self.pick_move(number, mover),
            };
            self.path.push(number as u32);
            match step {
                Step::Child(child) => number = child as usize,
                Step::Untried(untried) => return self.expand(number, untried, leaves),
            }
        }
    }

    #[inline]
    fn pick_move(&mut self, number: usize, mover: Player) -> Step {
        let node = &self.nodes[number];
        if node.first_child == NO_CHILD {
            self.open(number);
            let untried = self.nodes[number].next_move;
            return Step::Untried(untried.expect("a player always has a move"));
        }
        if node.moves.len() == 1 {
            return Step::Child(node.first_child);
        }
        let bonus = self.bonus(number, mover);
        node.pick_move(&self.nodes, &bonus, &mut self.weights)
    }

    /// Makes the child for a move, and returns its number. If a throw follows, each of its outcomes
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
            self.nodes.push(Node::new(Kind::Throw, untried.prior));
            self.positions.push(position);
            self.add_outcomes(child, &position, 1.0, leaves);
        } else {
            self.add_node(&position, untried.prior, leaves);
        }
        self.adopt(parent, child);
        child
    }

    /// Gives the node of a throw a child for each outcome, from a position that has this
    /// probability.
    fn add_outcomes(
        &mut self,
        throw: usize,
        position: &G,
        probability: f32,
        leaves: &mut EncodedPositions<G>,
    ) {
        let total: f32 = position.actions().map(|outcome| position.weight(outcome) as f32).sum();
        for outcome in position.actions() {
            let probability = probability * position.weight(outcome) as f32 / total;
            let mut next = position.after(outcome);
            if next.turn() == Turn::Chance {
                if probability >= RAREST_SERIES {
                    self.add_outcomes(throw, &next, probability, leaves);
                    continue;
                }
                throw_dice(&mut next, &mut self.rng);
            }
            self.add_node(&next, probability, leaves);
            self.adopt(throw, self.nodes.len() - 1);
        }
    }

    /// Adds the node of a position that is decided, or where a player is to move.
    #[inline]
    fn add_node(&mut self, position: &G, prior: f32, leaves: &mut EncodedPositions<G>) {
        match position.turn() {
            Turn::Player(mover) if !position.is_decided() => {
                self.add_leaf(position, mover, prior, leaves);
            }
            _ => {
                let value_sums = position.returns_so_far().map(f64::from);
                self.nodes.push(Node { value_sums, ..Node::new(Kind::Decided, prior) });
                self.positions.push(*position);
            }
        }
    }

    #[inline]
    fn add_leaf(
        &mut self,
        position: &G,
        mover: Player,
        prior: f32,
        leaves: &mut EncodedPositions<G>,
    ) {
        let start = self.actions.len() as u32;
        self.actions.extend_from_slice(leaves.push(position));
        let moves = start..self.actions.len() as u32;
        self.nodes.push(Node { moves, ..Node::new(Kind::Move(mover), prior) });
        self.positions.push(*position);
    }

    fn adopt(&mut self, parent: usize, child: usize) {
        self.nodes[child].next_sibling = self.nodes[parent].first_child;
        self.nodes[parent].first_child = child as u32;
    }

    /// The mean of a throw's outcomes, each by its probability.
    fn expectation(&self, throw: usize) -> [f64; 6] {
        let mut mean = [0.0; 6];
        for (_, outcome) in self.nodes[throw].children(&self.nodes) {
            let weight = f64::from(outcome.prior) / f64::from(outcome.visits);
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
        let discount = f64::from(self.settings.discount);
        for step in (0..self.path.len()).rev() {
            let number = self.path[step] as usize;
            let node = &self.nodes[number];
            if node.kind == Kind::Throw {
                // This gain keeps a throw's value at the exact mean of its outcomes, however they
                // share its visits.
                let mean = self.expectation(number);
                let visits = f64::from(node.visits + 1);
                gain = core::array::from_fn(|seat| visits * mean[seat] - node.value_sums[seat]);
            } else {
                gain = gain.map(|value| discount * value);
            }
            self.nodes[number].add_visit(gain);
        }
    }

    /// The result of a search that has finished.
    pub(super) fn decision(&self) -> Decision<G::Action> {
        let mover = self.root_mover();
        let bonus = self.bonus(0, mover);
        let actions = self.actions[self.nodes[0].move_range()].to_vec();
        let tried = || self.halving.candidates.iter().filter(|tried| tried.child != NO_CHILD);

        let logits = &self.halving.logits;
        let mut policy: Vec<f32> = logits.iter().map(|logit| logit + bonus.of_untried()).collect();
        for candidate in tried() {
            let index = usize::from(candidate.index);
            policy[index] = logits[index] + bonus.of_child(&self.nodes[candidate.child as usize]);
        }
        node::softmax(&mut policy);

        let mut sums = [0.0; 6];
        let mut total_weight = 0.0;
        for candidate in tried() {
            let weight = f64::from(policy[usize::from(candidate.index)]);
            for (sum, value) in sums.iter_mut().zip(self.nodes[candidate.child as usize].values()) {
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

        let index = actions[self.halving.winner(&self.nodes, &bonus)];
        let action =
            self.root().compact_action_at(index).expect("the index is that of a legal move");
        Decision { action, index, actions, policy, value: values[mover.index()], values }
    }
}
