//! The command line: arguments, files and the terminal. The games themselves are in the libraries.

mod arguments;
mod commands;
mod games;
mod input;
mod lines;
mod play;
mod progress;
mod setting;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use commands::{Command, value::Value};

/// Chinese checkers (dames chinoises) and Puluc. To begin, try `jeux dames play`.
#[derive(Parser)]
#[command(name = "jeux", version)]
enum Jeux {
    /// Chinese checkers (dames chinoises), for one to six players
    Dames {
        #[command(subcommand)]
        command: Command<dames_chinoises::Position>,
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
enum PulucCommand {
    #[command(flatten)]
    Shared(Command<puluc::Position>),
    /// Print the mover's chance to win under best play
    Value(Value),
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
fn note(text: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

fn main() -> ExitCode {
    let result = match Jeux::parse() {
        Jeux::Dames { command, options } => command.run(&options),
        Jeux::Puluc { command: PulucCommand::Shared(command), options } => command.run(&options),
        Jeux::Puluc { command: PulucCommand::Value(value), options } => value.run(&options),
    };
    match result {
        Err(error) if error.downcast_ref().map(io::Error::kind) != Some(ErrorKind::BrokenPipe) => {
            note(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
