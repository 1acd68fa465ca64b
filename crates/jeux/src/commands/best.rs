//! `best` and `analyse`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use game_search::SearchError;
use game_session::Refusal;

use crate::input::{Positions, read_session};
use crate::{
    arguments::number, games::Hosted, progress::thinking, setting::Thinking, speech::Said,
};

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

#[derive(clap::Args)]
pub(crate) struct Analyse {
    /// How many of the best moves to print
    #[arg(long, value_name = "N", value_parser = number::<1, 1000, usize>, default_value_t = 3)]
    lines: usize,
    #[command(flatten)]
    thinking: Thinking,
    #[command(flatten)]
    positions: Positions,
}

/// As in `moves`, so that a program that drives this one sees the end and can go on.
fn empty_when_over(answer: Result<String, Refusal>) -> Result<String> {
    if answer == Err(SearchError::GameOver.into()) { Ok(String::new()) } else { answer.said() }
}

impl Best {
    pub(super) fn run<G: Hosted>(self, options: &G::Options) -> Result<()> {
        let limits = self.thinking.limits();
        if let Some(path) = &self.record {
            let (mut session, _) = read_session(path, self.positions.start.read::<G>(options)?, 0)?;
            let chosen = thinking(limits, |limits| session.choose(limits));
            return Ok(writeln!(
                io::stdout(),
                "{}",
                empty_when_over(chosen.map(|chosen| chosen.to_string()))?
            )?);
        }
        let mut engine = G::Engine::default();
        self.positions.answer(options, |position: &G| {
            let chosen = thinking(limits, |limits| position.search(&mut engine, limits));
            empty_when_over(chosen.map(|chosen| chosen.to_string()).map_err(Refusal::from))
        })
    }
}

impl Analyse {
    pub(super) fn run<G: Hosted>(self, options: &G::Options) -> Result<()> {
        let mut engine = G::Engine::default();
        self.positions.answer(options, |position: &G| {
            let best = thinking(self.thinking.limits(), |limits| {
                position.analyse(&mut engine, self.lines, limits)
            });
            let words = best.map(|best| {
                best.iter().map(|line| format!("{}:{:.3}", line.first, line.chance)).collect()
            });
            empty_when_over(words.map(|words: Vec<String>| words.join(" ")).map_err(Refusal::from))
        })
    }
}
