//! `play`: a terminal over a `Session`.

mod board;
mod dialogue;
mod save;
mod seats;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use game_core::MAX_MOVES;
use game_session::Session;

use crate::arguments::{any_number, number};
use crate::input::{Start, read_session};
use crate::speech::say;
use crate::{games::Hosted, setting::Setting};
use dialogue::Dialogue;
use save::{GameFile, Saver};

#[derive(clap::Args)]
pub(crate) struct Play<G: Hosted> {
    /// The colours that people play, joined by commas; or all, or none [default: the first, with
    /// its team]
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
    /// Ask for the score of each throw, to play with real dice
    #[arg(long, hide = G::COMMAND != "puluc")]
    real_dice: bool,
    #[command(flatten)]
    start: Start,
}

impl<G: Hosted> Play<G> {
    pub(crate) fn run(self, options: &G::Options) -> Result<()> {
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
        let (mut session, resumed) = match self.resume {
            Some(path) => {
                let refusal = say!(
                    "--resume needs a file: standard input is for moves",
                    "--resume demande un fichier : l'entrée standard sert aux coups"
                );
                ensure!(path.as_os_str() != "-", refusal);
                let (session, bytes) = read_session(&path, self.start.read::<G>(options)?, seed)?;
                (session, GameFile::resumed(path, bytes))
            }
            None if self.start.is_given() => {
                (Session::new(self.start.read::<G>(options)?, seed), None)
            }
            None => (Session::new(G::fresh_start(options, seed)?, seed), None),
        };
        self.limit.into_iter().for_each(|limit| session.set_move_limit(limit));
        session.set_real_dice(self.real_dice);
        let computers = seats::assign::<G>(&mut session, self.humans.as_deref(), &self.level)?;
        let saver = Saver::new(G::COMMAND, resumed)?;
        if let Some(path) = self.save {
            saver.save_as(&session, &path)?;
        }
        let played = Dialogue::<G>::new(session, computers, &saver, seed).run();
        saver.finish().and(played)
    }
}
