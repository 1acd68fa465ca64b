//! Decides when the engine uses an exact solution, and works one out where that is quick.

use alloc::sync::Arc;

use dames_chinoises::{Move, Position};
use game_search::{Limits, Query, SharedSolutions, Skill};

use crate::solver::{Scope, Solution, SolveError, Solver};

/// The memory limits of a quick solve, in bytes. They admit the largest games that take a few
/// seconds to solve, for one player and for two.
const QUICK_SOLVE_BYTES: [u64; 2] = [4 << 20, 72 << 20];

/// The solutions that any engine of this process has worked out.
static SOLVED: SharedSolutions<Scope, Solution> = SharedSolutions::new();

/// Which solutions one call may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Allowed {
    /// None. A skill below the highest plays and judges by its own search.
    NoSolution,
    /// Only one that the caller gave, so that no earlier call affects the result.
    Supplied,
    /// Any that the engine already holds.
    Held,
    /// Any that it holds, or can work out quickly.
    QuickSolve,
}

impl Allowed {
    pub(super) fn by_limits(limits: Limits<'_>) -> Self {
        match limits.as_skill() {
            _ if limits.is_full_strength() => Self::QuickSolve,
            None | Some(Skill::MAX) => Self::Supplied,
            Some(_) => Self::NoSolution,
        }
    }

    pub(super) fn by_query(query: &Query<'_, Move>) -> Self {
        if query.may_solve() {
            Self::QuickSolve
        } else if query.limits().is_timed() {
            Self::Held
        } else {
            Self::Supplied
        }
    }
}

/// The solution that one engine holds, if any.
#[derive(Debug, Default)]
pub(super) struct HeldSolution {
    solution: Option<Arc<Solution>>,
    /// Whether the caller gave it. Such a solution is never replaced.
    is_supplied: bool,
}

impl HeldSolution {
    pub(super) fn supplied(solution: Arc<Solution>) -> Self {
        Self { solution: Some(solution), is_supplied: true }
    }

    /// Returns a solution that covers the position, if one is `allowed` and can be had. A solve
    /// reports its progress to the limits, and stops when they say so.
    pub(super) fn covering(
        &mut self,
        position: &Position,
        allowed: Allowed,
        limits: Limits<'_>,
    ) -> Option<&Solution> {
        // Once the winner is known, the others only play for the next places, which a solution does
        // not cover.
        if allowed == Allowed::NoSolution || position.winner().is_some() {
            return None;
        }
        let is_covered = self.solution.as_ref().is_some_and(|held| held.covers(position));
        if is_covered && (self.is_supplied || allowed != Allowed::Supplied) {
            return self.solution.as_deref();
        }
        if self.is_supplied || allowed != Allowed::QuickSolve {
            return None;
        }
        Some(self.solution.insert(solve_quickly(position, limits)?))
    }
}

/// Returns the solution of a position's game, or `None` if the game is too large or the solve is
/// stopped.
fn solve_quickly(position: &Position, limits: Limits<'_>) -> Option<Arc<Solution>> {
    let solver = Solver::for_position(position).ok()?;
    let solver = solver.with_memory_limit(QUICK_SOLVE_BYTES[position.seats().len() - 1]);
    let solve =
        || solver.solve_with(|so_far| limits.check_in(so_far.solved as f64 / so_far.total as f64));
    SOLVED.get_or_solve(Scope::of(position)?, limits, SolveError::Cancelled, solve).ok()
}
