//! The Gumbel tree search, which the caller's model drives, and self-play with it.
//!
//! A *model* gives a policy and a value for a position. A *leaf* is a position that waits for the
//! model. A *simulation* goes down a tree from its root, adds a move, and carries the new value
//! back.
//!
//! | File | Its job |
//! |---|---|
//! | [`search`], [`self_play`] | Run many trees side by side, and gather their leaves |
//! | [`evaluations`] | Checks the model's answers, and finds each leaf's part of them |
//! | [`tree`], [`node`] | Hold one tree, and run its simulations |
//! | [`halving`] | Chooses the move that a simulation takes at the root |
//! | [`selection`] | Chooses the moves and throws that it takes below the root |
//! | [`samples`] | Turns finished games into training data |

mod error;
mod evaluations;
mod halving;
mod node;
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
