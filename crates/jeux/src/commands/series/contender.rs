//! The players of a match as the command line names them: our own settings, and outside programs.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};
use std::{fmt, str::FromStr};

use anyhow::Result;
use game_core::History;
use game_core::text::{self, RulesError};
use game_search::arena::Contender;
use game_search::{ChooseError, Chooser, Limits, chooser_fn};

use super::program::Program;
use crate::arguments::setting::Setting;
use crate::games::Hosted;
use crate::output::language::say;

/// A player as the command line names it. `Y` is the type of the game's yardsticks, which are
/// simple players to measure others against.
#[derive(Clone)]
pub(super) enum PlayerSpec<Y> {
    BuiltIn(Setting<Y>),
    /// A command and its arguments, which no shell reads.
    Program(Vec<String>),
}

impl<Y: FromStr<Err = RulesError>> FromStr for PlayerSpec<Y> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let Some(command) = text::trim(text).strip_prefix("program=") else {
            return text.parse().map(Self::BuiltIn);
        };
        let words =
            if cfg!(windows) { split_keeping_backslashes(command) } else { shlex::split(command) };
        match words {
            Some(words) if !words.is_empty() => Ok(Self::Program(words)),
            _ => Err(say!(
                "give a command after program=, with its quotes closed",
                "donnez une commande après program=, avec ses guillemets fermés"
            )),
        }
    }
}

/// Splits a command for Windows, where a backslash is part of a path and escapes nothing.
fn split_keeping_backslashes(command: &str) -> Option<Vec<String>> {
    // No argument can hold a null character, so it can stand in while the quotes are read.
    let words = shlex::split(&command.replace('\\', "\0"))?;
    Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

impl<Y: fmt::Display> fmt::Display for PlayerSpec<Y> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(setting) => setting.fmt(f),
            Self::Program(words) => {
                let name = words[0].escape_debug().to_string();
                // Escaping doubles each backslash, which would spoil a path on Windows.
                let name = if cfg!(windows) { name.replace(r"\\", r"\") } else { name };
                write!(f, "program={name}")
            }
        }
    }
}

/// A player for the length of one match, which all of its threads share.
pub(super) struct MatchPlayer<'series, G: Hosted> {
    controller: Controller<'series, G::Yardstick>,
    longest_move_in_nanoseconds: AtomicU64,
}

/// What chooses a player's moves.
enum Controller<'series, Y> {
    BuiltIn(Setting<Y>),
    Program(Program<'series>),
}

impl<'series, G: Hosted> MatchPlayer<'series, G> {
    pub(super) fn new(
        spec: &'series PlayerSpec<G::Yardstick>,
        move_timeout: Duration,
        stop: &'series AtomicBool,
    ) -> Self {
        let controller = match spec {
            PlayerSpec::BuiltIn(setting) => Controller::BuiltIn(*setting),
            PlayerSpec::Program(words) => {
                Controller::Program(Program::new(words, move_timeout, stop))
            }
        };
        Self { controller, longest_move_in_nanoseconds: AtomicU64::new(0) }
    }

    /// Returns the player as the arena takes it: its limits, and a way to make a chooser for each
    /// thread.
    pub(super) fn contender(&self) -> Contender<'_, G> {
        let limits = match &self.controller {
            Controller::BuiltIn(setting) => setting.limits(),
            // The arena needs limits, but a program ignores them, so these are a placeholder.
            Controller::Program(_) => Limits::nodes(1),
        };
        Contender::new(|| self.timed(self.chooser()), limits)
    }

    /// Returns a new chooser of the player's moves, for one thread.
    fn chooser(&self) -> Box<dyn Chooser<G> + '_> {
        match &self.controller {
            Controller::BuiltIn(Setting::Yardstick(yardstick)) => Box::new(*yardstick),
            Controller::BuiltIn(_) => {
                // Only the position is passed, because an engine that is given the history reads
                // all of it at every move. Given one position after another, the engine itself
                // remembers what it needs of the game, as it does in `best --positions -`.
                let mut engine = G::Engine::default();
                Box::new(chooser_fn(move |game: &History<G>, limits| {
                    engine.choose_at(game.position(), limits)
                }))
            }
            Controller::Program(program) => Box::new(program.start()),
        }
    }

    /// Wraps a chooser so that it keeps track of the player's longest move.
    fn timed<C: Chooser<G>>(&self, mut chooser: C) -> impl Chooser<G> {
        chooser_fn(move |game: &History<G>, limits| -> Result<G::Action, ChooseError> {
            let started = Instant::now();
            let chosen = chooser.choose_move(game, limits)?;
            let elapsed = started.elapsed().as_nanos() as u64;
            // Reading first spares the threads a contended write at nearly every move.
            if elapsed > self.longest_move_in_nanoseconds.load(Ordering::Relaxed) {
                self.longest_move_in_nanoseconds.fetch_max(elapsed, Ordering::Relaxed);
            }
            Ok(chosen)
        })
    }

    pub(super) fn longest_move(&self) -> Duration {
        Duration::from_nanos(self.longest_move_in_nanoseconds.load(Ordering::Relaxed))
    }

    /// Returns an error if the player is a program that failed and never answered.
    ///
    /// `was_stopped` says that the match was cut short, as by Ctrl-C. The program may then have had
    /// no time to answer, so it is an error only if its own failures stopped the match.
    pub(super) fn check_answered(&self, was_stopped: bool) -> Result<()> {
        match &self.controller {
            Controller::BuiltIn(_) => Ok(()),
            Controller::Program(program) => program.check_answered(was_stopped),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_for_windows_keeps_its_backslashes() {
        let command = r#".\bots\b.exe "C:\My Bots\" '\\host\a b' "O'Neil\x""#;
        let words = [r".\bots\b.exe", r"C:\My Bots\", r"\\host\a b", r"O'Neil\x"];
        assert_eq!(split_keeping_backslashes(command).unwrap(), words);
        assert_eq!(split_keeping_backslashes(r#""C:\bots\b.exe"#), None);
    }

    #[test]
    fn a_backslash_escapes_only_where_it_is_no_part_of_a_path() {
        let spec: PlayerSpec<dames_engine::Yardstick> = r"program=.\bots\b.exe".parse().unwrap();
        let expected = if cfg!(windows) { r"program=.\bots\b.exe" } else { "program=.botsb.exe" };
        assert_eq!(spec.to_string(), expected);
    }
}
