#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod alpha_beta;
mod analysis;
#[cfg(feature = "std")]
pub mod arena;
mod batch;
mod chances;
mod chooser;
mod error;
mod gumbel;
mod limits;
mod monte_carlo;
mod report;
mod solutions;
mod teams;
mod threads;

pub use alpha_beta::{Evaluator, Searcher, Table, TableEntry};
pub use analysis::{Analysis, Query};
pub use batch::{Batch, BatchError, EncodedPositions, Episode};
pub use chances::Chances;
pub use chooser::{Analyst, Chooser, ChooserFn, chooser_fn};
pub use error::{ChooseError, SearchError};
pub use game_core;
pub use gumbel::{Decision, Logits, Samples, SelfPlay, TreeError, TreeSearch, TreeSettings};
#[cfg(all(feature = "std", not(all(target_family = "wasm", target_os = "unknown"))))]
pub use limits::SystemClock;
pub use limits::{Budget, Clock, Level, Limits, MAX_DEPTH, Skill, SkillError};
pub use monte_carlo::{Simulator, monte_carlo, monte_carlo_ranked};
pub use report::{Candidate, Report, WIN};
pub use solutions::SharedSolutions;
pub use threads::{MAX_THREADS, available_threads};
