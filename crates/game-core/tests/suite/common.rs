//! The games, starts and helpers that the tests of records share.

use game_core::Notation;
use proptest::test_runner::{Config, RngSeed};

pub(crate) type Dames = dames_chinoises::Position;
pub(crate) type Puluc = puluc::Position;

/// The number of starts that [`dames_starts`] and [`puluc_starts`] each give.
pub(crate) const START_COUNT: usize = 3;

/// Returns the settings for a property test that tries the same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Returns starts for two, three and six players.
pub(crate) fn dames_starts() -> [Dames; START_COUNT] {
    let start =
        |players: usize, rules: &str| Dames::start(players, rules.parse().unwrap()).unwrap();
    [start(2, ""), start(3, "jumps=symmetry"), start(6, "board=star-37 pegs=3")]
}

/// Returns the usual start, a short game with two throws a turn, and a start whose dice are already
/// thrown.
pub(crate) fn puluc_starts() -> [Puluc; START_COUNT] {
    let usual = Puluc::initial(puluc::Rules::default());
    let short = Puluc::start("track=5 pieces=2 throws=2".parse().unwrap());
    let thrown = Puluc::parse("4/R/-/-/-/-/-/-/-/-/5 B 2", puluc::Rules::default()).unwrap();
    [usual, short, thrown]
}

/// Returns the text of a record below its header.
pub(crate) fn body(record: &impl ToString) -> String {
    let text = record.to_string();
    let (_header, body) = text.split_once("\n\n").unwrap();
    body.to_owned()
}
