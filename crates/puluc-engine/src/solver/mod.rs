//! Works out the exact value of every position, one group of positions at a time.
//!
//! [`crate::table::group`] says what a group is, and defines the other words that are used here.
//! The files are best read in this order:
//!
//! | File | Its job |
//! |---|---|
//! | [`schedule`] | Orders the groups into jobs, each of which needs only earlier ones |
//! | `workers` | Shares the jobs among threads |
//! | [`workspace`] | Solves one job, with the help of the files below |
//! | [`set_tables`] | Numbers the sets of squares that lone pieces can stand on |
//! | [`moves`] | Lists the moves of a shape |
//! | [`side`] | Reads the values of the moves that leave a group, and writes the group's values |
//! | [`sweep`] | Finds the values within a group, by value iteration |

mod error;
mod moves;
mod schedule;
mod set_tables;
mod side;
mod sweep;
#[cfg(feature = "std")]
mod workers;
mod workspace;

use core::ops::ControlFlow;

use game_search::{MAX_THREADS, available_threads};
use puluc::{Rules, Stacks};

use crate::Solution;
use crate::table::ValueTable;
use crate::table::index::Family;
pub use error::SolveError;
use schedule::Job;
use set_tables::SetTables;
use side::SharedTables;
use workspace::Workspace;

/// How far a solve has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The number of positions solved so far.
    pub solved: u64,
    /// The number of positions to solve, which leaves out those where the game is over. A position,
    /// its mirror image and all their throws count as one.
    pub total: u64,
}

/// Works out the exact [`Solution`] (*résolution*) of one set of rules.
///
/// ```
/// use puluc::{Position, Rules};
/// use puluc_engine::Solver;
///
/// let rules = Rules::default().with_pieces(2)?;
/// let solution = Solver::new(rules).solve()?;
/// assert!((solution.value(&Position::start(rules))? - 0.5045901).abs() < 1e-6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Solver {
    rules: Rules,
    memory_limit: u64,
    /// The most threads to use, or `None` for one on each core.
    threads: Option<usize>,
}

impl Solver {
    /// The memory limit unless another is set: 1 GiB.
    pub const DEFAULT_MEMORY_LIMIT: u64 = 1 << 30;

    /// Returns a solver for these rules that uses every core.
    pub const fn new(rules: Rules) -> Self {
        Self { rules, memory_limit: Self::DEFAULT_MEMORY_LIMIT, threads: None }
    }

    /// Sets the most bytes that a solve may take.
    ///
    /// ```
    /// use puluc::Rules;
    /// use puluc_engine::{SolveError, Solver};
    ///
    /// let solver = Solver::new(Rules::default()).with_memory_limit(1 << 20);
    /// assert!(matches!(solver.solve(), Err(SolveError::TooLarge { .. })));
    /// ```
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

    /// Returns the bytes that a solve on one thread takes: four for each position, and some more to
    /// work in.
    pub fn memory_needed(&self) -> u128 {
        let rules = self.rules;
        let positions: u128 = Family::all(rules).map(|family| family.position_count(rules)).sum();
        let table_bytes = positions * u128::from(rules.throws()) * size_of::<i32>() as u128;
        let job_bytes = schedule::max_job_count(rules) * size_of::<Job>() as u128;
        table_bytes + job_bytes + SetTables::bytes_for_all(rules) + self.bytes_per_thread()
    }

    /// Solves every valid position, whether or not play can reach it.
    ///
    /// ```
    /// use puluc::Rules;
    /// use puluc_engine::Solver;
    ///
    /// let rules = Rules::default().with_pieces(1)?;
    /// assert_eq!(Solver::new(rules).solve()?.rules(), rules);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// - [`SolveError::TooLarge`], at once, if the rules need more memory than the limit.
    /// - [`SolveError::OutOfMemory`] if the machine cannot give the memory that they need.
    /// - [`SolveError::Endless`] if the dice let some games go on for ever, or nearly.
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
    /// use puluc::Rules;
    /// use puluc_engine::Solver;
    ///
    /// let mut percent = 0;
    /// Solver::new(Rules::default().with_pieces(2)?).solve_with(|progress| {
    ///     percent = 100 * progress.solved / progress.total;
    ///     ControlFlow::Continue(())
    /// })?;
    /// assert_eq!(percent, 100);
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
        if !has_only_known_options(self.rules) {
            return Err(SolveError::UnknownRule);
        }
        let spare_bytes = self.spare_bytes()?;

        let total = self.unfinished_position_count();
        let mut report_solved = |solved: u64| match report(Progress { solved, total }) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(SolveError::Cancelled),
        };
        report_solved(0)?;

        let tables = SharedTables {
            values: ValueTable::new(self.rules).map_err(|_| SolveError::OutOfMemory)?,
            set_tables: SetTables::all(self.rules)?,
        };
        let jobs = schedule::jobs(self.rules)?;
        run_jobs(&tables, &jobs, self.thread_count(spare_bytes), &mut report_solved)?;

        // Another thread may have done the last job, so the end may not have been reported yet.
        // There is nothing left to cancel.
        let _ = report_solved(total);
        Ok(Solution::new(tables.values))
    }

    /// Returns the bytes of the limit that a solve on one thread leaves unused, or an error if that
    /// solve does not fit the limit or the address space.
    fn spare_bytes(&self) -> Result<u128, SolveError> {
        let needed = self.memory_needed();
        let limit = self.memory_limit;
        if needed > u128::from(limit) {
            return Err(SolveError::TooLarge { needed, limit });
        }
        if isize::try_from(needed).is_err() {
            return Err(SolveError::OutOfMemory);
        }
        Ok(u128::from(limit) - needed)
    }

    /// Returns how many threads to use, when those after the first must fit in `spare_bytes`.
    fn thread_count(&self, spare_bytes: u128) -> usize {
        let affordable = 1 + spare_bytes / self.bytes_per_thread();
        let wanted = self.threads.unwrap_or_else(available_threads).min(MAX_THREADS);
        affordable.min(wanted as u128) as usize
    }

    /// Returns the size of the workspace that the largest job needs.
    fn bytes_per_thread(&self) -> u128 {
        let sizes = Family::all(self.rules).map(|family| Workspace::bytes(family, self.rules));
        sizes.max().unwrap_or(1)
    }

    /// Returns the number of positions in a layer of the table where both colours can still move.
    fn unfinished_position_count(&self) -> u64 {
        let mut count = 0;
        for family in Family::all(self.rules) {
            // Of all the ways to give the piles owners, one leaves a given colour with no pile. If
            // that colour has no lone piece either, it has lost.
            let ownerships = 1_u128 << family.piles;
            let lost_ownerships = family.lone.iter().filter(|&&lone| lone == 0).count() as u128;
            let positions_per_ownership = family.position_count(self.rules) / ownerships;
            count += positions_per_ownership * ownerships.saturating_sub(lost_ownerships);
        }
        count as u64
    }
}

/// Returns whether the solver knows every option of these rules.
///
/// The solver generates moves itself, without `puluc`. It rebuilds the rules from the options that
/// it knows and compares the two, so that an option that is added later is refused, not ignored.
fn has_only_known_options(rules: Rules) -> bool {
    let rebuilt = Rules::default()
        .with_stacks(rules.stacks())
        .with_dice(rules.dice())
        .with_track(rules.track())
        .and_then(|rebuilt| rebuilt.with_pieces(rules.pieces()))
        .and_then(|rebuilt| rebuilt.with_throws(rules.throws()));
    rebuilt == Ok(rules)
        && rules.throws() <= 2
        && matches!(rules.stacks(), Stacks::Onward | Stacks::Homeward)
}

/// Solves all the jobs, and often calls `report` with the number of positions solved so far.
fn run_jobs(
    tables: &SharedTables,
    jobs: &[Job],
    #[cfg_attr(not(feature = "std"), expect(unused_variables))] threads: usize,
    mut report: impl FnMut(u64) -> Result<(), SolveError>,
) -> Result<(), SolveError> {
    #[cfg(feature = "std")]
    if threads > 1 {
        return workers::run_jobs(tables, jobs, threads, report);
    }

    let mut workspace = Workspace::default();
    let mut solved = 0;
    for &job in jobs {
        solved += workspace.solve(tables, job, &mut || report(solved))?;
        report(solved)?;
    }
    Ok(())
}
