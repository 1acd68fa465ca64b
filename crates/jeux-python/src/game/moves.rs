//! The methods of the classes for moves and routes.

use dames_chinoises::Hole;
use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};

use super::classes::{AnyMove, DamesMove, Move, PulucMove, Route};
use crate::support::either::Either;
use crate::support::error::value_error;

#[pymethods]
impl Move {
    /// Whether this is the pass, which is legal only for a player who has no other move.
    #[getter]
    fn is_pass(&self) -> bool {
        match self.any {
            Either::Dames(action) => action.is_pass(),
            Either::Puluc(action) => action.to_move().is_some_and(puluc::Move::is_pass),
        }
    }

    fn __str__(&self) -> String {
        self.any.to_string()
    }

    fn __repr__(this: &Bound<'_, Self>) -> PyResult<String> {
        let class_name = this.get_type().fully_qualified_name()?;
        Ok(format!("{class_name}('{}')", this.get().any))
    }

    /// Tells pickle to rebuild the move by calling its class with its text.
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
        self.action.origin().map(|hole| hole.to_string())
    }

    /// The hole where the peg stops, or `None` for the pass.
    #[getter]
    fn destination(&self) -> Option<String> {
        self.action.destination().map(|hole| hole.to_string())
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
        self.action.to_move()?.origin()
    }

    /// The square where the piece stops, or `None` for the pass or a throw.
    #[getter]
    fn destination(&self) -> Option<u8> {
        self.action.to_move()?.destination()
    }

    /// The score of the dice if this is a throw, and otherwise `None`.
    #[getter]
    fn score(&self) -> Option<u8> {
        if let puluc::Action::Throw(score) = self.action { Some(score) } else { None }
    }
}

#[pymethods]
impl Route {
    #[new]
    fn new(text: &str) -> PyResult<Self> {
        Ok(Self { route: text.parse().map_err(value_error)? })
    }

    /// Every hole that the peg visits, from its origin to its destination. A pass has none.
    #[getter]
    fn holes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.route.holes().iter().map(Hole::to_string))
    }

    /// The move from the first hole to the last.
    #[getter]
    fn r#move(&self) -> AnyMove {
        Either::Dames(self.route.to_move())
    }

    /// Whether the peg jumps. It is false for a step and for the pass.
    #[getter]
    fn is_jump(&self) -> bool {
        self.route.is_jump()
    }

    /// Returns each hop as a tuple of three holes: its start, its landing, and the hole that it
    /// jumps over. The third is `None` for a step.
    fn hops(&self) -> Vec<(String, String, Option<String>)> {
        let mut hops = Vec::new();
        for hop in self.route.hops() {
            let jumped = hop.over.map(|hole| hole.to_string());
            hops.push((hop.from.to_string(), hop.to.to_string(), jumped));
        }
        hops
    }

    fn __str__(&self) -> String {
        self.route.to_string()
    }

    fn __repr__(&self) -> String {
        format!("jeux.dames.Route('{}')", self.route)
    }

    /// Tells pickle to rebuild the route by calling its class with its text.
    fn __reduce__<'py>(this: &Bound<'py, Self>) -> (Bound<'py, PyType>, (String,)) {
        (this.get_type(), (this.get().__str__(),))
    }
}
