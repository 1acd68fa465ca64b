//! The SIMD generator against the plain reference.
#![no_main]

#[allow(dead_code)]
#[path = "../../crates/dames-chinoises/tests/suite/common/plain.rs"]
mod plain;
mod scattered;

use dames_chinoises::{Move, MoveList};
use game_core::Game;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(position) = scattered::position(bytes) else { return };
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
