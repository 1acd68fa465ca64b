#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod candidates;
mod casual;
mod chance;
mod children;
mod claims;
mod conduct;
mod crowd;
mod dial;
mod duel;
mod engine;
mod network;
mod race;
mod search;
mod solver;
mod stall;
mod view;
mod yardstick;

pub use dames_chinoises;
pub use engine::Engine;
#[cfg(all(feature = "std", not(all(target_family = "wasm", target_os = "unknown"))))]
pub use game_search::SystemClock;
pub use game_search::{self, Analysis, Analyst, Candidate, Chances, Level, Limits, Query};
pub use game_search::{Report, SearchError, Skill};
pub use solver::{Census, LookupError, Progress, Solution, SolveError, Solver, Value};
pub use yardstick::Yardstick;

/// What `dames-trainer` needs. It is no part of the public API.
#[doc(hidden)]
pub mod tuning {
    pub use crate::children::{Children, HOME, Rivalry};
    pub use crate::claims::Claims;
    pub use crate::conduct::allowed_moves;
    pub use crate::duel::{Duel, Goal};
    pub use crate::network::{
        Evaluation, INPUTS, MOVE, Network, OUTPUT_ONE, Row, SUM_ONE, Task, Tempo, UNITS, Width,
        distance_weights, visit_inputs,
    };
    pub use crate::view::{View, is_race};
}
