//! The two games that a [`Session`](crate::Session) hosts.

mod dames;
mod puluc;
