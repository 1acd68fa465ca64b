#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod engine;
mod evaluation;
mod skill;
mod solution;
mod solver;
mod table;
mod yardstick;

pub use engine::Engine;
#[cfg(all(feature = "std", not(all(target_family = "wasm", target_os = "unknown"))))]
pub use game_search::SystemClock;
pub use game_search::{self, Analysis, Analyst, Candidate, Chances, Level, Limits, Query};
pub use game_search::{Report, SearchError, Skill};
pub use puluc;
pub use solution::{LookupError, Solution};
pub use solver::{Progress, SolveError, Solver};
pub use yardstick::Yardstick;

/// The parts of the evaluation that the example `fit` needs. They are not part of the public API.
#[doc(hidden)]
pub mod tuning {
    pub use crate::evaluation::{FEATURES, ONE, features};
}
