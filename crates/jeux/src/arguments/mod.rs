//! Reads the values of options, and explains a command line that cannot be read.

pub(crate) mod numbers;
pub(crate) mod players;
pub(crate) mod setting;
pub(crate) mod usage;
