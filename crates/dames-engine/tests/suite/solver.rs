//! The solver against plain value iteration on the smallest games, and against known results.

use std::collections::HashMap;
use std::ops::ControlFlow;

use dames_chinoises::game_core::Game;
use dames_chinoises::{Colour, Hole, Position, Rules};
use dames_engine::{Engine, Level, Limits, LookupError, SolveError, Solver, Value};

use crate::start;

/// Every placing of so many pegs of A and of D, with either to move.
fn all_positions(rules: Rules, pegs: [usize; 2]) -> Vec<Position> {
    let mut placings: Vec<Vec<(Hole, Colour)>> = vec![vec![]];
    for colour in [vec![Colour::A; pegs[0]], vec![Colour::D; pegs[1]]].concat() {
        let longer = |placing: &Vec<(Hole, Colour)>| {
            let fits = |hole: &Hole| {
                placing.iter().all(
                    |&(taken, owner)| if owner == colour { taken < *hole } else { taken != *hole },
                )
            };
            rules
                .board()
                .holes()
                .iter()
                .filter(fits)
                .map(|hole| [&placing[..], &[(hole, colour)]].concat())
                .collect::<Vec<_>>()
        };
        placings = placings.iter().flat_map(longer).collect();
    }
    placings
        .iter()
        .flat_map(|placing| {
            [Colour::A, Colour::D].map(|mover| Position::from_pegs(placing.clone(), mover, rules))
        })
        .flatten()
        .collect()
}

/// The winner of each position, and the number of its moves that it needs.
fn plain_iteration(positions: &[Position]) -> Vec<Option<(Colour, u32)>> {
    let places: HashMap<u64, usize> =
        positions.iter().map(Position::stable_hash).zip(0..).collect();
    let child =
        |child: Position| child.winner().map_or_else(|| Ok(places[&child.stable_hash()]), Err);
    let is_open =
        |position: &&Position| position.seats().iter().all(|seat| position.place(seat).is_none());
    let moves = |position: &Position| {
        position.actions().map(|played| child(position.after(played))).collect::<Vec<_>>()
    };
    let graph: Vec<_> = positions
        .iter()
        .map(|position| Some(position).filter(is_open).map(moves).unwrap_or_default())
        .collect();
    let mut values: Vec<_> =
        positions.iter().map(|position| position.winner().map(|winner| (winner, 0))).collect();
    for round in 1.. {
        let before = values.clone();
        for finds_wins in [true, false] {
            let known = values.clone();
            for (place, children) in graph
                .iter()
                .enumerate()
                .filter(|&(place, children)| known[place].is_none() && !children.is_empty())
            {
                let mover = positions[place].side_to_play();
                let mut winners = children.iter().map(|child| {
                    child.map_or_else(Some, |child| known[child].map(|value| value.0))
                });
                if finds_wins && winners.any(|winner| winner == Some(mover)) {
                    values[place] = Some((mover, round));
                } else if !finds_wins && winners.all(|winner| winner == Some(mover.opposite())) {
                    values[place] = Some((mover.opposite(), round));
                }
            }
        }
        if values == before {
            break;
        }
    }
    values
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
        for (position, expected) in positions.iter().zip(plain_iteration(&positions)) {
            let for_mover = |(winner, moves)| {
                if winner == position.side_to_play() {
                    Value::Win(moves)
                } else {
                    Value::Loss(moves)
                }
            };
            assert_eq!(
                solution.value(position),
                Ok(expected.map_or(Value::Draw, for_mover)),
                "{position:?}"
            );
        }
    }
}

#[test]
fn the_census_of_diamond_7_is_the_published_one() {
    let census = Solver::new("board=diamond-7 pegs=3 ending=goal-filled".parse().unwrap())
        .solve()
        .unwrap()
        .census();
    assert_eq!(
        [census.wins, census.losses, census.draws, census.finished],
        [157_657_604, 121_639_866, 90_430, 288_420]
    );
}

#[test]
fn three_pegs_cross_the_diamonds_in_the_known_numbers_of_moves() {
    for (board, moves) in [("diamond-7", 17), ("diamond-9", 23)] {
        let position = start("A", &format!("board={board} pegs=3"));
        assert_eq!(
            Solver::for_position(&position).unwrap().solve().unwrap().value(&position),
            Ok(Value::Win(moves))
        );
    }
}

#[test]
fn expert_finishes_a_won_game_in_no_more_moves_than_its_value() {
    let start = start("AD", "board=diamond-5 ending=goal-filled");
    let Ok(Value::Win(most)) = Solver::new(start.rules()).solve().unwrap().value(&start) else {
        panic!("the first player wins")
    };
    let mut engine = Engine::new();
    assert_eq!(engine.analyse(&start, 1, Limits::level(Level::Expert)).unwrap()[0].chance, 1.0);
    for (&rival, seed) in Level::ALL.iter().zip(0..) {
        let mut position = start;
        for level in [Level::Expert, rival].repeat(most as usize) {
            position = engine
                .choose(&position, level, seed)
                .map_or(position, |chosen| position.after(chosen));
        }
        assert_eq!(position.winner(), Some(Colour::A));
    }
}

#[test]
fn it_refuses_what_it_cannot_solve_and_can_be_cancelled() {
    let small = Solver::new("board=diamond-5".parse().unwrap());
    let (needed, limit) = (small.memory_needed(), small.memory_needed() as u64 - 1);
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
        let stop_soon = |progress: dames_engine::Progress| {
            if progress.solved > 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        assert_eq!(solver.solve_with(stop_soon).unwrap_err(), SolveError::Cancelled);
    }
}
