//! The class `Samples`, which holds the training data that self-play gives.

use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};

use super::encoded::{Encoded, PickledFields};
use crate::game::python_game::PythonGame;
use crate::support::arrays::{self, Matrix, Vector};

/// The positions of finished games of self-play, with the targets to train a model on.
///
/// A *return* is a player's result, from -1 for last to 1 for first. `returns` and `search_values`
/// have a column for each player. The mover's comes first, and the others follow in turn order.
#[pyclass(module = "jeux", extends = Encoded, frozen, get_all)]
pub(crate) struct Samples {
    /// The probability that the search gave each action: `float32`, in the shape of
    /// `legal_actions`. It is 0 for the padding.
    policies: Matrix<f32>,
    /// The returns with which the game ended, discounted: `float32`, `[positions, players]`.
    returns: Matrix<f32>,
    /// The search's own estimate of the returns: `float32`, `[positions, players]`.
    search_values: Matrix<f32>,
    /// Whether each position's game stopped at the move limit: `bool`, `[positions]`.
    truncated: Vector<bool>,
    /// The number of games that the positions come from.
    games: usize,
    /// The number of those games that stopped at the move limit.
    truncated_games: usize,
}

#[pymethods]
impl Samples {
    /// Tells pickle to rebuild this object by calling `_restore_samples` with its fields.
    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyTuple>> {
        let py = this.py();
        let samples = this.get();
        let restore = this.get_type().getattr("_restore_samples")?;
        let arguments = (
            this.as_super().get().to_pickle(py)?,
            &samples.policies,
            &samples.returns,
            &samples.search_values,
            &samples.truncated,
            samples.games,
            samples.truncated_games,
        );
        (restore, arguments).into_pyobject(py)
    }

    #[classmethod]
    #[expect(clippy::too_many_arguments, reason = "pickle passes each field as an argument")]
    fn _restore_samples(
        class: &Bound<'_, PyType>,
        encoded: PickledFields,
        policies: Matrix<f32>,
        returns: Matrix<f32>,
        search_values: Matrix<f32>,
        truncated: Vector<bool>,
        games: usize,
        truncated_games: usize,
    ) -> PyResult<Py<Self>> {
        let targets = Self { policies, returns, search_values, truncated, games, truncated_games };
        targets.with_positions(class.py(), Encoded::from_pickle(encoded))
    }
}

impl Samples {
    /// Turns the samples of the Rust self-play into a Python object.
    pub(super) fn from_rust<G: PythonGame>(
        py: Python<'_>,
        samples: game_search::Samples<G>,
    ) -> PyResult<Py<Self>> {
        let encoded = &samples.positions;
        let players = encoded.positions().first().map_or(0, |first| first.players().count());
        let shape = [encoded.len(), players];

        // The policies lie one after another, and each ends where the next one starts.
        let policy_bounds = encoded.action_starts().windows(2);
        let policy_rows = policy_bounds.map(|bounds| &samples.policies[bounds[0]..bounds[1]]);

        let targets = Self {
            policies: arrays::padded_matrix(py, policy_rows, |_| 0.0)?,
            returns: arrays::matrix(py, samples.returns, shape)?,
            search_values: arrays::matrix(py, samples.search_values, shape)?,
            truncated: arrays::vector(py, samples.truncated),
            games: samples.games,
            truncated_games: samples.truncated_games,
        };
        targets.with_positions(py, Encoded::copy_of(py, encoded)?)
    }

    /// Returns the Python object that has these targets, with the positions as its base class.
    fn with_positions(self, py: Python<'_>, positions: Encoded) -> PyResult<Py<Self>> {
        Py::new(py, PyClassInitializer::from(positions).add_subclass(self))
    }
}
