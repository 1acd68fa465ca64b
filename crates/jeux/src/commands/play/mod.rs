//! The command `play`, which runs a [`Session`] in the terminal.
//!
//! This file sets the game up from the options. [`dialogue`] then runs it, and [`save`] writes it
//! to a file after every change.

mod clock;
mod command;
mod dialogue;
mod keyboard;
mod requests;
mod save;
mod screen;
mod seating;
mod shorthand;
mod words;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use game_core::MAX_MOVES;
use game_session::{Seat, Session, TimeControl};

use crate::arguments::numbers::{any_number, number_in};
use crate::arguments::setting::Setting;
use crate::games::Hosted;
use crate::input::{Start, read_session_and_bytes};
use crate::output::language::{LocalizeErr, parse_localized, say};
use crate::output::terminal::note;
use dialogue::Dialogue;
use save::{GameFile, Saver};

/// A game that no play can end stops after this many more moves, unless it has a limit already.
const MOVES_OF_AN_ENDLESS_GAME: u32 = 200;

#[derive(clap::Args)]
pub(crate) struct Play<G: Hosted> {
    /// The colours that people play, joined by commas; or all, or none [default: the first, with
    /// its team]
    #[arg(long, value_name = "COLOURS")]
    humans: Option<String>,
    /// 1 to 5, or beginner, easy, medium, hard or expert; or skill=N from 1 to 20. A list gives
    /// each computer player its own [default: easy]
    #[arg(long, value_name = "L", value_delimiter = ',')]
    level: Vec<Setting<G::Yardstick>>,
    /// Each player's seconds for the game, and those added after each move, such as 300+5
    #[arg(long, value_name = "SECONDS[+SECONDS]", value_parser = parse_localized::<TimeControl>)]
    clock: Option<TimeControl>,
    /// Go on with a saved game, and save it to the same file
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    /// Save to this new file [default: a new one in the current folder]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Stop the game as unfinished after so many moves in all
    #[arg(long, value_name = "N", value_parser = number_in::<1, { MAX_MOVES as u64 }, u32>)]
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
        let (mut session, file) = self.open(options)?;
        self.configure(&mut session)?;
        let saver = Saver::new(G::COMMAND, self.real_dice, file)?;
        if let Some(path) = &self.save {
            saver.save_as(&session, path)?;
        }
        let played = Dialogue::new(session, G::review_limits(), &saver).run();
        // The player is told where the game is, even if it ended in an error.
        saver.finish().and(played)
    }

    /// Starts a game, or resumes one. A resumed game comes with the file to save it to.
    fn open(&self, options: &G::Options) -> Result<(Session, Option<GameFile>)> {
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
        let start: G = if self.start.is_given() || self.resume.is_some() {
            self.start.read(options)?
        } else {
            G::fresh_start(options, seed)?
        };
        let Some(path) = &self.resume else { return Ok((Session::new(start, seed), None)) };
        ensure!(
            path.as_os_str() != "-",
            say!(
                "--resume needs a file: standard input is for moves",
                "--resume demande un fichier : l'entrée standard sert aux coups"
            )
        );
        let (session, bytes) = read_session_and_bytes(path, start, seed)?;
        Ok((session, GameFile::resumed(path.clone(), bytes)))
    }

    /// Applies the options for the seats, the dice, the clocks and the move limit.
    fn configure(&self, session: &mut Session) -> Result<()> {
        let mut levels: Vec<Seat> = Vec::new();
        for setting in &self.level {
            levels.push(session.read_seat(&setting.to_string()).localize_err()?);
        }
        seating::assign(session, self.humans.as_deref(), &levels)?;
        session.set_real_dice(self.real_dice);
        // Giving a resumed game the time control that it already has must not refill its clocks.
        if let Some(control) = self.clock
            && session.time_control() != Some(control)
        {
            session.set_time_control(control);
        }
        if let Some(limit) = self.limit {
            session.set_move_limit(limit);
        }
        if !session.can_end() {
            limit_endless_game(session);
        }
        Ok(())
    }
}

/// Warns that nobody can win, and gives the game a move limit if it has none.
fn limit_endless_game(session: &mut Session) {
    let own_limit = session.view().move_limit;
    let limit = own_limit.unwrap_or(session.move_count() + MOVES_OF_AN_ENDLESS_GAME);
    session.set_move_limit(limit);
    note(say!(
        "warning: nobody can ever win this game, so it stops at move {limit}. --limit changes \
         that.",
        "attention : personne ne peut gagner cette partie, qui s'arrêtera donc au coup {limit}. \
         --limit le change."
    ));
}
