//! Pins the shapes that serde writes, because stored data must open in every later release.

use std::fmt::Debug;

use puluc::game_core::{Game, Turn};
use puluc::{Action, Colour, Dice, Effect, Move, Pile, Position, Record, Rules, Stacks};
use serde::{Serialize, de::DeserializeOwned};

use crate::common::{any_position, any_rules, for_each_case, position};

/// Checks that a value is written as this JSON and these postcard bytes, and is read back from
/// both.
#[track_caller]
fn pin<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, json: &str, bytes: &[u8]) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(postcard::to_allocvec(&value).unwrap(), bytes);
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
    assert_eq!(postcard::from_bytes::<T>(bytes).unwrap(), value);
}

/// Checks that a value is stored as this string, in both formats.
#[track_caller]
fn pin_text<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, text: &str) {
    pin(value, &serde_json::to_string(text).unwrap(), &postcard::to_allocvec(text).unwrap());
}

#[test]
fn shapes_are_pinned() {
    pin_text(Colour::Blue, "B");
    pin_text(Stacks::Homeward, "homeward");
    pin_text(Dice::default(), "5,1,2,3,4");
    pin_text(Rules::default(), "stacks=onward track=9 pieces=5 dice=5,1,2,3,4");
    pin_text(Move::new(8, 10), "8-10");
    pin_text(Action::Throw(3), "3");
    pin_text(Action::Move(Move::PASS), "pass");
    pin_text(Pile::new(Colour::Blue, 2, 2).unwrap(), "Brrb");

    let mut thrown = position("1/-/Br/-/-/-/0 R 2", "stacks=homeward pieces=3");
    pin_text(thrown, "1/-/Br/-/-/-/0 R 2 | stacks=homeward track=5 pieces=3 dice=5,1,2,3,4");
    pin([thrown.turn(), Turn::Chance], r#"[{"player":0},"chance"]"#, &[0, 0, 1]);
    let effect = r#"{"entered":true,"captured":1,"recaptured":1,"returned":0,"removed":0}"#;
    pin(thrown.play(Move::new(0, 2)).unwrap(), effect, &[1, 1, 1, 0, 0]);
    let finished = r#"{"finished":{"ranking":[1,2,0,0,0,0],"reason":"all-captured"}}"#;
    pin(thrown.outcome(), finished, &[2, 1, 2, 0, 0, 0, 0, 0]);

    let sample = include_str!("../samples/format-1.txt");
    pin_text(sample.parse::<Record>().unwrap(), sample);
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

#[test]
fn a_round_trip_keeps_a_position_and_the_effects_of_its_moves() {
    for_each_case(500, any_position(any_rules()), |mut position| {
        if !position.is_over() {
            position.throw(position.rules().dice().table()[2]).unwrap();
        }
        let bytes = postcard::to_allocvec(&position).unwrap();
        let read: Position = postcard::from_bytes(&bytes).unwrap();
        assert_eq!(read, position);
        assert_eq!(read.stable_hash(), position.stable_hash());
        assert_eq!(read.perft(2), position.perft(2));

        for chosen in position.legal_moves() {
            let mut child = position;
            let effect = child.play(chosen).unwrap();
            assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&effect).unwrap()), Ok(effect));
        }
    });
}
