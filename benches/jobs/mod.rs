//! The work that the benchmarks time. `games` reports each job through criterion, while `ratios`
//! and `levels` race jobs against each other.

// The benchmarks use only part of what the tests share.
#[allow(dead_code)]
#[path = "../../crates/dames-chinoises/tests/suite/common/boards.rs"]
pub(crate) mod boards;
pub(crate) mod dames;
pub(crate) mod job;
pub(crate) mod learning;
pub(crate) mod puluc;
