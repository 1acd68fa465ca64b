pub(crate) mod boards;
pub(crate) mod level;
pub(crate) mod plain;

use dames_chinoises::{Board, Colour, Ending, Hole, Jumps, Move, Pegs, Position, Rules};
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
    let board = prop_oneof![Just(Board::Star), proptest::sample::select(Board::ALL)];
    let pegs = proptest::option::weighted(0.4, proptest::sample::select(Pegs::ALL));
    (0..3_usize, 0..3_usize, house(), house(), board, pegs).prop_map(
        |(jumps, ending, lock, no_resting, board, pegs)| {
            let rules = Rules::default()
                .with_jumps(JUMPS[jumps])
                .with_ending(ENDINGS[ending])
                .with_board(board);
            let rules = rules
                .with_goal_lock(lock)
                .with_no_resting(no_resting)
                .with_pegs(board.usual_pegs());
            pegs.map(|pegs| rules.with_pegs(pegs))
                .filter(|&rules| Position::start(2, rules).is_ok())
                .unwrap_or(rules)
        },
    )
}

/// Unfinished positions, half from play and half from sparse to crowded.
pub(crate) fn any_position(rules: impl Strategy<Value = Rules>) -> impl Strategy<Value = Position> {
    (rules, any::<bool>(), 2..=6_usize, 1..=60_usize, any::<u64>()).prop_map(
        |(rules, is_played, players, size, seed)| {
            let players = if Position::start(players, rules).is_ok() { players } else { 2 };
            if is_played {
                let teams = rules
                    .with_teams(if players == 4 { "AB/DE" } else { "AD/BE/CF" }.parse().unwrap());
                let rules = if seed % 2 == 0 && Position::start(players, teams).is_ok() {
                    teams
                } else {
                    rules
                };
                boards::played(players, rules, 2 * size, seed)
            } else {
                boards::scattered(size, rules, seed)
            }
        },
    )
}
