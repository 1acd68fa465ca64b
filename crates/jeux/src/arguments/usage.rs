//! Finds the language of a command line, and explains in that language why the line cannot be read.

use std::error::Error as _;

use clap::error::{ContextKind, ErrorKind};
use game_core::Language;

use crate::output::language::{language, language_of_locale};

/// The commands that speak to a person, and so follow the locale. The others are read by programs.
const COMMANDS_FOR_PEOPLE: [&str; 2] = ["play", "review"];

/// Returns the language that `--lang` asks for, or else the locale's if the command is for people.
///
/// This looks at the raw words before they are parsed, so that a refusal of the command line is in
/// that language too.
pub(crate) fn language_of(words: &[String], jeux: &clap::Command) -> Option<Language> {
    if let Some(Ok(language)) = value_of_lang(words).map(str::parse) {
        return Some(language);
    }
    let is_command =
        |word: &&String| jeux.get_subcommands().any(|game| game.find_subcommand(word).is_some());
    let command = words.iter().find(is_command)?;
    if COMMANDS_FOR_PEOPLE.contains(&command.as_str()) { Some(language_of_locale()) } else { None }
}

/// Returns the `fr` of `--lang fr` or `--lang=fr`.
fn value_of_lang(words: &[String]) -> Option<&str> {
    for pair in words.windows(2) {
        if pair[0] == "--lang" {
            return Some(&pair[1]);
        }
    }
    words.iter().find_map(|word| word.strip_prefix("--lang="))
}

/// Returns why a command line was refused, in the language of this run. The parser speaks only
/// English, so the French is put together here.
pub(crate) fn refusal(error: &clap::Error) -> String {
    if language() != Language::French {
        return error.render().to_string().trim_end().into();
    }
    let mut text = format!("erreur : {}", french_cause(error));
    let suggestions = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand];
    for suggestion in suggestions.into_iter().filter_map(|kind| error.get(kind)) {
        text += &format!("\n\nVouliez-vous dire « {suggestion} » ?");
    }
    text + "\n\nPour en savoir plus, essayez « --help »."
}

/// Says in French what the parser found wrong.
fn french_cause(error: &clap::Error) -> String {
    let part = |kind: ContextKind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let option = part(ContextKind::InvalidArg);
    let value = part(ContextKind::InvalidValue);
    let other = part(ContextKind::PriorArg);
    match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => {
            format!("il manque la valeur de « {option} »")
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let cause = error.source().map(|cause| format!(" : {cause}")).unwrap_or_default();
            format!("la valeur « {value} » ne convient pas à « {option} »{cause}")
        }
        ErrorKind::TooManyValues => format!("la valeur « {value} » est de trop pour « {option} »"),
        ErrorKind::UnknownArgument => format!("l'argument « {option} » est inattendu"),
        ErrorKind::ArgumentConflict if option == other => {
            format!("« {option} » ne se donne qu'une fois")
        }
        ErrorKind::ArgumentConflict => format!("« {option} » ne peut pas aller avec « {other} »"),
        ErrorKind::MissingRequiredArgument => format!("il manque « {option} »"),
        ErrorKind::InvalidSubcommand => {
            format!("la commande « {} » est inconnue", part(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingSubcommand | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            "il manque une commande, comme dans « jeux dames play »".into()
        }
        ErrorKind::InvalidUtf8 => "un argument n'est pas en UTF-8".into(),
        _ => "la ligne de commande est mal formée".into(),
    }
}
