//! The command `best`, which prints the computer's move.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use game_search::Chooser;
use game_session::Next;

use crate::arguments::setting::ThinkingOptions;
use crate::games::{Hosted, is_over};
use crate::input::{Positions, read_session};
use crate::output::language::LocalizeErr;
use crate::output::progress::search_with_bar;

#[derive(clap::Args)]
pub(crate) struct Best {
    #[command(flatten)]
    thinking: ThinkingOptions,
    /// Move at the end of this record, knowing the game so far; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "positions")]
    record: Option<PathBuf>,
    #[command(flatten)]
    positions: Positions,
}

impl Best {
    /// Prints a move for the record, or for each position. A game that is over gets an empty line,
    /// as in `moves`, so that a program that drives this one sees the end and can go on.
    pub(super) fn run<G: Hosted>(self, options: &G::Options) -> Result<()> {
        let limits = self.thinking.limits();
        if let Some(path) = &self.record {
            let start: G = self.positions.start.read(options)?;
            let mut session = read_session(path, start)?;
            if session.next() == Next::Over {
                return Ok(writeln!(io::stdout())?);
            }
            let chosen = search_with_bar(limits, |limits| session.choose(limits)).localize_err()?;
            return Ok(writeln!(io::stdout(), "{chosen}")?);
        }

        let mut engine = G::Engine::default();
        self.positions.answer(options, |position: &G| {
            if is_over(position) {
                return Ok(String::new());
            }
            let chosen = search_with_bar(limits, |limits| engine.choose_at(position, limits))
                .localize_err()?;
            Ok(chosen.to_string())
        })
    }
}
