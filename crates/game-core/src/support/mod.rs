//! Code that the crates of this workspace share. It is no part of the public API.

mod bits;
mod macros;
mod picture;
#[cfg(feature = "serde")]
mod stored_position;
#[cfg(feature = "serde")]
mod stored_text;

pub use bits::bits_as_bytes;
pub use picture::{Painted, open_svg};
#[cfg(feature = "serde")]
pub use stored_position::{deserialize_position, serialize_position};
#[cfg(feature = "serde")]
pub use stored_text::deserialize_text;
