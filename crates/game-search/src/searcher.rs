use core::{fmt, sync::atomic::AtomicBool};

use game_core::{Game, OutOfTurn, StableHash};

use crate::table::Table;
use crate::tree::Tree;
use crate::turns::{BestReply, InOrder, Turns};
use crate::{Budget, Evaluator, Limits, Report, SearchError};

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
    /// [`best_reply`](Self::best_reply) improves on.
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
        self.run(position, evaluator, InOrder, limits)
    }

    /// Best-reply search for three to six players: after each of the mover's moves, only the one
    /// rival who can do the most harm replies. It therefore sees several of the mover's own turns.
    ///
    /// # Errors
    ///
    /// It is no player's turn.
    pub fn best_reply<G: OutOfTurn + StableHash>(
        &mut self,
        position: &G,
        evaluator: &impl Evaluator<G>,
        limits: Limits<'_>,
    ) -> Result<Report<G::Action>, SearchError> {
        self.run(position, evaluator, BestReply, limits)
    }

    fn run<G: Game + StableHash>(
        &mut self,
        position: &G,
        evaluator: &impl Evaluator<G>,
        turns: impl Turns<G>,
        limits: Limits<'_>,
    ) -> Result<Report<G::Action>, SearchError> {
        let task = (evaluator, turns, SearchError::mover_of(position)?);
        self.table.clear();
        let (budget, is_done) = (Budget::start(limits), AtomicBool::new(false));
        let tree = |budget| Tree::new(task, &self.table, budget, &is_done);
        #[cfg(feature = "std")]
        if limits.threads > 1 {
            return Ok(crate::threads::search(position, tree, budget, &is_done));
        }
        Ok(tree(budget).deepen(position, 1))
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
