//! The methods that the positions of one game alone have.

mod dames;
mod puluc;
