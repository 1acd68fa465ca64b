//! The tests of what a bot builder uses. They form one program, which compiles faster than several.

mod batch;
mod tree_search;
