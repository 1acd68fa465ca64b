//! Serde for values that are stored as their text.

use core::fmt::{self, Display};

use serde::de::{Deserializer, Error, Visitor};
use serde::ser::Serializer;

use crate::Notation;

/// Reads a string through a parser.
pub fn deserialize_text<'de, D: Deserializer<'de>, T, E: Display>(
    deserializer: D,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T, D::Error> {
    struct Parser<F>(F);

    impl<T, E: Display, F: FnOnce(&str) -> Result<T, E>> Visitor<'_> for Parser<F> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a string in the game's notation")
        }

        fn visit_str<Failure: Error>(self, text: &str) -> Result<T, Failure> {
            (self.0)(text).map_err(Failure::custom)
        }
    }

    // Some formats lend only short texts, so a long one must be asked for as an owned string.
    deserializer.deserialize_string(Parser(parse))
}

/// Writes `position | rules`.
pub fn serialize_position<G: Notation, S: Serializer>(
    position: &G,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&format_args!("{position} | {}", position.rules()))
}

/// Reads `position | rules`.
pub fn deserialize_position<'de, G: Notation, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<G, D::Error> {
    deserialize_text(deserializer, |text: &str| -> Result<G, D::Error> {
        let no_rules = || Error::custom("a stored position is `position | rules`");
        let (position, rules) = text.split_once('|').ok_or_else(no_rules)?;
        let rules: G::Rules = rules.parse().map_err(Error::custom)?;
        let position = G::read_position(position, rules).map_err(Error::custom)?;
        if position.rules() != rules {
            return Err(Error::custom("the position does not fit its rules"));
        }
        Ok(position)
    })
}
