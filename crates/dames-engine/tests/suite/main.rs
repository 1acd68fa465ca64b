//! The tests of the public API. They form one program, which compiles faster than several.

mod analysis;
mod crowds;
mod learning;
mod opponents;
mod solver;

use dames_chinoises::{Colour, Position, Rules};

/// Returns the starting position for these seats, such as `"ACE"`, with A to move. The rules are
/// written as text, such as `"board=diamond-5"`, and an empty text gives the default rules.
fn start(seats: &str, rules: &str) -> Position {
    Position::start_with(seats.parse().unwrap(), Colour::A, rules.parse().unwrap()).unwrap()
}

/// Returns the position that this text describes, under the default rules.
fn parse(text: &str) -> Position {
    Position::parse(text, Rules::default()).unwrap()
}
