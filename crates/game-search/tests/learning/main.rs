//! The tests of what a bot builder uses. They form one program, which compiles faster than several.

#[cfg(feature = "std")]
mod arena;
mod batch;
mod tree_search;
