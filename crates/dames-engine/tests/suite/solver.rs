//! The solver against plain value iteration on the smallest games, and against known results.

use std::collections::HashMap;
use std::ops::ControlFlow;

use dames_chinoises::game_core::Game;
use dames_chinoises::{Colour, Hole, Position, Rules};
use dames_engine::{Engine, Level, Limits, LookupError, Progress, SolveError, Solver, Value};

use crate::start;

/// Returns every position that has these numbers of pegs of A and of D, with either to move.
fn all_positions(rules: Rules, pegs: [usize; 2]) -> Vec<Position> {
    let colours_of_pegs = [vec![Colour::A; pegs[0]], vec![Colour::D; pegs[1]]].concat();
    let mut placings: Vec<Vec<(Hole, Colour)>> = vec![vec![]];
    for colour in colours_of_pegs {
        let mut longer_placings = Vec::new();
        for placing in &placings {
            for hole in rules.board().holes().iter() {
                // A colour's pegs are added in the order of their holes, so no placing comes twice.
                let fits =
                    placing.iter().all(
                        |&(taken, owner)| {
                            if owner == colour { taken < hole } else { taken != hole }
                        },
                    );
                if fits {
                    longer_placings.push([&placing[..], &[(hole, colour)]].concat());
                }
            }
        }
        placings = longer_placings;
    }

    let mut positions = Vec::new();
    for placing in placings {
        for mover in [Colour::A, Colour::D] {
            positions.extend(Position::from_pegs(placing.clone(), mover, rules));
        }
    }
    positions
}

/// Who wins a position with best play, and in how many of its own moves.
#[derive(Clone, Copy, PartialEq)]
struct Win {
    winner: Colour,
    moves: u32,
}

/// Where a move leads.
enum Child {
    WonBy(Colour),
    /// The game goes on in the position that has this index.
    Position(usize),
}

/// Returns where each move of a position leads. There are no moves once a player has finished.
fn children_of(position: &Position, indexes: &HashMap<u64, usize>) -> Vec<Child> {
    if position.seats().iter().any(|seat| position.place(seat).is_some()) {
        return Vec::new();
    }
    let mut children = Vec::new();
    for action in position.actions() {
        let child = position.after(action);
        children.push(match child.winner() {
            Some(winner) => Child::WonBy(winner),
            None => Child::Position(indexes[&child.stable_hash()]),
        });
    }
    children
}

/// Returns who wins each position, or `None` for a draw, by the plainest method.
fn plain_iteration(positions: &[Position]) -> Vec<Option<Win>> {
    let indexes: HashMap<u64, usize> =
        positions.iter().map(Position::stable_hash).zip(0..).collect();
    let graph: Vec<Vec<Child>> =
        positions.iter().map(|position| children_of(position, &indexes)).collect();
    let mut results: Vec<Option<Win>> = positions
        .iter()
        .map(|position| position.winner().map(|winner| Win { winner, moves: 0 }))
        .collect();

    for round in 1.. {
        let before_round = results.clone();
        for finds_wins in [true, false] {
            let known = results.clone();
            let winner_of = |child: &Child| match *child {
                Child::WonBy(winner) => Some(winner),
                Child::Position(index) => known[index].map(|win| win.winner),
            };
            for (index, children) in graph.iter().enumerate() {
                if known[index].is_some() || children.is_empty() {
                    continue;
                }
                let mover = positions[index].side_to_play();
                let rival = mover.opposite();
                let mut winners = children.iter().map(winner_of);
                if finds_wins && winners.any(|winner| winner == Some(mover)) {
                    results[index] = Some(Win { winner: mover, moves: round });
                } else if !finds_wins && winners.all(|winner| winner == Some(rival)) {
                    results[index] = Some(Win { winner: rival, moves: round });
                }
            }
        }
        if results == before_round {
            break;
        }
    }
    results
}

#[test]
fn every_position_has_the_value_of_plain_iteration() {
    let cases = [
        ("board=diamond-5 ending=goal-filled", [2, 2]),
        ("board=diamond-5 jumps=symmetry goal-lock=yes", [3, 1]),
        ("board=star-37 jumps=unlimited no-resting=yes ending=first-home", [1, 2]),
        ("board=diamond-5 jumps=symmetry ending=goal-filled goal-lock=yes", [1, 3]),
        ("board=diamond-7 pegs=3 jumps=symmetry", [3, 0]),
        ("board=star-37 goal-lock=yes no-resting=yes", [3, 0]),
    ];
    for (text, pegs) in cases {
        let positions = all_positions(text.parse().unwrap(), pegs);
        let solution =
            Solver::for_position(&positions[0]).unwrap().with_threads(3).solve().unwrap();
        for (position, result) in positions.iter().zip(plain_iteration(&positions)) {
            let expected = match result {
                Some(win) if win.winner == position.side_to_play() => Value::Win(win.moves),
                Some(win) => Value::Loss(win.moves),
                None => Value::Draw,
            };
            assert_eq!(solution.value(position), Ok(expected), "{position:?}");
        }
    }
}

#[test]
fn the_census_of_diamond_7_is_the_published_one() {
    let rules = "board=diamond-7 pegs=3 ending=goal-filled".parse().unwrap();
    let census = Solver::new(rules).solve().unwrap().census();
    assert_eq!(census.wins, 157_657_604);
    assert_eq!(census.losses, 121_639_866);
    assert_eq!(census.draws, 90_430);
    assert_eq!(census.finished, 288_420);
}

#[test]
fn three_pegs_cross_the_diamonds_in_the_known_numbers_of_moves() {
    for (board, moves) in [("diamond-7", 17), ("diamond-9", 23)] {
        let position = start("A", &format!("board={board} pegs=3"));
        let solution = Solver::for_position(&position).unwrap().solve().unwrap();
        assert_eq!(solution.value(&position), Ok(Value::Win(moves)));
    }
}

#[test]
fn expert_finishes_a_won_game_in_no_more_moves_than_its_value() {
    let start = start("AD", "board=diamond-5 ending=goal-filled");
    let Ok(Value::Win(moves_to_win)) = Solver::new(start.rules()).solve().unwrap().value(&start)
    else {
        panic!("the first player wins")
    };
    let mut engine = Engine::new();
    assert_eq!(engine.analyse(&start, 1, Limits::level(Level::Expert)).unwrap()[0].chance, 1.0);
    for (&rival, seed) in Level::ALL.iter().zip(0..) {
        let mut position = start;
        for level in [Level::Expert, rival].repeat(moves_to_win as usize) {
            // There is no move to choose once the game is over.
            if let Ok(chosen) = engine.choose(&position, level, seed) {
                position = position.after(chosen);
            }
        }
        assert_eq!(position.winner(), Some(Colour::A));
    }
}

#[test]
fn it_refuses_what_it_cannot_solve_and_can_be_cancelled() {
    let small = Solver::new("board=diamond-5".parse().unwrap());
    let needed = small.memory_needed();
    let limit = needed as u64 - 1;
    assert_eq!(
        small.with_memory_limit(limit).solve().unwrap_err(),
        SolveError::TooLarge { needed, limit }
    );
    assert!(matches!(
        Solver::new("pegs=15".parse().unwrap()).solve(),
        Err(SolveError::TooLarge { .. })
    ));
    assert_eq!(
        Solver::for_position(&start("ACE", "board=star-37")).unwrap_err(),
        SolveError::Seats
    );
    assert_eq!(
        small.solve().unwrap().value(&start("A", "board=diamond-5")),
        Err(LookupError::OtherGame)
    );

    for solver in [small, Solver::for_position(&start("A", "board=diamond-9 pegs=3")).unwrap()] {
        let stop_soon = |progress: Progress| {
            if progress.solved > 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        assert_eq!(solver.solve_with(stop_soon).unwrap_err(), SolveError::Cancelled);
    }
}
