//! The command line: arguments, files and the terminal. The games themselves are in the libraries.

mod arguments;
mod commands;
mod files;
mod games;
mod input;
mod lines;
mod play;
mod progress;
mod report;
mod setting;
mod signals;
mod speech;
mod usage;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use game_core::Language;

use commands::{Command, value};
use speech::{note, say};

/// Chinese checkers (dames chinoises) and Puluc. To begin, try `jeux dames play`.
#[derive(Parser)]
#[command(name = "jeux", version)]
struct Jeux {
    /// The language of play, review and refusals: en or fr [default: the locale's for play and
    /// review, and otherwise en]
    #[arg(long, global = true, value_name = "LANGUAGE", value_parser = speech::parsed::<Language>)]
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
    Value(value::Dames),
}

#[derive(Subcommand)]
enum PulucCommand {
    #[command(flatten)]
    Shared(Command<puluc::Position>),
    /// Print the mover's chance to win under best play
    Value(value::Puluc),
}

fn main() -> ExitCode {
    let words: Vec<String> =
        std::env::args_os().skip(1).map(|word| word.to_string_lossy().into()).collect();
    if let Some(language) = usage::language_of(&words, &Jeux::command()) {
        speech::set_language(language);
    }
    let jeux = match Jeux::try_parse() {
        Ok(jeux) => jeux,
        Err(error) if error.use_stderr() => {
            note(usage::refusal(&error));
            return ExitCode::from(2);
        }
        Err(help) => help.exit(),
    };
    speech::set_language(jeux.lang.unwrap_or_default());
    let result = match jeux.game {
        Game::Dames { command: DamesCommand::Shared(command), options } => command.run(&options),
        Game::Dames { command: DamesCommand::Value(value), options } => value.run(&options),
        Game::Puluc { command: PulucCommand::Shared(command), options } => command.run(&options),
        Game::Puluc { command: PulucCommand::Value(value), options } => value.run(&options),
    };
    signals::wait_if_ending();
    match result {
        Err(error) if error.downcast_ref().map(io::Error::kind) != Some(ErrorKind::BrokenPipe) => {
            let refusal = speech::explained(&error);
            note(say!("error: {refusal}", "erreur : {refusal}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
