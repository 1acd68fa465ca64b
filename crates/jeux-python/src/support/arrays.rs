//! Makes NumPy arrays for Python, and reads those that Python passes in.
//!
//! An array that Python receives is a `Vec` that was handed over without a copy. Rust keeps no
//! pointer to it, so the array can neither dangle nor change while Python holds it.

use numpy::ndarray::Array2;
use numpy::prelude::*;
use numpy::{Element, PyArray1, PyArray2, PyArrayDyn, PyReadonlyArrayDyn, PyUntypedArray};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

use super::error::value_error;

/// NumPy's codes for the kinds of element that are integers: signed and unsigned.
const INTEGER_KINDS: &[u8] = b"iu";

/// NumPy's codes for the kinds of element that are real numbers: floats and integers.
const REAL_KINDS: &[u8] = b"fiu";

/// The flags that ask `numpy.require` for an array that is contiguous in C order, and aligned.
const CONTIGUOUS_AND_ALIGNED: &str = "CA";

/// A NumPy array of one dimension.
pub(crate) type Vector<T> = Py<PyArray1<T>>;

/// A NumPy array of two dimensions.
pub(crate) type Matrix<T> = Py<PyArray2<T>>;

pub(crate) fn vector<T: Element>(py: Python<'_>, items: Vec<T>) -> Vector<T> {
    PyArray1::from_vec(py, items).unbind()
}

/// Returns a matrix of the shape `[rows, columns]`. The items are given row after row.
pub(crate) fn matrix<T: Element>(
    py: Python<'_>,
    items: Vec<T>,
    shape: [usize; 2],
) -> PyResult<Matrix<T>> {
    let array = Array2::from_shape_vec(shape, items).map_err(value_error)?;
    Ok(PyArray2::from_owned_array(py, array).unbind())
}

/// Returns a matrix that is as wide as the longest of the rows. Each shorter row is filled up with
/// the value that `padding_of` gives for it.
pub(crate) fn padded_matrix<'rows, T: Element + Copy + 'rows>(
    py: Python<'_>,
    rows: impl ExactSizeIterator<Item = &'rows [T]> + Clone,
    padding_of: impl Fn(&[T]) -> T,
) -> PyResult<Matrix<T>> {
    let height = rows.len();
    let width = rows.clone().map(|row| row.len()).max().unwrap_or(0);
    let mut items = Vec::with_capacity(height * width);
    for row in rows {
        let end_of_row = items.len() + width;
        items.extend_from_slice(row);
        items.resize(end_of_row, padding_of(row));
    }
    matrix(py, items, [height, width])
}

/// Returns the legal actions of several positions as a matrix, with a row for each position. A
/// short row is padded with its first action, so that every entry is legal.
pub(crate) fn action_matrix<'rows>(
    py: Python<'_>,
    rows: impl ExactSizeIterator<Item = &'rows [u16]> + Clone,
) -> PyResult<Matrix<u16>> {
    padded_matrix(py, rows, |row| row.first().copied().unwrap_or(0))
}

/// Reads an array of integers of any size, or anything that NumPy can turn into one. An error
/// calls the argument `name`.
pub(crate) fn read_integers<'py>(
    object: &Bound<'py, PyAny>,
    name: &str,
) -> PyResult<PyReadonlyArrayDyn<'py, i64>> {
    read_array(object, INTEGER_KINDS, &format!("{name} must be integers"))
}

/// Reads an array of real numbers, or anything that NumPy can turn into one. An error calls the
/// argument `name`.
pub(crate) fn read_reals<'py>(
    object: &Bound<'py, PyAny>,
    name: &str,
) -> PyResult<PyReadonlyArrayDyn<'py, f32>> {
    read_array(object, REAL_KINDS, &format!("{name} must be real numbers"))
}

/// Returns the object as a contiguous, aligned array of `T`, and copies it only if it is not one
/// already. Elements that are not of the allowed kinds raise `TypeError` with the message.
fn read_array<'py, T: Element>(
    object: &Bound<'py, PyAny>,
    allowed_kinds: &[u8],
    message: &str,
) -> PyResult<PyReadonlyArrayDyn<'py, T>> {
    static AS_ARRAY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    static REQUIRE: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let py = object.py();

    let array = AS_ARRAY.import(py, "numpy", "asarray")?.call1((object,))?;
    let untyped = array.cast::<PyUntypedArray>()?;
    let dtype = untyped.dtype();
    // NumPy makes floats of an empty list. The caller then reports its shape, which is the real
    // fault.
    if !untyped.is_empty() && !allowed_kinds.contains(&dtype.kind()) {
        return Err(PyTypeError::new_err(format!("{message}, not {dtype}")));
    }

    let require = REQUIRE.import(py, "numpy", "require")?;
    let converted = require.call1((array, T::get_dtype(py), CONTIGUOUS_AND_ALIGNED))?;
    Ok(converted.cast_into::<PyArrayDyn<T>>()?.try_readonly()?)
}
