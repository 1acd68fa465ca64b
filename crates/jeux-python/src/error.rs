//! The exceptions that the libraries' errors become.

use std::fmt::Display;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;

pyo3::create_exception!(
    jeux,
    IllegalMoveError,
    PyValueError,
    "A move or an action is not legal where it was given. Nothing has changed."
);

pub(crate) fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

pub(crate) fn illegal_move(error: impl Display) -> PyErr {
    IllegalMoveError::new_err(error.to_string())
}

/// Refuses a count of 0, which the libraries accept and which would leave nothing to play.
pub(crate) fn check_positive<T: PartialEq + From<u8>>(name: &str, count: T) -> PyResult<()> {
    if count == T::from(0) {
        return Err(value_error(format!("{name} must be at least 1, not 0")));
    }
    Ok(())
}

/// A `TypeError` that says what was expected and names the type that was found.
pub(crate) fn type_error(expected: &str, found: &Bound<'_, PyAny>) -> PyErr {
    match found.get_type().fully_qualified_name() {
        Ok(name) => PyTypeError::new_err(format!("expected {expected}, not {name}")),
        Err(error) => error,
    }
}
