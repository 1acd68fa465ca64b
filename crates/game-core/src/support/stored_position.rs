//! Stores a position with serde as the string `position | rules`.

use serde::de::{Deserializer, Error};
use serde::ser::Serializer;

use super::stored_text::deserialize_text;
use crate::Notation;

/// Writes the string `position | rules`.
///
/// # Errors
///
/// Returns any error of the serializer.
pub fn serialize_position<G: Notation, S: Serializer>(
    position: &G,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&format_args!("{position} | {}", position.rules()))
}

/// Reads the string `position | rules`.
///
/// # Errors
///
/// Returns the deserializer's error if either part is unreadable, or if they do not fit each other.
pub fn deserialize_position<'de, G: Notation, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<G, D::Error> {
    deserialize_text(deserializer, read_stored_position::<G, D::Error>)
}

fn read_stored_position<G: Notation, E: Error>(text: &str) -> Result<G, E> {
    let Some((position_text, rules_text)) = text.split_once('|') else {
        return Err(E::custom("a stored position is `position | rules`"));
    };
    let rules: G::Rules = rules_text.parse().map_err(E::custom)?;
    let position = G::read_position(position_text, rules).map_err(E::custom)?;
    if position.rules() != rules {
        return Err(E::custom("the position does not fit its rules"));
    }
    Ok(position)
}
