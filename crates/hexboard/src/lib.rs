#![doc = include_str!("../README.md")]
#![no_std]

mod code;
mod corner;
mod direction;
mod hex;
mod hole;
#[doc(hidden)]
pub mod layout;
mod names;
mod neighbours;
#[cfg(feature = "serde")]
mod serde_impls;
mod set;
mod symmetry;
mod text;

pub use corner::Corner;
pub use direction::Direction;
pub use hex::Hex;
pub use hole::Hole;
pub use set::{HoleSet, Holes};
pub use symmetry::Symmetry;
pub use text::ParseHoleError;
