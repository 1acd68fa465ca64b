//! The SIMD generator against the plain reference. The first two bytes give the rules, and each of
//! the others a peg.
#![no_main]

#[allow(dead_code)]
#[path = "../../crates/dames-chinoises/tests/suite/common/plain.rs"]
mod plain;

use dames_chinoises::{Board, Colour, Hole, HoleSet, Jumps, Move, MoveList, Pegs, Position, Rules};
use game_core::Game;

fn position(bytes: &[u8]) -> Option<Position> {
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

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(position) = position(bytes) else { return };
    let plain = plain::Plain::of(&position);
    let (mut listed, mut expected): (Vec<Move>, _) =
        (position.legal_moves().iter().collect(), plain.moves());
    let mut list = MoveList::new();
    position.list_moves(&mut list);
    assert_eq!(*list, *listed);
    assert!(
        listed
            .iter()
            .zip(0..)
            .step_by(7)
            .all(|(&next, index)| position.pick_action(|_| index) == Some(next))
    );
    listed.sort();
    expected.sort();
    assert_eq!((position.count_moves(), &listed), (expected.len(), &expected), "{position:?}");
    let replies = listed.iter().map(|&played| {
        let mut child = position;
        child.play(played).unwrap();
        child.count_moves() as u64
    });
    assert_eq!(position.perft(2), Ok(replies.sum()), "{position:?}");
});
