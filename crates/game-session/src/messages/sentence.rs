//! Sentences that are written in both English and French.

use alloc::string::{String, ToString};
use core::fmt;

use game_core::{Language, Localize};

/// Formats the English or the French sentence, according to the language. Each sentence names its
/// own variables, so each can have its own order of words.
macro_rules! say {
    ($language:expr, $english:literal, $french:literal) => {
        if $language == game_core::Language::French {
            alloc::format!($french)
        } else {
            alloc::format!($english)
        }
    };
}

pub(crate) use say;

/// The same words in English and in French, so that each client can show its own.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Sentence {
    /// The English text.
    pub en: String,
    /// The French text.
    pub fr: String,
}

impl Sentence {
    /// Creates a sentence from your own words in English and in French.
    pub fn new(en: impl Into<String>, fr: impl Into<String>) -> Self {
        Self { en: en.into(), fr: fr.into() }
    }

    /// Creates a sentence by calling `say` once for each language.
    pub(crate) fn from_fn(say: impl Fn(Language) -> String) -> Self {
        Self { en: say(Language::English), fr: say(Language::French) }
    }

    /// Creates a sentence from anything that can write itself in both languages.
    pub(crate) fn of(words: &impl Localize) -> Self {
        Self::from_fn(|language| words.localized(language).to_string())
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.en)
    }
}

impl Localize for Sentence {
    fn fmt_french(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.fr)
    }
}
