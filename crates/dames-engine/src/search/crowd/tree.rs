//! One thread's tree search, for up to four teams. A colour with no partner is a team of one.
//!
//! The tree grows by one position at a time, along the lines that each colour would choose for
//! itself (PUCT). A position's delays are the mean of those after its moves, each weighted by how
//! likely the mover is to choose it. All margins are in thousandths of a move.
//!
//! A colour's *delay* is how much later it is expected home than it was at the root of the search.
//! The *worth* of all the delays to one colour is a weighted sum of its rivals' delays, less that
//! of its own team's. A move's *prior* is the probability that it is given before any search.

use alloc::{vec, vec::Vec};
use core::{cmp::Reverse, ops::Range};

use dames_chinoises::{Colour, Move};
use game_core::mix;
use game_search::Budget;

use super::forecast::{Forecast, Forecaster};
use super::interests::{Delays, Interests};
use super::root::{Finding, Root};
use crate::search::decay::{FULL_WEIGHT, decay};

/// The loss of worth, as estimated before any search, that halves a move's prior.
const PRIOR_HALF_LIFE: i32 = 250;

/// The exploration constant of PUCT, which scales the bonus of a move that has seldom been tried.
const EXPLORATION: u64 = 1000;

/// The loss of worth, as found by the search, that halves a move's weight in its position's mean.
const BACKUP_HALF_LIFE: i32 = 400;

/// What each visit adds to the weight of a move, where a move that was never tried has 1.
const VISIT_WEIGHT: i64 = 4;

/// How far a move's first estimate can be below the best before it is left out of the tree. The
/// root keeps all its moves.
const WIDEST_GAP: i32 = 1200;

/// The bound on the random noise that is added to a move's worth when its prior is computed. It
/// makes the threads grow different trees.
const JITTER: u64 = 32;

/// The most nodes that the tree holds. They take about 100 MiB.
const MOST_NODES: usize = 3 << 20;

/// A move, and the position after it.
#[derive(Clone, Copy)]
struct Node {
    played: Move,
    /// What is expected from here, by all that has been searched.
    delays: Delays,
    /// What those delays are worth to the colour that made the move.
    worth: i32,
    visits: u32,
    /// How likely the move looked at first, out of [`FULL_WEIGHT`].
    prior: u16,
    first_child: u32,
    child_count: u16,
    is_decisive: bool,
}

impl Node {
    /// Returns where its children are among the nodes of the tree.
    fn children(&self) -> Range<usize> {
        let first = self.first_child as usize;
        first..first + usize::from(self.child_count)
    }
}

/// One move of the line that is being followed.
struct Step {
    node: usize,
    mover: Colour,
}

pub(super) struct Tree<'search> {
    root: &'search Root<'search>,
    forecaster: Forecaster<'search>,
    /// The moves of one position lie together, and those of the root come first.
    nodes: Vec<Node>,
    /// The forecast for each move of the root.
    root_forecasts: Vec<Forecast>,
    /// How many of the root's best moves share the visits.
    wanted: usize,
    /// The most plies that a line can have.
    longest_line: usize,
    seed: u64,
    path: Vec<Step>,
}

impl<'search> Tree<'search> {
    /// Prepares a search for the `wanted` best of these legal moves. No line goes on for more than
    /// `most_rounds` after its first move.
    pub(super) fn new(
        root: &'search Root<'search>,
        moves: &[Move],
        wanted: usize,
        most_rounds: usize,
        seed: u64,
    ) -> Self {
        let mut forecaster = Forecaster::new(root);
        let mut nodes = Vec::new();
        let mover = root.position.side_to_play();
        let siblings = Siblings { mover, interests: &root.interests, widest_gap: i32::MAX, seed };
        let root_forecasts = forecaster.for_root_moves(moves).to_vec();
        siblings.add(&root_forecasts, &mut nodes);
        Self {
            root,
            forecaster,
            nodes,
            root_forecasts,
            wanted,
            longest_line: 1 + most_rounds * root.position.playing().len(),
            seed,
            path: Vec::new(),
        }
    }

    /// Adds one position to the tree, at a cost of one node of the budget. Returns `false` if the
    /// budget is spent or the tree is full.
    pub(super) fn grow(&mut self, budget: &mut Budget<'_>) -> bool {
        if self.nodes.len() >= MOST_NODES || !budget.spend() {
            return false;
        }
        // The lines that are wanted take turns, so that each gets its share of the visits.
        let first = self.select_at_root((budget.nodes() % self.wanted as u64) as usize);
        self.descend_and_expand(first);
        self.back_up();
        true
    }

    /// Returns the root's move that most deserves a visit, once the `set_aside` best are left out.
    fn select_at_root(&self, set_aside: usize) -> usize {
        let root_moves = self.nodes[..self.root_forecasts.len()].iter().enumerate();
        if set_aside == 0 {
            return select(root_moves);
        }
        let mut ranked: Vec<(usize, &Node)> = root_moves.collect();
        ranked.sort_by_key(|(_, node)| -node.worth);
        select(ranked[set_aside..].iter().copied())
    }

    /// Follows the most deserving line from a move of the root, and adds the moves at its end.
    fn descend_and_expand(&mut self, first: usize) {
        let mut position = *self.root.position;
        let mut moves_made = [0; 6];
        let mut index = first;
        loop {
            let mover = position.side_to_play();
            self.path.push(Step { node: index, mover });
            position.play_unchecked(self.nodes[index].played);
            moves_made[mover.index()] += 1;
            let children = self.nodes[index].children();
            if children.is_empty() {
                break;
            }
            index = children.start + select(self.nodes[children].iter().enumerate());
        }
        if self.nodes[index].is_decisive
            || position.is_over()
            || self.path.len() >= self.longest_line
        {
            return;
        }

        let first_child = self.nodes.len();
        let siblings = Siblings {
            mover: position.side_to_play(),
            interests: &self.root.interests,
            widest_gap: WIDEST_GAP,
            seed: self.seed,
        };
        siblings.add(self.forecaster.for_best_moves(&position, moves_made), &mut self.nodes);
        self.nodes[index].first_child = first_child as u32;
        self.nodes[index].child_count = (self.nodes.len() - first_child) as u16;
    }

    /// Passes what the end of the path shows back up to the root, and empties the path.
    fn back_up(&mut self) {
        while let Some(step) = self.path.pop() {
            let expected = expected_delays(&self.nodes[self.nodes[step.node].children()]);
            let node = &mut self.nodes[step.node];
            node.visits = node.visits.saturating_add(1);
            if let Some(delays) = expected {
                node.delays = delays;
                node.worth = self.root.interests.worth(step.mover, delays);
            }
        }
    }

    /// Returns what has been found about each move, in the order in which the moves were given.
    pub(super) fn findings(&self) -> Vec<Finding> {
        let finding = |(node, forecast): (&Node, &Forecast)| Finding {
            line: self.most_visited_line(node),
            forecast_delays: forecast.delays,
            delays: node.delays,
            worth: node.worth,
            visits: node.visits,
        };
        self.nodes.iter().zip(&self.root_forecasts).map(finding).collect()
    }

    fn most_visited_line(&self, first: &Node) -> Vec<Move> {
        let mut line = vec![first.played];
        let mut children = first.children();
        let rank = |child: &&Node| Reverse((child.visits, child.worth));
        while let Some(next) = self.nodes[children].iter().min_by_key(rank) {
            line.push(next.played);
            children = next.children();
        }
        line
    }
}

/// How the moves of one position join the tree.
struct Siblings<'search> {
    mover: Colour,
    interests: &'search Interests,
    /// A move that looks worse than the best by more than this is left out.
    widest_gap: i32,
    seed: u64,
}

impl Siblings<'_> {
    /// Adds a node for each of these moves that is not left out, with priors that add up to
    /// [`FULL_WEIGHT`].
    fn add(&self, forecasts: &[Forecast], nodes: &mut Vec<Node>) {
        let worth_of = |forecast: &Forecast| self.interests.worth(self.mover, forecast.delays);
        let best_worth = forecasts.iter().map(worth_of).max().unwrap_or(0);
        let first = nodes.len();
        let mut total_prior = 0;
        for forecast in forecasts {
            let worth = worth_of(forecast);
            if best_worth - worth > self.widest_gap {
                continue;
            }
            let jitter = (mix(self.seed ^ nodes.len() as u64) % JITTER) as i32;
            let prior = decay(best_worth - worth + jitter, PRIOR_HALF_LIFE);
            total_prior += prior;
            nodes.push(Node {
                played: forecast.played,
                delays: forecast.delays,
                worth,
                visits: 0,
                prior: prior as u16,
                first_child: 0,
                child_count: 0,
                is_decisive: forecast.is_decisive,
            });
        }
        for node in &mut nodes[first..] {
            node.prior = (i32::from(node.prior) * FULL_WEIGHT / total_prior) as u16;
        }
    }
}

/// Returns the index of the move with the best sum of its worth and a bonus for being seldom tried.
/// The bonus grows with the move's prior, and with the square root of its siblings' visits.
#[inline]
fn select<'tree>(moves: impl Iterator<Item = (usize, &'tree Node)> + Clone) -> usize {
    let visits: u32 = moves.clone().map(|(_, node)| node.visits).sum();
    // The square root is computed in sixteenths, since most positions have very few visits.
    let root_of_visits = (256 * (u64::from(visits) + 1)).isqrt();
    let urgency = |node: &Node| {
        let bonus =
            EXPLORATION * root_of_visits * u64::from(node.prior) / (16 * FULL_WEIGHT as u64);
        node.worth + (bonus as u32 / (node.visits + 1)) as i32
    };
    moves.min_by_key(|(_, node)| -urgency(node)).map_or(0, |(number, _)| number)
}

/// Returns the mean delays over the moves of a position, or `None` if they are not in the tree yet.
/// A move counts the more, the better it is for the mover and the more often it has been visited.
#[inline]
fn expected_delays(moves: &[Node]) -> Option<Delays> {
    let best_worth = moves.iter().map(|node| node.worth).max()?;
    let mut sums = [0_i64; 6];
    let mut total_weight = 0;
    for node in moves {
        let for_worth = i64::from(decay(best_worth - node.worth, BACKUP_HALF_LIFE));
        let weight = for_worth * (i64::from(node.visits) * VISIT_WEIGHT + 1);
        total_weight += weight;
        for (sum, delay) in sums.iter_mut().zip(node.delays) {
            *sum += weight * i64::from(delay);
        }
    }
    Some(sums.map(|sum| (sum / total_weight) as i16))
}
