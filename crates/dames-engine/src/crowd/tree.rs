//! One thread's tree. It grows by a position at a time, along the lines that every colour would
//! choose for itself.

use alloc::{vec, vec::Vec};
use core::{cmp::Reverse, ops::Range};

use dames_chinoises::{Colour, Move, Position};
use game_core::mix;

use super::interests::Interests;
use super::outlook::{Delays, Forecaster, Outlook};
use crate::chance::{FULL_WEIGHT, decay};

/// A move that first looks this much worse than another is half as likely to be tried.
const PRIOR_HALVING: i32 = 250;

/// How strongly the moves that were seldom tried attract, in thousandths of a move.
const EXPLORATION: i32 = 1000;

/// A move that turns out this much worse than another counts half as much for its position.
const BACKUP_HALVING: i32 = 400;

/// What one visit adds to that count, where a move that was never tried has 1.
const VISIT_WEIGHT: i64 = 4;

/// A move that first looks this much worse than the best is left out, except at the root.
const WIDEST_GAP: i32 = 1200;

/// Each seed misjudges the first look at a move by up to so much, so that threads grow different
/// trees.
const JITTER: i32 = 32;

/// It bounds memory at about 100 MiB.
const MOST_NODES: usize = 3 << 20;

/// A move, and the position after it.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) played: Move,
    /// What is expected from here, by all that has been searched.
    pub(super) delays: Delays,
    /// What those delays are worth to the colour that made the move.
    pub(super) worth: i32,
    pub(super) visits: u32,
    /// How likely the move looked at first, out of [`FULL_WEIGHT`].
    prior: u16,
    first_child: u32,
    child_count: u16,
    is_decisive: bool,
}

impl Node {
    fn children(&self) -> Range<usize> {
        let first = self.first_child as usize;
        first..first + usize::from(self.child_count)
    }
}

pub(super) struct Tree<'search> {
    root: &'search Position,
    forecaster: Forecaster<'search>,
    interests: &'search Interests,
    seed: u64,
    /// The moves of one position lie together, and those of the root come first.
    nodes: Vec<Node>,
    root_moves: usize,
    /// The nodes of the line that is being followed, each with the colour that moved.
    path: Vec<(usize, Colour)>,
}

impl<'search> Tree<'search> {
    /// A tree that has only these legal moves of the root.
    pub(super) fn new(
        root: &'search Position,
        moves: &[Move],
        mut forecaster: Forecaster<'search>,
        interests: &'search Interests,
        seed: u64,
    ) -> Self {
        let mut nodes = Vec::new();
        let siblings = Siblings { mover: root.side_to_play(), interests, widest_gap: i32::MAX };
        siblings.add(forecaster.at_root(root, moves), seed, &mut nodes);
        Self { root, forecaster, interests, seed, root_moves: nodes.len(), nodes, path: Vec::new() }
    }

    /// The moves of the root, in the order in which they were given.
    pub(super) fn root_moves(&self) -> &[Node] {
        &self.nodes[..self.root_moves]
    }

    pub(super) fn is_full(&self) -> bool {
        self.nodes.len() >= MOST_NODES
    }

    /// The most visited line that begins with this move of the root.
    pub(super) fn line(&self, first: usize) -> Vec<Move> {
        let mut node = &self.nodes[first];
        let mut line = vec![node.played];
        let rank = |child: &&Node| Reverse((child.visits, child.worth));
        while let Some(next) = self.nodes[node.children()].iter().min_by_key(rank) {
            line.push(next.played);
            node = next;
        }
        line
    }

    /// The move of the root that most deserves a visit, once the `left_out` best are set aside.
    pub(super) fn select_at_root(&self, left_out: usize) -> usize {
        if left_out == 0 {
            return select(self.root_moves().iter().enumerate());
        }
        let mut ranked: Vec<(usize, &Node)> = self.root_moves().iter().enumerate().collect();
        ranked.sort_by_key(|(_, node)| -node.worth);
        select(ranked[left_out..].iter().copied())
    }

    /// Follows a line from this move of the root for at most `longest` moves, adds the position at
    /// its end, and passes what that shows back up the line.
    pub(super) fn grow(&mut self, first: usize, longest: usize) {
        let mut position = *self.root;
        let mut made = [0; 6];
        let mut index = first;
        loop {
            let mover = position.side_to_play();
            self.path.push((index, mover));
            position.play_unchecked(self.nodes[index].played);
            made[mover.index()] += 1;
            let children = self.nodes[index].children();
            if children.is_empty() {
                break;
            }
            index = children.start + select(self.nodes[children].iter().enumerate());
        }
        if !self.nodes[index].is_decisive && !position.is_over() && self.path.len() < longest {
            let first_child = self.nodes.len();
            let mover = position.side_to_play();
            let siblings = Siblings { mover, interests: self.interests, widest_gap: WIDEST_GAP };
            siblings.add(self.forecaster.after(&position, made), self.seed, &mut self.nodes);
            self.nodes[index].first_child = first_child as u32;
            self.nodes[index].child_count = (self.nodes.len() - first_child) as u16;
        }
        while let Some((index, mover)) = self.path.pop() {
            let expected = expected_delays(&self.nodes[self.nodes[index].children()]);
            let node = &mut self.nodes[index];
            node.visits = node.visits.saturating_add(1);
            if let Some(delays) = expected {
                node.delays = delays;
                node.worth = self.interests.worth(mover, delays);
            }
        }
    }
}

/// How the moves of one position join the tree.
struct Siblings<'search> {
    mover: Colour,
    interests: &'search Interests,
    widest_gap: i32,
}

impl Siblings<'_> {
    fn add(&self, outlooks: &[Outlook], seed: u64, nodes: &mut Vec<Node>) {
        let worth = |outlook: &Outlook| self.interests.worth(self.mover, outlook.delays);
        let best = outlooks.iter().map(worth).max().unwrap_or(0);
        let first = nodes.len();
        let mut total = 0;
        for outlook in outlooks {
            let worth = worth(outlook);
            if best - worth > self.widest_gap {
                continue;
            }
            let jitter = (mix(seed ^ nodes.len() as u64) % JITTER as u64) as i32;
            let prior = decay(best - worth + jitter, PRIOR_HALVING);
            total += prior;
            nodes.push(Node {
                played: outlook.played,
                delays: outlook.delays,
                worth,
                visits: 0,
                prior: prior as u16,
                first_child: 0,
                child_count: 0,
                is_decisive: outlook.is_decisive,
            });
        }
        for node in &mut nodes[first..] {
            node.prior = (i32::from(node.prior) * FULL_WEIGHT / total) as u16;
        }
    }
}

/// The number of the move with the best sum of its worth and its appeal as little tried (PUCT).
#[inline]
fn select<'tree>(moves: impl Iterator<Item = (usize, &'tree Node)> + Clone) -> usize {
    let visits: u32 = moves.clone().map(|(_, node)| node.visits).sum();
    // The root is taken in sixteenths, since most positions have very few visits.
    let appeal = EXPLORATION as u64 * (256 * (u64::from(visits) + 1)).isqrt();
    let urgency = |node: &Node| {
        let bonus = appeal * u64::from(node.prior) / (16 * FULL_WEIGHT as u64);
        node.worth + (bonus as u32 / (node.visits + 1)) as i32
    };
    moves.min_by_key(|(_, node)| -urgency(node)).map_or(0, |(number, _)| number)
}

/// The mean over the moves of a position, each by how likely the mover is to choose it.
#[inline]
fn expected_delays(moves: &[Node]) -> Option<Delays> {
    let best = moves.iter().map(|node| node.worth).max()?;
    let mut sums = [0_i64; 6];
    let mut total = 0;
    for node in moves {
        let weight = i64::from(decay(best - node.worth, BACKUP_HALVING))
            * (i64::from(node.visits) * VISIT_WEIGHT + 1);
        total += weight;
        for (sum, delay) in sums.iter_mut().zip(node.delays) {
            *sum += weight * i64::from(delay);
        }
    }
    Some(sums.map(|sum| (sum / total) as i16))
}
