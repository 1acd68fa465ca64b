//! Reads an argument that may be one position or several.

use pyo3::prelude::*;

use super::classes::Position;
use super::python_game::PythonGame;
use crate::support::either::Either;
use crate::support::error::{type_error, value_error};

/// One or more positions, all of the same game. Python passes a position, or an iterable of them.
pub(crate) type Positions = Either<Vec<dames_chinoises::Position>, Vec<puluc::Position>>;

impl FromPyObject<'_, '_> for Positions {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let items: Vec<Bound<'_, PyAny>> = if object.is_instance_of::<Position>() {
            vec![object.to_owned()]
        } else {
            let items = object.try_iter().map_err(|_| type_error("a jeux.Position", &object))?;
            items.collect::<PyResult<_>>()?
        };

        // The first position decides the game, and the others must be of the same one.
        let first = items.first().ok_or_else(|| value_error("give at least one position"))?;
        let first = first.cast::<Position>().map_err(|_| type_error("a jeux.Position", first))?;
        Ok(match first.get().any {
            Either::Dames(_) => Either::Dames(extract_each(&items)?),
            Either::Puluc(_) => Either::Puluc(extract_each(&items)?),
        })
    }
}

fn extract_each<G: PythonGame>(items: &[Bound<'_, PyAny>]) -> PyResult<Vec<G>> {
    items.iter().map(G::extract_position).collect()
}
