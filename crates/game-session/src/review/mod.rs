//! Where a game was won and lost.

mod annotation;
mod full;
mod grade;
mod judging;
mod moves_alone;

pub(crate) use annotation::annotate;
pub use full::{FullReview, JudgedMove};
pub use grade::Grade;
pub(crate) use judging::review_game;
pub use moves_alone::{Review, ReviewedMove};
