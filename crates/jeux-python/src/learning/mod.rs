//! The classes for training a model: batches of games, the tree search and self-play.

pub(crate) mod batch;
pub(crate) mod encoded;
mod model;
pub(crate) mod samples;
pub(crate) mod self_play;
pub(crate) mod tree_search;
