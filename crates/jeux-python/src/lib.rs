//! The extension module of the Python package `jeux`.
//!
//! This crate implements no rule of either game. It converts values between Python and Rust, and
//! calls the other crates. The doc comments of its classes and methods become their Python
//! docstrings, and `python/jeux/_native.pyi` declares their types.

mod game;
mod learning;
mod opponents;
mod rating;
mod support;

use pyo3::prelude::*;

use game::classes;

/// The compiled part of `jeux`. Import its classes from `jeux`, `jeux.dames` and `jeux.puluc`.
#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let py = module.py();
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add("IllegalMoveError", py.get_type::<support::error::IllegalMoveError>())?;

    module.add_class::<classes::Position>()?;
    module.add_class::<classes::Move>()?;
    module.add_class::<classes::Route>()?;
    module.add_class::<game::picture::Picture>()?;
    module.add_class::<game::record::Record>()?;

    // In Python these four are also called `Position` and `Move`, in `jeux.dames` and `jeux.puluc`.
    // They need other names here, so that they do not replace their base classes.
    module.add("DamesPosition", py.get_type::<classes::DamesPosition>())?;
    module.add("DamesMove", py.get_type::<classes::DamesMove>())?;
    module.add("PulucPosition", py.get_type::<classes::PulucPosition>())?;
    module.add("PulucMove", py.get_type::<classes::PulucMove>())?;

    module.add_class::<opponents::engine::Engine>()?;
    module.add_class::<opponents::engine::Line>()?;
    module.add_class::<opponents::solution::Solution>()?;

    module.add_class::<learning::batch::Batch>()?;
    module.add_class::<learning::encoded::Encoded>()?;
    module.add_class::<learning::samples::Samples>()?;
    module.add_class::<learning::tree_search::TreeSearch>()?;
    module.add_class::<learning::tree_search::Decision>()?;
    module.add_class::<learning::self_play::SelfPlay>()?;

    module.add_class::<rating::score::Score>()?;
    module.add_class::<rating::score::Estimate>()?;
    module.add_function(wrap_pyfunction!(rating::arena::arena, module)?)?;
    Ok(())
}
