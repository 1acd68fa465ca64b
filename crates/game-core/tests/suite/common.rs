//! What the tests of records share.

use game_core::Notation;
use proptest::test_runner::{Config, RngSeed};

pub(crate) type Dames = dames_chinoises::Position;
pub(crate) type Puluc = puluc::Position;

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Starts for two, three and six players.
pub(crate) fn dames_starts() -> [Dames; 3] {
    [(2, ""), (3, "jumps=symmetry"), (6, "board=star-37 pegs=3")]
        .map(|(players, rules)| Dames::start(players, rules.parse().unwrap()).unwrap())
}

/// The usual start, a short game with two throws a turn, and a start whose dice are thrown.
pub(crate) fn puluc_starts() -> [Puluc; 3] {
    let short = Puluc::start("track=5 pieces=2 throws=2".parse().unwrap());
    let thrown = Puluc::parse("4/R/-/-/-/-/-/-/-/-/5 B 2", Default::default()).unwrap();
    [Puluc::initial(Default::default()), short, thrown]
}

/// What a record has below its header.
pub(crate) fn body(record: &impl ToString) -> String {
    record.to_string().split_once("\n\n").unwrap().1.to_owned()
}
