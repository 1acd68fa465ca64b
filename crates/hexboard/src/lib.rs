#![doc = include_str!("../README.md")]
#![no_std]

mod corner;
mod direction;
mod hex;
mod hole;
#[doc(hidden)]
pub mod layout;
mod names;
#[cfg(feature = "serde")]
mod serde_impls;
mod set;
mod symmetry;

pub use corner::Corner;
pub use direction::Direction;
pub use hex::Hex;
pub use hole::{Hole, ParseHoleError};
pub use set::{HoleSet, Holes};
pub use symmetry::Symmetry;
