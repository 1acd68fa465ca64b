//! The players of a match: our own settings, and outside programs.

use std::io::{BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, sync_channel};
use std::{fmt, str::FromStr, thread, time::Duration};

use anyhow::{Context, Result};
use game_core::text::{self, Excerpt, RulesError};

use crate::speech::{Said, say};
use crate::{games::Hosted, lines::Lines, setting::Setting};

/// An outside program that is silent for this long has failed.
const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Clone)]
pub(super) enum Contender<Y> {
    Own(Setting<Y>),
    /// A command and its arguments, which no shell reads.
    Program(Vec<String>),
}

impl<Y: FromStr<Err = RulesError>> FromStr for Contender<Y> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let Some(command) = text::trim(text).strip_prefix("program=") else {
            return text.parse().map(Self::Own);
        };
        let words = shlex::split(command).filter(|words| !words.is_empty());
        words.map(Self::Program).ok_or_else(|| {
            say!(
                "give a command after program=, with its quotes closed",
                "donnez une commande après program=, avec ses guillemets fermés"
            )
        })
    }
}

impl<Y: fmt::Display> fmt::Display for Contender<Y> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Own(setting) => setting.fmt(f),
            Self::Program(words) => write!(f, "program={}", words[0].escape_debug()),
        }
    }
}

/// A contender, ready to play on one thread.
pub(super) enum Seated<G: Hosted> {
    Own(Setting<G::Yardstick>, Box<G::Engine>),
    Program(Program),
}

impl<G: Hosted> Seated<G> {
    pub(super) fn new(contender: &Contender<G::Yardstick>) -> Result<Self> {
        match contender {
            Contender::Own(setting) => Ok(Self::Own(*setting, Box::default())),
            Contender::Program(words) => Program::start(words).map(Self::Program),
        }
    }

    pub(super) fn choose(&mut self, position: &G, seed: u64) -> Result<G::Action> {
        match self {
            Self::Own(setting, engine) => position.choose(engine, *setting, seed).said(),
            Self::Program(program) => {
                let answer = program.ask(position).with_context(|| program.name.clone())?;
                let (name, excerpt) = (&program.name, Excerpt::new(&answer));
                let blame = || {
                    say!(
                        "{name} answered {excerpt} to {position}",
                        "{name} a répondu {excerpt} à {position}"
                    )
                };
                position.read_action(text::content(&answer)).with_context(blame)
            }
        }
    }
}

/// It reads a position on each line, and answers each with a move.
pub(super) struct Program {
    name: String,
    child: Child,
    input: ChildStdin,
    answers: Receiver<Result<String>>,
}

impl Program {
    fn start(words: &[String]) -> Result<Self> {
        let name = words[0].clone();
        let started = Command::new(&name)
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut child =
            started.with_context(|| say!("cannot start {name}", "impossible de lancer {name}"))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let (sender, answers) = sync_channel(1);
        thread::spawn(move || {
            let mut lines = Lines::new(Box::new(BufReader::new(output)));
            while let Ok(Some(line)) = lines.read()
                && sender.send(line).is_ok()
            {}
        });
        Ok(Self { name, child, input, answers })
    }

    fn ask(&mut self, position: &impl fmt::Display) -> Result<String> {
        let sent = self.input.write_all(format!("{position}\n").as_bytes()).ok();
        let answer = sent.and_then(|()| self.answers.recv_timeout(PATIENCE).ok());
        answer.with_context(|| {
            say!(
                "it stopped, or gave no move within two minutes",
                "il s'est arrêté, ou n'a pas joué en deux minutes"
            )
        })?
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
