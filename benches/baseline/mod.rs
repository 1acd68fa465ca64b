//! The baselines: each game as a good programmer would first write it, with plain arrays, no
//! allocation and no bit tricks.
//!
//! Every speed in the docs is a ratio to these. A change to what they compile to changes all those
//! figures.

pub(crate) mod dames;
pub(crate) mod puluc;
