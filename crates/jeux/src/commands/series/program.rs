//! An outside program as a player in a match. It reads a position on each line, and answers each
//! with a move.
//!
//! A program that fails loses that game and is started again. If it has never answered at all, the
//! match is given up instead, since its score would mean nothing.

use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{io, time::Duration};

use anyhow::{Result, anyhow};
use game_core::text::{self, Excerpt};
use game_core::{History, Notation};
use game_search::arena::TimedOut;
use game_search::{ChooseError, Chooser, Limits};

use super::process::{Process, Reply};
use crate::output::errors::describe_error;
use crate::output::language::{localized, say};

/// The time for a move where `--move-timeout` gives none.
pub(super) const DEFAULT_TIMEOUT: Duration = Duration::from_secs(120);

/// A process that is late with its first answer gets this much longer. It loses that game, but one
/// that was only slow to start would lose every game if it were started again.
const TIME_TO_START: Duration = Duration::from_secs(3);

/// A program that fails this many times without ever answering ends the match.
const MOST_EARLY_FAILURES: u32 = 3;

/// What the threads of a match share about one program.
pub(super) struct Program<'series> {
    /// The command and its arguments, which no shell reads.
    words: &'series [String],
    timeout: Duration,
    stop: &'series AtomicBool,
    has_answered: AtomicBool,
    /// The number of failures that came before any answer.
    early_failures: AtomicU32,
    /// The last of the failures that came before any answer.
    last_early_failure: Mutex<Option<anyhow::Error>>,
    /// Whether those failures have stopped the match.
    has_given_up: AtomicBool,
}

impl<'series> Program<'series> {
    pub(super) fn new(
        words: &'series [String],
        timeout: Duration,
        stop: &'series AtomicBool,
    ) -> Self {
        Self {
            words,
            timeout,
            stop,
            has_answered: AtomicBool::new(false),
            early_failures: AtomicU32::new(0),
            last_early_failure: Mutex::new(None),
            has_given_up: AtomicBool::new(false),
        }
    }

    /// Starts a copy of the program, for one thread.
    pub(super) fn start(&self) -> RunningProgram<'_> {
        let process = match Process::start(self.words, self.stop) {
            Ok(process) => Some(process),
            Err(cause) => {
                self.note_failure(&Fault::NotStarted(cause));
                None
            }
        };
        RunningProgram { program: self, process, is_fresh: true }
    }

    /// Returns an error if the program never answered, unless a signal cut its tries short.
    pub(super) fn check_answered(&self, was_stopped: bool) -> Result<()> {
        let was_silent_throughout = !was_stopped && !self.has_answered.load(Ordering::SeqCst);
        let has_given_up = self.has_given_up.load(Ordering::SeqCst);
        match self.lock_last_early_failure().take() {
            Some(error) if was_silent_throughout || has_given_up => Err(error),
            _ => Ok(()),
        }
    }

    /// Counts a failure that came before any answer, and gives the match up if the program is not
    /// likely ever to answer.
    fn note_failure(&self, fault: &Fault) {
        if self.has_answered.load(Ordering::SeqCst) || self.stop.load(Ordering::SeqCst) {
            return;
        }
        *self.lock_last_early_failure() = Some(self.explain_early_failure(fault));

        let failures = self.early_failures.fetch_add(1, Ordering::SeqCst) + 1;
        let is_hopeless = match fault {
            Fault::NotStarted(_) => true,
            Fault::Late if self.timeout >= DEFAULT_TIMEOUT => true,
            _ => failures >= MOST_EARLY_FAILURES,
        };
        if is_hopeless {
            self.has_given_up.store(true, Ordering::SeqCst);
            self.stop.store(true, Ordering::SeqCst);
        }
    }

    /// Returns the error to end the match with, should the program never answer.
    fn explain_early_failure(&self, fault: &Fault) -> anyhow::Error {
        let name = &self.words[0];
        let never_answered = say!("{name} never answered", "{name} n'a jamais répondu");
        match fault {
            Fault::NotStarted(cause) => {
                // An `io::Error` cannot be cloned, so a copy is built from its code or its kind.
                let cause = match cause.raw_os_error() {
                    Some(code) => io::Error::from_raw_os_error(code),
                    None => cause.kind().into(),
                };
                anyhow!(cause).context(say!("cannot start {name}", "impossible de lancer {name}"))
            }
            Fault::Late => {
                let late = localized(TimedOut(self.timeout));
                let cause = say!(
                    "{late} (does it flush its output after each move?)",
                    "{late} (vide-t-il son tampon de sortie après chaque coup ?)"
                );
                anyhow!(cause).context(never_answered)
            }
            _ => anyhow!(say!("{fault}", "il s'est arrêté")).context(never_answered),
        }
    }

    fn lock_last_early_failure(&self) -> MutexGuard<'_, Option<anyhow::Error>> {
        self.last_early_failure.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Why a program lost a game. The words are part of the tally, which is always in English.
#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("it could not be started again: {0}")]
    NotStarted(io::Error),
    #[error("it stopped ({0})")]
    Stopped(ExitStatus),
    #[error("it closed its output")]
    Closed,
    #[error("it took too long")]
    Late,
    #[error("it resigned")]
    Resigned,
    #[error("it answered {answer} to {position}: {refusal}")]
    IllegalAnswer { answer: String, position: String, refusal: String },
    #[error("its answer could not be read: {0}")]
    UnreadableAnswer(String),
}

/// A program as one thread runs it. It is started again after each game that it loses by a fault.
pub(super) struct RunningProgram<'series> {
    program: &'series Program<'series>,
    process: Option<Process>,
    /// Whether the process has yet to be asked anything.
    is_fresh: bool,
}

impl RunningProgram<'_> {
    /// Asks for a move. The process is kept only if it can be asked again.
    fn ask<G: Notation>(&mut self, position: &G) -> Result<G::Action, Fault> {
        let Program { words, timeout, stop, has_answered, .. } = self.program;
        let mut process = match self.process.take() {
            Some(process) => process,
            None => Process::start(words, stop).map_err(Fault::NotStarted)?,
        };
        let was_fresh = std::mem::replace(&mut self.is_fresh, false);
        process.ask(position.to_string());
        match process.reply(*timeout, stop) {
            Reply::Line(line) => {
                has_answered.store(true, Ordering::SeqCst);
                let line = line.map_err(|error| Fault::UnreadableAnswer(describe_error(&error)))?;
                let action = read_move(position, &line)?;
                self.process = Some(process);
                Ok(action)
            }
            Reply::Closed(status) => Err(status.map_or(Fault::Closed, Fault::Stopped)),
            Reply::NoAnswer => {
                if was_fresh && matches!(process.reply(TIME_TO_START, stop), Reply::Line(_)) {
                    has_answered.store(true, Ordering::SeqCst);
                    self.process = Some(process);
                }
                Err(Fault::Late)
            }
        }
    }
}

/// Reads a program's answer, which must be a legal move.
fn read_move<G: Notation>(position: &G, line: &str) -> Result<G::Action, Fault> {
    let answer = text::content(line);
    if answer.eq_ignore_ascii_case("resign") {
        return Err(Fault::Resigned);
    }
    position.read_action(answer).map_err(|refusal| Fault::IllegalAnswer {
        answer: Excerpt::new(line).to_string(),
        position: position.to_string(),
        refusal: refusal.to_string(),
    })
}

impl<G: Notation> Chooser<G> for RunningProgram<'_> {
    fn choose_move(&mut self, game: &History<G>, _: Limits<'_>) -> Result<G::Action, ChooseError> {
        let fault = match self.ask(game.position()) {
            Ok(action) => return Ok(action),
            Err(fault) => fault,
        };
        self.program.note_failure(&fault);
        if self.process.is_none() {
            // The new process gets ready while the next game opens. If it cannot start, the next
            // request for a move tries again and reports why.
            self.process = Process::start(self.program.words, self.program.stop).ok();
            self.is_fresh = true;
        }
        Err(match fault {
            Fault::Late => ChooseError::failed(TimedOut(self.program.timeout)),
            other => ChooseError::failed(other),
        })
    }
}
