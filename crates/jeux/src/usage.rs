//! The language of a command line, and what is said when that line cannot be read.

use std::error::Error as _;

use clap::error::{ContextKind, ErrorKind};
use game_core::Language;

use crate::speech;

/// The commands that speak to a person, and so follow the locale. The others are read by programs.
const COMMANDS_FOR_PEOPLE: [&str; 2] = ["play", "review"];

/// The language that `--lang` or else the locale asks for, if any.
///
/// It is found before the line is parsed, so that a refusal of the line is in that language too.
pub(crate) fn language_of(words: &[String], jeux: &clap::Command) -> Option<Language> {
    let after_flag = words.windows(2).find(|pair| pair[0] == "--lang").map(|pair| pair[1].as_str());
    let asked = after_flag.or(words.iter().find_map(|word| word.strip_prefix("--lang=")));
    if let Some(Ok(language)) = asked.map(str::parse) {
        return Some(language);
    }
    let is_command =
        |word: &&String| jeux.get_subcommands().any(|game| game.find_subcommand(word).is_some());
    let command = words.iter().find(is_command)?;
    COMMANDS_FOR_PEOPLE.contains(&command.as_str()).then(speech::language_of_locale)
}

/// Why a command line was refused, in the language of this run. The parser only speaks English.
pub(crate) fn refusal(error: &clap::Error) -> String {
    if speech::language() != Language::French {
        return error.render().to_string().trim_end().into();
    }
    let mut text = format!("erreur : {}", french_cause(error));
    let suggestions = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand];
    for suggestion in suggestions.into_iter().filter_map(|kind| error.get(kind)) {
        text += &format!("\n\nVouliez-vous dire « {suggestion} » ?");
    }
    text + "\n\nPour en savoir plus, essayez « --help »."
}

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
