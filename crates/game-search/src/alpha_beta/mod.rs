//! Alpha-beta search for two players, which is expectimax in a game with dice.

mod evaluator;
mod search;
mod table;

use alloc::vec::Vec;
use core::sync::atomic::{AtomicBool, Ordering};

use game_core::{Game, Player, StableHash};

use crate::{Budget, Limits, Report, SearchError, threads};
pub use evaluator::Evaluator;
use evaluator::LocalClosure;
use search::Search;
pub use table::{Table, TableEntry};

const DEFAULT_TABLE_BYTES: usize = 3 << 20;

/// Runs alpha-beta and expectimax searches (*recherches*).
///
/// Keep one for many searches, so that its transposition table is allocated only once. No search
/// sees what an earlier one put in the table.
#[derive(Debug)]
#[doc(alias = "minimax", alias = "negamax", alias = "expectimax")]
pub struct Searcher {
    table: Table,
}

impl Searcher {
    /// Returns a searcher with a table of 3 MiB.
    pub fn new() -> Self {
        Self::with_table_bytes(DEFAULT_TABLE_BYTES)
    }

    /// Returns a searcher with a table of at most this size, and at most 1 GiB.
    pub fn with_table_bytes(bytes: usize) -> Self {
        Self { table: Table::new(bytes) }
    }

    /// Returns the best move that alpha-beta finds, as it looks ever further ahead within the
    /// limits. In a game with dice it takes the mean over each throw, which is expectimax.
    ///
    /// With more than two teams it treats all the mover's rivals as one hostile side.
    /// [`monte_carlo`](crate::monte_carlo()) suits such games better.
    ///
    /// ```
    /// use game_search::{Limits, Searcher, WIN, game_core::Player};
    /// use puluc::{Move, Position, Rules};
    ///
    /// // Even with an evaluation that knows nothing, the search sees a capture that wins.
    /// let evaluate = |_: &Position, _: Player| 0;
    /// let position = Position::parse("1/-/-/R/-/B/-/-/-/-/0 R 2", Rules::default())?;
    /// let report = Searcher::new().search(&position, &evaluate, Limits::depth(2))?;
    /// assert_eq!(report.best, Move::new(3, 5).into());
    /// assert_eq!(report.score, WIN);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`SearchError::NotThrown`] or [`SearchError::GameOver`] if it is no player's turn.
    pub fn search<G: Game + StableHash>(
        &mut self,
        position: &G,
        evaluator: &impl Evaluator<G>,
        limits: Limits<'_>,
    ) -> Result<Report<G::Action>, SearchError> {
        let mover = SearchError::mover_of(position)?;
        self.table.clear();
        let mut budgets = Budget::start(limits).split();
        let is_done = AtomicBool::new(false);

        // Only the first thread's move counts. The others search in other orders, half of them one
        // move deeper, and what they put in the table speeds up the first.
        let mut reports = threads::run_each(&mut budgets, |thread, budget| {
            budget.limits.seed ^= thread as u64;
            let first_depth = 1 + thread as u32 % 2;
            let search = Search::new(evaluator, mover, &self.table, budget.clone(), &is_done);
            let report = search.find_best_move(position, first_depth);
            if thread == 0 {
                is_done.store(true, Ordering::Relaxed);
            }
            report
        });
        let nodes = reports.iter().map(|report| report.nodes).sum();
        Ok(Report { nodes, ..reports.swap_remove(0) })
    }

    /// Does what [`search`](Self::search) does, on the caller's thread alone. The evaluation need
    /// not be `Sync`, and may change as it runs, as a model in a `RefCell` does.
    ///
    /// # Errors
    ///
    /// Returns [`SearchError::NotThrown`] or [`SearchError::GameOver`] if it is no player's turn.
    pub fn search_local<G: Game + StableHash>(
        &mut self,
        position: &G,
        evaluate: impl FnMut(&G, Player) -> i32,
        limits: Limits<'_>,
    ) -> Result<Report<G::Action>, SearchError> {
        let mover = SearchError::mover_of(position)?;
        self.table.clear();
        let is_done = AtomicBool::new(false);
        let evaluator = LocalClosure { evaluate };
        let search = Search::new(evaluator, mover, &self.table, Budget::start(limits), &is_done);
        Ok(search.find_best_move(position, 1))
    }

    /// Returns a report for every legal move, the best first. It searches them all to the same
    /// depth, on one thread.
    ///
    /// ```
    /// use game_search::{Limits, Searcher, game_core::Player};
    /// use puluc::{Position, Rules};
    ///
    /// let evaluate = |_: &Position, _: Player| 0;
    /// let position = Position::parse("1/-/-/R/-/B/-/-/-/-/0 R 2", Rules::default())?;
    /// let reports = Searcher::new().rank(&position, &evaluate, Limits::depth(2))?;
    /// let moves: Vec<String> = reports.iter().map(|report| report.best.to_string()).collect();
    /// assert_eq!(moves, ["3-5", "0-2"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`SearchError::NotThrown`] or [`SearchError::GameOver`] if it is no player's turn.
    pub fn rank<G: Game + StableHash>(
        &mut self,
        position: &G,
        evaluator: &impl Evaluator<G>,
        limits: Limits<'_>,
    ) -> Result<Vec<Report<G::Action>>, SearchError> {
        let moves: Vec<G::Action> = position.actions().collect();
        self.rank_among(position, evaluator, &moves, limits, |_| {})
    }

    /// Does what [`rank`](Self::rank) does, for some of the moves. It calls `on_depth` with the
    /// reports each time that the search has gone one move deeper.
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
        let mover = SearchError::mover_of(position)?;
        if moves.is_empty() {
            return Err(SearchError::NoMoves);
        }
        for &action in moves {
            let mut child = *position;
            child.apply(action).map_err(|_| SearchError::NotLegal)?;
        }

        self.table.clear();
        let is_done = AtomicBool::new(false);
        let search = Search::new(evaluator, mover, &self.table, Budget::start(limits), &is_done);
        Ok(search.rank_moves(position, moves, on_depth))
    }
}

impl Default for Searcher {
    fn default() -> Self {
        Self::new()
    }
}
