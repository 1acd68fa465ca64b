//! Where positions and records come from.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use game_core::MAX_RECORD_BYTES;
use game_core::text::{self, Excerpt};
use game_session::Session;

use crate::speech::{Said, explained, note, say};
use crate::{games::Hosted, lines::Lines};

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
    pub(crate) start: Start,
    /// Read one position a line from this file; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "position")]
    positions: Option<PathBuf>,
    /// Answer a bad line with one that starts with "error", and go on
    #[arg(long, requires = "positions")]
    keep_going: bool,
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
        let (mut lines, mut refused, name) = (Lines::new(open(path)?), 0_u64, name(path));
        for number in 1_u64.. {
            let place = || say!("{name}, line {number}", "{name}, ligne {number}");
            let Some(line) = lines.read().with_context(place)? else { break };
            let answered = match line.as_deref().map(text::content) {
                Ok("") => continue,
                Ok(content) => G::read(content, options)
                    .and_then(|position| answer(&position))
                    .with_context(|| format!("{}, {}", place(), Excerpt::new(content))),
                Err(_) => line.with_context(place),
            };
            match answered {
                Err(error) if self.keep_going => {
                    refused += 1;
                    print(format!("error: {}", explained(&error)))?;
                }
                answered => print(answered?)?,
            }
        }
        ensure!(
            refused == 0,
            say!("{name}: lines refused: {refused}", "{name} : lignes refusées : {refused}")
        );
        Ok(())
    }
}

fn name(path: &Path) -> String {
    if path == Path::new("-") {
        say!("standard input", "entrée standard")
    } else {
        path.display().to_string()
    }
}

fn open(path: &Path) -> Result<Box<dyn BufRead>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin().lock()));
    }
    let name = name(path);
    let file = File::open(path)
        .with_context(|| say!("cannot open {name}", "impossible d'ouvrir {name}"))?;
    Ok(Box::new(BufReader::new(file)))
}

/// Reads a record, and gives its bytes too. `start` is where it begins if its header does not say.
pub(crate) fn read_session<G: Hosted>(
    path: &Path,
    start: G,
    seed: u64,
) -> Result<(Session, Vec<u8>)> {
    let (mut bytes, name) = (Vec::new(), name(path));
    let mut limited = open(path)?.take(MAX_RECORD_BYTES as u64 + 1);
    limited
        .read_to_end(&mut bytes)
        .with_context(|| say!("cannot read {name}", "impossible de lire {name}"))?;
    let session = Session::open_from(&bytes, start, seed).said().context(name)?;
    if start != G::initial(G::Rules::default()) && start.into() != session.start() {
        note(say!(
            "note: what the record's header sets takes the place of the options",
            "note : ce que fixe l'en-tête de la partie remplace les options"
        ));
    }
    Ok((session, bytes))
}
