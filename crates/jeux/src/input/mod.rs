//! Reads the positions and the records that a command is given, from options, files or standard
//! input.

pub(crate) mod lines;

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use game_core::MAX_RECORD_BYTES;
use game_core::text::{self, Excerpt};
use game_session::Session;

use crate::games::Hosted;
use crate::input::lines::Lines;
use crate::output::errors::describe_error;
use crate::output::language::{LocalizeErr, say};
use crate::output::terminal::note;

/// The option that gives one position to start from.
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

    /// Returns the position that was given, or else the start that the game's options describe.
    pub(crate) fn read<G: Hosted>(&self, options: &G::Options) -> Result<G> {
        match &self.position {
            Some(text) => {
                G::read(text, options).with_context(|| format!("position {}", Excerpt::new(text)))
            }
            None => G::start(options),
        }
    }
}

/// The options that give any number of positions.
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
        // This stream drops colours unless it is a terminal.
        let mut out = anstream::stdout();
        let mut print_line = |text: String| out.write_all((text + "\n").as_bytes());
        let Some(path) = &self.positions else {
            let position = self.start.read(options)?;
            return Ok(print_line(answer(&position)?)?);
        };

        let name = display_name(path);
        let mut lines = Lines::new(open(path)?);
        let mut refused = 0_u64;
        for number in 1_u64.. {
            let location = || say!("{name}, line {number}", "{name}, ligne {number}");
            let Some(line) = lines.read().with_context(location)? else { break };
            let answered = match line.as_deref().map(text::content) {
                Ok("") => continue,
                Ok(content) => G::read(content, options)
                    .and_then(|position| answer(&position))
                    .with_context(|| format!("{}, {}", location(), Excerpt::new(content))),
                Err(_) => line.with_context(location),
            };
            match answered {
                Ok(text) => print_line(text)?,
                Err(error) if self.keep_going => {
                    refused += 1;
                    print_line(format!("error: {}", describe_error(&error)))?;
                }
                Err(error) => return Err(error),
            }
        }
        ensure!(
            refused == 0,
            say!("{name}: lines refused: {refused}", "{name} : lignes refusées : {refused}")
        );
        Ok(())
    }
}

/// Returns what a message calls a file.
fn display_name(path: &Path) -> String {
    if path == Path::new("-") {
        say!("standard input", "entrée standard")
    } else {
        path.display().to_string()
    }
}

/// Opens a file, or standard input for `-`.
fn open(path: &Path) -> Result<Box<dyn BufRead>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin().lock()));
    }
    let name = display_name(path);
    let file = File::open(path)
        .with_context(|| say!("cannot open {name}", "impossible d'ouvrir {name}"))?;
    Ok(Box::new(BufReader::new(file)))
}

/// Reads a record as a session, for a command that neither throws dice nor saves. `start` is where
/// the game begins if the record's header does not say.
pub(crate) fn read_session<G: Hosted>(path: &Path, start: G) -> Result<Session> {
    let (session, _) = read_session_and_bytes(path, start, 0)?;
    Ok(session)
}

/// Reads a record as a session with this seed, and returns the bytes of the file too.
pub(crate) fn read_session_and_bytes<G: Hosted>(
    path: &Path,
    start: G,
    seed: u64,
) -> Result<(Session, Vec<u8>)> {
    let name = display_name(path);
    let mut bytes = Vec::new();
    // One byte past the limit is enough for the record's reader to refuse the file as too large.
    let mut limited = open(path)?.take(MAX_RECORD_BYTES as u64 + 1);
    limited
        .read_to_end(&mut bytes)
        .with_context(|| say!("cannot read {name}", "impossible de lire {name}"))?;

    let session = Session::open_from(&bytes, start, seed).localize_err().context(name)?;
    let options_set_the_start = start != G::initial(G::Rules::default());
    if options_set_the_start && start.into() != session.start() {
        note(say!(
            "note: what the record's header sets takes the place of the options",
            "note : ce que fixe l'en-tête de la partie remplace les options"
        ));
    }
    Ok((session, bytes))
}
