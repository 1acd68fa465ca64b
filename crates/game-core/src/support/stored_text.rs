//! Loads with serde a value that is stored as its text.

use core::fmt::{self, Display};

use serde::de::{Deserializer, Error, Visitor};

/// Reads a string from the deserializer, and returns what `parse` makes of it.
///
/// # Errors
///
/// Returns the deserializer's error if it holds no string, or if `parse` refuses the string.
pub fn deserialize_text<'de, D: Deserializer<'de>, T, E: Display>(
    deserializer: D,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T, D::Error> {
    // Some formats can pass a borrowed `&str` only if it is short, so a long one must be asked for
    // as an owned string.
    deserializer.deserialize_string(TextVisitor { parse })
}

/// Hands a string to a parser, which needs no allocator.
struct TextVisitor<F> {
    parse: F,
}

impl<T, E: Display, F: FnOnce(&str) -> Result<T, E>> Visitor<'_> for TextVisitor<F> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string in the game's notation")
    }

    fn visit_str<FormatError: Error>(self, text: &str) -> Result<T, FormatError> {
        (self.parse)(text).map_err(FormatError::custom)
    }
}
