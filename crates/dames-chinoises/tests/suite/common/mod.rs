//! What the tests share: short ways to write a position, and seeded random rules and positions.

pub(crate) mod boards;
pub(crate) mod level;
pub(crate) mod plain;

use dames_chinoises::{Board, Colour, Ending, Hole, Jumps, Move, Pegs, Position, Rules};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{RngSeed, TestRunner};

pub(crate) const JUMPS: [Jumps; 3] = [Jumps::Classic, Jumps::Symmetry, Jumps::Unlimited];
pub(crate) const ENDINGS: [Ending; 3] = [Ending::AllHome, Ending::FirstHome, Ending::GoalFilled];

pub(crate) fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

pub(crate) fn hole(name: &str) -> Hole {
    name.parse().unwrap()
}

pub(crate) fn parse_move(text: &str) -> Move {
    text.parse().unwrap()
}

/// Returns the start for some players, under rules that are given as text.
pub(crate) fn start(players: usize, rules_text: &str) -> Position {
    Position::start(players, rules(rules_text)).unwrap()
}

/// Returns the position whose pegs are written as in `A: e1 e2, D: e5`. The first colour is to
/// move.
pub(crate) fn puzzle(pegs_text: &str, rules_text: &str) -> Position {
    let mut pegs: Vec<(Hole, Colour)> = Vec::new();
    for group in pegs_text.split(',') {
        let (colour, holes) = group.split_once(':').unwrap();
        for name in holes.split_whitespace() {
            pegs.push((hole(name), colour.parse().unwrap()));
        }
    }
    let (_, mover) = pegs[0];
    Position::from_pegs(pegs, mover, rules(rules_text)).unwrap()
}

pub(crate) fn sorted_moves(position: &Position) -> Vec<Move> {
    let mut moves: Vec<Move> = position.legal_moves().into_iter().collect();
    moves.sort();
    moves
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

/// Draws rules under which two can play. They have no teams, which [`any_position`] adds.
pub(crate) fn any_rules() -> impl Strategy<Value = Rules> {
    let house_rule = || proptest::bool::weighted(0.25);
    let board = prop_oneof![Just(Board::Star), select(Board::ALL)];
    let pegs = proptest::option::weighted(0.4, select(Pegs::ALL));
    let parts = (select(&JUMPS[..]), select(&ENDINGS[..]), house_rule(), house_rule(), board, pegs);
    parts.prop_map(|(jumps, ending, goal_lock, no_resting, board, pegs)| {
        let rules = Rules::default()
            .with_jumps(jumps)
            .with_ending(ending)
            .with_board(board)
            .with_goal_lock(goal_lock)
            .with_no_resting(no_resting)
            .with_pegs(board.usual_pegs());
        match pegs {
            Some(pegs) if Position::start(2, rules.with_pegs(pegs)).is_ok() => {
                rules.with_pegs(pegs)
            }
            _ => rules,
        }
    })
}

/// Draws unfinished positions. Half come from play, and half are scattered, from sparse to crowded.
pub(crate) fn any_position(rules: impl Strategy<Value = Rules>) -> impl Strategy<Value = Position> {
    let parts = (rules, any::<bool>(), 2..=6_usize, 1..=60_usize, any::<u64>());
    parts.prop_map(|(rules, is_played, players, size, seed)| {
        if !is_played {
            return boards::scattered(size, rules, seed);
        }
        let players = if Position::start(players, rules).is_ok() { players } else { 2 };

        // Half of the games that can have teams get them.
        let teams = if players == 4 { "AB/DE" } else { "AD/BE/CF" };
        let with_teams = rules.with_teams(teams.parse().unwrap());
        let has_teams = seed % 2 == 0 && Position::start(players, with_teams).is_ok();
        boards::played(players, if has_teams { with_teams } else { rules }, 2 * size, seed)
    })
}
