#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod casual;
mod crowd;
mod engine;
mod etiquette;
mod evaluation;
mod progress;
mod race;
mod view;
mod yardstick;

pub use dames_chinoises;
pub use engine::Engine;
#[cfg(all(feature = "std", not(all(target_family = "wasm", target_os = "unknown"))))]
pub use game_search::SystemClock;
pub use game_search::{self, Level, Limits, Report, SearchError};
pub use yardstick::Yardstick;

/// What the tool that fits the weights needs. It is no part of the public API.
#[doc(hidden)]
pub mod tuning {
    pub use crate::crowd::hasty_move;
    pub use crate::crowd::network::{BIAS_ROW, Network, ONE, OUTPUT_ROW, ROWS, UNITS};
    pub use crate::evaluation::features::{FEATURES, first_guess, visit_features};
    pub use crate::evaluation::{MOVE, Weights};
}
