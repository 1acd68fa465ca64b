//! Runs the Rust examples of the manual as doctests.
//!
//! Each page that has examples is the documentation of an empty module, so `cargo test` compiles
//! and runs them. `tests/references.rs` checks the links and file names of every page.

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
mod readme {}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/moves.md")]
mod moves {}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/hosting.md")]
mod hosting {}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/bots.md")]
mod bots {}
