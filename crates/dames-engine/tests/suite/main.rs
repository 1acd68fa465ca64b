//! The tests of the public API. They form one program, which compiles faster than several.

mod analysis;
mod learning;
mod opponents;
mod solver;

use dames_chinoises::{Colour, Position, Rules};

fn start(seats: &str, rules: &str) -> Position {
    Position::start_with(seats.parse().unwrap(), Colour::A, rules.parse().unwrap()).unwrap()
}

fn parse(text: &str) -> Position {
    Position::parse(text, Rules::default()).unwrap()
}
