//! One thread's search: iterative deepening over alpha-beta, with a weighted mean at each throw of
//! the dice.
//!
//! The root player's team is one side, and all its rivals together are the other. A side may move
//! twice in a row, so a score is not simply negated from one ply to the next. Scores are for the
//! root player, except that those of a choice among moves are for the [`Side`] that chooses.

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;
use core::sync::atomic::{AtomicBool, Ordering};

use game_core::{Game, Player, StableHash, Turn, mix};

use super::evaluator::LocalEvaluator;
use super::table::{Table, TableEntry};
use crate::{Budget, MAX_DEPTH, Report, WIN};

/// A score that is better than any real one.
const INFINITY: i32 = WIN + 1;

/// The range of scores that matter. The search finds a score exactly only if it lies strictly
/// between `alpha` and `beta`. Otherwise it only proves on which side it lies.
#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
}

impl Window {
    const FULL: Self = Self { alpha: -INFINITY, beta: INFINITY };

    /// Returns whether an entry of the table, which is deep enough, makes a search needless.
    fn is_answered_by(self, entry: TableEntry) -> bool {
        let is_exact = entry.is_floor && entry.is_ceiling;
        let is_full_window = self.alpha < -WIN && self.beta > WIN;
        let fails_high = entry.is_floor && entry.score >= self.beta;
        let fails_low = entry.is_ceiling && entry.score <= self.alpha;
        (is_exact && is_full_window) || fails_high || fails_low
    }
}

/// The side that is to move. Its number is the sign by which its scores differ from the root
/// player's.
#[derive(Clone, Copy)]
enum Side {
    Root = 1,
    Rivals = -1,
}

impl Side {
    /// Converts a score for the root player into one for this side, or the other way round.
    fn convert_score(self, score: i32) -> i32 {
        self as i32 * score
    }

    /// Converts a window for the root player into one for this side, or the other way round.
    fn convert_window(self, window: Window) -> Window {
        match self {
            Self::Root => window,
            Self::Rivals => Window { alpha: -window.beta, beta: -window.alpha },
        }
    }
}

/// A position in which a side chooses among its moves.
#[derive(Clone, Copy)]
struct Node {
    side: Side,
    /// The number of moves still to look ahead.
    depth: u32,
    /// The number of moves from the root.
    ply: usize,
}

/// A move that is to be tried.
#[derive(Clone, Copy)]
struct Choice<A> {
    action: A,
    /// Its index in the evaluator's list of candidates. The table stores a best move as this.
    index: u16,
    /// Moves with a higher priority are tried first.
    priority: i32,
}

/// The state of one thread's search of one position.
///
/// The methods that return an `Option` return `None` once the search must stop.
pub(super) struct Search<'search, G: Game, E> {
    evaluator: E,
    table: &'search Table,
    budget: Budget<'search>,
    /// This is set when the main thread has its answer, and stops the other threads.
    is_done: &'search AtomicBool,
    /// The player to move in the position that is searched.
    root_player: Player,
    /// A stack that holds the moves of every position on the current path.
    choices: Vec<Choice<G::Action>>,
    /// The list that the evaluator fills. It is kept to save allocations.
    candidates: Vec<(G::Action, i32)>,
    /// For each ply, the best line from there, with its last move first.
    reversed_lines: Vec<Vec<G::Action>>,
}

impl<'search, G: Game + StableHash, E: LocalEvaluator<G>> Search<'search, G, E> {
    pub(super) fn new(
        evaluator: E,
        root_player: Player,
        table: &'search Table,
        budget: Budget<'search>,
        is_done: &'search AtomicBool,
    ) -> Self {
        Self {
            evaluator,
            table,
            budget,
            is_done,
            root_player,
            choices: Vec::new(),
            candidates: Vec::new(),
            reversed_lines: vec![Vec::new(); MAX_DEPTH as usize + 1],
        }
    }

    /// Searches ever deeper, from `first_depth` until a limit is reached, and returns the best
    /// move.
    pub(super) fn find_best_move(mut self, position: &G, first_depth: u32) -> Report<G::Action> {
        self.evaluator.root_candidates(position, &mut self.candidates);
        self.push_choices(position);
        let mut moves = core::mem::take(&mut self.choices);
        // The seed decides the order of the moves that have the same priority.
        let seed = mix(self.budget.limits.seed);
        moves.sort_by_key(|choice| (Reverse(choice.priority), mix(seed ^ u64::from(choice.index))));

        let mut report = Report::new(moves[0].action, self.static_score(position));
        for depth in first_depth..=self.budget.limits.max_depth() {
            let is_complete = self.search_root(position, &mut moves, depth, &mut report).is_some();
            let would_waste_time = moves.len() == 1 && self.budget.limits.is_timed();
            let is_proved = report.score.abs() == WIN;
            if !is_complete || would_waste_time || is_proved {
                break;
            }
        }
        report.nodes = self.budget.nodes();
        report
    }

    /// Returns a report for each of some legal moves, the best first, from the greatest depth at
    /// which all of them were searched. `on_depth` is given the reports of each depth from 2.
    pub(super) fn rank_moves(
        mut self,
        position: &G,
        moves: &[G::Action],
        mut on_depth: impl FnMut(&[Report<G::Action>]),
    ) -> Vec<Report<G::Action>> {
        // Depth 1 ignores the limits, so that there is always an answer.
        let mut reports = Vec::new();
        for &action in moves {
            let child = position.after(action);
            let score = match self.evaluator.settled(&child, self.root_player) {
                Some(score) => score,
                None => self.static_score(&child),
            };
            reports.push(Report::new(action, score));
        }
        reports.sort_by_key(|report| -report.score);

        for depth in 2..=self.budget.limits.max_depth() {
            let Some(deeper) = self.report_each(position, moves, depth) else { break };
            reports = deeper;
            reports.sort_by_key(|report| -report.score);
            on_depth(&reports);
        }
        reports
    }

    /// Searches each of the root's moves with a full window, so that every score is exact.
    fn report_each(
        &mut self,
        position: &G,
        moves: &[G::Action],
        depth: u32,
    ) -> Option<Vec<Report<G::Action>>> {
        let mut reports = Vec::new();
        for &action in moves {
            let score = self.score(&position.after(action), depth - 1, 1, Window::FULL)?;
            let line = self.line_from_root(action);
            reports.push(Report { best: action, score, line, depth, nodes: self.budget.nodes() });
        }
        Some(reports)
    }

    /// Returns the line that begins with the root's move that has just been searched.
    fn line_from_root(&self, first: G::Action) -> Vec<G::Action> {
        let mut line = vec![first];
        line.extend(self.reversed_lines[1].iter().rev());
        line
    }

    /// Searches the root to one depth. Each move that is the best so far goes into `report`, and to
    /// the front of `moves`.
    ///
    /// The best move of the last depth is thus tried first, so `report` is sound even if the search
    /// stops half-way.
    fn search_root(
        &mut self,
        position: &G,
        moves: &mut [Choice<G::Action>],
        depth: u32,
        report: &mut Report<G::Action>,
    ) -> Option<()> {
        let root = Node { side: Side::Root, depth, ply: 0 };
        let mut window = Window::FULL;
        for tried in 0..moves.len() {
            let action = moves[tried].action;
            let child = position.after(action);
            let reduction = self.evaluator.reduction(depth, tried).min(depth / 2);
            let score = if tried == 0 {
                self.score_child(&child, root, window, 0)?
            } else {
                self.score_later_child(&child, root, window, reduction)?
            };

            if score > window.alpha {
                window.alpha = score;
                moves[..=tried].rotate_right(1);
                report.best = action;
                report.score = score;
                report.depth = depth;
                report.line = self.line_from_root(action);
            }
        }
        Some(())
    }

    /// Returns the score of a child of `node`, searched `reduction` moves less deeply than usual.
    /// The window and the score are for the side that moves at `node`.
    fn score_child(
        &mut self,
        child: &G,
        node: Node,
        window: Window,
        reduction: u32,
    ) -> Option<i32> {
        let depth = node.depth - 1 - reduction;
        let score = self.score(child, depth, node.ply + 1, node.side.convert_window(window))?;
        Some(node.side.convert_score(score))
    }

    /// Returns the score of a child of `node` other than the first to be tried.
    ///
    /// Such a move is seldom the best. So it first gets a cheap test of whether it beats alpha,
    /// with a null window and the reduction, and is searched in full only if it passes.
    fn score_later_child(
        &mut self,
        child: &G,
        node: Node,
        window: Window,
        reduction: u32,
    ) -> Option<i32> {
        if node.depth > 1 {
            let null_window = Window { alpha: window.alpha, beta: window.alpha + 1 };
            let score = self.score_child(child, node, null_window, reduction)?;
            let is_sure_cut_off = reduction == 0 && score >= window.beta;
            if score <= window.alpha || is_sure_cut_off {
                return Some(score);
            }
        }
        self.score_child(child, node, window, 0)
    }

    /// Returns the score of any position. The window and the score are for the root player.
    fn score(&mut self, position: &G, depth: u32, ply: usize, window: Window) -> Option<i32> {
        if !self.budget.spend() || self.is_done.load(Ordering::Relaxed) {
            return None;
        }
        self.reversed_lines[ply].clear();
        if let Some(score) = self.evaluator.settled(position, self.root_player) {
            return Some(score.clamp(-WIN, WIN));
        }

        match position.turn() {
            Turn::Player(mover) if depth > 0 => {
                let is_root_team = position.team_of(mover) == position.team_of(self.root_player);
                let side = if is_root_team { Side::Root } else { Side::Rivals };
                let node = Node { side, depth, ply };
                let stack_len = self.choices.len();
                let score = self.score_of_best_move(position, node, side.convert_window(window));
                self.choices.truncate(stack_len);
                Some(side.convert_score(score?))
            }
            Turn::Chance if depth > 0 => self.mean_over_throws(position, depth, ply),
            _ => Some(self.static_score(position)),
        }
    }

    /// Returns the evaluator's score for the root player, kept short of a proved win or loss.
    fn static_score(&mut self, position: &G) -> i32 {
        self.evaluator.evaluate(position, self.root_player).clamp(1 - WIN, WIN - 1)
    }

    /// Returns the root player's expected score before a throw. A throw adds nothing to the ply.
    fn mean_over_throws(&mut self, position: &G, depth: u32, ply: usize) -> Option<i32> {
        let mut weighted_sum: i64 = 0;
        let mut total_weight: i64 = 0;
        for throw in position.actions() {
            let weight = i64::from(position.weight(throw));
            let score = self.score(&position.after(throw), depth, ply, Window::FULL)?;
            weighted_sum += weight * i64::from(score);
            total_weight += weight;
        }
        // A line ends at a throw.
        self.reversed_lines[ply].clear();
        Some((weighted_sum / total_weight) as i32)
    }

    /// Returns the score of the best move. The window and the score are for the side to move.
    ///
    /// It pushes the position's moves on the stack of choices, and the caller takes them off.
    fn score_of_best_move(&mut self, position: &G, node: Node, mut window: Window) -> Option<i32> {
        let hash = position.stable_hash();
        let known = self.table.get(hash);
        if let Some(entry) = known
            && u32::from(entry.depth) >= node.depth
            && window.is_answered_by(entry)
        {
            return Some(entry.score);
        }

        let first_choice = self.choices.len();
        self.evaluator.candidates(position, &mut self.candidates);
        self.push_choices(position);
        if let Some(entry) = known
            && let Some(best_before) = self.choices.get_mut(first_choice + usize::from(entry.best))
        {
            best_before.priority = i32::MAX;
        }

        let original_alpha = window.alpha;
        let mut best_score = -INFINITY;
        let mut best_index = 0;
        for tried in 0..self.choices.len() - first_choice {
            let reduction =
                if tried == 0 { 0 } else { self.evaluator.reduction(node.depth, tried) };
            if window.alpha >= window.beta || reduction >= node.depth {
                break;
            }
            let choice = bring_best_to_front(&mut self.choices[first_choice + tried..]);
            let child = position.after(choice.action);
            let score = if tried == 0 {
                self.score_child(&child, node, window, 0)?
            } else {
                self.score_later_child(&child, node, window, reduction)?
            };

            if score > best_score {
                best_score = score;
                best_index = choice.index;
                window.alpha = window.alpha.max(score);
                self.reversed_lines.swap(node.ply, node.ply + 1);
                self.reversed_lines[node.ply].push(choice.action);
            }
        }

        let entry = TableEntry {
            score: best_score,
            depth: node.depth as u8,
            is_floor: best_score > original_alpha,
            is_ceiling: best_score < window.beta,
            best: best_index,
        };
        self.table.put(hash, entry);
        Some(best_score)
    }

    /// Moves the evaluator's candidates on to the stack of choices. If it gave none, all the legal
    /// moves go there.
    fn push_choices(&mut self, position: &G) {
        if self.candidates.is_empty() {
            self.candidates.extend(position.actions().map(|action| (action, 0)));
        }
        let numbered = self.candidates.drain(..).enumerate();
        self.choices.extend(numbered.map(|(index, (action, priority))| Choice {
            action,
            index: index as u16,
            priority,
        }));
    }
}

/// Swaps the first choice that has the highest priority to the front, and returns it. Few choices
/// are tried before a cut-off, so a full sort would be wasted.
fn bring_best_to_front<A: Copy>(choices: &mut [Choice<A>]) -> Choice<A> {
    // Each key has the priority in its high half, and the inverted index in its low half. The
    // greatest key then names the best choice, and a plain maximum needs no branch.
    let keys = choices
        .iter()
        .zip(0..)
        .map(|(choice, index)| (i64::from(choice.priority) << 32) | (!index & 0xffff_ffff));
    let best_index = keys.max().map_or(0, |key| !key as u32 as usize);
    choices.swap(0, best_index);
    choices[0]
}
