//! The static evaluation: a small neural network that estimates how many moves a colour still
//! needs.
//!
//! An *estimate* is that number, in thousandths of a move. The inputs are the holes of the colour's
//! own pegs and those of all other pegs. A move changes only two inputs, so a search updates the
//! hidden layer and does not compute it again (the NNUE design). All arithmetic is in integers, so
//! that every platform plays alike.

mod accumulator;
mod arithmetic;
mod evaluator;
mod network;
mod scored_moves;
mod shipped;
mod stored;
#[cfg(test)]
mod tests;
mod view;

pub use accumulator::{Accumulator, Owner};
pub use evaluator::{Evaluation, distance_weights};
pub use network::{
    BIAS, BLOCK_UNITS, Block, INPUTS, MOVE, Network, OUTPUT_ONE, Row, SUM_ONE, Stage,
};
pub use network::{Task, Tempo, for_each_input};
pub use scored_moves::{HOME, ScoredMove, ScoredMoves};
pub(crate) use scored_moves::{fewest_moves_to_finish, index_of_best, is_nearly_home};
pub use view::{View, is_race};
pub(crate) use view::{pegs_outside_goal, steps_from_goal};
