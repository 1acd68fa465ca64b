//! The solver against known values and against plain value iteration.

use std::collections::HashMap;
use std::ops::ControlFlow;

use game_core::random;
use puluc::{Colour, Dice, Pile, Position, Rules};
use puluc_engine::{LookupError, Progress, Solution, SolveError, Solver};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

/// Returns every pair of numbers of pieces.
fn all_counts(rules: Rules) -> impl Iterator<Item = [u8; 2]> {
    let counts = move || 0..=rules.pieces();
    counts().flat_map(move |first| counts().map(move |second| [first, second]))
}

/// Returns every way to put piles on the track, each as a list of squares with their piles.
fn all_tracks(rules: Rules) -> Vec<Vec<(u8, Pile)>> {
    let mut piles: Vec<Pile> = Vec::new();
    for [own, prisoners] in all_counts(rules) {
        for owner in Colour::ALL {
            piles.extend(Pile::new(owner, own, prisoners));
        }
    }

    let mut tracks: Vec<Vec<(u8, Pile)>> = vec![vec![]];
    for square in 1..=rules.track() {
        for shorter in tracks.clone() {
            for &pile in &piles {
                let mut track = shorter.clone();
                track.push((square, pile));
                if Position::from_pieces([0, 0], track.clone(), Colour::Red, rules).is_ok() {
                    tracks.push(track);
                }
            }
        }
    }
    tracks
}

/// Returns every valid position before a throw, whether or not play can reach it.
fn all_positions(rules: Rules) -> Vec<Position> {
    let mut positions = Vec::new();
    for track in all_tracks(rules) {
        for waiting in all_counts(rules) {
            let Ok(set_up) = Position::from_pieces(waiting, track.clone(), Colour::Red, rules)
            else {
                continue;
            };
            for mover in Colour::ALL {
                let position = set_up.with_mover(mover);
                positions.push(position);
                if rules.throws() == 2 {
                    positions.push(position.at_last_throw());
                }
            }
        }
    }
    positions
}

fn probability(weight: u32) -> f64 {
    f64::from(weight) / f64::from(Dice::TOTAL_WEIGHT)
}

/// One way that the dice can fall in a position.
struct Throw {
    probability: f64,
    /// The index of the position after each legal move.
    children: Vec<usize>,
}

/// Returns the throws of a position. There are none if the game is over.
fn throws_of(position: &Position, indexes: &HashMap<Position, usize>) -> Vec<Throw> {
    if position.is_over() {
        return Vec::new();
    }
    let mut throws = Vec::new();
    for (score, weight) in position.rules().dice().scores() {
        let mut thrown = *position;
        thrown.throw(score).unwrap();
        let mut children = Vec::new();
        for legal_move in thrown.legal_moves() {
            let mut child = thrown;
            child.play(legal_move).unwrap();
            children.push(indexes[&child]);
        }
        throws.push(Throw { probability: probability(weight), children });
    }
    throws
}

/// Returns the chance to win of the side to play in each position, by the plainest method.
fn value_iteration(positions: &[Position]) -> Vec<f64> {
    let indexes: HashMap<Position, usize> = positions.iter().copied().zip(0..).collect();
    let graph: Vec<Vec<Throw>> =
        positions.iter().map(|position| throws_of(position, &indexes)).collect();
    let has_won = |position: &Position| position.winner() == Some(position.side_to_play());
    let mut values: Vec<f64> =
        positions.iter().map(|position| f64::from(has_won(position))).collect();

    for _ in 0..300 {
        for (index, throws) in graph.iter().enumerate() {
            if throws.is_empty() {
                continue;
            }
            let throws_again = positions[index].throws_again();
            let mut mean = 0.0;
            for throw in throws {
                let mut best: f64 = 0.0;
                for &child in &throw.children {
                    best = best.max(if throws_again { values[child] } else { 1.0 - values[child] });
                }
                mean += throw.probability * best;
            }
            values[index] = mean;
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
        let positions = all_positions(rules);
        let mut total = 0;
        let note_total = |progress: Progress| {
            total = progress.total;
            ControlFlow::Continue(())
        };
        let solution = Solver::new(rules).solve_with(note_total).unwrap();

        // The total counts a position, its mirror image and all their throws as one.
        let unfinished = positions.iter().filter(|position| !position.is_over()).count();
        assert_eq!(2 * total * u64::from(rules.throws()), unfinished as u64);

        for (position, expected) in positions.iter().zip(value_iteration(&positions)) {
            let value = solution.value(position).unwrap();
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
        let rules = rules(text);
        let value = Solver::new(rules).solve().unwrap().value(&Position::start(rules)).unwrap();
        assert!((value - expected).abs() < 1e-7, "{text}: {value}");
    }
}

fn assert_throws_average_to_the_value(solution: &Solution, position: &Position) {
    let mut mean = 0.0;
    for (score, weight) in position.rules().dice().scores() {
        let mut thrown = *position;
        thrown.throw(score).unwrap();
        assert_eq!(solution.move_values(&thrown).unwrap().len(), thrown.count_moves());
        mean += probability(weight) * solution.value(&thrown).unwrap();
    }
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
        let solver = Solver::new(rules("pieces=3")).with_threads(threads);
        let mut reports = Vec::new();
        let record = |progress| {
            reports.push(progress);
            ControlFlow::Continue(())
        };
        solver.solve_with(record).unwrap();
        assert!(reports.is_sorted_by_key(|progress| progress.solved));
        assert_eq!(reports[0].solved, 0);
        assert_eq!(reports.last().unwrap().solved, reports[0].total);

        let stop_soon = |progress: Progress| {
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
        let mut last = 0;
        let mut repeats = 0;
        let stop_when_stuck = |progress: Progress| {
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
    let needed = small.memory_needed();
    let limit = needed as u64 - 1;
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

    // With these dice Red keeps to the even squares and Blue to the odd ones, so they never meet.
    assert_eq!(
        Solver::new(rules("track=10 pieces=1 dice=2,2,2,4,4")).solve().unwrap_err(),
        SolveError::Endless
    );
}
