//! English and French, for the words that people read.

use core::{fmt, str::FromStr};

use crate::text::{RulesError, read_keyword};

/// The codes and names by which `from_str` recognises each language.
const LANGUAGE_NAMES: [(&str, Language); 6] = [
    ("en", Language::English),
    ("english", Language::English),
    ("anglais", Language::English),
    ("fr", Language::French),
    ("french", Language::French),
    ("français", Language::French),
];

/// A language (*langue*) for the words that people read. What programs read is never translated.
///
/// ```
/// use game_core::Language;
///
/// assert_eq!("fr_CA.UTF-8".parse(), Ok(Language::French));
/// assert_eq!(Language::French.to_string(), "fr");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English, whose code is `en`. A [`Localize`] type writes it through `Display`.
    #[default]
    English,
    /// French, whose code is `fr`.
    French,
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::English => "en",
            Self::French => "fr",
        })
    }
}

impl FromStr for Language {
    type Err = RulesError;

    /// Reads a code, a name, or a locale such as `fr_CA.UTF-8` or `en-GB`.
    fn from_str(text: &str) -> Result<Self, RulesError> {
        let language = text.split(['_', '-', '.', '@']).next().unwrap_or_default();
        read_keyword(language, &LANGUAGE_NAMES)
            .ok_or(RulesError::BadValue { name: "lang", expected: "en or fr" })
    }
}

/// An error, a result or a name that can be written in each [`Language`].
///
/// ```
/// use game_core::{Language, Localize, TagError};
///
/// let refusal = TagError::TooMany;
/// assert_eq!(refusal.localized(Language::English).to_string(), refusal.to_string());
/// assert!(refusal.localized(Language::French).to_string().starts_with("une partie a au plus"));
/// ```
#[doc(alias = "translate", alias = "traduire", alias = "i18n")]
pub trait Localize: fmt::Display {
    /// Writes in French what `Display` writes in English.
    ///
    /// # Errors
    ///
    /// Returns any error of the formatter.
    fn fmt_french(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result;

    /// Returns a value that displays this one in a language.
    fn localized(&self, language: Language) -> impl fmt::Display
    where
        Self: Sized,
    {
        fmt::from_fn(move |f| match language {
            Language::English => self.fmt(f),
            Language::French => self.fmt_french(f),
        })
    }
}
