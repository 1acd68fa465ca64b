//! The methods of moves and routes.

use dames_chinoises::Hole;
use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};

use crate::classes::{AnyMove, DamesMove, Either, Move, PulucMove, Route};
use crate::error::value_error;

#[pymethods]
impl Move {
    /// Whether this is the pass, which is the one legal move of a player who has no other.
    #[getter]
    fn is_pass(&self) -> bool {
        match self.0 {
            Either::Dames(chosen) => chosen.is_pass(),
            Either::Puluc(action) => action.to_move().is_some_and(puluc::Move::is_pass),
        }
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(this: &Bound<'_, Self>) -> PyResult<String> {
        Ok(format!("{}('{}')", this.get_type().fully_qualified_name()?, this.get().__str__()))
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> (Bound<'py, PyType>, (String,)) {
        (this.get_type(), (this.get().__str__(),))
    }
}

#[pymethods]
impl DamesMove {
    #[new]
    fn new(text: &str) -> PyResult<PyClassInitializer<Self>> {
        Ok(Self::initializer(text.parse().map_err(value_error)?))
    }

    /// The hole that the peg leaves, or `None` for the pass.
    #[getter]
    fn origin(&self) -> Option<String> {
        self.0.origin().as_ref().map(Hole::to_string)
    }

    /// The hole where the peg stops, or `None` for the pass.
    #[getter]
    fn destination(&self) -> Option<String> {
        self.0.destination().as_ref().map(Hole::to_string)
    }
}

#[pymethods]
impl PulucMove {
    #[new]
    fn new(text: &str) -> PyResult<PyClassInitializer<Self>> {
        Ok(Self::initializer(text.parse().map_err(value_error)?))
    }

    /// The square that the piece leaves, or `None` for the pass or a throw.
    #[getter]
    fn origin(&self) -> Option<u8> {
        self.0.to_move()?.origin()
    }

    /// The square where the piece stops, or `None` for the pass or a throw.
    #[getter]
    fn destination(&self) -> Option<u8> {
        self.0.to_move()?.destination()
    }

    /// The score, if this is a throw.
    #[getter]
    fn score(&self) -> Option<u8> {
        if let puluc::Action::Throw(score) = self.0 { Some(score) } else { None }
    }
}

#[pymethods]
impl Route {
    #[new]
    fn new(text: &str) -> PyResult<Self> {
        text.parse().map(Self).map_err(value_error)
    }

    /// The origin, each landing on the way, and the destination. A pass has none.
    #[getter]
    fn holes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.holes().iter().map(Hole::to_string))
    }

    /// The move from the first hole to the last.
    #[getter]
    fn r#move(&self) -> AnyMove {
        Either::Dames(self.0.to_move())
    }

    /// Whether the peg jumps, and does not step or pass.
    #[getter]
    fn is_jump(&self) -> bool {
        self.0.is_jump()
    }

    /// Each hop as its start, its landing, and the hole that it jumps over, or `None` for a step.
    fn hops(&self) -> Vec<(String, String, Option<String>)> {
        let names = |hop: dames_chinoises::Hop| {
            (hop.from.to_string(), hop.to.to_string(), hop.over.as_ref().map(Hole::to_string))
        };
        self.0.hops().map(names).collect()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("jeux.dames.Route('{}')", self.0)
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> (Bound<'py, PyType>, (String,)) {
        (this.get_type(), (this.get().__str__(),))
    }
}
