//! The words of a terminal. They are kept for the programs that use them.
#![allow(deprecated)]

mod command;
mod phrase;

pub use command::Command;
pub use phrase::Phrase;
