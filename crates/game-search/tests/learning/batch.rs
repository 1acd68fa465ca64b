//! Compares batches with the same games played one by one.

use game_search::game_core::{CompactEncoding, Encoding, Game};
use game_search::{Batch, BatchError, EncodedPositions};
use puluc::{Action, Position};

/// The bytes in an observation of Puluc on the usual track.
const OBSERVATION_LEN: usize = 35;

fn batch(games: usize) -> Batch<Position> {
    Batch::new(Position::start("pieces=2 throws=2".parse().unwrap()), games, 7)
        .unwrap()
        .with_move_limit(12)
}

/// Returns the last legal action of each game.
fn last_actions(batch: &Batch<Position>) -> Vec<u16> {
    (0..batch.len()).map(|game| *batch.actions(game).last().unwrap()).collect()
}

#[test]
fn each_game_follows_its_action_and_ends_with_a_result_or_truncated() {
    let mut batch = batch(1100);
    let mut finished = 0;
    let mut truncated = 0;
    for _ in 0..40 {
        let before = batch.clone();
        let actions = last_actions(&batch);
        batch.step(&actions).unwrap();
        for (game, observation) in batch.observations().chunks(OBSERVATION_LEN).enumerate() {
            let old = before.position(game).unwrap();
            let now = batch.position(game).unwrap();
            let mut expected = [0; OBSERVATION_LEN];
            now.write_compact(&mut expected).unwrap();
            assert_eq!(observation, expected);
            assert_eq!(
                now.compact_actions(&mut [0; Position::ACTION_ROOM]),
                Ok(batch.actions(game))
            );

            // The game has reached the position after its action, and after any throw.
            let episode = batch.episodes().find(|episode| episode.game == game);
            let played = old.after(old.compact_action_at(actions[game]).unwrap());
            let reached = episode.map_or(*now, |episode| episode.last);
            match reached.score() {
                Some(score) => assert_eq!(reached, played.after(Action::Throw(score))),
                None => assert_eq!(reached, played),
            }

            if let Some(episode) = episode {
                assert_eq!(episode.returns.is_some(), played.is_over());
                assert_eq!(now.piles().count(), 0);
                if played.is_over() {
                    finished += 1;
                } else {
                    truncated += 1;
                }
            }
        }
    }
    assert!(finished > 100 && truncated > 100, "{finished} and {truncated}");
}

#[test]
fn threads_change_nothing() {
    let [mut alone, mut shared] = [1, 3].map(|threads| batch(7000).with_threads(threads));
    for _ in 0..15 {
        let actions = last_actions(&alone);
        assert_eq!(alone.step(&actions), Ok(()));
        assert_eq!(shared.step(&actions), Ok(()));
        assert!(alone.observations() == shared.observations());
        assert!(alone.episodes().eq(shared.episodes()));
    }
}

#[test]
fn a_bad_step_names_the_game_and_changes_nothing() {
    let mut batch = batch(1100);
    for _ in 0..4 {
        batch.step(&last_actions(&batch)).unwrap();
    }
    let before = format!("{batch:?}");
    let actions = last_actions(&batch);
    let miscount = BatchError::ActionCount { games: 1100, found: 1099 };
    assert_eq!(batch.step(&actions[1..]), Err(miscount));

    // Many of these actions are legal in the neighbouring games, whose lists are next in memory.
    for game in 1000..1100 {
        for action in 0..12 {
            if !batch.actions(game).contains(&action) {
                let mut wrong = actions.clone();
                wrong[game] = action;
                assert_eq!(batch.step(&wrong), Err(BatchError::Illegal { game, action }));
            }
        }
    }
    assert_eq!(format!("{batch:?}"), before);
}

fn parse(text: &str) -> Position {
    Position::parse(text, "pieces=2 throws=2".parse().unwrap()).unwrap()
}

#[track_caller]
fn assert_arrays_match_positions(batch: &Batch<Position>) {
    let positions: Vec<Position> = batch.positions().copied().collect();
    let encoded = EncodedPositions::new(&positions).unwrap();
    assert_eq!(encoded.observations(), batch.observations());
    for game in 0..batch.len() {
        assert!(!batch.actions(game).is_empty());
        assert_eq!(encoded.actions(game), batch.actions(game));
    }
}

#[test]
fn a_reset_changes_one_game_and_restarts_its_count_of_moves() {
    let mut batch = batch(1100).with_move_limit(3);
    let two_moves = parse("1/-/R/-/-/-/-/-/-/-/2 R 1");
    for _ in 0..2 {
        batch.step(&last_actions(&batch)).unwrap();
    }
    let mut expected: Vec<Position> = batch.positions().copied().collect();
    // A batch is stored in parts of 1,024 games, and these games are at the ends of the parts.
    for game in [0, 1023, 1099] {
        batch.reset_to(game, two_moves).unwrap();
        expected[game] = two_moves;
    }
    batch.reset(1024).unwrap();
    expected[1024] = *batch.position(1024).unwrap();
    assert_eq!(expected[1024].piles().count(), 0);
    assert!(batch.positions().eq(&expected));
    assert_arrays_match_positions(&batch);

    batch.step(&last_actions(&batch)).unwrap();
    let ended: Vec<usize> = batch.episodes().map(|episode| episode.game).collect();
    let going_on: Vec<usize> = (0..1100).filter(|game| !ended.contains(game)).collect();
    assert_eq!(going_on, [0, 1023, 1024, 1099]);
}

#[test]
fn bad_starts_and_resets_are_refused_and_change_nothing() {
    let mut batch = batch(3);
    let before = format!("{batch:?}");
    let start = *batch.position(0).unwrap();
    let longer = Position::start("track=11".parse().unwrap());
    let over = Position::parse("0/-/-/Rb/-/-/-/-/-/-/0 B", "pieces=1".parse().unwrap()).unwrap();
    assert_eq!(batch.reset(3), Err(BatchError::NoSuchGame { game: 3, games: 3 }));
    assert_eq!(batch.reset_to(0, longer), Err(BatchError::OtherEncoding));
    assert_eq!(batch.reset_to(0, over), Err(BatchError::GameOver));
    assert_eq!(format!("{batch:?}"), before);

    let refusal = |starts: &[Position]| Batch::from_starts(starts, 1, 0).unwrap_err();
    assert_eq!(refusal(&[]), BatchError::NoStart);
    assert_eq!(refusal(&[start, longer]), BatchError::OtherEncoding);
    assert_eq!(refusal(&[start, over]), BatchError::GameOver);
    assert_eq!(EncodedPositions::new(&[start, longer]), Err(BatchError::OtherEncoding));
}

#[test]
fn openings_vary_the_starts_and_never_end_a_game() {
    let start = Position::start("pieces=1 track=5".parse().unwrap());
    let mut batch = Batch::new(start, 300, 1).unwrap().with_opening(30).with_move_limit(1);
    for _ in 0..3 {
        assert_arrays_match_positions(&batch);
        let mut distinct: Vec<String> = batch.positions().map(Position::to_string).collect();
        distinct.sort();
        distinct.dedup();
        assert!(distinct.len() > 50, "{}", distinct.len());
        batch.step(&last_actions(&batch)).unwrap();
    }
}

#[test]
fn a_slice_of_positions_is_encoded_as_each_is_alone() {
    let batch = batch(40).with_opening(10);
    let positions: Vec<Position> = batch.positions().copied().collect();
    let encoded = EncodedPositions::new(&positions).unwrap();
    let length = positions[0].observation_len();
    let mut planes = vec![f32::NAN; 40 * length];
    assert!(Position::write_observations(&positions, &mut planes[1..]).is_err());
    assert!(planes.iter().all(|cell| cell.is_nan()));
    Position::write_observations(&positions, &mut planes).unwrap();

    for (index, position) in positions.iter().enumerate() {
        let mut alone = vec![0.0; length];
        position.write_observation(&mut alone).unwrap();
        assert_eq!(planes[index * length..][..length], alone);
        assert_eq!(
            encoded.observation(index),
            &batch.observations()[index * OBSERVATION_LEN..][..OBSERVATION_LEN]
        );
        let indexes = position.actions().map(|action| position.compact_action_index(action));
        assert!(indexes.eq(encoded.actions(index).iter().copied().map(Some)));
    }
    assert!(encoded.actions(40).is_empty() && encoded.observation(usize::MAX).is_empty());
}

#[test]
fn the_grid_of_puluc_has_the_three_rows_of_its_observation() {
    let position = parse("1/-/R/-/-/-/-/-/-/-/2 R 1");
    assert_eq!(position.grid_shape(), [3, 11]);
    assert_eq!(position.grid_cell(13), Some([1, 2]));
    assert_eq!(position.grid_cell(33), None);
    assert_eq!(position.distinct_symmetries().count(), 1);
}
