//! The language of this run, and the means to write in it.

use std::{env, str::FromStr, sync::OnceLock};

use game_core::{Language, Localize};

static LANGUAGE: OnceLock<Language> = OnceLock::new();

/// Sets the language of this run. Only the first call has any effect.
pub(crate) fn set_language(language: Language) {
    LANGUAGE.get_or_init(|| language);
}

/// Returns the language of this run, which is English until one is set.
pub(crate) fn language() -> Language {
    LANGUAGE.get().copied().unwrap_or_default()
}

/// Returns the first of the user's languages that this program speaks, or else English.
pub(crate) fn language_of_locale() -> Language {
    // `sys_locale` reads this variable on Linux alone.
    let preferred = env::var("LANGUAGE").unwrap_or_default();
    for locale in preferred.split(':').map(String::from).chain(sys_locale::get_locales()) {
        // The C locale asks for no translation, whatever comes after it.
        if locale == "C" || locale == "POSIX" {
            break;
        }
        if let Ok(language) = locale.parse() {
            return language;
        }
    }
    Language::default()
}

/// Formats the English or the French sentence, according to the language that is given.
macro_rules! say_in {
    ($language:expr, $english:literal, $french:literal) => {
        if $language == game_core::Language::French { format!($french) } else { format!($english) }
    };
}
pub(crate) use say_in;

/// Formats the English or the French sentence, according to the language of this run.
macro_rules! say {
    ($english:literal, $french:literal) => {
        $crate::output::language::say_in!($crate::output::language::language(), $english, $french)
    };
}
pub(crate) use say;

/// Writes a library's value or error in the language of this run.
pub(crate) fn localized(words: impl Localize) -> String {
    words.localized(language()).to_string()
}

/// Gives a `Result` the method [`localize_err`](Self::localize_err).
pub(crate) trait LocalizeErr<T> {
    /// Turns a library's error into a message in the language of this run.
    fn localize_err(self) -> anyhow::Result<T>;
}

impl<T, E: Localize> LocalizeErr<T> for Result<T, E> {
    fn localize_err(self) -> anyhow::Result<T> {
        self.map_err(|error| anyhow::Error::msg(localized(error)))
    }
}

/// Parses the value of an option, with any error in the language of this run.
pub(crate) fn parse_localized<T: FromStr<Err: Localize>>(text: &str) -> Result<T, String> {
    text.parse().map_err(localized)
}

/// Gives a number the decimal mark of this run's language.
pub(crate) fn with_decimal_mark(number: String) -> String {
    if language() == Language::French { number.replace('.', ",") } else { number }
}
