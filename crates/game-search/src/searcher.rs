use core::fmt;
use core::sync::atomic::{AtomicBool, Ordering};

use game_core::{Game, StableHash};

use crate::table::Table;
use crate::tree::Tree;
use crate::{Budget, Evaluator, Limits, Report, SearchError, threads};

/// Runs searches (*recherches*). It owns the memory of a transposition table, and no search sees
/// what an earlier one put there.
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
        Self { table: Table::new(bytes.min(1 << 30)) }
    }

    /// Iterative alpha-beta for two players, which is expectimax in a game with dice.
    ///
    /// With more players it takes all the others for one hostile side, which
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
}

impl Default for Searcher {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher").field("table_bytes", &self.table.bytes()).finish()
    }
}
