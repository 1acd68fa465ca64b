#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod behaviour;
mod engine;
mod evaluation;
mod search;
mod solver;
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
    pub use crate::behaviour::conduct::allowed_moves;
    pub use crate::evaluation::{
        Accumulator, BIAS, BLOCK_UNITS, Block, Evaluation, HOME, INPUTS, MOVE, Network, OUTPUT_ONE,
        Owner, Row, SUM_ONE, ScoredMove, ScoredMoves, Stage, Task, Tempo, View, distance_weights,
        for_each_input, is_race,
    };
    pub use crate::search::duel::{Claims, Duel, RootMoves};
}
