//! The recursive search below the root: a principal variation search with reductions.
//!
//! Every method that returns an `Option` returns `None` once the search must stop.
//!
//! A move's *static score* is the evaluation of the position after it, with no search. A *frame*
//! holds the depth, ply and alpha-beta window of one call. A *reduction* is the number of plies by
//! which a move is searched less deeply than the full depth.

use alloc::{boxed::Box, vec, vec::Vec};

use dames_chinoises::Move;
use game_search::{Budget, MAX_DEPTH, Table, TableEntry};

use super::claims::{Claim, Claims};
use super::frame::{Frame, INFINITY, seen_from_earlier};
use super::move_records::MoveRecords;
use super::node::Node;
use super::pruning::{Pruning, gap_for_reduction};
use super::tables::{SHARED_DEPTH, Tables, pack, unpack};
use crate::evaluation::{Evaluation, ScoredMove, ScoredMoves, index_of_best};

/// The length of an array that is indexed by ply.
const PLIES: usize = MAX_DEPTH as usize + 2;

/// The best move of a position before any has been tried.
const NO_MOVE: ScoredMove = ScoredMove { played: Move::PASS, score: -INFINITY };

/// One thread's search.
#[derive(Debug)]
pub struct Duel<'search, 'limits> {
    pub(super) evaluation: &'search Evaluation<'search>,
    pub(super) budget: &'search mut Budget<'limits>,
    pub(super) pruning: Pruning,
    /// The positions from the root to the one that is being searched, by ply.
    pub(super) path: Vec<Node<'search>>,
    /// The best line from the position at each ply, with its last move first.
    pub(super) lines: Vec<Vec<Move>>,
    /// The moves of the position that was scored last.
    pub(super) scored: Box<ScoredMoves>,
    /// A stack of the moves that wait to be tried, for every position on the path.
    waiting: Vec<ScoredMove>,
    tables: Tables<'search>,
    claims: &'search Claims,
    /// The records of each side's moves.
    records: [MoveRecords; 2],
    /// The last two best moves at each ply, the newest first. A move that refutes one position
    /// nearly always refutes its siblings.
    killers: [[Move; 2]; PLIES],
}

impl<'search, 'limits> Duel<'search, 'limits> {
    /// Returns a search that has not begun. All its threads share the table and the claims.
    pub fn new(
        evaluation: &'search Evaluation<'search>,
        table: &'search Table,
        budget: &'search mut Budget<'limits>,
        claims: &'search Claims,
    ) -> Self {
        Self {
            evaluation,
            budget,
            pruning: if evaluation.is_trained() { Pruning::Network } else { Pruning::Distances },
            path: Vec::new(),
            lines: vec![Vec::new(); PLIES],
            scored: Box::default(),
            waiting: Vec::new(),
            tables: Tables::new(table),
            claims,
            records: [MoveRecords::new(), MoveRecords::new()],
            killers: [[Move::PASS; 2]; PLIES],
        }
    }

    /// Tells the other threads that this one is searching a move. Returns `None` if one of them
    /// already is, so that the move is best left for later.
    ///
    /// The move that is searched first in a position has no `reduction`. It is never deferred,
    /// because its score sets alpha for the other moves. A shallow search is not deferred either,
    /// as it is too short to be worth sharing out.
    pub(super) fn claim(
        &self,
        played: Move,
        frame: Frame,
        reduction: Option<i32>,
    ) -> Option<Claim<'search>> {
        if reduction.is_none_or(|reduction| frame.depth - 1 - reduction < SHARED_DEPTH) {
            return Some(Claim::default());
        }
        self.claims.claim(self.path[frame.ply].position.stable_hash() ^ u64::from(pack(played)))
    }

    /// Searches one move, which comes with its static score, and returns its searched score.
    ///
    /// With a `reduction`, a shallower search first asks whether the move can beat alpha at all.
    pub(super) fn try_move(
        &mut self,
        choice: ScoredMove,
        frame: Frame,
        reduction: Option<i32>,
    ) -> Option<i32> {
        self.lines[frame.ply + 1].clear();
        let full_depth = frame.depth - 1;
        let reduced_depth = full_depth - reduction.unwrap_or(0);
        if reduced_depth <= 0 && choice.score <= frame.alpha {
            return Some(choice.score);
        }

        let [node, child] = self.node_and_child(frame.ply);
        child.play_from(node, choice.played);
        if let Some(result) = child.result_of_last_move() {
            return Some(seen_from_earlier(result, frame.ply as i32));
        }

        if reduction.is_some() {
            let probe = frame.with_null_window();
            let reduced_depth = reduced_depth.max(1);
            let mut score = -self.search(probe.for_reply(reduced_depth))?;
            if score > frame.alpha && reduced_depth < full_depth {
                score = -self.search(probe.for_reply(full_depth))?;
            }
            if score <= frame.alpha || score >= frame.beta {
                return Some(score);
            }
        }
        Some(-self.search(frame.for_reply(full_depth))?)
    }

    /// Returns the node of the path at this ply and the one after it, which is added if need be.
    #[inline]
    fn node_and_child(&mut self, ply: usize) -> [&mut Node<'search>; 2] {
        if self.path.len() == ply + 1 {
            self.path.extend_from_within(ply..);
        }
        self.path.get_disjoint_mut([ply, ply + 1]).expect("the path holds both")
    }

    /// Returns the mover's score in the position at the frame's ply. The depth is at least 1.
    fn search(&mut self, frame: Frame) -> Option<i32> {
        self.lines[frame.ply].clear();
        let hash = self.path[frame.ply].position.stable_hash();
        let known = self.tables.get(hash, frame.depth);
        if let Some(score) = known.and_then(|entry| cut_off_by(entry, frame)) {
            return Some(score);
        }
        if !self.budget.spend() || self.claims.must_stop() {
            return None;
        }

        let [parent, node] = self.node_and_child(frame.ply - 1);
        node.prepare_scoring(parent);
        let guess = self.guess_best_move(known.and_then(|entry| unpack(entry.best)), frame);
        let best = match guess {
            Some(guess) if frame.depth == 1 && guess.score >= frame.beta => {
                return Some(guess.score);
            }
            _ if frame.depth == 1 => self.best_static_move(frame),
            _ => self.best_searched_move(guess, frame)?,
        };
        self.remember(hash, best, frame);
        Some(best.score)
    }

    /// Keeps the result of a position in the tables, and its best move as a killer.
    fn remember(&mut self, hash: u64, best: ScoredMove, frame: Frame) {
        let killers = &mut self.killers[frame.ply];
        if best.score > frame.alpha && killers[0] != best.played {
            *killers = [best.played, killers[0]];
        }
        let entry = TableEntry {
            // A table counts the plies to a win from its own position, and not from the root.
            score: seen_from_earlier(best.score, -(frame.ply as i32)),
            depth: frame.depth as u8,
            is_floor: best.score > frame.alpha,
            // At depth 1 the search does not stop at the first move that reaches beta, so the best
            // score is an upper bound even then.
            is_ceiling: best.score < frame.beta || frame.depth == 1,
            best: pack(best.played),
        };
        self.tables.put(hash, entry);
    }

    /// Returns a move that is likely to cause a cut-off before the others have even been listed.
    /// It is the table's move, or else a killer whose static score reaches beta.
    fn guess_best_move(&self, from_table: Option<Move>, frame: Frame) -> Option<ScoredMove> {
        let node = &self.path[frame.ply];
        let is_playable = |guess: &Move| !guess.is_pass() && node.position.is_legal(*guess);
        // Near the end of the game a single move cannot be scored alone, so it gets the lowest
        // score until it is searched.
        let with_score = |played: Move| ScoredMove {
            played,
            score: node.score_move(played).unwrap_or(-INFINITY),
        };
        if let Some(played) = from_table.filter(is_playable) {
            return Some(with_score(played));
        }
        let killers = self.killers[frame.ply].into_iter().filter(is_playable);
        killers.map(with_score).find(|killer| killer.score >= frame.beta)
    }

    /// Scores the moves that could matter. Returns the best score that is expected of the others.
    fn score_moves(&mut self, frame: Frame) -> i32 {
        let node = &self.path[frame.ply];
        let threshold = self.pruning.scoring_threshold(frame);
        let records = &mut self.records[node.side()];
        records.score_promising_moves(node, threshold, &mut self.scored).unwrap_or(-INFINITY)
    }

    /// Returns the best move of a position at the horizon, by its static score.
    fn best_static_move(&mut self, frame: Frame) -> ScoredMove {
        let best_left_out = self.score_moves(frame);
        if self.scored.is_empty() {
            return ScoredMove { score: best_left_out, ..NO_MOVE };
        }
        let ScoredMove { played, score } = self.scored.best();
        self.lines[frame.ply].push(played);
        ScoredMove { played, score: seen_from_earlier(score, frame.ply as i32).max(best_left_out) }
    }

    /// Searches the moves of a position, the `guess` first, and returns the best.
    fn best_searched_move(
        &mut self,
        guess: Option<ScoredMove>,
        frame: Frame,
    ) -> Option<ScoredMove> {
        let mut best = NO_MOVE;
        if let Some(guess) = guess {
            self.improve(&mut best, guess, frame, None)?;
            if best.score >= frame.beta {
                return Some(best);
            }
        }

        let queue =
            self.queue_up_moves(guess, Frame { alpha: frame.alpha.max(best.score), ..frame });
        let found = self.search_waiting_moves(queue, best, frame);
        self.waiting.truncate(queue.first_waiting);
        found.map(|best| ScoredMove { score: best.score.max(queue.best_left_out), ..best })
    }

    /// Puts the moves that are worth a search on the stack, other than the `guess`.
    fn queue_up_moves(&mut self, guess: Option<ScoredMove>, frame: Frame) -> Queue {
        let best_left_out = self.score_moves(frame);
        let mut queue = Queue {
            first_waiting: self.waiting.len(),
            top_score: best_left_out,
            best_left_out,
            is_after_guess: guess.is_some(),
        };
        let records = &self.records[self.path[frame.ply].side()];
        for choice in self.scored.iter().map(|choice| records.corrected(choice)) {
            queue.top_score = queue.top_score.max(choice.score);
            if guess.is_some_and(|guess| guess.played == choice.played) {
                continue;
            }
            if self.pruning.is_futile(choice.score, frame) {
                queue.best_left_out = queue.best_left_out.max(choice.score);
            } else {
                self.waiting.push(choice);
            }
        }
        queue
    }

    /// Searches the moves of a queue, the most promising first, until one causes a cut-off or the
    /// rest are futile. Returns the best of them and of the `best` so far.
    fn search_waiting_moves(
        &mut self,
        queue: Queue,
        mut best: ScoredMove,
        frame: Frame,
    ) -> Option<ScoredMove> {
        // The moves that other threads were searching when their turn came, with their reductions.
        let mut deferred = Vec::new();
        for index in queue.first_waiting..self.waiting.len() {
            // Few moves are tried before a cut-off, so a full sort would be wasted.
            let untried = &mut self.waiting[index..];
            untried.swap(0, index_of_best(untried.iter().map(|choice| choice.score)));
            let choice = untried[0];

            let alpha = frame.alpha.max(best.score);
            if self.pruning.is_futile(choice.score, Frame { alpha, ..frame }) {
                best.score = best.score.max(choice.score);
                break;
            }
            let tried = index - queue.first_waiting + usize::from(queue.is_after_guess);
            let gap = gap_for_reduction(choice.score, queue.top_score, alpha);
            let reduction = (tried > 0).then(|| self.pruning.reduction(gap, tried));
            let Some(_claim) = self.claim(choice.played, frame, reduction) else {
                deferred.push((choice, reduction));
                continue;
            };
            self.improve(&mut best, choice, frame, reduction)?;
            if best.score >= frame.beta {
                return Some(best);
            }
        }

        for (choice, reduction) in deferred {
            self.improve(&mut best, choice, frame, reduction)?;
            if best.score >= frame.beta {
                break;
            }
        }
        Some(best)
    }

    /// Searches one move, and makes it the `best` if it beats the best so far.
    #[inline]
    fn improve(
        &mut self,
        best: &mut ScoredMove,
        choice: ScoredMove,
        frame: Frame,
        reduction: Option<i32>,
    ) -> Option<()> {
        let frame = Frame { alpha: frame.alpha.max(best.score), ..frame };
        let score = self.try_move(choice, frame, reduction)?;
        if self.pruning == Pruning::Network {
            self.records[self.path[frame.ply].side()].learn(choice, frame, score);
        }
        if score > best.score {
            *best = ScoredMove { played: choice.played, score };
            self.lines.swap(frame.ply, frame.ply + 1);
            self.lines[frame.ply].push(choice.played);
        }
        Some(())
    }
}

/// The moves of one position that wait on the stack.
#[derive(Clone, Copy)]
struct Queue {
    /// Where on the stack they begin.
    first_waiting: usize,
    /// The best static score of any move of the position.
    top_score: i32,
    /// The best score that is expected of the moves that are not worth a search.
    best_left_out: i32,
    /// Whether a guessed move was searched before them.
    is_after_guess: bool,
}

/// Returns the score of a table's entry, if it is deep enough and proves the score to be outside
/// the frame's window. A frame with a wide window is always searched, so that its principal
/// variation is complete.
#[inline]
fn cut_off_by(entry: TableEntry, frame: Frame) -> Option<i32> {
    if i32::from(entry.depth) < frame.depth || !frame.has_null_window() {
        return None;
    }
    let score = seen_from_earlier(entry.score, frame.ply as i32);
    let fails_high = entry.is_floor && score >= frame.beta;
    let fails_low = entry.is_ceiling && score <= frame.alpha;
    (fails_high || fails_low).then_some(score)
}
