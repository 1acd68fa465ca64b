//! Pictures of positions.

use pyo3::prelude::*;

use crate::classes::{AnyPosition, BoundGame, Either};
use crate::error::illegal_move;

/// A picture of a position. A notebook shows it, and `str(picture)` draws it as text.
#[pyclass(module = "jeux", frozen)]
pub(crate) struct Picture {
    /// The picture as an SVG document.
    #[pyo3(get)]
    pub(crate) svg: String,
    text: String,
}

impl Picture {
    pub(crate) fn new(position: AnyPosition, shown: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        match position {
            Either::Dames(position) => {
                let mut diagram = position.diagram();
                if let Some(shown) = shown {
                    diagram = diagram.with_route(route_of(&position, shown)?);
                }
                Ok(Self { svg: diagram.svg().to_string(), text: diagram.to_string() })
            }
            Either::Puluc(position) => {
                let mut diagram = position.diagram();
                if let Some(shown) = shown
                    && let Some(chosen) = position.extract_move(shown)?.to_move()
                {
                    diagram = diagram.with_route(chosen);
                }
                Ok(Self { svg: diagram.svg().to_string(), text: diagram.to_string() })
            }
        }
    }
}

/// The route that was given if it names its landings, and otherwise a shortest one.
fn route_of(
    position: &dames_chinoises::Position,
    shown: &Bound<'_, PyAny>,
) -> PyResult<dames_chinoises::Route> {
    let chosen = position.extract_move(shown)?;
    let given = shown.str()?.to_str()?.parse::<dames_chinoises::Route>();
    match given {
        Ok(route) if route.holes().len() > 2 => Ok(route),
        _ => position.route(chosen).map_err(illegal_move),
    }
}

#[pymethods]
impl Picture {
    fn __repr__(&self) -> &str {
        &self.text
    }

    fn _repr_svg_(&self) -> &str {
        &self.svg
    }
}
