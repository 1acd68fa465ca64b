#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod casual;
mod engine;
mod etiquette;
mod evaluation;
mod race;
mod view;
mod yardstick;

pub use dames_chinoises;
pub use engine::Engine;
pub use game_search::{self, Level, Limits, Report, SearchError};
pub use yardstick::Yardstick;

/// What the tool that fits the weights needs. It is no part of the public API.
#[doc(hidden)]
pub mod tuning {
    pub use crate::evaluation::features::{FEATURES, first_guess, visit_features};
    pub use crate::evaluation::{MOVE, Weights};
}
