//! `best`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use game_core::{Game, Turn};
use game_search::Chooser;
use game_session::Next;

use crate::input::{Positions, read_session};
use crate::{games::Hosted, progress::thinking, setting::Thinking, speech::Said};

#[derive(clap::Args)]
pub(crate) struct Best {
    #[command(flatten)]
    thinking: Thinking,
    /// Move at the end of this record, knowing the game so far; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "positions")]
    record: Option<PathBuf>,
    #[command(flatten)]
    positions: Positions,
}

/// A game that is over gets an empty line, as in `moves`, so that a program that drives this one
/// sees the end and can go on.
pub(super) fn is_over(position: &impl Game) -> bool {
    matches!(position.turn(), Turn::Over(_))
}

impl Best {
    pub(super) fn run<G: Hosted>(self, options: &G::Options) -> Result<()> {
        let limits = self.thinking.limits();
        if let Some(path) = &self.record {
            let (mut session, _) = read_session(path, self.positions.start.read::<G>(options)?, 0)?;
            if session.next() == Next::Over {
                return Ok(writeln!(io::stdout())?);
            }
            let chosen = thinking(limits, |limits| session.choose(limits)).said()?;
            return Ok(writeln!(io::stdout(), "{chosen}")?);
        }
        let mut engine = G::Engine::default();
        self.positions.answer(options, |position: &G| {
            if is_over(position) {
                return Ok(String::new());
            }
            Ok(thinking(limits, |limits| engine.choose_at(position, limits)).said()?.to_string())
        })
    }
}
