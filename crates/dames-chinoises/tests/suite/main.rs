//! The tests of the public API. They form one program, which compiles faster than several.

mod common;
mod games;
mod jumps;
mod levels;
mod move_properties;
#[cfg(feature = "serde")]
mod stored;
mod text;
