//! The shapes that serde writes. They are pinned: stored data must open in every later release.

use crate::common::{any_position, any_rules, hole, mv, rules, seeded, sorted_moves};
use dames_chinoises::{
    Colour, Ending, History, Hole, HoleSet, Jumps, Move, Outcome, Pegs, Position, Reason, Record,
    Route, Seats,
};
use proptest::prelude::*;
use serde::{Serialize, de::DeserializeOwned};

#[track_caller]
fn pin<T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug>(
    value: T,
    json: &str,
    binary: &[u8],
) {
    assert_eq!(
        (
            serde_json::to_string(&value).unwrap().as_str(),
            &postcard::to_allocvec(&value).unwrap()[..]
        ),
        (json, binary)
    );
    assert_eq!(
        (&serde_json::from_str::<T>(json).unwrap(), &postcard::from_bytes::<T>(binary).unwrap()),
        (&value, &value)
    );
}

#[track_caller]
fn pin_text<T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug>(value: T, text: &str) {
    pin(value, &serde_json::to_string(text).unwrap(), &postcard::to_allocvec(text).unwrap());
}

#[test]
fn shapes_are_pinned() {
    pin_text(Colour::C, "C");
    pin_text(Seats::for_players(3).unwrap(), "ACE");
    pin_text(Jumps::Symmetry, "symmetry");
    pin_text(Ending::GoalFilled, "goal-filled");
    pin_text(Pegs::Fifteen, "15");
    pin_text(mv("d1-e5"), "d1-e5");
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
    assert!(
        serde_json::from_str::<Hole>("121").is_err()
            && postcard::from_bytes::<Hole>(&[121]).is_err()
    );
    assert!(
        serde_json::from_str::<Outcome<Reason>>(
            r#"{"finished":{"ranking":[2,2,0,0,0,0],"reason":"all-home"}}"#
        )
        .is_err()
    );
    let cases = [
        ("A/AA/AAA/AAAA/A12/12/11/10/9/10/11/12/13/DDDD/DDD/DD/D A | pegs=10", "A has 11 pegs"),
        ("A/AA/AAA/AAAA/13/12/11/10/9/10/11/12/13/DDDD/DDD/DD/D B | pegs=10", "is not seated"),
        ("A/AA/AAA/AAAA/13/12/11/10/9/10/11/12/13/DDDD/DDD/DD/D A", "position | rules"),
    ];
    for (text, cause) in cases {
        assert!(
            serde_json::from_value::<Position>(text.into())
                .unwrap_err()
                .to_string()
                .contains(cause)
        );
        assert!(postcard::from_bytes::<Position>(&postcard::to_allocvec(text).unwrap()).is_err());
    }
    assert!(serde_json::from_value::<History>("d1-e9".into()).is_err());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_round_trip_keeps_the_rules_the_moves_the_hash_and_the_order(position in any_position(any_rules())) {
        let derived = |p: Position| (p, p.rules(), sorted_moves(&p), p.stable_hash(), Colour::ALL.map(|c| p.place(c)));
        let json = serde_json::from_reader(&serde_json::to_vec(&position).unwrap()[..]).unwrap();
        let binary = postcard::from_bytes(&postcard::to_allocvec(&position).unwrap()).unwrap();
        prop_assert_eq!([derived(json), derived(binary)], [derived(position), derived(position)]);
    }
}
