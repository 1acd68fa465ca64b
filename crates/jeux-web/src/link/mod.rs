//! Games in the fragment of an address, which no server sees.

pub(crate) mod format;
pub(crate) mod merge;
