//! Exact values.

use dames_engine::Value;
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::classes::{AnyMove, BoundGame, Either, Position};
use crate::error::value_error;
use crate::signals::{Signals, interruptible};

/// The exact value of every position of one game. The constructor solves it.
///
/// That can be done for Puluc, and for Chinese checkers on a small board with one player or two.
/// There the first player home wins, and endless play is a draw.
///
/// Args:
///     position: Any position with the rules, the players and the pegs of the game.
///     memory_limit: The most bytes that the solve may take. The default is 1 GiB.
///     threads: The most threads to use. The default is every core.
///
/// Raises:
///     ValueError: The game needs more than the limit, which is found at once, or has no solution.
///     MemoryError: The machine cannot give the memory.
#[pyclass(module = "jeux", frozen)]
pub(crate) struct Solution(Either<Box<dames_engine::Solution>, Box<puluc_engine::Solution>>);

#[pymethods]
impl Solution {
    #[new]
    #[pyo3(signature = (position, *, memory_limit = None, threads = None))]
    fn new(
        py: Python<'_>,
        position: &Position,
        memory_limit: Option<u64>,
        threads: Option<usize>,
    ) -> PyResult<Self> {
        let resources = Resources {
            bytes: memory_limit.unwrap_or(dames_engine::Solver::DEFAULT_MEMORY_LIMIT),
            threads: threads.unwrap_or_else(game_search::available_threads),
        };
        let solved = interruptible(py, |signals| match &position.0 {
            Either::Dames(position) => solve_dames(position, resources, signals).map(Either::Dames),
            Either::Puluc(position) => solve_puluc(position, resources, signals).map(Either::Puluc),
        });
        Ok(Self(solved??))
    }

    /// The mover's chance to win under best play. In Chinese checkers it is 1, 0.5 or 0.
    ///
    /// Once the game is over, it is for the player whom the position's text names.
    ///
    /// Raises:
    ///     ValueError: The position has other rules, players or pegs than those solved.
    fn chance(&self, position: &Bound<'_, PyAny>) -> PyResult<f64> {
        match &self.0 {
            Either::Dames(solution) => {
                Ok(solution.value(&BoundGame::extract(position)?).map_err(value_error)?.chance())
            }
            Either::Puluc(solution) => {
                solution.value(&BoundGame::extract(position)?).map_err(value_error)
            }
        }
    }

    /// Each legal move with the mover's chance to win after it, the best first.
    ///
    /// Always playing the first finishes a won game. There are none before a throw.
    fn move_chances(&self, position: &Bound<'_, PyAny>) -> PyResult<Vec<(AnyMove, f64)>> {
        match &self.0 {
            Either::Dames(solution) => {
                let values = solution.move_values(&BoundGame::extract(position)?);
                let values = values.map_err(value_error)?.into_iter();
                Ok(values.map(|(chosen, value)| (Either::Dames(chosen), value.chance())).collect())
            }
            Either::Puluc(solution) => {
                let values = solution.move_values(&BoundGame::extract(position)?);
                let values = values.map_err(value_error)?.into_iter();
                Ok(values.map(|(chosen, chance)| (Either::Puluc(chosen.into()), chance)).collect())
            }
        }
    }

    /// The moves that the winner still needs, if it hurries and the loser holds out.
    ///
    /// It is `None` for a draw, and in Puluc, where the dice decide.
    fn moves_to_finish(&self, position: &Bound<'_, PyAny>) -> PyResult<Option<u32>> {
        let Either::Dames(solution) = &self.0 else { return self.chance(position).map(|_| None) };
        Ok(match solution.value(&BoundGame::extract(position)?).map_err(value_error)? {
            Value::Win(moves) | Value::Loss(moves) => Some(moves),
            Value::Draw => None,
        })
    }
}

#[derive(Clone, Copy)]
struct Resources {
    bytes: u64,
    threads: usize,
}

fn solve_dames(
    position: &dames_chinoises::Position,
    resources: Resources,
    signals: &Signals,
) -> PyResult<Box<dames_engine::Solution>> {
    use dames_engine::{SolveError, Solver};

    let solver = Solver::for_position(position).map_err(value_error)?;
    let solver = solver.with_memory_limit(resources.bytes).with_threads(resources.threads);
    match solver.solve_with(|_| signals.poll()) {
        Ok(solution) => Ok(Box::new(solution)),
        Err(error @ SolveError::OutOfMemory) => Err(PyMemoryError::new_err(error.to_string())),
        Err(error) => Err(value_error(error)),
    }
}

fn solve_puluc(
    position: &puluc::Position,
    resources: Resources,
    signals: &Signals,
) -> PyResult<Box<puluc_engine::Solution>> {
    use puluc_engine::{SolveError, Solver};

    let solver = Solver::new(position.rules());
    let solver = solver.with_memory_limit(resources.bytes).with_threads(resources.threads);
    match solver.solve_with(|_| signals.poll()) {
        Ok(solution) => Ok(Box::new(solution)),
        Err(error @ SolveError::OutOfMemory) => Err(PyMemoryError::new_err(error.to_string())),
        Err(error) => Err(value_error(error)),
    }
}
