//! Tests two throws a turn, and the records that only format 2 can hold.

use puluc::game_core::{CompactEncoding, Encoding};
use puluc::{Colour, Effect, ParseError, Position, Record, Rules, SetupError};

use crate::common::position;

#[test]
fn a_turn_is_two_throws_and_a_pass_uses_one() {
    let mut game = position("0/-/-/Rb/R/-/1 R+ 1", "throws=2 stacks=homeward");
    game.play("4-5".parse().unwrap()).unwrap();
    assert_eq!(game.to_string(), "0/-/-/Rb/-/R/1 R");
    game.throw(1).unwrap();
    game.play("5-6".parse().unwrap()).unwrap();
    assert_eq!(game.to_string(), "1/-/-/Rb/-/-/1 B+");

    let mut blocked = position("0/-/R/Rb/-/-/1 R+ 1", "throws=2 stacks=homeward");
    blocked.play("passe".parse().unwrap()).unwrap();
    assert_eq!(blocked.mover(), Some(Colour::Red));
    assert!(!blocked.throws_again());
}

#[test]
fn a_second_throw_needs_its_rule_and_shows_in_the_hash_and_the_encodings() {
    assert_eq!(
        Position::parse("1/-/-/-/-/-/1 R+", Rules::default()),
        Err(ParseError::Setup(SetupError::NoSecondThrow))
    );

    let first = position("1/-/Br/-/-/-/2 B+ 3", "throws=2");
    let last = position("1/-/Br/-/-/-/2 B 3", "throws=2");
    assert_ne!(first.stable_hash(), last.stable_hash());

    let mut planes = [0.0; 6 * 7];
    let mut bytes = [0; 23];
    first.write_observation(&mut planes).unwrap();
    first.write_compact(&mut bytes).unwrap();
    assert_eq!(planes[35..], [1.0; 7]);
    assert_eq!(bytes, [1, 0, 0, 0, 1, 0, 2, 2, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0, 1, 3, 1]);
}

#[test]
fn the_sample_of_format_2_opens_whole() {
    let sample = include_str!("../samples/format-2.txt");
    let record: Record = sample.parse().unwrap();
    assert_eq!(record.to_string(), sample);
    assert_eq!(record.history().rank(Colour::Blue), Some(1));

    // The fifth entry is a throw, and the sixth is a capture.
    assert_eq!(Effect::at(record.history(), 5), None);
    assert_eq!(Effect::at(record.history(), 6).map(Effect::captured), Some(1));
}
