//! One thread's search: iterative deepening over alpha-beta, with an average at each throw.
//!
//! The root player's team is one side and all its rivals are the other. Scores are the root
//! player's, times the `sign` of the side to move where one side's choice is being made.

use alloc::{vec, vec::Vec};
use core::sync::atomic::{AtomicBool, Ordering};

use game_core::{Game, Player, StableHash, Turn, mix};

use crate::evaluator::LocalEvaluator;
use crate::table::{Table, TableEntry};
use crate::{Budget, MAX_DEPTH, Report, WIN};

const INFINITY: i32 = WIN + 1;

/// The scores that matter: any other is only known to be outside.
#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
}

impl Window {
    const FULL: Self = Self { alpha: -INFINITY, beta: INFINITY };

    fn signed(self, sign: i32) -> Self {
        if sign > 0 { self } else { Self { alpha: -self.beta, beta: -self.alpha } }
    }
}

#[derive(Clone, Copy)]
struct Choice<A> {
    action: A,
    /// Its place in the list as it was made, by which the table names it.
    number: u16,
    promise: i32,
}

pub(crate) struct Tree<'search, G: Game, E> {
    evaluator: E,
    table: &'search Table,
    budget: Budget<'search>,
    /// Set when the main thread has its answer.
    is_done: &'search AtomicBool,
    root: Player,
    /// The choices of every position on the current path.
    choices: Vec<Choice<G::Action>>,
    scratch: Vec<(G::Action, i32)>,
    /// By the number of moves from the root: the best line from there, last move first.
    lines: Vec<Vec<G::Action>>,
}

impl<'search, G: Game + StableHash, E: LocalEvaluator<G>> Tree<'search, G, E> {
    pub(crate) fn new(
        evaluator: E,
        root: Player,
        table: &'search Table,
        budget: Budget<'search>,
        is_done: &'search AtomicBool,
    ) -> Self {
        let lines = vec![Vec::new(); MAX_DEPTH as usize + 1];
        Self { evaluator, table, budget, is_done, root, choices: vec![], scratch: vec![], lines }
    }

    /// The root player must be to move.
    pub(crate) fn deepen(mut self, position: &G, first_depth: u32) -> Report<G::Action> {
        self.evaluator.candidates(position, true, &mut self.scratch);
        self.take_candidates(position);
        let (mut moves, seed) = (core::mem::take(&mut self.choices), mix(self.budget.limits.seed));
        moves.sort_by_key(|choice| (!choice.promise, mix(seed ^ u64::from(choice.number))));
        let mut report = Report::new(moves[0].action, self.horizon_score(position));
        for depth in first_depth..=self.budget.limits.max_depth() {
            let is_complete = self.search_root(position, &mut moves, depth, &mut report).is_some();
            let is_forced = moves.len() == 1 && self.budget.limits.is_timed();
            if !is_complete || is_forced || report.score.abs() == WIN {
                break;
            }
        }
        report.nodes = self.budget.nodes();
        report
    }

    /// A report for each of some legal moves, the best first, from the deepest pass that reached
    /// them all. `on_depth` is given those of each pass.
    pub(crate) fn rank(
        mut self,
        position: &G,
        moves: &[G::Action],
        mut on_depth: impl FnMut(&[Report<G::Action>]),
    ) -> Vec<Report<G::Action>> {
        let evaluated = |&action: &G::Action| {
            let child = position.after(action);
            let settled = self.evaluator.settled(&child, self.root);
            Report::new(action, settled.unwrap_or_else(|| self.horizon_score(&child)))
        };
        let mut reports: Vec<Report<G::Action>> = moves.iter().map(evaluated).collect();
        reports.sort_by_key(|report| -report.score);
        for depth in 2..=self.budget.limits.max_depth() {
            let deeper = moves.iter().map(|&best| {
                let score = self.score(&position.after(best), depth - 1, 1, Window::FULL)?;
                let line = [best].into_iter().chain(self.lines[1].iter().rev().copied()).collect();
                Some(Report { best, score, line, depth, nodes: self.budget.nodes() })
            });
            let Some(deeper) = deeper.collect() else { break };
            reports = deeper;
            reports.sort_by_key(|report| -report.score);
            on_depth(&reports);
        }
        reports
    }

    /// The last best move comes first, so whatever an unfinished pass finds is no worse.
    fn search_root(
        &mut self,
        position: &G,
        moves: &mut [Choice<G::Action>],
        depth: u32,
        report: &mut Report<G::Action>,
    ) -> Option<()> {
        let mut window = Window::FULL;
        for tried in 0..moves.len() {
            let choice = moves[tried];
            let child = position.after(choice.action);
            let reduction = self.evaluator.reduction(depth, tried).min(depth / 2);
            let score =
                self.try_move(&child, (depth, 0), window, 1, (tried > 0).then_some(reduction))?;
            if score > window.alpha {
                window.alpha = score;
                moves[..=tried].rotate_right(1);
                (report.best, report.score, report.depth) = (choice.action, score, depth);
                report.line.clear();
                report.line.push(choice.action);
                report.line.extend(self.lines[1].iter().rev());
            }
        }
        Some(())
    }

    /// The signed score of a move. With a `reduction`, it is first tested cheaply against alpha.
    fn try_move(
        &mut self,
        child: &G,
        (depth, ply): (u32, usize),
        window: Window,
        sign: i32,
        reduction: Option<u32>,
    ) -> Option<i32> {
        let mut search = |depth: u32, window: Window| {
            self.score(child, depth, ply + 1, window.signed(sign)).map(|score| sign * score)
        };
        if let Some(reduction) = reduction.filter(|_| depth > 1) {
            let test = Window { beta: window.alpha + 1, ..window };
            let score = search(depth - 1 - reduction, test)?;
            if score <= window.alpha || (reduction == 0 && score >= window.beta) {
                return Some(score);
            }
        }
        search(depth - 1, window)
    }

    /// The root player's score, or `None` once the search must stop.
    fn score(&mut self, position: &G, depth: u32, ply: usize, window: Window) -> Option<i32> {
        if !self.budget.spend() || self.is_done.load(Ordering::Relaxed) {
            return None;
        }
        self.lines[ply].clear();
        if let Some(score) = self.evaluator.settled(position, self.root) {
            return Some(score.clamp(-WIN, WIN));
        }
        match position.turn() {
            Turn::Player(mover) if depth > 0 => {
                let sign =
                    if position.team_of(mover) == position.team_of(self.root) { 1 } else { -1 };
                let first = self.choices.len();
                let score = self.choose(position, (depth, ply), window.signed(sign), sign);
                self.choices.truncate(first);
                score.map(|score| sign * score)
            }
            Turn::Chance if depth > 0 => self.average(position, depth, ply),
            _ => Some(self.horizon_score(position)),
        }
    }

    fn horizon_score(&mut self, position: &G) -> i32 {
        self.evaluator.evaluate(position, self.root).clamp(1 - WIN, WIN - 1)
    }

    fn average(&mut self, position: &G, depth: u32, ply: usize) -> Option<i32> {
        let (mut sum, mut total_weight) = (0_i64, 0_i64);
        for outcome in position.actions() {
            let (child, weight) = (position.after(outcome), i64::from(position.weight(outcome)));
            sum += weight * i64::from(self.score(&child, depth, ply, Window::FULL)?);
            total_weight += weight;
        }
        self.lines[ply].clear();
        Some((sum / total_weight) as i32)
    }

    /// The signed score of the best choice. It leaves the choices on the stack.
    fn choose(
        &mut self,
        position: &G,
        (depth, ply): (u32, usize),
        mut window: Window,
        sign: i32,
    ) -> Option<i32> {
        let (hash, first_alpha) = (position.stable_hash(), window.alpha);
        let known = self.table.get(hash);
        if let Some(entry) = known.filter(|entry| u32::from(entry.depth) >= depth) {
            let is_exact =
                entry.is_floor && entry.is_ceiling && window.beta > WIN && window.alpha < -WIN;
            let is_outside = (entry.is_floor && entry.score >= window.beta)
                || (entry.is_ceiling && entry.score <= window.alpha);
            if is_exact || is_outside {
                return Some(entry.score);
            }
        }
        let first = self.choices.len();
        self.evaluator.candidates(position, false, &mut self.scratch);
        self.take_candidates(position);
        if let Some(choice) =
            known.and_then(|entry| self.choices.get_mut(first + usize::from(entry.best)))
        {
            choice.promise = i32::MAX;
        }
        let (mut best_score, mut best) = (-INFINITY, 0);
        for tried in 0..self.choices.len() - first {
            let reduction = (tried > 0).then(|| self.evaluator.reduction(depth, tried));
            if window.alpha >= window.beta || reduction.is_some_and(|less| less >= depth) {
                break;
            }
            let choice = take_most_promising(&mut self.choices[first + tried..]);
            let child = position.after(choice.action);
            let score = self.try_move(&child, (depth, ply), window, sign, reduction)?;
            if score > best_score {
                (best_score, best, window.alpha) = (score, choice.number, window.alpha.max(score));
                self.lines.swap(ply, ply + 1);
                self.lines[ply].push(choice.action);
            }
        }
        let (is_floor, is_ceiling) = (best_score > first_alpha, best_score < window.beta);
        let entry =
            TableEntry { score: best_score, depth: depth as u8, is_floor, is_ceiling, best };
        self.table.put(hash, entry);
        Some(best_score)
    }

    /// Moves the candidates from the scratch list on to the stack of choices.
    fn take_candidates(&mut self, position: &G) {
        if self.scratch.is_empty() {
            self.scratch.extend(position.actions().map(|action| (action, 0)));
        }
        let numbered = self.scratch.drain(..).enumerate();
        self.choices.extend(numbered.map(|(number, (action, promise))| Choice {
            action,
            number: number as u16,
            promise,
        }));
    }
}

/// Swaps it to the front. Few choices are tried before a cut-off, so a full sort would be wasted.
fn take_most_promising<A: Copy>(choices: &mut [Choice<A>]) -> Choice<A> {
    let keys = choices
        .iter()
        .zip(0..)
        .map(|(choice, at)| i64::from(choice.promise) << 32 | !at & 0xffff_ffff);
    choices.swap(0, keys.max().map_or(0, |key| !key as u32 as usize));
    choices[0]
}
