//! Works out the exact value of every position of a small game, for one player or for two.
//!
//! [`solitaire`] and [`two_players`] hold the two methods. Both see the board through [`geometry`],
//! and both use the word *placing* for the set of holes that one colour's pegs are on. [`subsets`]
//! gives each placing a number, by which the tables are indexed.

mod error;
mod geometry;
mod scope;
mod solitaire;
mod solution;
mod subsets;
mod two_players;
mod value;
mod workers;

use core::ops::ControlFlow;

use dames_chinoises::{Position, Rules};
use game_search::{MAX_THREADS, available_threads};

use error::CheckIn;
pub use error::{LookupError, SolveError};
use geometry::Geometry;
pub(crate) use scope::Scope;
pub use solution::Solution;
use solution::ValueTable;
use two_players::MemoryUse;
pub use value::{Census, Value};

/// How far a solve has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The number of positions solved so far.
    pub solved: u64,
    /// The number of positions in the game.
    pub total: u64,
}

/// Works out the exact [`Solution`] (*résolution*) of a small game, for one player or for two who
/// face each other. The first to finish wins, and endless play is a draw.
///
/// ```
/// use dames_chinoises::{Board, Ending, Position, Rules};
/// use dames_engine::{Solver, Value};
///
/// let rules = Rules::default().with_board(Board::Diamond5).with_ending(Ending::GoalFilled);
/// let solution = Solver::new(rules).solve()?;
/// assert_eq!(solution.value(&Position::start(2, rules)?)?, Value::Win(15));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Solver {
    scope: Scope,
    memory_limit: u64,
    /// The most threads to use, or `None` for one on each core.
    threads: Option<usize>,
}

impl Solver {
    /// The memory limit unless another is set: 1 GiB.
    pub const DEFAULT_MEMORY_LIMIT: u64 = 1 << 30;

    /// Returns a solver for two players under these rules. It uses every core.
    pub const fn new(rules: Rules) -> Self {
        let scope = Scope::for_two_players(rules);
        Self { scope, memory_limit: Self::DEFAULT_MEMORY_LIMIT, threads: None }
    }

    /// Returns a solver for the game that a position belongs to: its rules, its one or two players,
    /// and their numbers of pegs.
    ///
    /// ```
    /// use dames_chinoises::{Colour, Position};
    /// use dames_engine::{Solver, Value};
    ///
    /// let solitaire = Position::start_with("A".parse()?, Colour::A, "board=diamond-5".parse()?)?;
    /// let solution = Solver::for_position(&solitaire)?.solve()?;
    /// assert_eq!(solution.value(&solitaire)?, Value::Win(11));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`SolveError::Seats`] if there are more than two players, or two who do not face
    /// each other.
    pub fn for_position(position: &Position) -> Result<Self, SolveError> {
        let scope = Scope::of(position).ok_or(SolveError::Seats)?;
        Ok(Self { scope, ..Self::new(scope.rules) })
    }

    /// Sets the most bytes that a solve may take.
    pub const fn with_memory_limit(self, bytes: u64) -> Self {
        Self { memory_limit: bytes, ..self }
    }

    /// Sets the most threads to use. The values do not depend on the number of threads.
    ///
    /// The solver uses at most [`MAX_THREADS`], and no more than fit the memory limit. Without
    /// `std` it uses one.
    pub const fn with_threads(self, threads: usize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Returns the bytes that a solve on one thread takes: a little over one for each position.
    ///
    /// ```
    /// use dames_engine::Solver;
    ///
    /// let fits = |solver: Solver| solver.memory_needed() <= Solver::DEFAULT_MEMORY_LIMIT.into();
    /// assert!(fits(Solver::new("board=diamond-7 pegs=3".parse()?)));
    /// assert!(!fits(Solver::new("board=diamond-9 pegs=3".parse()?)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn memory_needed(&self) -> u128 {
        if self.scope.is_solitaire() {
            solitaire::bytes(self.scope)
        } else {
            let for_one_thread = two_players::bytes_per_thread(self.scope);
            two_players::shared_bytes(self.scope).saturating_add(for_one_thread)
        }
    }

    /// Solves every position, whether or not play can reach it. [`Solver`] has an example.
    ///
    /// # Errors
    ///
    /// - [`SolveError::TooLarge`] if the game needs more memory than the limit. That is found at
    ///   once, unless the memory runs out only because some win takes more than 63 moves.
    /// - [`SolveError::OutOfMemory`] if the machine cannot give the memory that the game needs.
    /// - [`SolveError::Seats`] if the pegs of two players do not fit the board.
    /// - [`SolveError::UnknownRule`] if the rules have an option that the solver does not know.
    pub fn solve(&self) -> Result<Solution, SolveError> {
        self.solve_with(|_| ControlFlow::Continue(()))
    }

    /// Does what [`solve`](Self::solve) does, and often calls `report` on this thread with the
    /// progress. The solve is cancelled if `report` returns [`ControlFlow::Break`].
    ///
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// use dames_engine::{SolveError, Solver};
    ///
    /// let solver = Solver::new("board=diamond-5".parse()?);
    /// let result = solver.solve_with(|_progress| ControlFlow::Break(()));
    /// assert_eq!(result.unwrap_err(), SolveError::Cancelled);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`SolveError::Cancelled`] if `report` cancels the solve, and otherwise the errors of
    /// [`solve`](Self::solve).
    pub fn solve_with(
        &self,
        mut report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Solution, SolveError> {
        self.check()?;

        let total = self.scope.position_count() as u64;
        let mut check_in = |solved: u64| match report(Progress { solved, total }) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(SolveError::Cancelled),
        };
        check_in(0)?;

        let geometry = Geometry::new(self.scope.rules);
        let table = self.fill_table(&geometry, &mut check_in)?;
        // There is nothing left to cancel.
        let _ = check_in(total);
        Ok(Solution { scope: self.scope, geometry, table })
    }

    /// Checks that the game is one that the solver knows, and that it fits in memory.
    fn check(&self) -> Result<(), SolveError> {
        if !self.scope.has_only_known_options() {
            return Err(SolveError::UnknownRule);
        }
        let without_teams = self.scope.rules.with_teams(Default::default());
        if Position::start(2, without_teams).is_err() {
            return Err(SolveError::Seats);
        }

        let needed = self.memory_needed();
        if needed > u128::from(self.memory_limit) {
            return Err(SolveError::TooLarge { needed, limit: self.memory_limit });
        }
        if isize::try_from(needed).is_err() {
            return Err(SolveError::OutOfMemory);
        }
        Ok(())
    }

    /// Runs the method that suits the game, which must have passed [`check`](Self::check).
    fn fill_table(
        &self,
        geometry: &Geometry,
        check_in: CheckIn<'_>,
    ) -> Result<ValueTable, SolveError> {
        let scope = self.scope;
        let threads = self.threads.unwrap_or_else(available_threads).clamp(1, MAX_THREADS);
        if scope.is_solitaire() {
            let table = solitaire::solve(geometry, scope.pegs[0], threads, check_in)?;
            return Ok(ValueTable::Solitaire(table));
        }

        // With two players each thread needs memory of its own, so the limit may allow fewer.
        let needed = self.memory_needed();
        let per_thread = two_players::bytes_per_thread(scope);
        let affordable = (u128::from(self.memory_limit) - needed) / per_thread;
        let extra_threads = affordable.min(threads as u128 - 1);
        let memory =
            MemoryUse { needed: needed + extra_threads * per_thread, limit: self.memory_limit };
        let threads = 1 + extra_threads as usize;
        Ok(ValueTable::TwoPlayers(two_players::solve(geometry, scope, threads, memory, check_in)?))
    }
}
