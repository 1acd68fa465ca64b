//! The solver against known values and against plain value iteration.

use std::collections::HashMap;
use std::ops::ControlFlow;

use game_core::random;
use puluc::{Colour, Pile, Position, Rules};
use puluc_engine::{LookupError, Solution, SolveError, Solver};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

/// Every valid position before the throw, whether or not play can reach it.
fn all_positions(rules: Rules) -> Vec<Position> {
    let counts = || 0..=rules.pieces();
    let pairs = || counts().flat_map(|first| counts().map(move |second| [first, second]));
    let piles: Vec<Pile> = pairs()
        .flat_map(|[own, others]| Colour::ALL.map(|c| Pile::new(c, own, others)))
        .flatten()
        .collect();
    let mut tracks: Vec<Vec<(u8, Pile)>> = vec![vec![]];
    for square in 1..=rules.track() {
        let longer = tracks
            .iter()
            .flat_map(|track| piles.iter().map(|&pile| [track, &[(square, pile)][..]].concat()));
        let fitting: Vec<_> = longer
            .filter(|track| {
                Position::from_pieces([0, 0], track.clone(), Colour::Red, rules).is_ok()
            })
            .collect();
        tracks.extend(fitting);
    }
    let set_ups = tracks.iter().flat_map(|track| {
        pairs().map(|waiting| Position::from_pieces(waiting, track.clone(), Colour::Red, rules))
    });
    set_ups
        .flatten()
        .flat_map(|position| Colour::ALL.map(|mover| position.with_mover(mover)))
        .flat_map(|position| {
            [position, position.at_last_throw()].into_iter().take(rules.throws().into())
        })
        .collect()
}

fn value_iteration(positions: &[Position]) -> Vec<f64> {
    let places: HashMap<Position, usize> = positions.iter().copied().zip(0..).collect();
    let throws = |position: &Position| -> Vec<(f64, Vec<usize>)> {
        let scores = position.rules().dice().scores().filter(|_| !position.is_over());
        let children = |(score, weight)| {
            let mut thrown = *position;
            thrown.throw(score).unwrap();
            let child = |chosen| {
                let mut child = thrown;
                child.play(chosen).unwrap();
                places[&child]
            };
            (f64::from(weight) / 16.0, thrown.legal_moves().iter().map(child).collect())
        };
        scores.map(children).collect()
    };
    let graph: Vec<_> = positions.iter().map(throws).collect();
    let mut values: Vec<f64> =
        positions.iter().map(|p| f64::from(p.winner() == Some(p.side_to_play()))).collect();
    for _ in 0..300 {
        for (place, throws) in graph.iter().enumerate().filter(|(_, throws)| !throws.is_empty()) {
            let best = |children: &[usize]| {
                let own = |child: usize| {
                    if positions[place].throws_again() {
                        values[child]
                    } else {
                        1.0 - values[child]
                    }
                };
                children.iter().map(|&child| own(child)).fold(0.0, f64::max)
            };
            values[place] = throws.iter().map(|(chance, children)| chance * best(children)).sum();
        }
    }
    values
}

#[test]
fn every_valid_position_has_the_value_of_plain_iteration() {
    let cases = [
        "track=5 pieces=4",
        "track=6 pieces=3 stacks=homeward",
        "track=5 pieces=3 dice=25,3,1,3,7",
        "track=13 pieces=2",
        "track=6 pieces=3 throws=2",
        "track=5 pieces=3 throws=2 stacks=homeward",
    ];
    for rules in cases.map(rules) {
        let (positions, mut total) = (all_positions(rules), 0);
        let solution = Solver::new(rules).solve_with(|progress| {
            total = progress.total;
            ControlFlow::Continue(())
        });
        assert_eq!(
            2 * total * u64::from(rules.throws()),
            positions.iter().filter(|position| !position.is_over()).count() as u64
        );
        for (position, expected) in positions.iter().zip(value_iteration(&positions)) {
            let value = solution.as_ref().unwrap().value(position).unwrap();
            assert!((value - expected).abs() < 2e-7, "{position:?}: {value}, not {expected}");
        }
    }
}

#[test]
fn the_first_mover_has_the_known_edge() {
    let known = [
        ("pieces=1", 0.5050262269),
        ("pieces=2", 0.5045901058),
        ("pieces=3", 0.5087519504),
        ("pieces=4", 0.5130454245),
        ("pieces=5", 0.5142951578),
        ("stacks=homeward", 0.5035117399),
        ("pieces=4 throws=2", 0.5247790091),
        ("pieces=4 throws=2 stacks=homeward", 0.5107771745),
    ];
    for (text, expected) in known {
        let value =
            Solver::new(rules(text)).solve().unwrap().value(&Position::start(rules(text))).unwrap();
        assert!((value - expected).abs() < 1e-7, "{text}: {value}");
    }
}

fn assert_throws_average_to_the_value(solution: &Solution, position: &Position) {
    let after = |(score, weight)| {
        let mut thrown = *position;
        thrown.throw(score).unwrap();
        assert_eq!(solution.move_values(&thrown).unwrap().len(), thrown.count_moves());
        f64::from(weight) / 16.0 * solution.value(&thrown).unwrap()
    };
    let mean: f64 = position.rules().dice().scores().map(after).sum();
    assert!((mean - solution.value(position).unwrap()).abs() < 1e-7, "{position:?}");
}

#[test]
fn values_agree_with_the_next_turn_with_many_pieces_and_on_the_longest_track() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for rules in ["track=6 pieces=6", "track=5 pieces=7 stacks=homeward", "track=25 pieces=2"] {
        let solution = Solver::new(rules.parse().unwrap()).solve().unwrap();
        for _ in 0..200 {
            let mut position = Position::start(solution.rules());
            while !position.is_over() {
                assert_throws_average_to_the_value(&solution, &position);
                random::playout(&mut position, 1, &mut rng);
            }
        }
    }
}

#[test]
fn values_after_the_throw_average_to_the_value_before_on_any_number_of_threads() {
    let rules = rules("pieces=3");
    let [alone, shared] =
        [1, 5].map(|threads| Solver::new(rules).with_threads(threads).solve().unwrap());
    for position in all_positions(rules).iter().filter(|position| !position.is_over()).step_by(7) {
        assert_throws_average_to_the_value(&shared, position);
        assert_eq!(alone.value(position), shared.value(position));
    }
    assert!(matches!(
        alone.value(&Position::start(Rules::default())),
        Err(LookupError::OtherRules { .. })
    ));
}

#[test]
fn progress_rises_to_the_total_and_a_break_cancels() {
    for threads in [1, 3] {
        let (solver, mut reports) =
            (Solver::new(rules("pieces=3")).with_threads(threads), Vec::new());
        let record = |progress| {
            reports.push(progress);
            ControlFlow::Continue(())
        };
        solver.solve_with(record).unwrap();
        assert!(reports.is_sorted_by_key(|progress| progress.solved));
        assert_eq!((reports[0].solved, reports.last().unwrap().solved), (0, reports[0].total));
        let stop_soon = |progress: puluc_engine::Progress| {
            if progress.solved > 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        assert_eq!(solver.solve_with(stop_soon).unwrap_err(), SolveError::Cancelled);
    }
}

#[test]
fn a_long_job_can_be_cancelled_before_it_ends() {
    // Left alone, this sweeps one group for a second, and then finds it endless.
    let slow = Solver::new(rules("track=21 pieces=2 stacks=homeward dice=16,12,12,25,5"));
    for threads in [1, 3] {
        let (mut last, mut repeats) = (0, 0);
        let stop_when_stuck = |progress: puluc_engine::Progress| {
            repeats = if progress.solved == last { repeats + 1 } else { 0 };
            last = progress.solved;
            if repeats == 10 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let stopped = slow.with_threads(threads).solve_with(stop_when_stuck);
        assert_eq!(stopped.unwrap_err(), SolveError::Cancelled);
    }
}

#[test]
fn rules_that_are_too_large_or_endless_are_refused() {
    let small = Solver::new(rules("pieces=2"));
    let (needed, limit) = (small.memory_needed(), small.memory_needed() as u64 - 1);
    assert_eq!(
        small.with_memory_limit(limit).solve().unwrap_err(),
        SolveError::TooLarge { needed, limit }
    );
    assert!(small.with_memory_limit(limit + 1).solve().is_ok());
    let largest = Solver::new(rules("track=25 pieces=10"));
    assert!(
        matches!(largest.solve(), Err(SolveError::TooLarge { needed, .. }) if needed > 1 << 50)
    );
    assert_eq!(largest.with_memory_limit(u64::MAX).solve().unwrap_err(), SolveError::OutOfMemory);
    // Red keeps to the even squares and Blue to the odd ones.
    assert_eq!(
        Solver::new(rules("track=10 pieces=1 dice=2,2,2,4,4")).solve().unwrap_err(),
        SolveError::Endless
    );
}
