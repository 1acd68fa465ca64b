//! A training run: it plays games with the latest weights, and learns from them batch by batch.

use anyhow::{Result, ensure};
use dames_chinoises::Rules;
use dames_engine::tuning::{Network, Task};
use indicatif::{ProgressBar, ProgressStyle};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::first_weights::{blind_to_others, random_network};
use crate::learner::Learner;
use crate::options::Options;
use crate::pool::Pool;
use crate::self_play::{SelfPlay, Settings};
use crate::stages;

/// The number of samples in one step of learning.
const BATCH: usize = 1024;

/// The number of batches between two updates of the network that plays the games.
const BATCHES_PER_REFRESH: u64 = 64;

/// The number of batches over which the learning rate rises from 0, while the optimiser learns the
/// gradients' sizes.
const WARM_UP_BATCHES: f32 = 300.0;

/// How many times the network is saved during a run.
const CHECKPOINTS: u64 = 25;

/// The number of samples from which the bounds between stages are chosen. A stage is the set of
/// weights for one part of the game.
const SAMPLES_FOR_SPLIT: usize = 100_000;

/// Trains the network that the options name, and saves it.
pub(crate) fn train(options: &Options) -> Result<()> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(options.seed);
    let task = options.task;
    let rules = options.rules()?;
    let race_network = if task == Task::Race { None } else { Some(options.load(Task::Race)?) };
    let settings = Settings {
        task,
        rules,
        depth: options.depth,
        goes_both_ways: options.both_ways && task == Task::Race,
        has_strangers: options.strangers && task != Task::Race,
    };
    let mut games = SelfPlay::new(settings, race_network.as_ref());

    let mut network = first_network(options, rules, &mut rng)?;
    if let Some(count) = options.stages {
        ensure!(network.stages.len() == 1, "the network is already split into stages");
        let mut samples = Vec::new();
        while samples.len() < SAMPLES_FOR_SPLIT {
            samples.extend(games.play(&network, &mut rng));
        }
        network = stages::split(&network.stages[0], &samples, count.into());
    }
    learn(options, network, &mut games, &mut rng)
}

/// Returns the network that the run starts from.
fn first_network(options: &Options, rules: Rules, rng: &mut impl Rng) -> Result<Network> {
    if options.resume {
        return options.load(options.task);
    }
    if options.task == Task::Crowd {
        return Ok(blind_to_others(options.load(Task::Race)?));
    }
    let block_count = if options.narrow { 1 } else { 2 };
    Ok(random_network(options.task, rules, block_count, rng))
}

/// Plays and learns for the whole run, and saves the network at each checkpoint.
fn learn(
    options: &Options,
    mut network: Network,
    games: &mut SelfPlay,
    rng: &mut impl Rng,
) -> Result<()> {
    let batches = 1000 * options.batches;
    let batches_per_checkpoint = batches / CHECKPOINTS;
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left")?;
    let bar = ProgressBar::new(batches).with_style(style);

    let mut learner = Learner::new(options.task, &network);
    let mut pool = Pool::new(options.pool as usize);
    let head_start = options.pool as usize / 16;
    let mut squared_error = 0.0;
    for batch in 1..=batches {
        let samples_due = head_start + (batch * BATCH as u64 / options.reuse) as usize;
        while pool.added() < samples_due {
            for sample in games.play(&network, rng) {
                pool.add(sample);
            }
        }

        let warm_up = (batch as f32 / WARM_UP_BATCHES).min(1.0);
        let rate = options.rate * warm_up * (1.01 - batch as f32 / batches as f32);
        squared_error += f64::from(learner.learn(&pool.draw(BATCH, rng), rate, rng));

        if batch % BATCHES_PER_REFRESH == 0 {
            network = learner.rounded(1);
            bar.set_position(batch);
        }
        if batch % batches_per_checkpoint == 0 {
            options.save(&learner.rounded(options.rounding))?;
            let error = (squared_error / batches_per_checkpoint as f64).sqrt();
            let length = games.take_mean_length();
            let seconds = bar.elapsed().as_secs();
            bar.suspend(|| {
                eprintln!(
                    "{batch} batches, {seconds} s: error {error:.4}, {length:.2} moves a colour"
                );
            });
            squared_error = 0.0;
        }
    }
    bar.finish_and_clear();
    Ok(())
}
