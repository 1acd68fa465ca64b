pub(crate) mod boards;
pub(crate) mod plain;

use dames_chinoises::{Colour, Ending, Hole, Jumps, Move, Pegs, Position, Rules};
use proptest::prelude::*;

pub(crate) const JUMPS: [Jumps; 3] = [Jumps::Classic, Jumps::Symmetry, Jumps::Unlimited];
pub(crate) const ENDINGS: [Ending; 3] = [Ending::AllHome, Ending::FirstHome, Ending::GoalFilled];

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub(crate) fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

pub(crate) fn hole(name: &str) -> Hole {
    name.parse().unwrap()
}

pub(crate) fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

/// Reads `A: e1 e2, D: e5`. The first colour is to move.
pub(crate) fn puzzle(pegs: &str, rules_text: &str) -> Position {
    let groups = pegs.split(',').map(|group| group.split_once(':').unwrap());
    let pegs: Vec<(Hole, Colour)> = groups
        .flat_map(|(colour, holes)| {
            holes.split_whitespace().map(|name| (hole(name), colour.parse().unwrap()))
        })
        .collect();
    Position::from_pegs(pegs.clone(), pegs[0].1, rules(rules_text)).unwrap()
}

pub(crate) fn sorted_moves(position: &Position) -> Vec<Move> {
    let mut moves: Vec<Move> = position.legal_moves().into_iter().collect();
    moves.sort();
    moves
}

pub(crate) fn any_rules() -> impl Strategy<Value = Rules> {
    let house = || proptest::bool::weighted(0.25);
    (0..3_usize, 0..3_usize, house(), house(), house()).prop_map(
        |(jumps, ending, lock, no_resting, fifteen)| {
            let rules = Rules::default().with_jumps(JUMPS[jumps]).with_ending(ENDINGS[ending]);
            let pegs = if fifteen { Pegs::Fifteen } else { Pegs::Ten };
            rules.with_goal_lock(lock).with_no_resting(no_resting).with_pegs(pegs)
        },
    )
}

/// Unfinished positions, half from play and half from sparse to crowded.
pub(crate) fn any_position(rules: impl Strategy<Value = Rules>) -> impl Strategy<Value = Position> {
    (rules, any::<bool>(), 2..=6_usize, 1..=60_usize, any::<u64>()).prop_map(
        |(rules, is_played, players, size, seed)| {
            let players = if rules.pegs() == Pegs::Fifteen { 2 } else { players };
            if is_played {
                boards::played(players, rules, 2 * size, seed)
            } else {
                boards::scattered(size, rules, seed)
            }
        },
    )
}
