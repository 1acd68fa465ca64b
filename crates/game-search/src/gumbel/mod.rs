//! A tree search that the caller's policy and value drive, and self-play on it.

mod error;
mod evaluations;
mod node;
mod root;
mod samples;
mod search;
mod selection;
mod self_play;
mod settings;
mod softmax;
mod tree;

pub use error::TreeError;
pub use evaluations::Logits;
pub use samples::Samples;
pub use search::TreeSearch;
pub use self_play::SelfPlay;
pub use settings::TreeSettings;
pub use tree::Decision;
