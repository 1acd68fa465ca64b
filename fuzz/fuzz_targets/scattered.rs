//! Makes a position of dames chinoises from any bytes.

use dames_chinoises::{Board, Colour, Hole, HoleSet, Jumps, Pegs, Position, Rules};

/// The first two bytes give the rules, and each of the others a peg.
pub fn position(bytes: &[u8]) -> Option<Position> {
    let (&[choices, size], pegs) = bytes.split_first_chunk()?;
    let board = Board::ALL[usize::from(size) % Board::ALL.len()];
    let is_on = |bit: u8| choices >> bit & 1 == 1;
    let rules = Rules::default()
        .with_jumps(
            [Jumps::Classic, Jumps::Symmetry, Jumps::Unlimited][usize::from(choices >> 3) % 3],
        )
        .with_board(board)
        .with_pegs(Pegs::ALL[usize::from(size >> 6)])
        .with_goal_lock(is_on(1))
        .with_no_resting(is_on(2));
    let colours = Colour::ALL.into_iter().step_by(if is_on(0) { 3 } else { 1 });
    let owners = colours.flat_map(|colour| std::iter::repeat_n(colour, rules.pegs().count()));
    let mut taken = HoleSet::EMPTY;
    let holes = pegs.iter().map(|&byte| Hole::ALL[usize::from(byte) % Hole::COUNT]);
    let holes = holes.filter(|&hole| board.holes().contains(hole));
    Position::from_pegs(holes.filter(|&hole| taken.insert(hole)).zip(owners), Colour::A, rules).ok()
}
