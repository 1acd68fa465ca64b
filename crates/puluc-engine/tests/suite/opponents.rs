//! The levels, measured by how much chance to win they give away.

use puluc::game_core::random;
use puluc::{Move, Position, Rules};
use puluc_engine::{Engine, Level, Limits, SearchError, Solver, Yardstick};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

#[test]
fn each_level_gives_away_less_than_the_last_and_the_top_one_nothing() {
    let rules: Rules = "pieces=4".parse().unwrap();
    let (solution, mut engine) = (Solver::new(rules).solve().unwrap(), Engine::new());
    let (mut rng, mut lost) = (Xoshiro256PlusPlus::seed_from_u64(1), vec![0.0; Level::ALL.len()]);
    for seed in 0..4000 {
        let mut position = Position::start(rules);
        random::playout(&mut position, seed % 30, &mut rng);
        if position.roll(&mut rng).is_ok() {
            let values = solution.move_values(&position).unwrap();
            for (lost, &level) in lost.iter_mut().zip(Level::ALL) {
                let chosen = engine.choose(&position, level, seed.into()).unwrap();
                *lost += values[0].1
                    - values.iter().find(|(candidate, _)| *candidate == chosen).unwrap().1;
            }
        }
    }
    assert!(
        lost.is_sorted_by(|weaker, stronger| *weaker > 1.3 * stronger) && lost[4] == 0.0,
        "{lost:?}"
    );
}

#[test]
fn rules_too_large_to_solve_are_searched() {
    let rules: Rules = "track=20 pieces=10".parse().unwrap();
    let position =
        Position::parse("1/R/-/-/-/-/-/-/R/-/B/-/-/-/-/-/-/-/-/-/-/0 R 2", rules).unwrap();
    let mut engine = Engine::new();
    assert!(engine.solution(rules).is_none());
    assert_eq!(engine.choose(&position, Level::Expert, 0), Ok(Move::new(8, 10)));
    assert_eq!(Yardstick::Capture.choose(&position, 0), Ok(Move::new(8, 10)));
    assert_eq!(
        engine.search(&Position::start(rules), Limits::depth(1)),
        Err(SearchError::NotThrown)
    );
}
