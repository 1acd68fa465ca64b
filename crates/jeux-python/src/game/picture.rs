//! The class `Picture`, which draws a position as SVG and as text.

use dames_chinoises as dames;
use pyo3::prelude::*;

use super::classes::AnyPosition;
use super::python_game::PythonGame;
use crate::support::either::Either;
use crate::support::error::illegal_move;

/// A picture of a position. A notebook shows it, and `str(picture)` draws it as text.
#[pyclass(module = "jeux", frozen)]
pub(crate) struct Picture {
    /// The picture as an SVG document.
    #[pyo3(get)]
    pub(crate) svg: String,
    text: String,
}

#[pymethods]
impl Picture {
    fn __repr__(&self) -> &str {
        &self.text
    }

    /// Returns the SVG document. A notebook calls this to show the picture.
    fn _repr_svg_(&self) -> &str {
        &self.svg
    }
}

impl Picture {
    /// Draws a position, and marks a legal move on it if one is given.
    pub(crate) fn new(
        position: AnyPosition,
        marked_move: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        match position {
            Either::Dames(position) => Self::of_dames(&position, marked_move),
            Either::Puluc(position) => Self::of_puluc(&position, marked_move),
        }
    }

    fn of_dames(
        position: &dames::Position,
        marked_move: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let mut diagram = position.diagram();
        if let Some(object) = marked_move {
            diagram = diagram.with_route(route_to_draw(position, object)?);
        }
        Ok(Self { svg: diagram.svg().to_string(), text: diagram.to_string() })
    }

    fn of_puluc(
        position: &puluc::Position,
        marked_move: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let mut diagram = position.diagram();
        // A throw is accepted, but there is nothing to mark for it.
        if let Some(object) = marked_move
            && let Some(legal) = position.extract_legal_move(object)?.to_move()
        {
            diagram = diagram.with_route(legal);
        }
        Ok(Self { svg: diagram.svg().to_string(), text: diagram.to_string() })
    }
}

/// Returns the caller's own route if it names holes between its ends, and otherwise a shortest
/// route for the move.
fn route_to_draw(position: &dames::Position, object: &Bound<'_, PyAny>) -> PyResult<dames::Route> {
    let legal = position.extract_legal_move(object)?;
    match object.str()?.to_str()?.parse::<dames::Route>() {
        Ok(route) if route.holes().len() > 2 => Ok(route),
        _ => position.route(legal).map_err(illegal_move),
    }
}
