//! Tests the tree search and self-play. The engines' tests compare them with exact values.

use game_search::game_core::{CompactEncoding, Game};
use game_search::{
    Batch, Decision, EncodedPositions, Logits, SearchError, SelfPlay, TreeError, TreeSearch,
    TreeSettings,
};
use puluc::{Action, Position, Rules};

/// The number of different actions in Puluc on the usual track.
const ACTION_SPACE: usize = 11;

/// Returns some varied positions to search.
fn roots(count: usize) -> Vec<Position> {
    let batch = Batch::new(Position::start(Rules::default()), count, 3).unwrap().with_opening(20);
    batch.positions().copied().collect()
}

/// Returns an arbitrary logit for each index of an action.
fn logit_of(action: u16) -> f32 {
    f32::from(action % 3) - 1.0
}

/// An arbitrary model, whose answers depend on each leaf alone.
fn model(leaves: &EncodedPositions<Position>) -> (Vec<f32>, Vec<f32>) {
    let logits = leaves.all_actions().iter().copied().map(logit_of).collect();
    let value = |position: &Position| (position.stable_hash() % 101) as f32 / 100.0 - 0.5;
    (logits, leaves.positions().iter().map(value).collect())
}

fn decide(roots: &[Position], settings: TreeSettings) -> Vec<Decision<Action>> {
    TreeSearch::new(settings, 1).unwrap().run(roots, model).unwrap().to_vec()
}

#[test]
fn a_search_in_a_batch_gives_what_it_gives_alone() {
    let roots = roots(20);
    let settings = TreeSettings::new(40).with_noise(0.0);
    for (root, decision) in roots.iter().zip(decide(&roots, settings)) {
        assert_eq!(decide(&[*root], settings), std::slice::from_ref(&decision));
        assert!(root.actions().any(|action| action == decision.action));
        assert_eq!(root.compact_action_at(decision.index), Some(decision.action));
        assert!((decision.policy.iter().sum::<f32>() - 1.0).abs() < 1e-5);
        assert_eq!(decision.values[0], -decision.values[1]);
    }
    assert!(decide(&[], settings).is_empty());
}

#[test]
fn every_layout_of_an_answer_gives_the_same_search() {
    let roots = roots(20);
    let mut search = TreeSearch::new(TreeSettings::new(20), 1).unwrap();
    search.start(&roots).unwrap();
    while let Some(leaves) = search.leaves() {
        let row: Vec<f32> = (0..ACTION_SPACE as u16).map(logit_of).collect();
        let dense = row.repeat(leaves.len());
        let (_, movers_values) = model(leaves);
        let both: Vec<f32> = movers_values.into_iter().flat_map(|own| [own, -own]).collect();
        search.submit(Logits::Dense(&dense), &both).unwrap();
    }
    assert_eq!(search.decisions(), decide(&roots, TreeSettings::new(20)));
}

#[test]
fn with_no_simulations_the_move_is_a_sample_of_the_models_policy() {
    let root = Position::parse("3/R/R/-/-/-/-/-/-/-/5 R 3", Rules::default()).unwrap();
    let decisions = decide(&[root; 4000], TreeSettings::new(0));
    let total: f32 = (0..3).map(|action| logit_of(action).exp()).sum();
    for action in 0..3 {
        let prior = logit_of(action).exp() / total;
        let chosen = decisions.iter().filter(|decision| decision.index == action).count();
        assert!((chosen as f32 / 4000.0 - prior).abs() < 0.025, "{action}: {chosen}");
        assert!((decisions[0].policy[usize::from(action)] - prior).abs() < 1e-6);
    }
}

#[test]
fn a_bad_answer_names_its_fault_and_changes_nothing() {
    let roots = roots(5);
    let mut search = TreeSearch::new(TreeSettings::new(6), 1).unwrap();
    assert_eq!(search.submit(Logits::Legal(&[]), &[]), Err(TreeError::NothingAsked));
    search.start(&roots).unwrap();
    while let Some(leaves) = search.leaves() {
        let (logits, values) = model(leaves);
        let leaf = leaves.len() - 1;
        let first_logit = leaves.action_starts()[leaf];
        let mut refusal =
            |logits: Logits<'_>, values: &[f32]| search.submit(logits, values).unwrap_err();

        let expected = logits.len();
        let too_few = TreeError::LogitCount { expected, found: expected - 1 };
        assert_eq!(refusal(Logits::Legal(&logits[1..]), &values), too_few);
        assert!(matches!(refusal(Logits::Dense(&logits), &values), TreeError::LogitCount { .. }));
        let too_few = TreeError::ValueCount { leaves: leaf + 1, players: 2, found: leaf };
        assert_eq!(refusal(Logits::Legal(&logits), &values[1..]), too_few);

        for bad_number in [f32::NAN, f32::INFINITY] {
            let mut bad = logits.clone();
            bad[first_logit] = bad_number;
            assert_eq!(refusal(Logits::Legal(&bad), &values), TreeError::BadLogit { leaf });
            let mut bad = vec![0.0; ACTION_SPACE * values.len()];
            bad[ACTION_SPACE * leaf] = bad_number;
            assert_eq!(refusal(Logits::Dense(&bad), &values), TreeError::BadLogit { leaf });
            let mut bad = values.repeat(2);
            bad[2 * leaf + 1] = -bad_number;
            assert_eq!(refusal(Logits::Legal(&logits), &bad), TreeError::BadValue { leaf });
        }
        let unthrown = Position::start(Rules::default());
        let cause = SearchError::NotThrown;
        assert_eq!(search.start(&[roots[0], unthrown]), Err(TreeError::NoMove { root: 1, cause }));
        search.submit(Logits::Legal(&logits), &values).unwrap();
    }
    assert_eq!(search.decisions(), decide(&roots, TreeSettings::new(6)));
}

#[test]
fn extreme_numbers_still_give_a_policy_and_a_value() {
    let extremes = [f32::NEG_INFINITY, f32::MAX, f32::NEG_INFINITY, f32::MIN, 1e-44];
    let settings = TreeSettings::new(50).with_value_scale(1000.0);
    let mut search = TreeSearch::new(settings, 1).unwrap();
    let extreme_model = |leaves: &EncodedPositions<Position>| {
        let logits = extremes.into_iter().cycle().take(leaves.all_actions().len());
        let values = [f32::MAX, f32::MIN, 0.0].into_iter().cycle().take(leaves.len());
        (logits.collect(), values.collect())
    };
    for decision in search.run(&roots(50), extreme_model).unwrap() {
        assert!((decision.policy.iter().sum::<f32>() - 1.0).abs() < 1e-5, "{decision:?}");
        assert!((-1.0..=1.0).contains(&decision.value), "{decision:?}");
    }
}

#[test]
fn bad_settings_are_refused() {
    let usual = TreeSettings::new(8);
    let refusal = |settings| TreeSearch::<Position>::new(settings, 0).unwrap_err();
    for settings in [
        usual.with_candidates(0),
        usual.with_noise(f32::NAN),
        usual.with_discount(1.5),
        usual.with_value_scale(-1.0),
    ] {
        assert!(matches!(refusal(settings), TreeError::BadSetting { .. }));
    }
    assert_eq!(refusal(TreeSettings::new(u32::MAX)), TreeError::TooLarge);

    let start = Position::start(Rules::default());
    let longer = Position::start("track=11".parse().unwrap());
    let refusal = |starts: &[Position], games| SelfPlay::new(starts, games, usual, 0).unwrap_err();
    assert_eq!(refusal(&[start], usize::MAX), TreeError::TooLarge);
    assert_eq!(refusal(&[start, longer], 1), TreeError::OtherEncoding);
    assert!(matches!(refusal(&[], 1), TreeError::BadSetting { name: "starts", .. }));
    assert!(matches!(refusal(&[start], 0), TreeError::BadSetting { name: "games", .. }));
}

#[test]
fn self_play_pairs_each_position_with_its_movers_discounted_return() {
    let start = Position::start("pieces=2".parse().unwrap());
    let settings = TreeSettings::new(8).with_discount(0.5);
    let mut play = SelfPlay::new(&[start], 1, settings, 1).unwrap().with_move_limit(14);
    let mut truncated_games = 0;
    for _ in 0..40 {
        while play.sample_count() == 0 {
            let (logits, values) = model(play.leaves());
            play.submit(Logits::Legal(&logits), &values).unwrap();
        }
        let samples = play.take_samples();
        let positions = samples.positions.positions();
        assert_eq!(samples.games, 1);
        assert_eq!(samples.truncated, vec![samples.truncated_games == 1; positions.len()]);
        truncated_games += samples.truncated_games;
        if samples.truncated_games == 1 {
            assert_eq!(samples.returns, [0.0; 2 * 14]);
            continue;
        }

        // A game of Puluc ends by the winner's move.
        let winner = positions.last().unwrap().mover();
        let mut discounted = 1.0;
        for (position, returns) in positions.iter().zip(samples.returns.chunks(2)).rev() {
            discounted *= 0.5;
            let own = if position.mover() == winner { discounted } else { -discounted };
            assert_eq!(returns, [own, -own]);
        }
    }
    assert!((5..35).contains(&truncated_games), "{truncated_games}");
}
