//! Batches against the same games played one by one.

use game_search::game_core::{CompactEncoding, Game};
use game_search::{Batch, BatchError};
use puluc::Position;

fn batch(games: usize) -> Batch<Position> {
    Batch::new(Position::start("pieces=2 throws=2".parse().unwrap()), games, 7)
        .unwrap()
        .with_move_limit(12)
}

fn last_actions(batch: &Batch<Position>) -> Vec<u16> {
    (0..batch.len()).map(|game| *batch.actions(game).last().unwrap()).collect()
}

#[test]
fn each_game_follows_its_action_and_ends_with_a_result_or_truncated() {
    let (mut batch, mut ends) = (batch(1100), [0; 2]);
    for _ in 0..40 {
        let (before, actions) = (batch.clone(), last_actions(&batch));
        batch.step(&actions).unwrap();
        for (game, observation) in batch.observations().chunks(35).enumerate() {
            let (old, now, mut expected) =
                (before.position(game).unwrap(), batch.position(game).unwrap(), [0; 35]);
            now.write_compact(&mut expected).unwrap();
            assert!(
                observation == expected
                    && now.compact_actions(&mut [0; Position::ACTION_ROOM])
                        == Ok(batch.actions(game))
            );
            let episode = batch.episodes().find(|episode| episode.game == game);
            let (played, reached) = (
                old.after(old.compact_action_at(actions[game]).unwrap()),
                episode.map_or(*now, |episode| episode.last),
            );
            assert_eq!(
                reached.score().map_or(played, |score| played.after(puluc::Action::Throw(score))),
                reached
            );
            if let Some(episode) = episode {
                assert_eq!((episode.returns.is_some(), now.piles().count()), (played.is_over(), 0));
                ends[usize::from(played.is_over())] += 1;
            }
        }
    }
    assert!(ends[0] > 100 && ends[1] > 100, "{ends:?}");
}

#[test]
fn threads_change_nothing() {
    let [mut alone, mut shared] = [1, 3].map(|threads| batch(7000).with_threads(threads));
    for _ in 0..15 {
        let actions = last_actions(&alone);
        assert_eq!((alone.step(&actions), shared.step(&actions)), (Ok(()), Ok(())));
        assert!(
            alone.observations() == shared.observations() && alone.episodes().eq(shared.episodes())
        );
    }
}

#[test]
fn a_bad_step_names_the_game_and_changes_nothing() {
    let mut batch = batch(1100);
    (0..4).for_each(|_| batch.step(&last_actions(&batch)).unwrap());
    let (before, actions) = (format!("{batch:?}"), last_actions(&batch));
    let miscount = BatchError::ActionCount { games: 1100, found: 1099 };
    assert_eq!(batch.step(&actions[1..]), Err(miscount));
    // Many of these are legal in the games next door.
    for (game, action) in (1000..1100).flat_map(|game| (0..12).map(move |action| (game, action))) {
        let mut wrong = actions.clone();
        wrong[game] = action;
        if !batch.actions(game).contains(&action) {
            assert_eq!(batch.step(&wrong), Err(BatchError::Illegal { game, action }));
        }
    }
    assert_eq!(format!("{batch:?}"), before);
}
