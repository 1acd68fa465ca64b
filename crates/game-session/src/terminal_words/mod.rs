//! The deprecated commands and phrases of a game in a terminal.
//!
//! They are kept unchanged for the programs that use them. The `jeux` command has its own, which
//! are free to change.
#![allow(deprecated)]

mod command;
mod phrase;

pub use command::Command;
pub use phrase::Phrase;
