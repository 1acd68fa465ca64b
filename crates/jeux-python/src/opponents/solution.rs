//! The class `Solution`, which solves a game and gives the exact value of its positions.

use dames_engine::Value;
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::game::classes::{AnyMove, Position};
use crate::game::python_game::PythonGame;
use crate::support::either::Either;
use crate::support::error::value_error;
use crate::support::signals::{Signals, interruptible};

/// The exact value of every position under one set of rules. The constructor solves the game.
///
/// Puluc can be solved, and so can Chinese checkers on a small board with one or two players. In
/// Chinese checkers the first player home wins, and a game that best play never ends is a draw.
///
/// Args:
///     position: Any position of the game. It gives the rules, the players and the number of pegs.
///     memory_limit: The most bytes that solving may take. The default is 1 GiB.
///     threads: The most threads to use. The default is one for each core.
///
/// Raises:
///     ValueError: The game cannot be solved, or would need more memory than the limit. The limit
///         is checked before any work is done.
///     MemoryError: The machine does not have the memory.
#[pyclass(module = "jeux", frozen)]
pub(crate) struct Solution {
    any: AnySolution,
}

type AnySolution = Either<Box<dames_engine::Solution>, Box<puluc_engine::Solution>>;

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
        let solved = interruptible(py, |signals| match &position.any {
            Either::Dames(position) => solve_dames(position, resources, signals),
            Either::Puluc(position) => solve_puluc(position, resources, signals),
        })?;
        Ok(Self { any: solved? })
    }

    /// Returns the mover's chance to win when both sides play their best.
    ///
    /// In Chinese checkers it is 1 for a win, 0.5 for a draw and 0 for a loss. If the game is over,
    /// the chance is that of the player whom the position's text names as the side to play.
    ///
    /// Raises:
    ///     ValueError: The position has other rules, players or pegs than the game that was solved.
    fn chance(&self, position: &Bound<'_, PyAny>) -> PyResult<f64> {
        match &self.any {
            Either::Dames(solution) => Ok(dames_value(solution, position)?.chance()),
            Either::Puluc(solution) => puluc_chance(solution, position),
        }
    }

    /// Returns each legal move with the mover's chance to win after it, with the best move first.
    ///
    /// A player who always plays the first move finishes a won game. Before a throw of the dice,
    /// the list is empty.
    fn move_chances(&self, position: &Bound<'_, PyAny>) -> PyResult<Vec<(AnyMove, f64)>> {
        let mut chances = Vec::new();
        match &self.any {
            Either::Dames(solution) => {
                let position = dames_chinoises::Position::extract_position(position)?;
                for (legal, value) in solution.move_values(&position).map_err(value_error)? {
                    chances.push((Either::Dames(legal), value.chance()));
                }
            }
            Either::Puluc(solution) => {
                let position = puluc::Position::extract_position(position)?;
                for (legal, chance) in solution.move_values(&position).map_err(value_error)? {
                    chances.push((Either::Puluc(legal.into()), chance));
                }
            }
        }
        Ok(chances)
    }

    /// Returns the number of moves that the winner still needs, against the longest defence.
    ///
    /// It returns `None` for a draw, and always in Puluc, where the dice decide the length.
    fn moves_to_finish(&self, position: &Bound<'_, PyAny>) -> PyResult<Option<u32>> {
        match &self.any {
            Either::Dames(solution) => match dames_value(solution, position)? {
                Value::Win(moves) | Value::Loss(moves) => Ok(Some(moves)),
                Value::Draw => Ok(None),
            },
            Either::Puluc(solution) => {
                // Looking the position up refuses one that is not of the solved game.
                puluc_chance(solution, position)?;
                Ok(None)
            }
        }
    }
}

fn dames_value(solution: &dames_engine::Solution, object: &Bound<'_, PyAny>) -> PyResult<Value> {
    let position = dames_chinoises::Position::extract_position(object)?;
    solution.value(&position).map_err(value_error)
}

fn puluc_chance(solution: &puluc_engine::Solution, object: &Bound<'_, PyAny>) -> PyResult<f64> {
    let position = puluc::Position::extract_position(object)?;
    solution.value(&position).map_err(value_error)
}

/// The most that a solver may use.
#[derive(Clone, Copy)]
struct Resources {
    bytes: u64,
    threads: usize,
}

fn solve_dames(
    position: &dames_chinoises::Position,
    resources: Resources,
    signals: &Signals,
) -> PyResult<AnySolution> {
    use dames_engine::{SolveError, Solver};

    let solver = Solver::for_position(position).map_err(value_error)?;
    let solver = solver.with_memory_limit(resources.bytes).with_threads(resources.threads);
    match solver.solve_with(|_| signals.poll()) {
        Ok(solution) => Ok(Either::Dames(Box::new(solution))),
        Err(error @ SolveError::OutOfMemory) => Err(PyMemoryError::new_err(error.to_string())),
        Err(error) => Err(value_error(error)),
    }
}

fn solve_puluc(
    position: &puluc::Position,
    resources: Resources,
    signals: &Signals,
) -> PyResult<AnySolution> {
    use puluc_engine::{SolveError, Solver};

    let solver = Solver::new(position.rules());
    let solver = solver.with_memory_limit(resources.bytes).with_threads(resources.threads);
    match solver.solve_with(|_| signals.poll()) {
        Ok(solution) => Ok(Either::Puluc(Box::new(solution))),
        Err(error @ SolveError::OutOfMemory) => Err(PyMemoryError::new_err(error.to_string())),
        Err(error) => Err(value_error(error)),
    }
}
