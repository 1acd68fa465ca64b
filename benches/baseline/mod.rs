//! Each game as a good programmer would first write it: plain arrays, a depth-first search, no
//! allocation and no bit tricks. Every speed in the docs is a ratio to these.

pub(crate) mod dames;
pub(crate) mod puluc;
