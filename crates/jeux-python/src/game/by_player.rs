//! Dicts that hold a value for each player.

use game_core::Player;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

use super::python_game::PythonGame;

/// A value for each player. In Python it becomes a dict that is keyed by the players' names, in the
/// order of `Position.players`.
#[derive(Clone)]
pub(crate) struct ByPlayer<T> {
    names_and_values: Vec<(&'static str, T)>,
}

impl<T> ByPlayer<T> {
    /// Collects `value_of` for each player of a position, and leaves out those who have no value.
    pub(crate) fn new<G: PythonGame>(position: &G, value_of: impl Fn(Player) -> Option<T>) -> Self {
        let mut names_and_values = Vec::new();
        for player in position.players() {
            if let Some(value) = value_of(player) {
                names_and_values.push((position.name_of(player), value));
            }
        }
        Self { names_and_values }
    }
}

impl<'py, T: IntoPyObject<'py>> IntoPyObject<'py> for ByPlayer<T> {
    type Target = PyDict;
    type Output = Bound<'py, PyDict>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        self.names_and_values.into_py_dict(py)
    }
}
