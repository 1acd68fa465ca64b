//! Dicts with a value for each player.

use game_core::Player;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

use crate::classes::BoundGame;

/// It becomes a dict from the players' names, in the order of `Position.players`.
#[derive(Clone)]
pub(crate) struct BySeat<T>(Vec<(&'static str, T)>);

impl<T> BySeat<T> {
    /// A player without a value is left out.
    pub(crate) fn new<G: BoundGame>(position: &G, value_of: impl Fn(Player) -> Option<T>) -> Self {
        let named = |player| Some((position.name_of(player), value_of(player)?));
        Self(position.players().filter_map(named).collect())
    }
}

impl<'py, T: IntoPyObject<'py>> IntoPyObject<'py> for BySeat<T> {
    type Target = PyDict;
    type Output = Bound<'py, PyDict>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        self.0.into_py_dict(py)
    }
}
