//! Positions as arrays, for a model to evaluate or to train on.

use game_search::EncodedPositions;
use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};

use crate::arrays::{self, Matrix, Vector};
use crate::classes::{AnyPosition, BoundGame, Position, Positions, either};
use crate::error::value_error;

/// Positions of one board as arrays, laid out as those of a `Batch` are.
///
/// A model is called with one. The arrays belong to this object, and nothing else writes to them.
#[pyclass(module = "jeux", subclass, frozen)]
pub(crate) struct Encoded {
    /// What the mover of each position sees: `uint8`, `[positions, length]`.
    #[pyo3(get)]
    observations: Matrix<u8>,
    /// The legal actions of each position: `uint16`, `[positions, width]`, valid up to
    /// `legal_counts`. The rest of a row repeats its first action, so scatter a policy with
    /// `np.add.at`: an assignment would overwrite that action's share.
    #[pyo3(get)]
    legal_actions: Matrix<u16>,
    /// The number of legal actions in each position: `int64`, `[positions]`.
    #[pyo3(get)]
    legal_counts: Vector<i64>,
    positions: Vec<AnyPosition>,
}

/// The fields of an `Encoded`, as a pickle holds them.
#[derive(FromPyObject)]
struct Pickled(Matrix<u8>, Matrix<u16>, Vector<i64>, Vec<Py<Position>>);

impl From<Pickled> for Encoded {
    fn from(Pickled(observations, legal_actions, legal_counts, positions): Pickled) -> Self {
        let positions = positions.iter().map(|position| position.get().0).collect();
        Self { observations, legal_actions, legal_counts, positions }
    }
}

impl Encoded {
    fn pickled<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (&self.observations, &self.legal_actions, &self.legal_counts, self.positions())
            .into_pyobject(py)
    }

    pub(crate) fn of<G: BoundGame>(py: Python<'_>, source: &EncodedPositions<G>) -> PyResult<Self> {
        let length = source.positions().first().map_or(0, G::compact_len);
        let rows = (0..source.len()).map(|index| source.actions(index));
        let bytes = source.observations().to_vec();
        Ok(Self {
            observations: arrays::matrix(py, bytes, [source.len(), length])?,
            legal_counts: arrays::vector(py, rows.clone().map(|row| row.len() as i64).collect()),
            legal_actions: arrays::padded(py, rows, arrays::first_action)?,
            positions: source.positions().iter().map(|position| position.wrap()).collect(),
        })
    }
}

#[pymethods]
impl Encoded {
    #[new]
    fn new(py: Python<'_>, positions: Positions) -> PyResult<Self> {
        either!(&positions.0, positions => {
            Self::of(py, &py.detach(|| EncodedPositions::new(positions)).map_err(value_error)?)
        })
    }

    /// The positions themselves.
    fn positions(&self) -> Vec<AnyPosition> {
        self.positions.clone()
    }

    fn __len__(&self) -> usize {
        self.positions.len()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (py.get_type::<Self>().getattr("_restore")?, (self.pickled(py)?,)).into_pyobject(py)
    }

    #[classmethod]
    fn _restore(_class: &Bound<'_, PyType>, fields: Pickled) -> Self {
        fields.into()
    }
}

/// The positions of games of self-play that have ended, with the targets to train a model on.
///
/// `returns` and `search_values` have a column for each player: the mover's first, and then the
/// others' in turn order.
#[pyclass(module = "jeux", extends = Encoded, frozen, get_all)]
pub(crate) struct Samples {
    /// The improved policy: `float32`, beside `legal_actions`, and 0 past `legal_counts`.
    policies: Matrix<f32>,
    /// What the game went on to give, discounted: `float32`, `[positions, players]`.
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

impl Samples {
    pub(crate) fn of<G: BoundGame>(
        py: Python<'_>,
        samples: game_search::Samples<G>,
    ) -> PyResult<Py<Self>> {
        let encoded = &samples.positions;
        let players = encoded.positions().first().map_or(0, |first| first.players().count());
        let shape = [encoded.len(), players];
        let bounds = encoded.action_starts().windows(2);
        let policies = bounds.map(|bounds| &samples.policies[bounds[0]..bounds[1]]);
        let targets = Self {
            policies: arrays::padded(py, policies, |_| 0.0)?,
            returns: arrays::matrix(py, samples.returns, shape)?,
            search_values: arrays::matrix(py, samples.search_values, shape)?,
            truncated: arrays::vector(py, samples.truncated),
            games: samples.games,
            truncated_games: samples.truncated_games,
        };
        Py::new(py, PyClassInitializer::from(Encoded::of(py, encoded)?).add_subclass(targets))
    }
}

#[pymethods]
impl Samples {
    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyTuple>> {
        let py = this.py();
        let samples = this.get();
        let fields = (
            this.as_super().get().pickled(py)?,
            &samples.policies,
            &samples.returns,
            &samples.search_values,
            &samples.truncated,
            samples.games,
            samples.truncated_games,
        );
        (this.get_type().getattr("_restore_samples")?, fields).into_pyobject(py)
    }

    #[classmethod]
    #[expect(clippy::too_many_arguments, reason = "they are the fields")]
    fn _restore_samples(
        class: &Bound<'_, PyType>,
        encoded: Pickled,
        policies: Matrix<f32>,
        returns: Matrix<f32>,
        search_values: Matrix<f32>,
        truncated: Vector<bool>,
        games: usize,
        truncated_games: usize,
    ) -> PyResult<Py<Self>> {
        let targets = Self { policies, returns, search_values, truncated, games, truncated_games };
        Py::new(class.py(), PyClassInitializer::from(Encoded::from(encoded)).add_subclass(targets))
    }
}
