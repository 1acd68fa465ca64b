//! The extension module of the Python package `jeux`.
//!
//! It states no rule: it converts values, and calls the crates beside it. The doc comments of its
//! classes and methods are their docstrings, and `python/jeux/_native.pyi` has their types.

mod arena;
mod arrays;
mod batch;
mod by_seat;
mod classes;
mod encoded;
mod engine;
mod error;
mod games;
mod model;
mod moves;
mod picture;
mod position;
mod record;
mod score;
mod self_play;
mod setting;
mod signals;
mod solution;
mod tree_search;

use pyo3::prelude::*;

/// The compiled part of `jeux`. Import its classes from `jeux`, `jeux.dames` and `jeux.puluc`.
#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let py = module.py();
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add("IllegalMoveError", py.get_type::<error::IllegalMoveError>())?;
    module.add_class::<classes::Position>()?;
    module.add_class::<classes::Move>()?;
    module.add_class::<classes::Route>()?;
    // These have the names of their base classes, in the modules of their games.
    module.add("DamesPosition", py.get_type::<classes::DamesPosition>())?;
    module.add("DamesMove", py.get_type::<classes::DamesMove>())?;
    module.add("PulucPosition", py.get_type::<classes::PulucPosition>())?;
    module.add("PulucMove", py.get_type::<classes::PulucMove>())?;
    module.add_class::<picture::Picture>()?;
    module.add_class::<record::Record>()?;
    module.add_class::<engine::Engine>()?;
    module.add_class::<engine::Line>()?;
    module.add_class::<solution::Solution>()?;
    module.add_class::<batch::Batch>()?;
    module.add_class::<encoded::Encoded>()?;
    module.add_class::<encoded::Samples>()?;
    module.add_class::<tree_search::TreeSearch>()?;
    module.add_class::<tree_search::Decision>()?;
    module.add_class::<self_play::SelfPlay>()?;
    module.add_class::<score::Score>()?;
    module.add_class::<score::Estimate>()?;
    module.add_function(wrap_pyfunction!(arena::arena, module)?)?;
    Ok(())
}
