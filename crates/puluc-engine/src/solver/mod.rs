//! Solves a whole game, group by group.

mod atlas;
mod moves;
mod schedule;
mod side;
mod sweep;
#[cfg(feature = "std")]
mod workers;
mod workspace;

use alloc::vec::Vec;
use core::{fmt, ops::ControlFlow};

use game_core::Localize;
use puluc::{Rules, Stacks};

use crate::Solution;
use crate::table::group::{BLUE, RED};
use crate::table::{Table, index::Family};
use atlas::Atlas;
use schedule::Job;
use workspace::Workspace;

/// Why there is no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The rules need more memory than the limit. Nothing was allocated.
    #[error(
        "solving these rules needs {} MiB, and the memory limit is {} MiB",
        needed.div_ceil(1 << 20),
        limit >> 20
    )]
    TooLarge {
        /// The bytes that it would take.
        needed: u128,
        /// The limit, in bytes.
        limit: u64,
    },
    /// The rules are within the limit, and the machine could not give that much.
    #[error("the machine has too little memory to solve these rules")]
    OutOfMemory,
    /// The dice let some games go on for ever, or nearly, so the chances to win are not defined.
    #[error("with these dice some games need never end, so they have no exact solution")]
    Endless,
    /// The caller stopped it.
    #[error("the solve was cancelled")]
    Cancelled,
    /// The rules have an option that the solver does not know.
    #[error("the solver does not know one of these rules")]
    UnknownRule,
}

impl Localize for SolveError {
    fn fmt_french(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooLarge { needed, limit } => {
                let (needed, limit) = (needed.div_ceil(1 << 20), limit >> 20);
                return write!(f, "résoudre ces règles demande {needed} Mio, et la limite est de {limit} Mio");
            }
            Self::OutOfMemory => "la machine a trop peu de mémoire pour résoudre ces règles",
            Self::Endless => "avec ces dés certaines parties peuvent ne jamais finir, et n'ont pas de solution exacte",
            Self::Cancelled => "la résolution a été annulée",
            Self::UnknownRule => "le solveur ne connaît pas l'une de ces règles",
        })
    }
}

/// The solver states the rules again. It rebuilds them from the options that it knows, so that a
/// new one is refused and never ignored.
fn is_known(rules: Rules) -> bool {
    let known = Rules::default()
        .with_stacks(rules.stacks())
        .with_dice(rules.dice())
        .with_track(rules.track());
    let known =
        known.and_then(|known| known.with_pieces(rules.pieces())?.with_throws(rules.throws()));
    known == Ok(rules)
        && rules.throws() <= 2
        && matches!(rules.stacks(), Stacks::Onward | Stacks::Homeward)
}

/// How far a solve has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The positions solved so far.
    pub solved: u64,
    /// The unfinished positions in all, counting a position, its mirror and its throws once.
    pub total: u64,
}

/// The settings of an exact solve (*résolution*).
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
    threads: Option<usize>,
}

impl Solver {
    /// The memory limit unless another is set: 1 GiB.
    pub const DEFAULT_MEMORY_LIMIT: u64 = 1 << 30;

    /// A solver for these rules that uses every core.
    pub const fn new(rules: Rules) -> Self {
        Self { rules, memory_limit: Self::DEFAULT_MEMORY_LIMIT, threads: None }
    }

    /// Sets the most bytes that a solve may take.
    pub const fn with_memory_limit(self, bytes: u64) -> Self {
        Self { memory_limit: bytes, ..self }
    }

    /// Sets the most threads to use. The values do not depend on it. Fewer are used past
    /// [`MAX_THREADS`](game_search::MAX_THREADS) or the memory limit, and one without `std`.
    pub const fn with_threads(self, threads: usize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// The bytes that a solve on one thread takes: four for each position, and some to work in.
    pub fn memory_needed(&self) -> u128 {
        let positions: u128 = Family::all(self.rules).map(|f| f.positions(self.rules)).sum();
        let jobs = schedule::most_jobs(self.rules) * size_of::<Job>() as u128;
        4 * positions * u128::from(self.rules.throws())
            + jobs
            + Atlas::bytes_for_all(self.rules)
            + self.workspace_bytes()
    }

    /// Solves every valid position, whether or not play can reach it.
    ///
    /// # Errors
    ///
    /// The rules are too large, which is found at once, or have no solution.
    pub fn solve(&self) -> Result<Solution, SolveError> {
        self.solve_with(|_| ControlFlow::Continue(()))
    }

    /// As [`solve`](Self::solve), and calls `report` often on this thread. Its `Break` cancels.
    ///
    /// # Errors
    ///
    /// The rules are too large or have no solution, or the solve was cancelled.
    pub fn solve_with(
        &self,
        mut report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Solution, SolveError> {
        if !is_known(self.rules) {
            return Err(SolveError::UnknownRule);
        }
        let (needed, limit) = (self.memory_needed(), self.memory_limit);
        let spare =
            u128::from(limit).checked_sub(needed).ok_or(SolveError::TooLarge { needed, limit })?;
        isize::try_from(needed).map_err(|_| SolveError::OutOfMemory)?;
        let total = self.unfinished_positions();
        let mut report = |solved: u64| {
            report(Progress { solved, total }).continue_value().ok_or(SolveError::Cancelled)
        };
        report(0)?;
        let table = Table::new(self.rules).map_err(|_| SolveError::OutOfMemory)?;
        let tables = Tables { table, atlases: Atlas::all(self.rules)? };
        let jobs = schedule::jobs(self.rules)?;
        let affordable = usize::try_from(1 + spare / self.workspace_bytes()).unwrap_or(usize::MAX);
        let wanted = self.threads.unwrap_or_else(game_search::available_threads);
        run(&tables, &jobs, wanted.min(affordable).min(game_search::MAX_THREADS), &mut report)?;
        // The last job may have been another thread's, and there is nothing left to cancel.
        let _ = report(total);
        Ok(Solution::new(tables.table))
    }

    fn workspace_bytes(&self) -> u128 {
        let largest =
            Family::all(self.rules).map(|family| Workspace::bytes(family, self.rules)).max();
        largest.unwrap_or(1)
    }

    fn unfinished_positions(&self) -> u64 {
        let unfinished = |family: Family| {
            // A colour without lone pieces has lost in the one way of owning no pile.
            let lost = [RED, BLUE].iter().filter(|&&colour| family.lone[colour] == 0).count();
            let owners = 1_u128 << family.piles;
            family.positions(self.rules) / owners * owners.saturating_sub(lost as u128)
        };
        Family::all(self.rules).map(unfinished).sum::<u128>() as u64
    }
}

/// What all the threads share.
struct Tables {
    table: Table,
    /// By the number of piles.
    atlases: Vec<Atlas>,
}

/// Called now and then during a long job. Its error ends the job.
type CheckIn<'call> = &'call mut dyn FnMut() -> Result<(), SolveError>;

/// An empty list, or an error where a plain allocation would abort.
fn with_room<T>(len: usize) -> Result<Vec<T>, SolveError> {
    let mut list = Vec::new();
    list.try_reserve_exact(len).map_err(|_| SolveError::OutOfMemory)?;
    Ok(list)
}

fn run(
    tables: &Tables,
    jobs: &[Job],
    #[cfg_attr(not(feature = "std"), expect(unused_variables))] threads: usize,
    mut report: impl FnMut(u64) -> Result<(), SolveError>,
) -> Result<(), SolveError> {
    #[cfg(feature = "std")]
    if threads > 1 {
        return workers::run(tables, jobs, threads, report);
    }
    let (mut workspace, mut solved) = (Workspace::default(), 0);
    jobs.iter().try_for_each(|&job| {
        solved += workspace.solve(tables, job, &mut || report(solved))?;
        report(solved)
    })
}
