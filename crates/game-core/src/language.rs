use core::{fmt, str::FromStr};

use crate::text::{RulesError, read_keyword};

/// A language (*langue*) for words that people read. What programs read is never translated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// `en`, which is also what `Display` writes.
    #[default]
    English,
    /// `fr`.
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
        let english = ["en", "english", "anglais"].map(|name| (name, Self::English));
        let french = ["fr", "french", "français"].map(|name| (name, Self::French));
        let code = text.split(['_', '-', '.', '@']).next().unwrap_or_default();
        read_keyword(code, [english, french].as_flattened())
            .ok_or(RulesError::BadValue { name: "lang", expected: "en or fr" })
    }
}

/// A refusal, result or name that can be put in each [`Language`].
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
    /// Those of the formatter.
    fn fmt_french(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result;

    /// The words in a language.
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
