//! The commands. Both games have those of [`Command`], and each has its own [`value`].

mod analyse;
mod best;
mod perft;
mod play;
mod review;
mod series;
pub(crate) mod value;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use game_core::Language;

use crate::games::{Hosted, PictureOptions};
use crate::input::{Positions, Start, read_session};

#[derive(clap::Subcommand)]
pub(crate) enum Command<G: Hosted> {
    /// Play a game in the terminal
    Play(play::Play<G>),
    /// Draw the board
    Show {
        #[command(flatten)]
        picture: PictureOptions,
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
            Self::Show { picture, positions } => positions.answer(options, |position: &G| {
                let board = position.draw(&picture)?;
                Ok(board.trim_end().into())
            }),
            Self::Moves { listing, positions } => {
                positions.answer(options, |position: &G| Ok(position.list(&listing).join(" ")))
            }
            Self::Best(best) => best.run::<G>(options),
            Self::Analyse(analyse) => analyse.run::<G>(options),
            Self::Review(review) => review.run::<G>(options),
            Self::Replay { file, start } => replay(&file, start.read::<G>(options)?),
            Self::Match(series) => series.run(options),
            Self::Perft(perft) => perft.run::<G>(options),
        }
    }
}

/// Prints the last position of a record and its result. Programs read both, so they are always in
/// English.
fn replay<G: Hosted>(file: &Path, start: G) -> Result<()> {
    let session = read_session(file, start)?;
    let result = session.result(Language::English);
    Ok(writeln!(io::stdout(), "{}\n{result}", session.position())?)
}
