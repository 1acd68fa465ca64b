//! NumPy arrays, in both directions.
//!
//! An array that Python gets is a `Vec` that was handed over without a copy. Rust keeps no pointer
//! to it, so it can neither dangle nor change while Python holds it.

use numpy::prelude::*;
use numpy::{Element, PyArray1, PyArray2, PyReadonlyArrayDyn, PyUntypedArray};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

pub(crate) type Vector<T> = Py<PyArray1<T>>;
pub(crate) type Matrix<T> = Py<PyArray2<T>>;

pub(crate) fn vector<T: Element>(py: Python<'_>, items: Vec<T>) -> Vector<T> {
    PyArray1::from_vec(py, items).unbind()
}

pub(crate) fn matrix<T: Element>(
    py: Python<'_>,
    items: Vec<T>,
    shape: [usize; 2],
) -> PyResult<Matrix<T>> {
    let array = numpy::ndarray::Array2::from_shape_vec(shape, items);
    Ok(PyArray2::from_owned_array(py, array.map_err(crate::error::value_error)?).unbind())
}

/// Rows of different lengths as one matrix, as wide as the longest.
pub(crate) fn padded<'rows, T: Element + Copy + 'rows>(
    py: Python<'_>,
    rows: impl ExactSizeIterator<Item = &'rows [T]> + Clone,
    padding: impl Fn(&[T]) -> T,
) -> PyResult<Matrix<T>> {
    let height = rows.len();
    let width = rows.clone().map(<[T]>::len).max().unwrap_or(0);
    let mut items = Vec::with_capacity(height * width);
    for row in rows {
        items.extend_from_slice(row);
        items.resize(items.len() + width - row.len(), padding(row));
    }
    matrix(py, items, [height, width])
}

/// A row of legal actions is padded with its first, so that every entry is legal.
pub(crate) fn first_action(row: &[u16]) -> u16 {
    row.first().copied().unwrap_or(0)
}

/// Reads an array of integers of any size, or anything that NumPy makes one of.
pub(crate) fn integers<'py>(
    object: &Bound<'py, PyAny>,
    name: &str,
) -> PyResult<PyReadonlyArrayDyn<'py, i64>> {
    convert(object, b"iu", &format!("{name} must be integers"))
}

/// Reads an array of real numbers, or anything that NumPy makes one of.
pub(crate) fn numbers<'py>(
    object: &Bound<'py, PyAny>,
    name: &str,
) -> PyResult<PyReadonlyArrayDyn<'py, f32>> {
    convert(object, b"fiu", &format!("{name} must be real numbers"))
}

/// The result is contiguous and aligned. It is a copy only if the object was not such an array.
fn convert<'py, T: Element>(
    object: &Bound<'py, PyAny>,
    kinds: &[u8],
    demand: &str,
) -> PyResult<PyReadonlyArrayDyn<'py, T>> {
    static AS_ARRAY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    static REQUIRE: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let py = object.py();
    let array = AS_ARRAY.import(py, "numpy", "asarray")?.call1((object,))?;
    let untyped = array.cast::<PyUntypedArray>()?;
    let dtype = untyped.dtype();
    // NumPy gives an empty list the type float64, but its fault is its shape.
    if !untyped.is_empty() && !kinds.contains(&dtype.kind()) {
        return Err(PyTypeError::new_err(format!("{demand}, not {dtype}")));
    }
    let array = REQUIRE.import(py, "numpy", "require")?.call1((array, T::get_dtype(py), "CA"))?;
    Ok(array.cast_into::<numpy::PyArrayDyn<T>>()?.try_readonly()?)
}
