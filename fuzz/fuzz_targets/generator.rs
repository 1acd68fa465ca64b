//! Compares the SIMD move generator of `dames-chinoises` with the plain reference of its tests.
#![no_main]

#[allow(dead_code)]
#[path = "../../crates/dames-chinoises/tests/suite/common/plain.rs"]
mod plain;
mod scattered;

use dames_chinoises::{Move, MoveList, Position};
use game_core::Game;

/// Picking is checked for one move in so many, to keep each run short.
const PICK_SPACING: usize = 7;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(position) = scattered::position(bytes) else { return };
    let moves: Vec<Move> = position.legal_moves().iter().collect();
    check_listing_and_picking(&position, &moves);
    check_against_reference(&position, &moves);
    check_perft(&position, &moves);
});

/// Checks that a list and a pick by index both give the moves in the order of the iterator.
fn check_listing_and_picking(position: &Position, moves: &[Move]) {
    let mut list = MoveList::new();
    position.list_moves(&mut list);
    assert_eq!(*list, *moves);

    for (index, &expected) in moves.iter().enumerate().step_by(PICK_SPACING) {
        assert_eq!(position.pick_action(|_| index), Some(expected));
    }
}

/// Checks that the moves are those of the reference, in any order.
fn check_against_reference(position: &Position, moves: &[Move]) {
    let mut found = moves.to_vec();
    found.sort();
    let mut expected = plain::Plain::of(position).moves();
    expected.sort();
    assert_eq!(found, expected, "{position:?}");
    assert_eq!(position.count_moves(), expected.len(), "{position:?}");
}

/// Checks that perft at depth 2 is the sum of the replies to each move.
fn check_perft(position: &Position, moves: &[Move]) {
    let mut reply_count = 0;
    for &chosen in moves {
        let mut child = *position;
        child.play(chosen).unwrap();
        reply_count += child.count_moves() as u64;
    }
    assert_eq!(position.perft(2), Ok(reply_count), "{position:?}");
}
