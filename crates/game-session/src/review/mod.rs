//! Reviews, which judge each move of a game and show where it was won and lost.

mod annotation;
mod basic;
mod full;
mod grade;
mod judging;

pub(crate) use annotation::annotate;
pub use basic::{Review, ReviewedMove};
pub use full::{FullReview, JudgedMove};
pub use grade::Grade;
pub(crate) use judging::review_game;
