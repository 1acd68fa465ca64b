//! Trains one network of `dames-engine` by self-play, on one thread. `train-all` has the runs that
//! give the shipped weights.

mod learner;
mod self_play;

use std::path::{Path, PathBuf};
use std::{fs, io::Write};

use anyhow::{Context, Result};
use clap::Parser;
use dames_chinoises::{Board, Hole, Jumps, Pegs, Position, Rules};
use dames_engine::tuning::{Network, Row, Task, Tempo, Width};
use indicatif::{ProgressBar, ProgressStyle};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Generator};

use learner::{BATCH, Learner, Sample};
use self_play::SelfPlay;

/// The network that plays is brought up to date once in so many batches.
const REFRESH: u64 = 32;

const CHECKPOINTS: u64 = 25;

/// Trains a network by self-play. The same arguments give the same file.
#[derive(Parser)]
struct Run {
    /// race, duel or crowd. The last two need the race network of its jump rule
    #[arg(value_parser = task)]
    task: Task,
    /// classic or symmetry
    jumps: Jumps,
    /// star, star-73 or star-37. A diamond uses the networks of the star that it is cut from
    #[arg(long, default_value_t = Board::Star)]
    board: Board,
    /// The pegs of a colour
    #[arg(long, default_value_t = Pegs::Ten)]
    pegs: Pegs,
    /// Give a new network 128 hidden units, not 256
    #[arg(long)]
    narrow: bool,
    /// Round the hidden weights to multiples of 4, so that the file compresses a quarter smaller
    #[arg(long)]
    coarse: bool,
    /// Thousands of batches to learn
    #[arg(long)]
    batches: u64,
    /// Moves that a duel looks ahead
    #[arg(long, default_value_t = 1)]
    depth: u32,
    /// How often each sample is learnt, on average
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=64))]
    reuse: u64,
    /// How many samples wait to be learnt in random order, since those of one game are too alike. A
    /// short run needs a small pool, whose targets are fresher
    #[arg(long, default_value_t = 1 << 19, value_parser = clap::value_parser!(u32).range(1024..=1 << 24))]
    pool: u32,
    /// The first learning rate. It falls to nearly nothing
    #[arg(long, default_value_t = 1e-3)]
    rate: f32,
    /// Go on from the network in the folder, such as a checkpoint
    #[arg(long)]
    resume: bool,
    /// Learn races backwards too
    #[arg(long)]
    both_ways: bool,
    /// In a duel or a crowd, seat players too who see the jumps at hand, and block them
    #[arg(long)]
    strangers: bool,
    /// Sets the first weights and the games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Where the networks are. The one in training is written there 25 times
    #[arg(long, default_value = "crates/dames-engine/weights")]
    folder: PathBuf,
}

fn task(text: &str) -> Result<Task, &'static str> {
    let names = [("race", Task::Race), ("duel", Task::Duel), ("crowd", Task::Crowd)];
    game_core::text::read_keyword(text, &names).ok_or("give race, duel or crowd")
}

impl Run {
    fn path(&self, task: Task) -> PathBuf {
        let name = format!("{}/{}-pegs/{task:?}-{}.bin", self.board, self.pegs, self.jumps);
        self.folder.join(name.to_lowercase())
    }

    fn load(&self, task: Task) -> Result<Network> {
        let path = self.path(task);
        let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let network = Network::from_bytes(&bytes);
        network.with_context(|| format!("{} is no network of this version", path.display()))
    }

    fn train(&self) -> Result<()> {
        let step = if self.coarse { 4 } else { 1 };
        let mut rng = Generator::seed_from_u64(self.seed);
        let rules =
            Rules::default().with_board(self.board).with_pegs(self.pegs).with_jumps(self.jumps);
        Position::start(3, rules)
            .context("networks are trained on a star with room for the pegs")?;
        let width = if self.narrow { Width::Narrow } else { Width::Full };
        let mut learner = match self.task {
            _ if self.resume => Learner::of(&self.load(self.task)?),
            // It starts as a racer who sees nobody else.
            Task::Crowd => {
                let mut racer = self.load(Task::Race)?;
                racer.hidden[Hole::COUNT..2 * Hole::COUNT].fill(Row([0; _]));
                racer.outputs[Tempo::ToMove as usize] = racer.outputs[Tempo::Waiting as usize];
                Learner::of(&racer)
            }
            Task::Race | Task::Duel => Learner::new(self.task, rules, width, &mut rng),
        };
        let race = (self.task != Task::Race).then(|| self.load(Task::Race)).transpose()?;
        let mut games = SelfPlay::new(self.task, rules, self.depth, race.as_ref());
        games.has_strangers = self.strangers && self.task != Task::Race;
        games.goes_both_ways = self.both_ways && self.task == Task::Race;
        let (batches, mut network) = (1000 * self.batches, learner.rounded(step));
        let pool_size = self.pool as usize;
        let bar = ProgressBar::new(batches)
            .with_style(ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left")?);
        let (mut pool, mut fresh, mut added) = (Vec::<Sample>::new(), Vec::new(), 0);
        let (mut squared_error, spacing) = (0.0, batches.div_ceil(CHECKPOINTS));
        for batch in 1..=batches {
            while added < pool_size / 16 + (batch * BATCH as u64 / self.reuse) as usize {
                games.play(&network, &mut rng, &mut fresh);
                for sample in fresh.drain(..) {
                    match pool.get_mut(added % pool_size) {
                        Some(oldest) => *oldest = sample,
                        None => pool.push(sample),
                    }
                    added += 1;
                }
            }
            let drawn = (0..BATCH).map(|_| (pool[rng.random_range(0..pool.len())], rng.random()));
            let drawn: Vec<(Sample, bool)> = drawn.collect();
            let warmth = (batch as f32 / 300.0).min(1.0);
            let rate = self.rate * warmth * (1.01 - batch as f32 / batches as f32);
            squared_error += f64::from(learner.learn(&drawn, rate));
            if batch % REFRESH == 0 {
                network = learner.rounded(step);
                bar.set_position(batch);
            }
            if batch % spacing == 0 || batch == batches {
                write_whole(&self.path(self.task), &learner.rounded(step).to_bytes())?;
                let error = (std::mem::take(&mut squared_error) / spacing as f64).sqrt();
                let (length, seconds) = (games.take_mean_length(), bar.elapsed().as_secs());
                bar.suspend(|| {
                    eprintln!(
                        "{batch} batches, {seconds} s: error {error:.3}, {length:.2} moves a colour"
                    )
                });
            }
        }
        bar.finish_and_clear();
        Ok(())
    }
}

/// A run that is stopped leaves its last checkpoint whole.
fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let folder = path.parent().context("a network needs a folder")?;
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    draft.write_all(bytes)?;
    draft.persist(path)?;
    Ok(())
}

fn main() -> Result<()> {
    Run::parse().train()
}
