//! Where positions and records come from.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use game_core::text::{self, Excerpt};
use game_core::{MAX_RECORD_BYTES, Record};

use crate::{games::Hosted, lines::Lines, note};

/// One position to start from.
#[derive(clap::Args)]
pub(crate) struct Start {
    /// Start from this position [default: the usual start]
    #[arg(long, value_name = "TEXT")]
    position: Option<String>,
}

impl Start {
    pub(crate) fn is_given(&self) -> bool {
        self.position.is_some()
    }

    pub(crate) fn read<G: Hosted>(&self, options: &G::Options) -> Result<G> {
        match &self.position {
            Some(text) => {
                G::read(text, options).with_context(|| format!("position {}", Excerpt::new(text)))
            }
            None => G::start(options),
        }
    }
}

/// Any number of positions.
#[derive(clap::Args)]
pub(crate) struct Positions {
    #[command(flatten)]
    start: Start,
    /// Read one position a line from this file; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "position")]
    positions: Option<PathBuf>,
}

impl Positions {
    /// Prints the answer for each position as soon as its line has come.
    pub(crate) fn answer<G: Hosted>(
        &self,
        options: &G::Options,
        mut answer: impl FnMut(&G) -> Result<String>,
    ) -> Result<()> {
        let mut out = anstream::stdout();
        let mut print = |text: String| out.write_all((text + "\n").as_bytes());
        let Some(path) = &self.positions else {
            return Ok(print(answer(&self.start.read(options)?)?)?);
        };
        let mut lines = Lines::new(open(path)?);
        for number in 1_u64.. {
            let place = || format!("{}, line {number}", name(path));
            let Some(line) = lines.read().with_context(place)? else { break };
            let content = text::content(&line);
            if !content.is_empty() {
                let answered = G::read(content, options).and_then(|position| answer(&position));
                print(
                    answered.with_context(|| format!("{}, {}", place(), Excerpt::new(content)))?,
                )?;
            }
        }
        Ok(())
    }
}

fn name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}

fn open(path: &Path) -> Result<Box<dyn BufRead>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin().lock()));
    }
    let file = File::open(path).with_context(|| format!("cannot open {}", name(path)))?;
    Ok(Box::new(BufReader::new(file)))
}

/// Reads a record. `start` is where it begins if its header does not say.
pub(crate) fn read_record<G: Hosted>(path: &Path, start: G) -> Result<Record<G>> {
    let mut bytes = Vec::new();
    let mut limited = open(path)?.take(MAX_RECORD_BYTES as u64 + 1);
    limited.read_to_end(&mut bytes).with_context(|| format!("cannot read {}", name(path)))?;
    let record = Record::read(&bytes, start).with_context(|| name(path))?;
    if start != G::initial(G::Rules::default()) && start != *record.history().start() {
        note("note: the record's header sets its rules and its start, in place of the options");
    }
    Ok(record)
}
