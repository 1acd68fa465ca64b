//! Turns the errors of the Rust crates into Python exceptions.

use std::fmt::Display;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;

pyo3::create_exception!(
    jeux,
    IllegalMoveError,
    PyValueError,
    "A move or an action is not legal where it was given. Nothing has changed."
);

/// Returns a `ValueError` with this message.
pub(crate) fn value_error(message: impl Display) -> PyErr {
    PyValueError::new_err(message.to_string())
}

/// Returns an `IllegalMoveError` with this message.
pub(crate) fn illegal_move(message: impl Display) -> PyErr {
    IllegalMoveError::new_err(message.to_string())
}

/// Returns a `TypeError` that says what was expected, and names the type that was found.
pub(crate) fn type_error(expected: &str, found: &Bound<'_, PyAny>) -> PyErr {
    match found.get_type().fully_qualified_name() {
        Ok(name) => PyTypeError::new_err(format!("expected {expected}, not {name}")),
        Err(error) => error,
    }
}

/// Raises `ValueError` if a count of games or moves is 0. The Rust crates accept that count, but it
/// would leave nothing to play.
pub(crate) fn check_positive<T: PartialEq + From<u8>>(name: &str, count: T) -> PyResult<()> {
    if count == T::from(0) {
        return Err(value_error(format!("{name} must be at least 1, not 0")));
    }
    Ok(())
}
