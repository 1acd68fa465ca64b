//! Compares the alpha-beta search with a plain search of every advance.
//!
//! A *retreat* is a move that goes back a row or more and away from the goal, and an *advance* is
//! any other move.

use alloc::vec::Vec;

use dames_chinoises::{Move, Position};
use game_core::{Game, random};
use game_search::{Budget, Limits, Table};

use super::frame::seen_from_earlier;
use super::pruning::Pruning;
use super::tables::pack;
use super::{Claims, Duel, RootMoves};
use crate::evaluation::{Evaluation, HOME, ScoredMoves, Task};

/// Returns the mover's score after a move. It shares no accumulator, table or window with the real
/// search.
fn minimax(evaluation: &Evaluation, position: &Position, played: Move, depth: u32) -> i32 {
    let mover = position.side_to_play();
    let child = position.after(played);
    if child.place(mover).is_some() {
        return HOME;
    }
    if child.is_over() {
        return -HOME;
    }
    let mut replies = ScoredMoves::default();
    replies.list_advances(&child).score_lead(evaluation, &child);
    let scores = replies.iter().map(|reply| match depth {
        2 => reply.score,
        _ => minimax(evaluation, &child, reply.played, depth - 1),
    });
    seen_from_earlier(-scores.max().unwrap(), 1)
}

/// Returns the positions from the opening to the last move of a small game.
fn positions(rules: &str) -> Vec<Position> {
    let mut position = Position::start(2, rules.parse().unwrap()).unwrap();
    let mut rng = random::seeded(&position, 1);
    random::playout(&mut position, 4, &mut rng);
    let mut engine = crate::Engine::new();
    let mut positions = Vec::new();
    while position.winner().is_none() {
        positions.push(position);
        position.play(engine.search(&position, Limits::nodes(50)).unwrap().best).unwrap();
    }
    positions
}

/// Returns the scores of the `wanted` best moves, as each thread finds them.
fn searched(position: &Position, depth: u32, wanted: usize, threads: usize) -> Vec<Vec<i32>> {
    let evaluation = Evaluation::shipped(Task::Duel, position);
    let moves: Vec<Move> = position.legal_moves().into_iter().collect();
    let table = Table::new(1 << 18);
    let claims = Claims::default();
    Budget::start(Limits::depth(depth).with_threads(threads)).share(|_, budget| {
        let mut duel = Duel::new(&evaluation, &table, budget, &claims);
        duel.pruning = Pruning::Nothing;
        let root = RootMoves { moves: &moves, wanted, seed: 0 };
        let found = duel.deepen(position, position.side_to_play().opposite(), root, |_| {});
        found.variations.iter().map(|variation| variation.score).collect()
    })
}

/// Returns the scores of the `wanted` best moves, by [`minimax`].
fn exhaustive(position: &Position, depth: u32, wanted: usize) -> Vec<i32> {
    let evaluation = Evaluation::shipped(Task::Duel, position);
    let moves = position.legal_moves().into_iter();
    let mut scores: Vec<i32> =
        moves.map(|first| minimax(&evaluation, position, first, depth)).collect();
    scores.sort_by_key(|&score| -score);
    scores.truncate(wanted);
    scores
}

#[test]
fn without_pruning_it_finds_the_scores_of_an_exhaustive_search() {
    for rules in ["board=star-37 ending=goal-filled", "board=diamond-5 jumps=symmetry"] {
        for position in positions(rules) {
            for (depth, wanted) in [(2, 1), (3, 3), (4, 2)] {
                let expected = exhaustive(&position, depth, wanted);
                assert_eq!(searched(&position, depth, wanted, 1), [expected], "{position}");
            }
        }
    }
}

#[test]
fn threads_that_share_out_the_moves_lose_none() {
    for position in positions("board=diamond-5") {
        let expected = exhaustive(&position, 4, 1);
        for found in searched(&position, 4, 1, 2) {
            assert_eq!(found, expected, "{position}");
        }
    }
}

#[test]
fn a_move_that_another_thread_has_claimed_is_still_searched() {
    for position in positions("board=diamond-5").into_iter().take(6) {
        let evaluation = Evaluation::shipped(Task::Duel, &position);
        let moves: Vec<Move> = position.legal_moves().into_iter().collect();
        let table = Table::new(1 << 18);
        let claims = Claims::default();
        let key = |&first: &Move| position.stable_hash() ^ u64::from(pack(first));
        let held: Vec<_> = moves.iter().map(|first| claims.claim(key(first))).collect();
        let mut budget = Budget::start(Limits::depth(4));
        let mut duel = Duel::new(&evaluation, &table, &mut budget, &claims);
        duel.pruning = Pruning::Nothing;
        let root = RootMoves { moves: &moves, wanted: 2, seed: 0 };
        let found = duel.deepen(&position, position.side_to_play().opposite(), root, |_| {});
        let scores: Vec<i32> = found.variations.iter().map(|variation| variation.score).collect();
        assert_eq!(scores, exhaustive(&position, 4, 2), "{position}");
        drop(held);
    }
}
