//! The levels, measured by how much chance to win they give away.

use std::sync::Mutex;

use puluc::game_core::random;
use puluc::{Action, Colour, Move, Position, Rules};
use puluc_engine::{
    Analysis, Analyst, Engine, Level, Limits, Query, SearchError, Solver, Yardstick,
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::chance_after;

#[test]
fn each_level_gives_away_less_than_the_last_and_the_top_one_nothing() {
    let rules: Rules = "pieces=4".parse().unwrap();
    let solution = Solver::new(rules).solve().unwrap();
    let mut engine = Engine::new();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut given_away = vec![0.0; Level::ALL.len()];
    for seed in 0..4000 {
        let mut position = Position::start(rules);
        random::playout(&mut position, seed % 30, &mut rng);
        if position.roll(&mut rng).is_err() {
            continue;
        }
        let (_, best_chance) = solution.move_values(&position).unwrap()[0];
        for (total, &level) in given_away.iter_mut().zip(Level::ALL) {
            let chosen = engine.choose(&position, level, seed.into()).unwrap();
            *total += best_chance - chance_after(&solution, &position, chosen.into());
        }
    }
    assert!(given_away.is_sorted_by(|weaker, stronger| *weaker > 1.2 * stronger), "{given_away:?}");
    assert_eq!(given_away[4], 0.0);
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

#[test]
fn analysis_is_exact_where_it_may_solve_and_otherwise_reports_each_depth() {
    let rules: Rules = "pieces=3".parse().unwrap();
    let solution = Solver::new(rules).solve().unwrap();
    let mut engine = Engine::new();
    let start = Position::start(rules);
    let chances = engine.chances(&start, Limits::nodes(1)).unwrap();
    let gap = chances.of(Colour::Red).unwrap() - solution.value(&start).unwrap();
    assert!(chances.is_exact());
    assert!(gap.abs() < 1e-5);

    let position = Position::parse("2/R/-/-/-/-/B/-/-/-/2 R 2", rules).unwrap();
    let moves: [Action; 1] = [Move::new(1, 3).into()];
    let depths = Mutex::new(Vec::new());
    let listen = |so_far: &Analysis<Action>| depths.lock().unwrap().push(so_far.depth);
    let query = Query::new(Limits::depth(3)).among(&moves).with_lines(5).with_updates(&listen);
    for (query, is_exact) in [(query.without_solving(), false), (query, true)] {
        let analysis = engine.analyse_with(&position, query).unwrap();
        assert_eq!(analysis.candidates.len(), 1);
        assert_eq!(analysis.candidates[0].first, moves[0]);
        assert_eq!(analysis.chances().is_exact(), is_exact);
    }
    // The search reports depths 2 and 3 and then its answer. The solution reports only its answer.
    assert_eq!(depths.into_inner().unwrap(), [2, 3, 3, 0]);
}

#[test]
fn a_limit_that_is_added_to_a_level_holds() {
    let position = Position::parse("4/R/-/-/-/-/B/-/-/-/4 R 2", Rules::default()).unwrap();
    let report = Engine::new().search(&position, Limits::level(Level::Expert).with_nodes(1000));
    // A solution would have spent no nodes.
    assert_eq!(report.unwrap().nodes, 1000);
}

#[test]
fn an_estimate_is_marked_as_one_and_is_near_the_true_chance() {
    let rules: Rules = "track=11".parse().unwrap();
    let position = Position::parse("1/-/R/-/-/-/-/-/-/-/-/-/5 R 1", rules).unwrap();
    let best = Engine::new().analyse(&position, 1, Limits::nodes(5000)).unwrap().remove(0);
    // The solution, which is too large for a test, gives 3.4%.
    assert!(!best.chances.is_exact() && (best.chance - 0.034).abs() < 0.03, "{best:?}");
}
