//! The jobs that step games for a learner, one at a time or in a batch.
//!
//! Choosing the actions is the work of the learner's policy, so they are drawn before the timing.

use std::hint::black_box;

use game_core::{CompactEncoding, Encoding, Turn, random};
use game_search::Batch;
use rand::Rng;

use super::boards::rng;
use super::job::{Job, scaled};

/// A game is cut off at this length.
const EPISODE_MOVES: u32 = 400;

/// The fewest moves in one run of [`single_steps`].
const SINGLE_MOVES_PER_RUN: usize = 8000;

/// The steps that a batch takes before it is timed, to get its games out of the opening.
const WARM_UP_STEPS: usize = 100;

/// The moves that are drawn for a batch, in all its games together. They are far more than the
/// branch predictor can learn.
const SCRIPTED_MOVES: usize = 1 << 21;

/// The moves in one run of [`batch_steps`], in all its games together.
const BATCH_MOVES_PER_RUN: usize = 32_768;

/// Returns a job that does all that a learner asks of [`Encoding`] for one move: an observation, a
/// mask, a checked move by its index, any throw, and the returns.
pub(crate) fn single_steps<G: Encoding + 'static>(start: G) -> Job {
    let mut rng = rng(1);
    let inputs = random_moves(start, &mut rng);
    let mut observation = vec![0.0; start.observation_len()];
    let mut mask = vec![false; start.action_space()];

    Job::over(inputs, move |&(mut position, action_index)| {
        position.write_observation(&mut observation).expect("the buffer fits");
        position.write_action_mask(&mut mask).expect("the buffer fits");
        let chosen = position.action_at(action_index).expect("the move is legal");
        position.apply(chosen).expect("the move is legal");
        if position.turn() == Turn::Chance {
            let throw = random::action(&position, &mut rng).expect("the dice can fall");
            position.apply_unchecked(throw);
        }
        black_box((position.returns(), &observation, &mask));
        1
    })
}

/// Plays random games, and returns each position that had a move, with the index of that move.
fn random_moves<G: Encoding>(start: G, rng: &mut impl Rng) -> Vec<(G, usize)> {
    let mut moves = Vec::new();
    while moves.len() < scaled(SINGLE_MOVES_PER_RUN) {
        let mut position = start;
        for _ in 0..EPISODE_MOVES {
            let Some(action) = random::action(&position, rng) else { break };
            // A throw has no index.
            if let Some(index) = position.action_index(action) {
                moves.push((position, index));
            }
            position.apply_unchecked(action);
        }
    }
    moves
}

/// Returns a job that steps a batch of so many games on one thread. Its items are single moves.
pub(crate) fn batch_steps<G: CompactEncoding + 'static>(start: G, games: usize) -> Job {
    let mut batch =
        Batch::new(start, games, 1).expect("the game goes on").with_move_limit(EPISODE_MOVES);
    let mut rng = rng(1);
    for _ in 0..scaled(WARM_UP_STEPS) {
        step_at_random(&mut batch, games, &mut rng);
    }

    // The job replays this script over and over, and goes back to its start each time.
    let start_of_script = batch.clone();
    let script_len = scaled(SCRIPTED_MOVES).div_ceil(games);
    let script: Vec<Vec<u16>> =
        (0..script_len).map(|_| step_at_random(&mut batch, games, &mut rng)).collect();

    let steps_per_run = scaled(BATCH_MOVES_PER_RUN).div_ceil(games);
    let mut steps_taken = 0;
    let run = move || {
        let mut checksum = 0;
        for _ in 0..steps_per_run {
            let script_index = steps_taken % script.len();
            if script_index == 0 {
                batch = start_of_script.clone();
            }
            batch.step(&script[script_index]).expect("the actions are legal");
            steps_taken += 1;
            checksum += black_box(batch.observations()).len() as u64;
        }
        checksum
    };
    Job { items: steps_per_run * games, run: Box::new(run) }
}

/// Plays a random move in each game of a batch, and returns the indexes of those moves.
fn step_at_random<G: CompactEncoding>(
    batch: &mut Batch<G>,
    games: usize,
    rng: &mut impl Rng,
) -> Vec<u16> {
    let mut actions = Vec::with_capacity(games);
    for game in 0..games {
        let legal = batch.actions(game);
        actions.push(legal[random::below(legal.len() as u32, rng) as usize]);
    }
    batch.step(&actions).expect("the actions are legal");
    actions
}
