//! The command `match`, which plays a series of games between two players and prints the score.
//!
//! The challenger takes each seat or team in turn, and the opponent takes all the others. The
//! module is not called `match` because that is a keyword.

mod contender;
mod process;
mod program;
mod records;
mod tally;

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use game_search::arena::{Arena, ArenaError, PlayedGame, Sprt};

use crate::arguments::numbers::{any_number, number_in, thread_count};
use crate::games::Hosted;
use crate::input::Start;
use crate::output::language::say;
use crate::output::progress::Bar;
use crate::output::terminal::note;
use crate::signals;
use contender::{MatchPlayer, PlayerSpec};
use records::RecordFolder;
use tally::Tally;

/// Stops the match. A signal sets it, and so does a program that never answers.
static STOP: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
pub(crate) struct Series<G: Hosted> {
    /// A level, skill=N from 1 to 20, time=MS, nodes=N, depth=N, a yardstick (random, two-moves or
    /// four-ply for dames, and random or capture for puluc), or "program=COMMAND" for one that
    /// answers as `best --positions -` does
    #[arg(default_value = "hard")]
    challenger: PlayerSpec<G::Yardstick>,
    /// The setting of every other seat
    #[arg(default_value = "medium")]
    opponent: PlayerSpec<G::Yardstick>,
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = number_in::<1, 10_000_000, u64>)]
    #[arg(default_value_t = 100)]
    games: u64,
    /// Stop early once it is clear which of two leads in Elo is the nearer, such as 0,20
    #[arg(long, value_name = "LOW,HIGH", value_parser = read_sprt, allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Begin with so many random moves a player, the same for each rotation of the seats
    #[arg(long, value_name = "N", value_parser = number_in::<0, 100, u32>, default_value_t = 2)]
    opening: u32,
    /// Stop a game as unfinished after so many moves a player
    #[arg(long, value_name = "N", value_parser = number_in::<1, 100_000, u32>)]
    #[arg(default_value_t = 1000)]
    limit: u32,
    /// Play on after the first player is home, until the rules end the game
    #[arg(long)]
    play_on: bool,
    /// Sets the openings, the dice and the players' choices
    #[arg(long, value_name = "S", value_parser = any_number, default_value_t = 0)]
    seed: u64,
    /// Games at once, each on one thread [default: one for each core]
    #[arg(long, value_name = "N", value_parser = thread_count)]
    threads: Option<usize>,
    /// Write each game there as a record when it ends
    #[arg(long, value_name = "FOLDER")]
    records: Option<PathBuf>,
    /// A program that takes longer over a move loses that game [default: two minutes]
    #[arg(long, value_name = "MS", value_parser = number_in::<1, { u32::MAX as u64 }, u64>)]
    move_timeout: Option<u64>,
    #[command(flatten)]
    start: Start,
}

/// Reads the two leads in Elo that a sequential probability ratio test decides between.
fn read_sprt(text: &str) -> Result<Sprt, String> {
    if let Some((low, high)) = text.split_once(',')
        && let Ok(low) = low.trim().parse()
        && let Ok(high) = high.trim().parse()
        && let Ok(sprt) = Sprt::new(low, high)
    {
        return Ok(sprt);
    }
    Err(say!(
        "give two rising numbers within 1000 of 0, such as 0,20",
        "donnez deux nombres croissants entre -1000 et 1000, comme 0,20"
    ))
}

/// Puts the arena's refusal in the language of this run.
fn arena_error(error: ArenaError) -> anyhow::Error {
    match error {
        ArenaError::Decided => {
            anyhow!(say!("this game is already decided", "cette partie est déjà décidée"))
        }
        ArenaError::NoRival => anyhow!(say!("--sprt needs two sides", "--sprt demande deux camps")),
        other => other.into(),
    }
}

impl<G: Hosted> Series<G> {
    pub(super) fn run(self, options: &G::Options) -> Result<()> {
        let arena = self.arena(self.start.read(options)?)?;
        let folder = self.create_record_folder()?;

        // After a signal, the program lives until this function has printed the score. Returning
        // drops the sender, which wakes the receiver.
        let (_until_return, has_returned) = mpsc::channel::<()>();
        signals::before_ending(move || {
            process::end_all(&STOP);
            let _ = has_returned.recv();
        })?;

        let timeout = self.move_timeout.map_or(program::DEFAULT_TIMEOUT, Duration::from_millis);
        let challenger = MatchPlayer::new(&self.challenger, timeout, &STOP);
        let opponent = MatchPlayer::new(&self.opponent, timeout, &STOP);
        let progress = Bar::new(say!("playing", "parties"), self.games);
        // A record that cannot be written stops the match. Its error is returned after the score.
        let mut written = Ok(());
        let on_game = |game: &PlayedGame<G>| {
            progress.add(1);
            if let Some(folder) = &folder {
                written = folder.write(game);
            }
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let score = arena
            .run(&challenger.contender(), &opponent.contender(), on_game)
            .map_err(arena_error)?;
        drop(progress);
        challenger.check_answered(score.was_stopped())?;
        opponent.check_answered(score.was_stopped())?;

        let tally = Tally {
            score: &score,
            challenger: self.challenger.to_string(),
            opponent: self.opponent.to_string(),
            seat_names: G::PLAYERS,
            games_wanted: self.games,
            sprt: self.sprt,
        };
        io::stdout().write_all(tally.to_string().as_bytes())?;
        let longest_move = challenger.longest_move();
        note(format!("longest move of {}: {longest_move:.1?}", self.challenger));
        written
    }

    fn create_record_folder(&self) -> Result<Option<RecordFolder<'_>>> {
        let Some(folder) = &self.records else { return Ok(None) };
        let challenger = self.challenger.to_string();
        let opponent = self.opponent.to_string();
        RecordFolder::create(folder, self.games, challenger, opponent).map(Some)
    }

    /// Returns the arena that plays the match, set up from the options.
    fn arena(&self, start: G) -> Result<Arena<'static, G>> {
        let arena = Arena::new(start)
            .map_err(arena_error)?
            .with_games(self.games)
            .with_opening(self.opening)
            .with_move_limit(self.limit)
            .with_play_on(self.play_on)
            .with_seed(self.seed)
            .with_threads(self.threads.unwrap_or_else(game_search::available_threads))
            .with_stop(&STOP);
        Ok(match self.sprt {
            Some(sprt) => arena.with_sprt(sprt),
            None => arena,
        })
    }
}
