//! The `jeux` command. The games themselves are in the libraries, and this crate adds the
//! arguments, the files and the terminal.
//!
//! | Module | Job |
//! |---|---|
//! | [`commands`] | Runs each command, such as `play` or `perft` |
//! | [`games`] | Holds what differs between the two games |
//! | [`arguments`] | Reads the values of options |
//! | [`input`] | Reads positions and records |
//! | [`output`] | Writes for people, in English or French |
//! | [`files`] | Writes files without ever losing one |
//! | [`signals`] | Tidies up after Ctrl-C |

mod arguments;
mod commands;
mod files;
mod games;
mod input;
mod output;
mod signals;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use game_core::Language;

use crate::arguments::usage;
use crate::commands::{Command, value};
use crate::output::errors::describe_error;
use crate::output::language::{parse_localized, say, set_language};
use crate::output::terminal::note;

/// Chinese checkers (dames chinoises) and Puluc. To begin, try `jeux dames play`.
#[derive(Parser)]
#[command(name = "jeux", version)]
struct Jeux {
    /// The language of play, review and refusals: en or fr [default: the locale's for play and
    /// review, and otherwise en]
    #[arg(long, global = true, value_name = "LANGUAGE", value_parser = parse_localized::<Language>)]
    lang: Option<Language>,
    #[command(subcommand)]
    game: Game,
}

#[derive(Subcommand)]
enum Game {
    /// Chinese checkers (dames chinoises), for one to six players
    Dames {
        #[command(subcommand)]
        command: DamesCommand,
        #[command(flatten, next_help_heading = "Rules")]
        options: games::dames::Options,
    },
    /// Puluc, a Maya game of racing and capture with dice, for two
    Puluc {
        #[command(subcommand)]
        command: PulucCommand,
        #[command(flatten, next_help_heading = "Rules")]
        options: games::puluc::Options,
    },
}

#[derive(Subcommand)]
enum DamesCommand {
    #[command(flatten)]
    Shared(Command<dames_chinoises::Position>),
    /// Print who wins a small game under best play, or the fewest moves of a solitaire
    Value(value::DamesValue),
}

#[derive(Subcommand)]
enum PulucCommand {
    #[command(flatten)]
    Shared(Command<puluc::Position>),
    /// Print the mover's chance to win under best play
    Value(value::PulucValue),
}

/// The exit status for a command line that cannot be read.
const BAD_USAGE: u8 = 2;

fn main() -> ExitCode {
    // The language is needed before parsing, in case the command line is refused.
    let words: Vec<String> =
        std::env::args_os().skip(1).map(|word| word.to_string_lossy().into()).collect();
    if let Some(language) = usage::language_of(&words, &Jeux::command()) {
        set_language(language);
    }
    let jeux = match Jeux::try_parse() {
        Ok(jeux) => jeux,
        Err(error) if error.use_stderr() => {
            note(usage::refusal(&error));
            return ExitCode::from(BAD_USAGE);
        }
        Err(help) => help.exit(),
    };
    set_language(jeux.lang.unwrap_or_default());

    let result = match jeux.game {
        Game::Dames { command: DamesCommand::Shared(command), options } => command.run(&options),
        Game::Dames { command: DamesCommand::Value(value), options } => value.run(&options),
        Game::Puluc { command: PulucCommand::Shared(command), options } => command.run(&options),
        Game::Puluc { command: PulucCommand::Value(value), options } => value.run(&options),
    };
    signals::wait_if_ending();

    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let message = describe_error(&error);
            note(say!("error: {message}", "erreur : {message}"));
            ExitCode::FAILURE
        }
    }
}

/// Returns whether the reader of the output has gone, as `head` does once it has enough.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
