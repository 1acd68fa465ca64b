pub(crate) mod plain;

use proptest::prelude::*;
use puluc::game_core::random;
use puluc::{Colour, Dice, Position, Rules, Stacks};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

pub(crate) fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub(crate) fn position(text: &str, rules: &str) -> Position {
    Position::parse(text, rules.parse().unwrap()).unwrap()
}

pub(crate) fn any_rules() -> impl Strategy<Value = Rules> {
    let table = prop_oneof![
        Just([5, 1, 2, 3, 4]),
        [1..4_u8, 1..4, 1..4, 1..4, 1..4],
        any::<[u8; 5]>().prop_map(|t| t.map(|s| s % 25 + 1))
    ];
    (any::<bool>(), prop_oneof![5..10_u8, 5..=25_u8], 1..=10_u8, table, 1..=2_u8).prop_map(
        |(is_homeward, track, pieces, table, throws)| {
            let stacks = if is_homeward { Stacks::Homeward } else { Stacks::Onward };
            let rules = Rules::default().with_stacks(stacks).with_dice(Dice::new(table).unwrap());
            rules
                .with_track(track)
                .unwrap()
                .with_pieces(pieces)
                .unwrap()
                .with_throws(throws)
                .unwrap()
        },
    )
}

/// Positions from random play, before the throw. Some are finished.
pub(crate) fn any_position(rules: impl Strategy<Value = Rules>) -> impl Strategy<Value = Position> {
    (rules, 0..60_u32, any::<u64>()).prop_map(|(rules, moves, seed)| {
        let rng = &mut rng(seed);
        let mut position = Position::start_with(Colour::draw(rng), rules);
        random::playout(&mut position, moves, rng);
        position
    })
}
