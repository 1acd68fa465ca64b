//! The root of the two-player search: iterative deepening, and the ranking of the first moves.
//!
//! A move's *static score* is the evaluation of the position after it, with no search. The mover's
//! *lead* is the number of moves that its rival needs to get home, less the number that it needs
//! itself.

use alloc::{collections::VecDeque, vec, vec::Vec};

use dames_chinoises::{Colour, Move, Position};
use game_core::mix;

use super::alpha_beta::Duel;
use super::frame::{DECIDED, Frame, INFINITY};
use super::node::Node;
use super::tables::pack;
use crate::evaluation::ScoredMove;

/// The moves that a search is to choose from.
#[derive(Clone, Copy, Debug)]
pub struct RootMoves<'search> {
    /// Some legal moves. There is at least one.
    pub moves: &'search [Move],
    /// How many of the best to keep.
    pub wanted: usize,
    /// The seed that decides between moves with the same static score.
    pub seed: u64,
}

/// A first move, with what the search expects of it.
#[derive(Clone, Debug)]
pub struct Variation {
    /// The first move and those that follow it.
    pub moves: Vec<Move>,
    /// The mover's lead, in thousandths of a move.
    pub score: i32,
    /// The static score of the first move.
    static_score: i32,
}

/// What a search has found so far.
#[derive(Clone, Debug)]
pub struct Progress {
    /// The best moves, the best first.
    pub variations: Vec<Variation>,
    /// The depth of the last whole iteration.
    pub depth: u32,
    /// The nodes spent.
    pub nodes: u64,
}

/// A first move that waits for its turn in an iteration.
struct Pending {
    choice: ScoredMove,
    /// The plies by which its search is reduced, or `None` for the best moves of the last
    /// iteration.
    reduction: Option<i32>,
    /// Whether it has already been put back once, because another thread was searching it.
    was_deferred: bool,
}

impl Duel<'_, '_> {
    /// Searches ever deeper until the budget is spent, and returns the best moves. `on_depth` is
    /// called after each whole iteration.
    pub fn deepen(
        &mut self,
        position: &Position,
        rival: Colour,
        root: RootMoves<'_>,
        mut on_depth: impl FnMut(&Progress),
    ) -> Progress {
        self.path.clear();
        self.path.push(Node::root(self.evaluation, position, rival));
        let mut ranked = self.rank_by_static_score(root);

        let limits = self.budget.limits();
        let is_forced = limits.is_timed() && position.count_moves() == 1;
        let mut depth = 1;
        while depth < limits.max_depth() && !is_forced {
            let is_decided =
                ranked.iter().take(root.wanted).all(|line| line.score.abs() >= DECIDED);
            if is_decided || self.iterate(&mut ranked, root.wanted, depth as i32 + 1).is_none() {
                break;
            }
            depth += 1;
            on_depth(&self.progress(&ranked, root.wanted, depth));
        }
        self.progress(&ranked, root.wanted, depth)
    }

    fn rank_by_static_score(&mut self, root: RootMoves<'_>) -> Vec<Variation> {
        self.path[0].score_listed(self.scored.list(root.moves));
        let unsearched = |ScoredMove { played, score }| Variation {
            moves: vec![played],
            score,
            static_score: score,
        };
        let mut ranked: Vec<Variation> = self.scored.iter().map(unsearched).collect();
        ranked.sort_by_key(|line| (-line.score, mix(root.seed ^ u64::from(pack(line.moves[0])))));
        ranked
    }

    fn progress(&self, ranked: &[Variation], wanted: usize, depth: u32) -> Progress {
        let mut variations: Vec<Variation> = ranked.iter().take(wanted).cloned().collect();
        // After an unfinished iteration, the later lines may still have higher scores from the one
        // before. None of them is known to beat the first line, whose score is the deepest.
        for index in 1..variations.len() {
            variations[index].score = variations[index].score.min(variations[index - 1].score);
        }
        Progress { variations, depth, nodes: self.budget.nodes() }
    }

    /// Searches every first move to `depth`, and keeps the `wanted` best at the front of `ranked`.
    /// Returns `None` if it had to stop. The best moves so far are searched first, so even then the
    /// ranking is no worse than before.
    fn iterate(&mut self, ranked: &mut [Variation], wanted: usize, depth: i32) -> Option<()> {
        let mut queue = self.queue_up(ranked, wanted);
        while let Some(Pending { choice, reduction, was_deferred }) = queue.pop_front() {
            let alpha = if reduction.is_some() { ranked[wanted - 1].score } else { -INFINITY };
            let frame = Frame { depth, ply: 0, alpha, beta: INFINITY };
            let claim = self.claim(choice.played, frame, reduction);
            if claim.is_none() && !was_deferred {
                queue.push_back(Pending { choice, reduction, was_deferred: true });
                continue;
            }
            let score = self.try_move(choice, frame, reduction)?;
            if score <= alpha {
                continue;
            }

            let index = ranked.iter().position(|line| line.moves[0] == choice.played)?;
            ranked[index].score = score;
            ranked[index].moves.truncate(1);
            ranked[index].moves.extend(self.lines[1].iter().rev());
            let rank = ranked[..index.min(wanted)].partition_point(|line| line.score >= score);
            ranked[rank..=index].rotate_right(1);
        }
        Some(())
    }

    fn queue_up(&self, ranked: &[Variation], wanted: usize) -> VecDeque<Pending> {
        let top_score = ranked.iter().map(|line| line.static_score).max().unwrap_or(0);
        let pending = ranked.iter().enumerate().map(|(tried, line)| {
            // Missing a good move costs most at the root, so reductions are smaller here.
            let reduction = self.pruning.reduction(top_score - line.static_score, tried) * 2 / 3;
            Pending {
                choice: ScoredMove { played: line.moves[0], score: line.static_score },
                reduction: (tried >= wanted).then_some(reduction),
                was_deferred: false,
            }
        });
        pending.collect()
    }
}
