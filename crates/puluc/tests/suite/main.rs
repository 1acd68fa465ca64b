//! The tests of the public API. They form one program, which compiles faster than several.
#![cfg(feature = "rand")]

mod common;
mod games;
mod properties;
mod records;
#[cfg(feature = "serde")]
mod stored;
mod text;
