//! Two players: iterative alpha-beta, which spends its depth on the moves that the network likes.

mod gains;
mod node;
mod pruning;
mod root;
#[cfg(test)]
mod tests;

use alloc::{boxed::Box, vec, vec::Vec};

use dames_chinoises::{Hole, Move};
use game_search::{Budget, MAX_DEPTH, Table, TableEntry};

use crate::children::{Children, HOME, index_of_best};
use crate::claims::{Claim, Claims};
use crate::network::Evaluation;
use gains::Gains;
use node::Node;
use pruning::Pruning;
pub use root::Goal;
pub(crate) use root::Progress;

const INFINITY: i32 = HOME + 1;

/// Scores past this are wins, the higher the sooner.
pub(crate) const DECIDED: i32 = HOME - 2 * MAX_DEPTH as i32;

/// Threads share out the moves that are searched at least so deeply.
const SHARED_DEPTH: i32 = 3;

/// Where in the search a position lies, and which of its scores matter.
#[derive(Clone, Copy)]
struct Frame {
    /// The moves still to look ahead.
    depth: i32,
    /// The moves since the root.
    ply: usize,
    alpha: i32,
    beta: i32,
}

impl Frame {
    /// The frame of the position after a move, which is searched so deeply.
    fn below(self, depth: i32) -> Self {
        Self { depth, ply: self.ply + 1, alpha: -self.beta, beta: -self.alpha }
    }

    /// The frame that only asks whether a score beats alpha.
    fn narrowed(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }

    fn is_narrow(self) -> bool {
        self.beta - self.alpha == 1
    }
}

/// A move and the mover's lead after it.
#[derive(Clone, Copy, Debug)]
struct Scored {
    played: Move,
    score: i32,
}

/// One thread's search.
#[derive(Debug)]
pub struct Duel<'search, 'limits> {
    evaluation: &'search Evaluation<'search>,
    table: &'search Table,
    budget: &'search mut Budget<'limits>,
    claims: &'search Claims,
    pruning: Pruning,
    children: Box<Children>,
    gains: Gains,
    /// The moves of every position on the current path, with their static evaluations.
    choices: Vec<Scored>,
    /// By ply: the best line from there, last move first.
    lines: Vec<Vec<Move>>,
    /// By ply: the last best moves, the newest first. A move that refutes one sibling nearly always
    /// refutes the next.
    killers: [[Move; 2]; MAX_DEPTH as usize + 2],
}

fn pack(chosen: Move) -> u16 {
    chosen.ends().map_or(u16::MAX, |(from, to)| (from.index() << 8 | to.index()) as u16)
}

fn unpack(packed: u16) -> Option<Move> {
    let [from, to] = packed.to_be_bytes().map(|index| Hole::from_index(index.into()));
    Some(Move::new(from?, to?))
}

/// A score as seen from so many moves earlier, when the end is that much further.
fn earlier(score: i32, moves: i32) -> i32 {
    if score.abs() >= DECIDED { score - score.signum() * moves } else { score }
}

impl<'search, 'limits> Duel<'search, 'limits> {
    /// A search that has not begun.
    pub fn new(
        evaluation: &'search Evaluation<'search>,
        table: &'search Table,
        budget: &'search mut Budget<'limits>,
        claims: &'search Claims,
    ) -> Self {
        Self {
            evaluation,
            table,
            budget,
            claims,
            pruning: if evaluation.is_trained() { Pruning::Network } else { Pruning::Distances },
            children: Box::default(),
            gains: Gains::new(),
            choices: Vec::new(),
            lines: vec![Vec::new(); MAX_DEPTH as usize + 2],
            killers: [[Move::PASS; 2]; _],
        }
    }

    /// `None` if the move is best left for later, since another thread is at it. All threads search
    /// a first move together, as the others need its score.
    fn claim(
        &self,
        node: &Node,
        played: Move,
        depth: i32,
        reduction: Option<i32>,
    ) -> Option<Claim<'search>> {
        if reduction.is_none_or(|reduction| depth - 1 - reduction < SHARED_DEPTH) {
            return Some(Claim::default());
        }
        self.claims.claim(node.position.stable_hash() ^ u64::from(pack(played)))
    }

    /// The score of a move, given its static evaluation. With a `reduction`, it is first tested
    /// cheaply against alpha.
    fn try_move(
        &mut self,
        node: &Node,
        choice: Scored,
        frame: Frame,
        reduction: Option<i32>,
    ) -> Option<i32> {
        self.lines[frame.ply + 1].clear();
        let full = frame.depth - 1;
        let reduced = full - reduction.unwrap_or(0);
        if reduced <= 0 && choice.score <= frame.alpha {
            return Some(choice.score);
        }
        let child = node.child(self.evaluation, choice.played);
        if let Some(score) = child.final_score() {
            return Some(earlier(-score, frame.ply as i32));
        }
        if reduction.is_some() {
            let reduced = reduced.max(1);
            let mut score = -self.search(&child, frame.narrowed().below(reduced))?;
            if score > frame.alpha && reduced < full {
                score = -self.search(&child, frame.narrowed().below(full))?;
            }
            if score <= frame.alpha || score >= frame.beta {
                return Some(score);
            }
        }
        Some(-self.search(&child, frame.below(full))?)
    }

    /// The mover's score, or `None` once the search must stop. The depth is at least 1.
    fn search(&mut self, node: &Node, frame: Frame) -> Option<i32> {
        let Frame { depth, ply, alpha, beta } = frame;
        self.lines[ply].clear();
        let hash = node.position.stable_hash();
        let known = self.table.get(hash);
        if let Some(entry) = known
            && i32::from(entry.depth) >= depth
            && frame.is_narrow()
        {
            let score = earlier(entry.score, ply as i32);
            if (entry.is_floor && score >= beta) || (entry.is_ceiling && score <= alpha) {
                return Some(score);
            }
        }
        if !self.budget.spend() || self.claims.must_stop() {
            return None;
        }
        let remembered = known.and_then(|entry| unpack(entry.best));
        let favourite = self.favourite(node, remembered, frame);
        if let Some(favourite) = favourite
            && depth == 1
            && favourite.score >= beta
        {
            return Some(favourite.score);
        }
        let best = if depth == 1 {
            self.best_at_horizon(node, frame)
        } else {
            let first = self.choices.len();
            let found = self.choose(node, favourite, frame);
            self.choices.truncate(first);
            found?
        };
        if best.score > alpha && self.killers[ply][0] != best.played {
            self.killers[ply] = [best.played, self.killers[ply][0]];
        }
        let entry = TableEntry {
            score: earlier(best.score, -(ply as i32)),
            depth: depth as u8,
            is_floor: best.score > alpha,
            is_ceiling: best.score < beta || depth == 1,
            best: pack(best.played),
        };
        self.table.put(hash, entry);
        Some(best.score)
    }

    /// A move that is likely to settle a position before the others have been judged: the table's,
    /// or a killer that looks good enough. Near the end of the game it has the lowest score.
    fn favourite(&self, node: &Node, remembered: Option<Move>, frame: Frame) -> Option<Scored> {
        let is_playable = |guess: &Move| !guess.is_pass() && node.position.is_legal(*guess);
        let scored = |played: Move| Scored {
            played,
            score: node.evaluate(self.evaluation, played).unwrap_or(-INFINITY),
        };
        if let Some(played) = remembered.filter(is_playable) {
            return Some(scored(played));
        }
        let killers = self.killers[frame.ply].into_iter().filter(is_playable);
        killers.map(scored).find(|killer| killer.score >= frame.beta)
    }

    /// Judges the moves that could matter. Returns the best guess at those that it leaves out.
    fn judge(&mut self, node: &Node, frame: Frame) -> Option<i32> {
        let bar = self.pruning.prediction_bar(frame);
        self.gains.judge(self.evaluation, node, frame.ply % 2, bar, &mut self.children)
    }

    fn best_at_horizon(&mut self, node: &Node, frame: Frame) -> Scored {
        let left_out = self.judge(node, frame).unwrap_or(-INFINITY);
        if self.children.is_empty() {
            return Scored { played: Move::PASS, score: left_out };
        }
        let (played, score) = self.children.best();
        self.lines[frame.ply].push(played);
        Scored { played, score: earlier(score, frame.ply as i32).max(left_out) }
    }

    /// The best move and its score. It leaves the choices on the stack.
    fn choose(&mut self, node: &Node, favourite: Option<Scored>, frame: Frame) -> Option<Scored> {
        let mut best = Scored { played: Move::PASS, score: -INFINITY };
        if let Some(choice) = favourite {
            best = Scored { score: self.try_move(node, choice, frame, None)?, ..choice };
            self.extend_line(frame.ply, choice.played);
            if best.score >= frame.beta {
                return Some(best);
            }
        }
        let left_out = self.judge(node, frame).unwrap_or(-INFINITY);
        let top = self.children.iter().map(|(_, score)| score).max().unwrap_or(left_out);
        let first = self.choices.len();
        let others = self.children.iter().map(|(played, score)| Scored { played, score });
        self.choices
            .extend(others.filter(|other| favourite.is_none() || other.played != best.played));
        let mut untried = first..self.choices.len();
        let mut put_off = Vec::new();
        loop {
            let next = untried.next();
            let Some(index) = next.or_else(|| put_off.pop()) else { break };
            if next.is_some() {
                bring_best_forward(&mut self.choices[index..]);
            }
            let choice = self.choices[index];
            let frame = Frame { alpha: frame.alpha.max(best.score), ..frame };
            let tried = index - first + usize::from(favourite.is_some());
            if tried > 0 && self.pruning.is_futile(choice.score, frame) {
                best.score = best.score.max(choice.score);
                untried = 0..0;
                continue;
            }
            let reduction = (tried > 0).then(|| self.pruning.reduction(top - choice.score, tried));
            let claim = self.claim(node, choice.played, frame.depth, reduction);
            if claim.is_none() && next.is_some() {
                put_off.insert(0, index);
                continue;
            }
            let score = self.try_move(node, choice, frame, reduction)?;
            if score > best.score {
                best = Scored { score, ..choice };
                self.extend_line(frame.ply, choice.played);
                if score >= frame.beta {
                    break;
                }
            }
        }
        Some(Scored { score: best.score.max(left_out), ..best })
    }

    fn extend_line(&mut self, ply: usize, chosen: Move) {
        self.lines.swap(ply, ply + 1);
        self.lines[ply].push(chosen);
    }
}

/// Few choices are tried before a cut-off, so a full sort would be wasted.
fn bring_best_forward(choices: &mut [Scored]) {
    choices.swap(0, index_of_best(choices.iter().map(|choice| choice.score)));
}
