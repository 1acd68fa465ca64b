//! The shapes that serde writes. They are pinned: stored data must open in every later release.

use crate::common::position;
use puluc::game_core::{Game, Turn};
use puluc::{Action, Colour, Dice, Effect, Move, Pile, Position, Record, Rules, Stacks};
use serde::{Serialize, de::DeserializeOwned};

/// Checks both formats both ways. With no bytes given, they are those of the JSON's string.
#[track_caller]
fn pin<T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug>(
    value: T,
    json: &str,
    bytes: &[u8],
) {
    let as_text =
        serde_json::from_str::<String>(json).map(|text| postcard::to_allocvec(&text).unwrap());
    let bytes = as_text.unwrap_or(bytes.into());
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(postcard::to_allocvec(&value).unwrap(), bytes);
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
    assert_eq!(postcard::from_bytes::<T>(&bytes).unwrap(), value);
}

#[test]
fn shapes_are_pinned() {
    pin(Colour::Blue, r#""B""#, &[]);
    pin(Stacks::Homeward, r#""homeward""#, &[]);
    pin(Dice::default(), r#""5,1,2,3,4""#, &[]);
    pin(Rules::default(), r#""stacks=onward track=9 pieces=5 dice=5,1,2,3,4""#, &[]);
    pin(Move::new(8, 10), r#""8-10""#, &[]);
    pin(Action::Throw(3), r#""3""#, &[]);
    pin(Action::Move(Move::PASS), r#""pass""#, &[]);
    pin(Pile::new(Colour::Blue, 2, 2).unwrap(), r#""Brrb""#, &[]);
    let mut thrown = position("1/-/Br/-/-/-/0 R 2", "stacks=homeward pieces=3");
    pin(thrown, r#""1/-/Br/-/-/-/0 R 2 | stacks=homeward track=5 pieces=3 dice=5,1,2,3,4""#, &[]);
    pin([thrown.turn(), Turn::Chance], r#"[{"player":0},"chance"]"#, &[0, 0, 1]);
    let effect = r#"{"entered":true,"captured":1,"recaptured":1,"returned":0,"removed":0}"#;
    pin(thrown.play(Move::new(0, 2)).unwrap(), effect, &[1, 1, 1, 0, 0]);
    let finished = r#"{"finished":{"ranking":[1,2,0,0,0,0],"reason":"all-captured"}}"#;
    pin(thrown.outcome(), finished, &[2, 1, 2, 0, 0, 0, 0, 0]);
    let sample = include_str!("../samples/format-1.txt");
    pin(sample.parse::<Record>().unwrap(), &serde_json::to_string(sample).unwrap(), &[]);
}

#[test]
fn serde_refuses_what_a_constructor_would() {
    for text in [
        "3/Rr/-/-/-/-/5 R | track=5",
        "6/-/-/-/-/-/5 R | track=5",
        "5/-/-/-/-/-/5 R | track=9",
        "5/-/-/-/-/-/5 R 7 | track=5",
    ] {
        assert!(serde_json::from_value::<Position>(text.into()).is_err(), "{text}");
        assert!(postcard::from_bytes::<Position>(&postcard::to_allocvec(text).unwrap()).is_err());
    }
    assert!(serde_json::from_str::<Rules>(r#""track=26""#).is_err());
    assert!(postcard::from_bytes::<Effect>(&[0, 0, 0, 0, 1]).is_err());
}

proptest::proptest! {
    #![proptest_config(crate::common::seeded(500))]

    #[test]
    fn a_round_trip_keeps_a_position_and_the_effects_of_its_moves(mut position in crate::common::any_position(crate::common::any_rules())) {
        let _ = position.throw(position.rules().dice().table()[2]);
        let read: Position = postcard::from_bytes(&postcard::to_allocvec(&position).unwrap()).unwrap();
        assert_eq!((read, read.stable_hash(), read.perft(2)), (position, position.stable_hash(), position.perft(2)));
        for effect in position.legal_moves().iter().map(|chosen| { position }.play(chosen).unwrap()) {
            assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&effect).unwrap()), Ok(effect));
        }
    }
}
