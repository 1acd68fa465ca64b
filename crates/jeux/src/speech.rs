//! The language of this run, and text that is safe and tidy on a terminal.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::{env, fmt, str::FromStr, sync::OnceLock};

use game_core::{Language, Localize};

static LANGUAGE: OnceLock<Language> = OnceLock::new();

/// The first call settles it.
pub(crate) fn set_language(language: Language) {
    LANGUAGE.get_or_init(|| language);
}

/// The first of the user's languages that we speak, or else English.
pub(crate) fn language_of_locale() -> Language {
    // The library reads this variable on Linux alone.
    let preferred = env::var("LANGUAGE").unwrap_or_default();
    let locales = preferred.split(':').map(String::from).chain(sys_locale::get_locales());
    // The C locale asks for no translation, whatever comes after it.
    let mut locales = locales.take_while(|locale| locale != "C" && locale != "POSIX");
    locales.find_map(|locale| locale.parse().ok()).unwrap_or_default()
}

pub(crate) fn language() -> Language {
    LANGUAGE.get().copied().unwrap_or_default()
}

pub(crate) fn said(words: impl Localize) -> String {
    words.localized(language()).to_string()
}

/// One of two sentences, in the language that is given.
macro_rules! say_in {
    ($language:expr, $english:literal, $french:literal) => {
        if $language == game_core::Language::French { format!($french) } else { format!($english) }
    };
}
pub(crate) use say_in;

/// One of two sentences, in the language of this run.
macro_rules! say {
    ($english:literal, $french:literal) => {
        $crate::speech::say_in!($crate::speech::language(), $english, $french)
    };
}
pub(crate) use say;

pub(crate) trait Said<T> {
    /// Puts a library's refusal in the language of this run.
    fn said(self) -> anyhow::Result<T>;
}

impl<T, E: Localize> Said<T> for Result<T, E> {
    fn said(self) -> anyhow::Result<T> {
        self.map_err(|refusal| anyhow::Error::msg(said(refusal)))
    }
}

/// Reads the value of an option.
pub(crate) fn parsed<T: FromStr<Err: Localize>>(text: &str) -> Result<T, String> {
    text.parse().map_err(said)
}

/// A refusal with its causes, on one line.
pub(crate) fn explained(error: &anyhow::Error) -> String {
    let causes: Vec<String> = error
        .chain()
        .map(|cause| cause.downcast_ref().map_or_else(|| cause.to_string(), system_error))
        .collect();
    harmless(&causes.join(&say!(": ", " : "))).replace('\n', "\\n")
}

/// An error of the operating system in the language of this run, which may not be the system's.
pub(crate) fn system_error(error: &io::Error) -> String {
    let french = match error.kind() {
        _ if language() != Language::French => return error.to_string(),
        ErrorKind::NotFound => "ce fichier ou ce dossier n'existe pas",
        ErrorKind::PermissionDenied => "l'accès est refusé",
        ErrorKind::AlreadyExists => "ce nom est déjà pris",
        ErrorKind::IsADirectory => "c'est un dossier",
        ErrorKind::NotADirectory => "un élément du chemin n'est pas un dossier",
        ErrorKind::InvalidFilename => "ce nom est trop long ou mal formé",
        ErrorKind::ReadOnlyFilesystem => "le disque est en lecture seule",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "il n'y a plus de place sur le disque",
        ErrorKind::FileTooLarge => "le fichier est trop gros",
        ErrorKind::OutOfMemory => "la mémoire manque",
        ErrorKind::BrokenPipe => "le tube est fermé",
        ErrorKind::TimedOut => "le délai est dépassé",
        _ => "le système a refusé l'opération",
    };
    match error.raw_os_error() {
        Some(code) => format!("{french} (erreur {code} du système)"),
        None => french.into(),
    }
}

/// Spells out the control characters that a file's name or an option could bring in.
pub(crate) fn harmless(text: &str) -> String {
    let spell = |letter: char| {
        if letter.is_control() && letter != '\n' {
            letter.escape_debug().to_string()
        } else {
            letter.into()
        }
    };
    text.chars().map(spell).collect()
}

/// Breaks lines between words, for a terminal. What a program reads stays whole.
pub(crate) fn fitted(text: &str, stream: &impl IsTerminal) -> String {
    let options =
        textwrap::Options::with_termwidth().word_splitter(textwrap::WordSplitter::NoHyphenation);
    if stream.is_terminal() {
        textwrap::fill(text, options.break_words(false))
    } else {
        text.into()
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(crate) fn note(text: impl fmt::Display) {
    let _ = writeln!(io::stderr(), "{}", fitted(&harmless(&text.to_string()), &io::stderr()));
}
