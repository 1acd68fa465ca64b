//! `play`: a game in the terminal.

mod dames;
mod puluc;
mod save;
mod seats;
mod session;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use game_core::{History, MAX_MOVES, Player, Record};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus as Generator};

use crate::arguments::{any_number, number};
use crate::input::{Start, read_record};
use crate::{games::Hosted, setting::Setting};
use save::SharedGame;
use session::Session;

/// What a line that is no command means.
pub(crate) enum Typed<A> {
    Action(A),
    /// A question, and this is its answer.
    Answer(String),
}

/// How a game talks to people.
pub(crate) trait Playable: Hosted {
    /// The rules in brief, and how to type a move.
    const HELP: &str;

    fn read_player(text: &str) -> Result<Player>;

    /// The start of a game whose options name no position.
    fn fresh_start(options: &Self::Options, _rng: &mut Generator) -> Result<Self> {
        Self::start(options)
    }

    /// Throws the dice, and says how they fell. It is `None` unless they are to be thrown.
    fn throw_dice(&self, _rng: &mut Generator) -> Option<(Self::Action, String)> {
        None
    }

    /// The board, with the last move and the position that it was played in.
    fn board(&self, last: Option<(Self, Self::Action)>) -> String;

    /// What the mover does by this legal move.
    fn describe(&self, action: Self::Action) -> String;

    /// What comes between the mover's name and the cursor.
    fn prompt(&self) -> String;

    fn interpret(&self, text: &str) -> Result<Typed<Self::Action>>;

    fn hint(&self, engine: &mut Self::Engine, seed: u64) -> Result<String>;
}

#[derive(clap::Args)]
pub(crate) struct Play<G: Playable> {
    /// The colours that people play, such as A,D; or all, or none [default: the first]
    #[arg(long, value_name = "COLOURS")]
    humans: Option<String>,
    /// 1 to 5, or beginner, easy, medium, hard or expert. A list gives each computer player its
    /// own [default: easy]
    #[arg(long, value_name = "L", value_delimiter = ',')]
    level: Vec<Setting<G::Yardstick>>,
    /// Go on with a saved game, and save it to the same file
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    /// Save to this new file [default: a new one in the current folder]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Stop the game as unfinished after so many moves in all
    #[arg(long, value_name = "N", value_parser = number::<1, { MAX_MOVES as u64 }, u32>)]
    limit: Option<u32>,
    /// Sets the dice and the computer's choices [default: a new one each time]
    #[arg(long, value_name = "S", value_parser = any_number)]
    seed: Option<u64>,
    #[command(flatten)]
    start: Start,
}

impl<G: Playable> Play<G> {
    pub(crate) fn run(self, options: &G::Options) -> Result<()> {
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
        let mut rng = Generator::seed_from_u64(seed);
        let mut record: Record<G> = match &self.resume {
            Some(path) => {
                ensure!(
                    path.as_os_str() != "-",
                    "--resume needs a file: standard input is for moves"
                );
                read_record(path, self.start.read(options)?)?
            }
            None if self.start.is_given() => History::new(self.start.read(options)?).into(),
            None => History::new(G::fresh_start(options, &mut rng)?).into(),
        };
        if let Some(limit) = self.limit {
            *record.history_mut() = record.history().clone().with_move_limit(limit);
        }
        let seats = seats::assign(&mut record, self.humans.as_deref(), &self.level)?;
        let game = SharedGame::new(record, self.resume, self.save)?;
        game.save_on_interrupt().context("cannot watch for Ctrl-C")?;
        let played = Session::new(&game, seats, rng).run();
        game.save_on_leaving()?;
        played
    }
}
