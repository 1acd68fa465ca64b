use alloc::vec::Vec;
use core::sync::atomic::{AtomicBool, Ordering};

use game_core::{Game, Player, StableHash};

use crate::evaluator::Closure;
use crate::table::Table;
use crate::tree::Tree;
use crate::{Budget, Evaluator, Limits, Report, SearchError, threads};

/// Runs searches (*recherches*). It owns the memory of a transposition table, and no search sees
/// what an earlier one put there.
#[derive(Debug)]
pub struct Searcher {
    table: Table,
}

impl Searcher {
    /// A searcher with a table of 3 MiB.
    pub fn new() -> Self {
        Self::with_table_bytes(3 << 20)
    }

    /// A searcher with a table of at most this size, and at most 1 GiB.
    pub fn with_table_bytes(bytes: usize) -> Self {
        Self { table: Table::new(bytes) }
    }

    /// Iterative alpha-beta for two players, which is expectimax in a game with dice.
    ///
    /// With more players it takes all the other teams for one hostile side, which
    /// [`monte_carlo`](crate::monte_carlo) improves on.
    ///
    /// # Errors
    ///
    /// It is no player's turn.
    pub fn search<G: Game + StableHash>(
        &mut self,
        position: &G,
        evaluator: &impl Evaluator<G>,
        limits: Limits<'_>,
    ) -> Result<Report<G::Action>, SearchError> {
        let root = SearchError::mover_of(position)?;
        self.table.clear();
        let (mut budgets, is_done) = (Budget::start(limits).split(), AtomicBool::new(false));
        // Helpers search in other orders, and what they put in the table speeds up the first.
        let mut reports = threads::run_each(&mut budgets, |number, budget| {
            budget.limits.seed ^= number as u64;
            let tree = Tree::new(evaluator, root, &self.table, budget.clone(), &is_done);
            let report = tree.deepen(position, 1 + number as u32 % 2);
            if number == 0 {
                is_done.store(true, Ordering::Relaxed);
            }
            report
        });
        let nodes = reports.iter().map(|report| report.nodes).sum();
        Ok(Report { nodes, ..reports.swap_remove(0) })
    }

    /// As [`search`](Self::search) on the caller's thread alone, with an evaluation that need not
    /// be `Sync` and may change as it runs, such as a model in a `RefCell`.
    ///
    /// # Errors
    ///
    /// It is no player's turn.
    pub fn search_local<G: Game + StableHash>(
        &mut self,
        position: &G,
        evaluate: impl FnMut(&G, Player) -> i32,
        limits: Limits<'_>,
    ) -> Result<Report<G::Action>, SearchError> {
        let (root, never) = (SearchError::mover_of(position)?, AtomicBool::new(false));
        self.table.clear();
        Ok(Tree::new(Closure(evaluate), root, &self.table, Budget::start(limits), &never)
            .deepen(position, 1))
    }

    /// A report for every legal move, the best first, all to the same depth. It uses one thread.
    ///
    /// # Errors
    ///
    /// It is no player's turn.
    pub fn rank<G: Game + StableHash>(
        &mut self,
        position: &G,
        evaluator: &impl Evaluator<G>,
        limits: Limits<'_>,
    ) -> Result<Vec<Report<G::Action>>, SearchError> {
        let moves: Vec<G::Action> = position.actions().collect();
        self.rank_among(position, evaluator, &moves, limits, |_| {})
    }

    /// As [`rank`](Self::rank), for some of the moves. `on_depth` is given the reports each time
    /// that the search has deepened.
    ///
    /// # Errors
    ///
    /// Returns [`SearchError::NotThrown`] or [`SearchError::GameOver`] if it is no player's turn,
    /// [`SearchError::NoMoves`] if there are no moves, and [`SearchError::NotLegal`] if one of them
    /// is illegal.
    pub fn rank_among<G: Game + StableHash>(
        &mut self,
        position: &G,
        evaluator: &impl Evaluator<G>,
        moves: &[G::Action],
        limits: Limits<'_>,
        on_depth: impl FnMut(&[Report<G::Action>]),
    ) -> Result<Vec<Report<G::Action>>, SearchError> {
        let root = SearchError::mover_of(position)?;
        if moves.is_empty() {
            return Err(SearchError::NoMoves);
        }
        if moves.iter().any(|&action| { *position }.apply(action).is_err()) {
            return Err(SearchError::NotLegal);
        }
        self.table.clear();
        let never = AtomicBool::new(false);
        let tree = Tree::new(evaluator, root, &self.table, Budget::start(limits), &never);
        Ok(tree.rank(position, moves, on_depth))
    }
}

impl Default for Searcher {
    fn default() -> Self {
        Self::new()
    }
}
