//! An outside program as a chooser. It reads a position on each line, and answers each with a move.

use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Mutex, PoisonError};
use std::{io, time::Duration};

use anyhow::{Result, anyhow};
use game_core::text::{self, Excerpt};
use game_core::{History, Notation};
use game_search::arena::TimedOut;
use game_search::{ChooseError, Chooser, Limits};

use super::process::{Process, Reply};
use crate::speech::{explained, said, say};

/// The time for a move where `--move-timeout` gives none.
pub(super) const USUAL_TIMEOUT: Duration = Duration::from_secs(120);

/// A process that is late with its first answer gets this much longer. It loses that game, but one
/// that was only slow to start would lose every game if it were started again.
const TIME_TO_START: Duration = Duration::from_secs(3);

/// A program that fails so many times without ever answering ends the match.
const MOST_SILENT_FAILURES: u32 = 3;

/// What the threads of a match share about one program.
pub(super) struct Program<'series> {
    /// The command and its arguments, which no shell reads.
    words: &'series [String],
    timeout: Duration,
    stop: &'series AtomicBool,
    has_answered: AtomicBool,
    silent_failures: AtomicU32,
    /// The last of the failures that came before any answer.
    silence: Mutex<Option<anyhow::Error>>,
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
            silent_failures: AtomicU32::new(0),
            silence: Mutex::new(None),
            has_given_up: AtomicBool::new(false),
        }
    }

    /// Starts it for one thread.
    pub(super) fn seat(&self) -> SeatedProgram<'_> {
        let mut seated = SeatedProgram { program: self, process: None, is_fresh: true };
        match Process::start(self.words, self.stop) {
            Ok(process) => seated.process = Some(process),
            Err(cause) => self.note_failure(&Fault::NotStarted(cause)),
        }
        seated
    }

    /// Returns an error if it never answered, unless a signal cut its tries short.
    pub(super) fn check_answered(&self, was_stopped: bool) -> Result<()> {
        let has_had_its_chance = !was_stopped && !self.has_answered.load(Ordering::SeqCst);
        let silence = self.silence.lock().unwrap_or_else(PoisonError::into_inner).take();
        match silence {
            Some(error) if has_had_its_chance || self.has_given_up.load(Ordering::SeqCst) => {
                Err(error)
            }
            _ => Ok(()),
        }
    }

    /// Gives the match up if the program has never answered, and is not likely to.
    fn note_failure(&self, fault: &Fault) {
        if self.has_answered.load(Ordering::SeqCst) || self.stop.load(Ordering::SeqCst) {
            return;
        }
        let name = &self.words[0];
        let never_answered = say!("{name} never answered", "{name} n'a jamais répondu");
        let error = match fault {
            Fault::NotStarted(cause) => {
                let cause =
                    cause.raw_os_error().map_or(cause.kind().into(), io::Error::from_raw_os_error);
                anyhow!(cause).context(say!("cannot start {name}", "impossible de lancer {name}"))
            }
            Fault::Late => {
                let late = said(TimedOut(self.timeout));
                let cause = say!(
                    "{late} (does it flush its output after each move?)",
                    "{late} (vide-t-il son tampon de sortie après chaque coup ?)"
                );
                anyhow!(cause).context(never_answered)
            }
            _ => anyhow!(say!("{fault}", "il s'est arrêté")).context(never_answered),
        };
        *self.silence.lock().unwrap_or_else(PoisonError::into_inner) = Some(error);

        let failures = self.silent_failures.fetch_add(1, Ordering::SeqCst) + 1;
        let is_hopeless = match fault {
            Fault::NotStarted(_) => true,
            Fault::Late if self.timeout >= USUAL_TIMEOUT => true,
            _ => failures >= MOST_SILENT_FAILURES,
        };
        if is_hopeless {
            self.has_given_up.store(true, Ordering::SeqCst);
            self.stop.store(true, Ordering::SeqCst);
        }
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
    NoMove { answer: String, position: String, refusal: String },
    #[error("its answer could not be read: {0}")]
    NoText(String),
}

/// A program as one thread runs it. It is started again after each game that it loses by a fault.
pub(super) struct SeatedProgram<'series> {
    program: &'series Program<'series>,
    process: Option<Process>,
    /// Whether the process has yet to be asked anything.
    is_fresh: bool,
}

impl SeatedProgram<'_> {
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
                let line = line.map_err(|error| Fault::NoText(explained(&error)))?;
                let action = read_move(position, &line)?;
                self.process = Some(process);
                Ok(action)
            }
            Reply::Closed(status) => Err(status.map_or(Fault::Closed, Fault::Stopped)),
            Reply::Nothing => {
                if was_fresh && matches!(process.reply(TIME_TO_START, stop), Reply::Line(_)) {
                    has_answered.store(true, Ordering::SeqCst);
                    self.process = Some(process);
                }
                Err(Fault::Late)
            }
        }
    }
}

fn read_move<G: Notation>(position: &G, line: &str) -> Result<G::Action, Fault> {
    let answer = text::content(line);
    if answer.eq_ignore_ascii_case("resign") {
        return Err(Fault::Resigned);
    }
    position.read_action(answer).map_err(|refusal| Fault::NoMove {
        answer: Excerpt::new(line).to_string(),
        position: position.to_string(),
        refusal: refusal.to_string(),
    })
}

impl<G: Notation> Chooser<G> for SeatedProgram<'_> {
    fn choose_move(&mut self, game: &History<G>, _: Limits<'_>) -> Result<G::Action, ChooseError> {
        let fault = match self.ask(game.position()) {
            Ok(action) => return Ok(action),
            Err(fault) => fault,
        };
        self.program.note_failure(&fault);
        if self.process.is_none() {
            // It gets ready while the next game opens. If it cannot start, its next move says why.
            self.process = Process::start(self.program.words, self.program.stop).ok();
            self.is_fresh = true;
        }
        Err(match fault {
            Fault::Late => ChooseError::failed(TimedOut(self.program.timeout)),
            other => ChooseError::failed(other),
        })
    }
}
