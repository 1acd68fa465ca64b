//! The class `Encoded`, which holds positions as arrays for a model to read.

use game_search::EncodedPositions;
use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};

use crate::game::classes::{AnyPosition, Position};
use crate::game::positions::Positions;
use crate::game::python_game::PythonGame;
use crate::support::arrays::{self, Matrix, Vector};
use crate::support::either::either;
use crate::support::error::value_error;

/// Positions as NumPy arrays, laid out as the arrays of a `Batch` are.
///
/// A `TreeSearch` calls your model with one of these. The arrays belong to this object, and the
/// package never writes to them again.
///
/// Args:
///     positions: One position or several, all on the same board.
#[pyclass(module = "jeux", subclass, frozen)]
pub(crate) struct Encoded {
    /// Each position as its mover sees it: `uint8`, `[positions, length]`. `length` is the number
    /// of bytes in one observation, which depends on the board.
    #[pyo3(get)]
    observations: Matrix<u8>,
    /// The legal actions of each position: `uint16`, `[positions, width]`.
    ///
    /// `width` is the largest of the `legal_counts`. A position with fewer actions repeats its
    /// first action to fill its row, as in `[7, 9, 7, 7]`.
    ///
    /// To copy a policy of this shape into an array with a column for every action, use
    /// `np.add.at`. With an assignment, the padding's probability of 0 would overwrite that of
    /// action 7.
    #[pyo3(get)]
    legal_actions: Matrix<u16>,
    /// The number of legal actions in each position: `int64`, `[positions]`.
    #[pyo3(get)]
    legal_counts: Vector<i64>,
    positions: Vec<AnyPosition>,
}

#[pymethods]
impl Encoded {
    #[new]
    fn new(py: Python<'_>, positions: Positions) -> PyResult<Self> {
        either!(&positions, positions => Self::encode(py, positions))
    }

    /// Returns the positions that the arrays describe.
    fn positions(&self) -> Vec<AnyPosition> {
        self.positions.clone()
    }

    fn __len__(&self) -> usize {
        self.positions.len()
    }

    /// Tells pickle to rebuild this object by calling `_restore` with its fields.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let restore = py.get_type::<Self>().getattr("_restore")?;
        let arguments = (self.to_pickle(py)?,);
        (restore, arguments).into_pyobject(py)
    }

    #[classmethod]
    fn _restore(_class: &Bound<'_, PyType>, fields: PickledFields) -> Self {
        Self::from_pickle(fields)
    }
}

/// The fields of an [`Encoded`] in their order, as the tuple that a pickle holds.
pub(super) type PickledFields = (Matrix<u8>, Matrix<u16>, Vector<i64>, Vec<Py<Position>>);

impl Encoded {
    fn encode<G: PythonGame>(py: Python<'_>, positions: &[G]) -> PyResult<Self> {
        let encoded = py.detach(|| EncodedPositions::new(positions)).map_err(value_error)?;
        Self::copy_of(py, &encoded)
    }

    /// Copies positions that Rust has encoded into NumPy arrays.
    pub(super) fn copy_of<G: PythonGame>(
        py: Python<'_>,
        source: &EncodedPositions<G>,
    ) -> PyResult<Self> {
        let observation_length = source.positions().first().map_or(0, G::compact_len);
        let shape = [source.len(), observation_length];
        let action_rows = (0..source.len()).map(|index| source.actions(index));
        let counts = action_rows.clone().map(|row| row.len() as i64).collect();
        Ok(Self {
            observations: arrays::matrix(py, source.observations().to_vec(), shape)?,
            legal_actions: arrays::action_matrix(py, action_rows)?,
            legal_counts: arrays::vector(py, counts),
            positions: source.positions().iter().map(|position| position.to_any()).collect(),
        })
    }

    /// Returns the tuple that is read back as [`PickledFields`].
    pub(super) fn to_pickle<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let fields =
            (&self.observations, &self.legal_actions, &self.legal_counts, self.positions());
        fields.into_pyobject(py)
    }

    pub(super) fn from_pickle(fields: PickledFields) -> Self {
        let (observations, legal_actions, legal_counts, positions) = fields;
        let positions = positions.iter().map(|position| position.get().any).collect();
        Self { observations, legal_actions, legal_counts, positions }
    }
}
