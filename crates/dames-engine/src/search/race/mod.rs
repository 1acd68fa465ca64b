//! The search for a *race*: a colour that is alone on the board, or has passed all the others.

mod beam;
mod plan;
mod rating;

pub(crate) use plan::Plan;
pub(crate) use rating::find_way_home;
pub(super) use rating::rate_moves;
