//! Exact values for small games: every position of two players, or of one.

mod duel;
mod error;
mod geometry;
mod moves;
mod solitaire;
mod solution;
mod strip;
mod subsets;
mod word;
mod workers;

use core::ops::ControlFlow;

use dames_chinoises::{Ending, Position, Rules};

pub use error::{LookupError, SolveError};
pub use solution::{Census, Solution, Value};

use geometry::Geometry;
use solution::Table;

/// How far a solve has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The positions solved so far.
    pub solved: u64,
    /// The positions in all.
    pub total: u64,
}

/// Told the number of positions solved. Its error ends the solve.
type CheckIn<'call> = &'call mut dyn FnMut(u64) -> Result<(), SolveError>;

/// The kind of game that a solution covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scope {
    rules: Rules,
    /// The numbers of pegs, the greater first. In solitaire the second is 0.
    pegs: [usize; 2],
}

impl Scope {
    pub(crate) fn of(position: &Position) -> Option<Self> {
        let own = position.side_to_play();
        let [one, other] = [own, own.opposite()].map(|colour| position.pegs(colour).len());
        let scope = Self { rules: position.rules(), pegs: [one.max(other), one.min(other)] };
        (one + other == position.occupied().len()).then_some(scope)
    }

    fn positions(self) -> u128 {
        let (holes, [more, fewer]) = (self.rules.board().holes().len(), self.pegs);
        let placings =
            subsets::choose(holes, more).saturating_mul(subsets::choose(holes - more, fewer));
        placings.saturating_mul(if fewer == 0 || more == fewer { 1 } else { 2 })
    }

    /// The solver states the rules again. It rebuilds them from the options that it knows, so that
    /// a new one is refused and never ignored.
    fn is_known(self) -> bool {
        let rules = self.rules;
        let known = Rules::default()
            .with_board(rules.board())
            .with_pegs(rules.pegs())
            .with_teams(rules.teams());
        let known = known.with_jumps(rules.jumps()).with_ending(rules.ending());
        known.with_goal_lock(rules.goal_lock()).with_no_resting(rules.no_resting()) == rules
            && matches!(rules.ending(), Ending::AllHome | Ending::FirstHome | Ending::GoalFilled)
    }
}

/// The settings of an exact solve (*résolution*). The first to finish wins, and endless play is a
/// draw.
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
    threads: Option<usize>,
}

impl Solver {
    /// The memory limit unless another is set: 1 GiB.
    pub const DEFAULT_MEMORY_LIMIT: u64 = 1 << 30;

    /// A solver for two players under these rules, which uses every core.
    pub const fn new(rules: Rules) -> Self {
        let scope = Scope { rules, pegs: [rules.pegs().count(); 2] };
        Self { scope, memory_limit: Self::DEFAULT_MEMORY_LIMIT, threads: None }
    }

    /// A solver for the game of this position: its rules, its one or two players, and their
    /// numbers of pegs.
    ///
    /// # Errors
    ///
    /// There are more players, or two who do not face each other.
    pub fn for_position(position: &Position) -> Result<Self, SolveError> {
        let scope = Scope::of(position).ok_or(SolveError::Seats)?;
        Ok(Self { scope, ..Self::new(scope.rules) })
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

    /// The bytes that a solve on one thread takes: a little over one for each position.
    pub fn memory_needed(&self) -> u128 {
        match self.scope.pegs {
            [_, 0] => solitaire::bytes(self.scope),
            _ => duel::bytes(self.scope).saturating_add(duel::bytes_for_a_thread(self.scope)),
        }
    }

    /// Solves every position, whether or not play can reach it.
    ///
    /// # Errors
    ///
    /// The game is too large, which is found at once, or its rules allow no game.
    pub fn solve(&self) -> Result<Solution, SolveError> {
        self.solve_with(|_| ControlFlow::Continue(()))
    }

    /// As [`solve`](Self::solve), and calls `report` often on this thread. Its `Break` cancels.
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve), or the solve was cancelled.
    pub fn solve_with(
        &self,
        mut report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Solution, SolveError> {
        let (scope, needed, limit) = (self.scope, self.memory_needed(), self.memory_limit);
        if !scope.is_known() {
            return Err(SolveError::UnknownRule);
        }
        if Position::start(2, scope.rules.with_teams(Default::default())).is_err() {
            return Err(SolveError::Seats);
        }
        let spare =
            u128::from(limit).checked_sub(needed).ok_or(SolveError::TooLarge { needed, limit })?;
        isize::try_from(needed).map_err(|_| SolveError::OutOfMemory)?;
        let total = scope.positions() as u64;
        let mut check_in = |solved: u64| {
            report(Progress { solved, total }).continue_value().ok_or(SolveError::Cancelled)
        };
        check_in(0)?;
        let geometry = Geometry::new(scope.rules);
        let threads = self
            .threads
            .unwrap_or_else(game_search::available_threads)
            .clamp(1, game_search::MAX_THREADS);
        let table = if scope.pegs[1] == 0 {
            Table::Solitaire(solitaire::solve(&geometry, scope.pegs[0], threads, &mut check_in)?)
        } else {
            let helpers = (spare / duel::bytes_for_a_thread(scope)).min(threads as u128 - 1);
            let allowance = (limit, needed + helpers * duel::bytes_for_a_thread(scope));
            Table::Duel(duel::solve(
                &geometry,
                scope,
                1 + helpers as usize,
                allowance,
                &mut check_in,
            )?)
        };
        // There is nothing left to cancel.
        let _ = check_in(total);
        Ok(Solution { scope, geometry, table })
    }
}

/// A list of copies, or an error where a plain allocation would abort.
fn filled<T>(len: usize, item: impl FnMut() -> T) -> Result<alloc::vec::Vec<T>, SolveError> {
    let mut list = alloc::vec::Vec::new();
    list.try_reserve_exact(len).map_err(|_| SolveError::OutOfMemory)?;
    list.resize_with(len, item);
    Ok(list)
}
