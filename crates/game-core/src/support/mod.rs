//! Code that the crates of this workspace share. It is no part of the public API.

mod macros;
mod picture;
#[cfg(feature = "serde")]
mod stored;

pub use picture::{Painted, open_svg};
#[cfg(feature = "serde")]
pub use stored::{deserialize_position, deserialize_text, serialize_position};
