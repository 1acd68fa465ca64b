//! The commands that both games have.

mod best;
mod perft;
mod series;
pub(crate) mod value;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;

use crate::games::{Picture, result_line, turns};
use crate::input::{Positions, Start, read_record};
use crate::play::{Play, Playable};

#[derive(clap::Subcommand)]
pub(crate) enum Command<G: Playable> {
    /// Play a game in the terminal
    Play(Play<G>),
    /// Draw the board
    Show {
        #[command(flatten)]
        picture: Picture,
        #[command(flatten)]
        positions: Positions,
    },
    /// List the legal moves, on one line for each position
    Moves(Positions),
    /// Print the computer's move
    Best(best::Best),
    /// Check a saved game, and print its last position and its result
    Replay {
        /// A record or a bare list of moves; - is standard input
        file: PathBuf,
        #[command(flatten)]
        start: Start,
    },
    /// Play a series between two computer players
    Match(series::Series<G>),
    /// Count the ways to play so many more moves
    Perft(perft::Perft),
}

impl<G: Playable> Command<G> {
    pub(crate) fn run(self, options: &G::Options) -> Result<()> {
        match self {
            Self::Play(play) => play.run(options),
            Self::Show { picture, positions } => positions
                .answer(options, |position: &G| Ok(position.draw(&picture)?.trim_end().into())),
            Self::Moves(positions) => positions.answer(options, |position: &G| {
                let moves: Vec<String> =
                    turns(position).into_iter().map(|(text, _)| text).collect();
                Ok(moves.join(" "))
            }),
            Self::Best(best) => best.run::<G>(options),
            Self::Replay { file, start } => {
                let history = read_record(&file, start.read::<G>(options)?)?.into_history();
                Ok(writeln!(io::stdout(), "{}\n{}", history.position(), result_line(&history))?)
            }
            Self::Match(series) => series.run(options),
            Self::Perft(perft) => perft.run::<G>(options),
        }
    }
}

fn thread_pool(threads: Option<usize>) -> Result<rayon::ThreadPool> {
    let threads = threads.unwrap_or_else(game_search::available_threads);
    Ok(rayon::ThreadPoolBuilder::new().num_threads(threads).build()?)
}
