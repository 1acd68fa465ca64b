#![doc = include_str!("../README.md")]
#![no_std]

#[cfg(feature = "history")]
extern crate alloc;

#[cfg(all(feature = "history", feature = "rand"))]
pub mod conformance;
mod encoding;
mod french;
mod game;
mod hash;
#[cfg(feature = "history")]
mod history;
mod language;
mod notation;
mod outcome;
mod perft;
mod player;
#[cfg(feature = "rand")]
pub mod random;
mod ranking;
#[cfg(feature = "history")]
mod record;
mod ruling;
#[doc(hidden)]
pub mod support;
pub mod text;

pub use encoding::{BufferLength, CompactEncoding, Encoding};
pub use game::{Game, Turn};
pub use hash::{StableHash, mix};
#[cfg(feature = "history")]
pub use history::{
    Entry, History, MAX_MOVES, MAX_VARIATION_DEPTH, MAX_VARIATION_ENTRIES, PlayError, Variation,
    VariationError,
};
pub use language::{Language, Localize};
pub use notation::{NoRules, Notation};
pub use outcome::Outcome;
pub use perft::{MAX_PERFT_DEPTH, PerftTooDeep, perft};
pub use player::Player;
#[cfg(feature = "rand")]
pub use rand;
pub use ranking::Ranking;
#[cfg(feature = "history")]
pub use record::{MAX_RECORD_BYTES, RECORD_FORMAT, Record, RecordError, RecordFault, TagError};
pub use ruling::{Ruling, RulingError};
