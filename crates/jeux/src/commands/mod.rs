//! The commands that both games have.

mod analyse;
mod best;
mod perft;
mod review;
mod series;
pub(crate) mod value;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;

use game_core::Language;

use crate::games::{Hosted, Picture};
use crate::input::{Positions, Start, read_session};
use crate::play::Play;

#[derive(clap::Subcommand)]
pub(crate) enum Command<G: Hosted> {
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
    Moves {
        #[command(flatten)]
        listing: G::ListOptions,
        #[command(flatten)]
        positions: Positions,
    },
    /// Print the computer's move
    Best(best::Best),
    /// Print the best moves, each with the mover's chance to finish first
    Analyse(analyse::Analyse),
    /// Judge each move of a saved game, and find its turning points
    Review(review::Review),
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

impl<G: Hosted> Command<G> {
    pub(crate) fn run(self, options: &G::Options) -> Result<()> {
        match self {
            Self::Play(play) => play.run(options),
            Self::Show { picture, positions } => positions
                .answer(options, |position: &G| Ok(position.draw(&picture)?.trim_end().into())),
            Self::Moves { listing, positions } => {
                positions.answer(options, |position: &G| Ok(position.list(&listing).join(" ")))
            }
            Self::Best(best) => best.run::<G>(options),
            Self::Analyse(analyse) => analyse.run::<G>(options),
            Self::Review(review) => review.run::<G>(options),
            Self::Replay { file, start } => {
                let (session, _) = read_session(&file, start.read::<G>(options)?, 0)?;
                Ok(writeln!(
                    io::stdout(),
                    "{}\n{}",
                    session.position(),
                    session.result(Language::English)
                )?)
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
