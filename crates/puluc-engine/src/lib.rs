#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod engine;
mod evaluation;
mod solution;
mod solver;
mod table;
mod yardstick;

pub use engine::Engine;
pub use game_search::{self, Level, Limits, Report, SearchError};
pub use puluc;
pub use solution::{LookupError, Solution};
pub use solver::{Progress, SolveError, Solver};
pub use yardstick::Yardstick;
