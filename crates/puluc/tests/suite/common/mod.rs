//! What the tests share: a short way to write a position, and seeded random rules and positions.

pub(crate) mod plain;

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use puluc::game_core::random;
use puluc::{Colour, Dice, Position, Rules, Stacks};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

pub(crate) fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// Reads a position and its rules from their texts.
pub(crate) fn position(text: &str, rules: &str) -> Position {
    Position::parse(text, rules.parse().unwrap()).unwrap()
}

/// Runs `check` on so many values of a strategy, which are the same in every run. If it panics, the
/// test fails with the simplest such value.
#[track_caller]
pub(crate) fn for_each_case<S: Strategy>(cases: u32, strategy: S, check: impl Fn(S::Value)) {
    let config = ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let result = TestRunner::new(config).run(&strategy, |value| {
        check(value);
        Ok(())
    });
    if let Err(failure) = result {
        panic!("{failure}");
    }
}

/// Draws the usual dice, dice with low and repeated scores, or dice with any scores.
fn any_dice() -> impl Strategy<Value = Dice> {
    let usual = Just([5, 1, 2, 3, 4]);
    let low = [1..4_u8, 1..4, 1..4, 1..4, 1..4];
    let wide = any::<[u8; 5]>().prop_map(|bytes| bytes.map(|byte| byte % 25 + 1));
    prop_oneof![usual, low, wide].prop_map(|table| Dice::new(table).unwrap())
}

/// Draws any rules, with short tracks more often than long ones.
pub(crate) fn any_rules() -> impl Strategy<Value = Rules> {
    let track = prop_oneof![5..10_u8, 5..=25_u8];
    let parts = (any::<bool>(), track, 1..=10_u8, any_dice(), 1..=2_u8);
    parts.prop_map(|(is_homeward, track, pieces, dice, throws)| {
        let stacks = if is_homeward { Stacks::Homeward } else { Stacks::Onward };
        let rules = Rules::default().with_stacks(stacks).with_dice(dice);
        let rules = rules.with_track(track).unwrap();
        let rules = rules.with_pieces(pieces).unwrap();
        rules.with_throws(throws).unwrap()
    })
}

/// Draws positions from random play, before the throw. Some of them are finished.
pub(crate) fn any_position(rules: impl Strategy<Value = Rules>) -> impl Strategy<Value = Position> {
    (rules, 0..60_u32, any::<u64>()).prop_map(|(rules, moves, seed)| {
        let rng = &mut rng(seed);
        let mut position = Position::start_with(Colour::draw(rng), rules);
        random::playout(&mut position, moves, rng);
        position
    })
}
