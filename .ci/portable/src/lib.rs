//! Results that must be the same on every platform, each with its pinned value.
//!
//! `.ci/platforms` computes them on wasm32 and aarch64. This library needs no `std`, so building it
//! for a microcontroller also shows that none of the crates that it uses does.
#![no_std]

use dames_chinoises::{Colour, Hole, Jumps};
use dames_engine::Limits;
use game_core::{Game, StableHash, random};
use game_session::{Level, Seat, Session};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// One computation, and the value that it must give.
#[derive(Debug)]
pub struct Check {
    /// The name by which a failure is reported.
    pub name: &'static str,
    /// Computes the result. It returns `None` if a library returns an error.
    pub compute: fn() -> Option<u64>,
    /// The pinned value.
    pub expected: u64,
}

const fn check(name: &'static str, compute: fn() -> Option<u64>, expected: u64) -> Check {
    Check { name, compute, expected }
}

/// Every check. A change to an engine or to the order of moves may change the seeded ones.
pub const CHECKS: [Check; 15] = [
    check("dames perft, classic", || dames(2, Jumps::Classic)?.perft(4).ok(), 115_600),
    check("dames perft, symmetry", || dames(6, Jumps::Symmetry)?.perft(4).ok(), 46_756),
    check(
        "dames perft, unlimited",
        || played(dames(2, Jumps::Unlimited)?, 200).perft(2).ok(),
        13_339,
    ),
    check("puluc perft", || puluc(5)?.perft(6).ok(), 184_652),
    check("dames hash", || Some(dames(2, Jumps::Classic)?.stable_hash()), 11838850799862591012),
    check("puluc hash", || Some(puluc(5)?.stable_hash()), 8000733612766581988),
    check(
        "dames game",
        || Some(played(dames(6, Jumps::Symmetry)?, 2000).stable_hash()),
        16604665794817196692,
    ),
    check("puluc game", || Some(played(puluc(5)?, 1000).stable_hash()), 5814361834458205036),
    check(
        "dames search, 2 players",
        || dames_search(dames(2, Jumps::Classic)?),
        5782347080230258768,
    ),
    check(
        "dames search, 6 players",
        || dames_search(dames(6, Jumps::Classic)?),
        7506694838606253920,
    ),
    check("dames search, solitaire", || dames_search(solitaire()?), 12269518779590280411),
    check("puluc search", puluc_search, 14213082993413055882),
    check("puluc solution", puluc_value, 4602757649740595200),
    check("dames solution", dames_wins, 43_914),
    check("puluc session", puluc_session, 17504386721979729497),
];

/// Returns the usual start of Chinese checkers.
fn dames(players: usize, jumps: Jumps) -> Option<dames_chinoises::Position> {
    let rules = dames_chinoises::Rules::default().with_jumps(jumps);
    dames_chinoises::Position::start(players, rules).ok()
}

/// Returns the start of Chinese checkers for one player.
fn solitaire() -> Option<dames_chinoises::Position> {
    let seats = "A".parse().ok()?;
    dames_chinoises::Position::start_with(seats, Colour::A, dames_chinoises::Rules::default()).ok()
}

/// Returns the start of Puluc with this number of pieces for each side.
fn puluc(pieces: u8) -> Option<puluc::Position> {
    let rules = puluc::Rules::default().with_pieces(pieces).ok()?;
    Some(puluc::Position::start(rules))
}

/// Returns the position after this number of seeded random moves.
fn played<G: Game>(mut position: G, moves: u32) -> G {
    random::playout(&mut position, moves, &mut Xoshiro256PlusPlus::seed_from_u64(1));
    position
}

/// Returns one number that changes if a search gives another move, score or depth.
fn search_digest(after_best_move: impl StableHash, score: i32, depth: u32) -> u64 {
    after_best_move.stable_hash() ^ u64::from(score as u32) ^ (u64::from(depth) << 32)
}

/// Searches a position from the middle of a game of Chinese checkers.
fn dames_search(start: dames_chinoises::Position) -> Option<u64> {
    let mut position = played(start, 60);
    let limits = Limits::nodes(5000).with_seed(1);
    let report = dames_engine::Engine::new().search(&position, limits).ok()?;
    position.play(report.best).ok()?;
    Some(search_digest(position, report.score, report.depth))
}

/// Searches a position from the middle of a game of Puluc.
fn puluc_search() -> Option<u64> {
    let mut position = played(puluc(5)?, 10);
    position.throw(2).ok()?;
    let report = puluc_engine::Engine::new().search(&position, Limits::nodes(5000)).ok()?;
    position.play(report.best).ok()?;
    Some(search_digest(position, report.score, report.depth))
}

/// Solves Puluc with three pieces, and returns the bits of the first player's chance to win.
fn puluc_value() -> Option<u64> {
    let start = puluc(3)?;
    let solution = puluc_engine::Solver::new(start.rules()).solve().ok()?;
    solution.value(&start).ok().map(f64::to_bits)
}

/// Solves `diamond-5` with two pegs each, and returns the number of positions that the mover wins.
fn dames_wins() -> Option<u64> {
    let pegs = [
        (Hole::E7, Colour::A),
        (Hole::F6, Colour::A),
        (Hole::M7, Colour::D),
        (Hole::L6, Colour::D),
    ];
    let rules = "board=diamond-5 ending=goal-filled".parse().ok()?;
    let puzzle = dames_chinoises::Position::from_pegs(pegs, Colour::A, rules).ok()?;
    let solution = dames_engine::Solver::for_position(&puzzle).ok()?.solve().ok()?;
    Some(solution.census().wins)
}

/// Lets two computers begin a game in a session, and returns the hash of the position that they
/// reach. This shows that one seed gives the same dice everywhere.
fn puluc_session() -> Option<u64> {
    let mut session = Session::new(puluc(5)?, 1);
    session.set_seat(puluc::Colour::Red, Seat::Computer(Level::Medium));
    for _ in 0..30 {
        session.advance().ok()?;
    }
    Some(session.puluc()?.history().position().stable_hash())
}

#[test]
fn this_platform_gives_the_pinned_results() {
    let found = CHECKS.map(|check| (check.name, (check.compute)()));
    let expected = CHECKS.map(|check| (check.name, Some(check.expected)));
    assert_eq!(found, expected);
}
