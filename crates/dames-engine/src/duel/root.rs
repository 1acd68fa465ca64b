//! The root of a duel: iterative deepening, and the ranking of its moves.

use alloc::{collections::VecDeque, vec, vec::Vec};

use dames_chinoises::{Colour, Move, Position};
use game_core::mix;

use super::node::Node;
use super::{DECIDED, Duel, Frame, INFINITY, Scored, pack};

/// What a search is to find.
#[derive(Clone, Copy, Debug)]
pub struct Goal<'search> {
    /// The legal moves to choose from.
    pub moves: &'search [Move],
    /// How many of the best to keep.
    pub wanted: usize,
    /// It decides between moves that look alike.
    pub seed: u64,
}

/// A first move, with what the search expects of it.
#[derive(Clone, Debug)]
pub struct Variation {
    /// The first move and those that follow it.
    pub moves: Vec<Move>,
    /// The mover's lead, in thousandths of a move.
    pub score: i32,
    /// The static evaluation of the first move.
    static_score: i32,
}

/// What a search has found so far.
#[derive(Clone, Debug)]
pub struct Progress {
    /// The best moves, the best first.
    pub variations: Vec<Variation>,
    /// The depth of the last whole pass.
    pub depth: u32,
    /// The nodes spent.
    pub nodes: u64,
}

/// A move that waits for its turn in a pass.
struct Pending {
    choice: Scored,
    /// It is `None` for the moves that were the best in the last pass.
    reduction: Option<i32>,
    was_put_off: bool,
}

impl Duel<'_, '_> {
    /// Searches ever deeper until the budget is spent. `on_depth` is told of each whole pass.
    pub fn deepen(
        &mut self,
        position: &Position,
        rival: Colour,
        Goal { moves, wanted, seed }: Goal<'_>,
        mut on_depth: impl FnMut(&Progress),
    ) -> Progress {
        let root = Node::new(self.evaluation, position, rival);
        let limits = self.budget.limits();
        self.children.list_only(position, moves);
        root.score(self.evaluation, &mut self.children);
        let unsearched =
            |(first, score)| Variation { moves: vec![first], score, static_score: score };
        let mut ranked: Vec<Variation> = self.children.iter().map(unsearched).collect();
        ranked.sort_by_key(|one| (-one.score, mix(seed ^ u64::from(pack(one.moves[0])))));
        let is_forced = limits.is_timed() && position.count_moves() == 1;
        let mut depth = 1;
        while depth < limits.max_depth()
            && !is_forced
            && ranked.iter().take(wanted).any(|one| one.score.abs() < DECIDED)
            && self.search_root(&root, &mut ranked, wanted, depth as i32 + 1).is_some()
        {
            depth += 1;
            on_depth(&self.progress(&ranked, wanted, depth));
        }
        self.progress(&ranked, wanted, depth)
    }

    fn progress(&self, ranked: &[Variation], wanted: usize, depth: u32) -> Progress {
        let mut variations: Vec<Variation> = ranked.iter().take(wanted).cloned().collect();
        // After an unfinished pass, the first has the deepest score, and no other is known to beat
        // it.
        for index in 1..variations.len() {
            variations[index].score = variations[index].score.min(variations[index - 1].score);
        }
        Progress { variations, depth, nodes: self.budget.nodes() }
    }

    /// The last best moves come first, so whatever an unfinished pass finds is no worse.
    fn search_root(
        &mut self,
        root: &Node,
        ranked: &mut [Variation],
        wanted: usize,
        depth: i32,
    ) -> Option<()> {
        let top = ranked.iter().map(|one| one.static_score).max()?;
        let pending = ranked.iter().enumerate().map(|(tried, one)| {
            let reduction = self.pruning.reduction(top - one.static_score, tried) * 2 / 3;
            Pending {
                choice: Scored { played: one.moves[0], score: one.static_score },
                reduction: (tried >= wanted).then_some(reduction),
                was_put_off: false,
            }
        });
        let mut queue: VecDeque<Pending> = pending.collect();
        while let Some(Pending { choice, reduction, was_put_off }) = queue.pop_front() {
            let claim = self.claim(root, choice.played, depth, reduction);
            if claim.is_none() && !was_put_off {
                queue.push_back(Pending { choice, reduction, was_put_off: true });
                continue;
            }
            let alpha = if reduction.is_some() { ranked[wanted - 1].score } else { -INFINITY };
            let frame = Frame { depth, ply: 0, alpha, beta: INFINITY };
            let score = self.try_move(root, choice, frame, reduction)?;
            if score <= alpha {
                continue;
            }
            let index = ranked.iter().position(|one| one.moves[0] == choice.played)?;
            ranked[index].score = score;
            ranked[index].moves.truncate(1);
            ranked[index].moves.extend(self.lines[1].iter().rev());
            let rank = ranked[..index.min(wanted)].partition_point(|one| one.score >= score);
            ranked[rank..=index].rotate_right(1);
        }
        Some(())
    }
}
