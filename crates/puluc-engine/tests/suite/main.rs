//! The tests of the public API. They form one program, which compiles faster than several.

mod opponents;
mod solver;
mod tree_search;
