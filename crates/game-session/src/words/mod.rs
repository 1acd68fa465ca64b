//! Everything that a table says, in English and French.

/// One of two sentences, each with its own order of words.
macro_rules! say {
    ($language:expr, $english:literal, $french:literal) => {
        if $language == game_core::Language::French {
            alloc::format!($french)
        } else {
            alloc::format!($english)
        }
    };
}

mod command;
mod narration;
mod phrase;

pub use command::Command;
pub(crate) use narration::{describe, result};
pub use phrase::Phrase;
