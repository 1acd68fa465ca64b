//! The search for two players: iterative alpha-beta, which spends its depth on the moves that the
//! network likes.
//!
//! A score is the mover's lead in thousandths of a move, or near [`HOME`](crate::evaluation::HOME)
//! once the end of the game is in sight.
//!
//! This search is called the *duel*. The mover's *lead* is the number of moves that its rival needs
//! to get home, less the number that it needs itself. A move's *static score* is the evaluation of
//! the position after it, with no search. Depths are in plies.

mod alpha_beta;
mod claims;
mod frame;
mod move_records;
mod node;
mod pruning;
mod rating;
mod root;
mod tables;
#[cfg(test)]
mod tests;

pub use alpha_beta::Duel;
pub use claims::Claims;
pub(super) use rating::rate_moves;
pub use root::RootMoves;
