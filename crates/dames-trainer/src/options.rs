//! The command line of a training run, and the files that it names.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Parser, value_parser};
use dames_chinoises::{Board, Jumps, Pegs, Position, Rules};
use dames_engine::tuning::{Network, Task};

/// Trains a network by self-play. The same arguments give the same file.
#[derive(Parser)]
pub(crate) struct Options {
    /// race, duel or crowd. The last two need the race network of the same game
    #[arg(value_parser = parse_task)]
    pub(crate) task: Task,
    /// classic or symmetry
    jumps: Jumps,
    /// star, star-73 or star-37. A diamond uses the networks of the star that it is cut from
    #[arg(long, default_value_t = Board::Star)]
    board: Board,
    /// The pegs of a colour
    #[arg(long, default_value_t = Pegs::Ten)]
    pegs: Pegs,
    /// Give a new network 128 hidden units, and not 256
    #[arg(long)]
    pub(crate) narrow: bool,
    /// Go on from the network in the folder, such as a checkpoint
    #[arg(long)]
    pub(crate) resume: bool,
    /// First split the network into this many stages, each for one part of the game
    #[arg(long, requires = "resume", value_parser = value_parser!(u8).range(1..=16))]
    pub(crate) stages: Option<u8>,
    /// Round the hidden weights to multiples of this. Each doubling saves a bit a weight when the
    /// file is compressed
    #[arg(long, default_value_t = 1, value_parser = value_parser!(i16).range(1..=8))]
    pub(crate) rounding: i16,
    /// Thousands of batches to learn
    #[arg(long, value_parser = value_parser!(u64).range(1..=1_000_000))]
    pub(crate) batches: u64,
    /// How many moves the players of a duel look ahead
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u32).range(1..=20))]
    pub(crate) depth: u32,
    /// How often each sample is learnt, on average
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u64).range(1..=64))]
    pub(crate) reuse: u64,
    /// How many samples wait to be learnt in random order. A short run needs a small pool, whose
    /// targets are fresher
    #[arg(long, default_value_t = 1 << 19, value_parser = value_parser!(u32).range(1024..=1 << 24))]
    pub(crate) pool: u32,
    /// The first learning rate. It falls to nearly nothing during the run
    #[arg(long, default_value_t = 1e-3)]
    pub(crate) rate: f32,
    /// Learn races backwards too
    #[arg(long)]
    pub(crate) both_ways: bool,
    /// In a duel or a crowd, also seat players who see the jumps at hand and block them
    #[arg(long)]
    pub(crate) strangers: bool,
    /// The seed of the first weights and of the games
    #[arg(long, default_value_t = 1)]
    pub(crate) seed: u64,
    /// Where the networks are. The one in training is written there 25 times
    #[arg(long, default_value = "crates/dames-engine/weights")]
    folder: PathBuf,
}

fn parse_task(text: &str) -> Result<Task, &'static str> {
    let names = [("race", Task::Race), ("duel", Task::Duel), ("crowd", Task::Crowd)];
    game_core::text::read_keyword(text, &names).ok_or("give race, duel or crowd")
}

impl Options {
    /// Returns the rules of the game to learn, or an error if three players cannot play it.
    pub(crate) fn rules(&self) -> Result<Rules> {
        let rules =
            Rules::default().with_board(self.board).with_pegs(self.pegs).with_jumps(self.jumps);
        Position::start(3, rules)
            .context("networks are trained on a star with room for the pegs")?;
        Ok(rules)
    }

    fn path(&self, task: Task) -> PathBuf {
        let name = format!("{}/{}-pegs/{task:?}-{}.bin", self.board, self.pegs, self.jumps);
        self.folder.join(name.to_lowercase())
    }

    /// Reads this game's network for a task.
    pub(crate) fn load(&self, task: Task) -> Result<Network> {
        let path = self.path(task);
        let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        Network::from_bytes(&bytes)
            .with_context(|| format!("{} is no network of this version", path.display()))
    }

    /// Writes the network in training. The file is replaced in one step, so a run that is stopped
    /// leaves its last checkpoint whole.
    pub(crate) fn save(&self, network: &Network) -> Result<()> {
        let path = self.path(self.task);
        let folder = path.parent().context("a network needs a folder")?;
        fs::create_dir_all(folder)?;
        let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
        draft.write_all(&network.to_bytes())?;
        draft.persist(path)?;
        Ok(())
    }
}
