//! Pins the shapes that serde writes, because stored data must open in every later release.

use std::fmt::Debug;

use dames_chinoises::{
    Colour, Ending, History, Hole, HoleSet, Jumps, Move, Outcome, Pegs, Position, Reason, Record,
    Route, Seats,
};
use serde::{Serialize, de::DeserializeOwned};

use crate::common::{
    any_position, any_rules, for_each_case, hole, parse_move, rules, sorted_moves,
};

/// Checks that a value is written as this JSON and these postcard bytes, and is read back from
/// both.
#[track_caller]
fn pin<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, json: &str, binary: &[u8]) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(postcard::to_allocvec(&value).unwrap(), binary);
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
    assert_eq!(postcard::from_bytes::<T>(binary).unwrap(), value);
}

/// Checks that a value is stored as this string, in both formats.
#[track_caller]
fn pin_text<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, text: &str) {
    pin(value, &serde_json::to_string(text).unwrap(), &postcard::to_allocvec(text).unwrap());
}

#[test]
fn shapes_are_pinned() {
    pin_text(Colour::C, "C");
    pin_text(Seats::for_players(3).unwrap(), "ACE");
    pin_text(Jumps::Symmetry, "symmetry");
    pin_text(Ending::GoalFilled, "goal-filled");
    pin_text(Pegs::Fifteen, "15");
    pin_text(parse_move("d1-e5"), "d1-e5");
    pin_text(Move::PASS, "pass");
    pin_text("c1-e7-g7".parse::<Route>().unwrap(), "c1-e7-g7");
    let rules_text = "jumps=symmetry ending=all-home goal-lock=yes no-resting=no pegs=10";
    pin_text(rules(rules_text), rules_text);

    let sample = include_str!("../samples/format-1.txt");
    let record: Record = sample.parse().unwrap();
    let end = *record.history().position();
    pin_text(end, &format!("1/2/3/4/3C5E3/12/11/10/9/10/11/12/13/A3/3/2/1 E CAE | {rules_text}"));
    let finished = r#"{"finished":{"ranking":[2,0,1,0,3,0],"reason":"all-home"}}"#;
    pin(end.outcome(), finished, &[2, 2, 0, 1, 0, 3, 0, 0]);
    pin(Outcome::<Reason>::Unfinished, r#""unfinished""#, &[1]);
    pin([Reason::FirstHome, Reason::GoalFilled], r#"["first-home","goal-filled"]"#, &[1, 2]);
    pin(hole("i5"), "60", &[60]);
    pin(HoleSet::from(hole("a1")).with(hole("i5")), "[0,60]", &[2, 0, 60]);

    let history: History = serde_json::from_value(sample.into()).unwrap();
    assert_eq!(&history, record.history());
    pin_text(record, sample);
}

#[test]
fn serde_refuses_what_a_constructor_would() {
    assert!(serde_json::from_str::<Hole>("121").is_err());
    assert!(postcard::from_bytes::<Hole>(&[121]).is_err());
    let nobody_first = r#"{"finished":{"ranking":[2,2,0,0,0,0],"reason":"all-home"}}"#;
    assert!(serde_json::from_str::<Outcome<Reason>>(nobody_first).is_err());
    let cases = [
        ("A/AA/AAA/AAAA/A12/12/11/10/9/10/11/12/13/DDDD/DDD/DD/D A | pegs=10", "A has 11 pegs"),
        ("A/AA/AAA/AAAA/13/12/11/10/9/10/11/12/13/DDDD/DDD/DD/D B | pegs=10", "is not seated"),
        ("A/AA/AAA/AAAA/13/12/11/10/9/10/11/12/13/DDDD/DDD/DD/D A", "position | rules"),
    ];
    for (text, cause) in cases {
        let error = serde_json::from_value::<Position>(text.into()).unwrap_err();
        assert!(error.to_string().contains(cause));
        assert!(postcard::from_bytes::<Position>(&postcard::to_allocvec(text).unwrap()).is_err());
    }
    assert!(serde_json::from_value::<History>("d1-e9".into()).is_err());
}

#[test]
fn a_round_trip_keeps_the_rules_the_moves_the_hash_and_the_order() {
    for_each_case(300, any_position(any_rules()), |position| {
        let json = serde_json::to_vec(&position).unwrap();
        let binary = postcard::to_allocvec(&position).unwrap();
        let from_json: Position = serde_json::from_reader(&json[..]).unwrap();
        let from_binary: Position = postcard::from_bytes(&binary).unwrap();
        for read in [from_json, from_binary] {
            assert_eq!(read, position);
            assert_eq!(read.rules(), position.rules());
            assert_eq!(sorted_moves(&read), sorted_moves(&position));
            assert_eq!(read.stable_hash(), position.stable_hash());
            for colour in Colour::ALL {
                assert_eq!(read.place(colour), position.place(colour));
            }
        }
    });
}
