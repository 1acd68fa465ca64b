//! The tree search of `game-search` against the exact solution.

use game_search::{Batch, EncodedPositions, TreeSearch, TreeSettings};
use puluc::{Action, Position};
use puluc_engine::{Solution, Solver};

use crate::chance_after;

/// A solved game, with some positions to test the search on.
struct TestSet {
    solution: Solution,
    /// Positions that have a choice of moves.
    roots: Vec<Position>,
}

/// How far the search is from the solution. Each is a mean over the roots, as a chance to win.
#[derive(Debug)]
struct Errors {
    /// What the chosen move gives away.
    move_loss: f64,
    /// What the improved policy gives away.
    policy_loss: f64,
    /// How far the search's value is from the exact one.
    value_error: f64,
}

impl TestSet {
    fn new(rules: &str) -> Self {
        let start = Position::start(rules.parse().unwrap());
        let batch = Batch::new(start, 400, 1).unwrap().with_opening(12);
        let roots = batch.positions().copied().filter(|root| root.legal_moves().len() > 1);
        let roots: Vec<Position> = roots.take(40).collect();
        assert_eq!(roots.len(), 40);
        Self { solution: Solver::new(start.rules()).solve().unwrap(), roots }
    }

    /// Searches every root with a model that finds all moves equally likely, and gives these
    /// values.
    fn errors(&self, simulations: u32, value: impl Fn(&Position) -> f32) -> Errors {
        let model = |leaves: &EncodedPositions<Position>| {
            (vec![0.0; leaves.all_actions().len()], leaves.positions().iter().map(&value).collect())
        };
        let mut search =
            TreeSearch::new(TreeSettings::new(simulations).with_noise(0.0), 1).unwrap();
        let mut errors = Errors { move_loss: 0.0, policy_loss: 0.0, value_error: 0.0 };
        let share = 1.0 / self.roots.len() as f64;
        for (root, decision) in self.roots.iter().zip(search.run(&self.roots, model).unwrap()) {
            let best = self.solution.value(root).unwrap();
            let loss = |action: Action| best - chance_after(&self.solution, root, action);
            errors.move_loss += share * loss(decision.action);
            for (legal, &probability) in root.legal_moves().into_iter().zip(&decision.policy) {
                errors.policy_loss += share * f64::from(probability) * loss(legal.into());
            }
            errors.value_error += share * (f64::from(decision.value + 1.0) / 2.0 - best).abs();
        }
        errors
    }
}

#[test]
fn with_exact_values_one_simulation_of_each_move_finds_the_best() {
    for rules in ["pieces=2", "pieces=2 track=7 throws=2"] {
        let test_set = TestSet::new(rules);
        let exact = |leaf: &Position| 2.0 * test_set.solution.value(leaf).unwrap() as f32 - 1.0;
        let errors = test_set.errors(2, exact);
        assert!(errors.move_loss < 1e-6 && errors.value_error < 0.002, "{rules}: {errors:?}");
        let errors = test_set.errors(200, exact);
        assert!(errors.move_loss < 0.001 && errors.value_error < 0.03, "{rules}: {errors:?}");
    }
}

#[test]
fn with_no_knowledge_the_search_nears_the_exact_values() {
    let test_set = TestSet::new("pieces=2 track=5");
    let [none, few, many] = [0, 100, 3000].map(|simulations| test_set.errors(simulations, |_| 0.0));
    assert!(few.policy_loss < none.policy_loss / 4.0, "{none:?} {few:?}");
    assert!(many.move_loss < 0.004 && many.policy_loss < 0.004, "{many:?}");
    assert!(many.value_error < few.value_error && many.value_error < 0.08, "{few:?} {many:?}");
}

/// With one piece a side every move is forced, so any error would come from the dice.
#[test]
fn throws_are_weighed_exactly_at_every_depth() {
    let start = Position::start("pieces=1 track=7 throws=2".parse().unwrap());
    let solution = Solver::new(start.rules()).solve().unwrap();
    let exact = |position: &Position| 2.0 * solution.value(position).unwrap() as f32 - 1.0;
    let model = |leaves: &EncodedPositions<Position>| {
        (vec![0.0; leaves.all_actions().len()], leaves.positions().iter().map(exact).collect())
    };
    let batch = Batch::new(start, 20, 1).unwrap().with_opening(6);
    let roots: Vec<Position> = batch.positions().copied().collect();
    for simulations in [1, 7, 300] {
        let mut search = TreeSearch::new(TreeSettings::new(simulations), 1).unwrap();
        for (root, decision) in roots.iter().zip(search.run(&roots, model).unwrap()) {
            assert!((decision.value - exact(root)).abs() < 1e-4, "{root}: {decision:?}");
        }
    }
}
