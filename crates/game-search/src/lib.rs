#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod analysis;
#[cfg(feature = "std")]
pub mod arena;
mod batch;
mod budget;
mod chances;
mod chooser;
mod clock;
mod evaluator;
mod gumbel;
#[cfg(feature = "std")]
mod helpers;
mod level;
mod limits;
mod monte_carlo;
mod report;
mod searcher;
mod skill;
mod solutions;
mod table;
mod threads;
mod tree;

pub use analysis::{Analysis, Query};
pub use batch::{Batch, BatchError, EncodedPositions, Episode};
pub use budget::Budget;
pub use chances::Chances;
pub use chooser::{Analyst, ChooseError, Chooser, ChooserFn, chooser_fn};
pub use clock::Clock;
#[cfg(all(feature = "std", not(all(target_family = "wasm", target_os = "unknown"))))]
pub use clock::SystemClock;
pub use evaluator::{Evaluator, WIN};
pub use game_core;
pub use gumbel::{Decision, Logits, Samples, SelfPlay, TreeError, TreeSearch, TreeSettings};
pub use level::Level;
pub use limits::{Limits, MAX_DEPTH, MAX_THREADS, available_threads};
pub use monte_carlo::{Simulator, monte_carlo, monte_carlo_ranked};
pub use report::{Candidate, Report, SearchError};
pub use searcher::Searcher;
pub use skill::{Skill, SkillError};
pub use solutions::SharedSolutions;
pub use table::{Table, TableEntry};
