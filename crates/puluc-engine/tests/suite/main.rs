//! The tests of the public API. They form one program, which compiles faster than several.

mod opponents;
mod solver;
mod tree_search;

use puluc::{Action, Position};
use puluc_engine::Solution;

/// Returns the mover's exact chance to win if it plays this legal move.
fn chance_after(solution: &Solution, position: &Position, action: Action) -> f64 {
    let mut values = solution.move_values(position).unwrap().into_iter();
    let (_, chance) = values.find(|&(legal_move, _)| action == legal_move.into()).unwrap();
    chance
}
