//! What the fuzz targets require of anything that a reader accepts.

use std::{fmt::Debug, fmt::Display, str::FromStr};

use game_core::{Notation, Record, StableHash, Turn};

/// The text is refused with a message, or gives a value that reads back from its own text.
pub fn reads_back<T: FromStr<Err: Display> + Display + PartialEq + Debug>(text: &str) -> Option<T> {
    let value: T = text.parse().map_err(has_message).ok()?;
    assert_eq!(value.to_string().parse().ok().as_ref(), Some(&value));
    Some(value)
}

fn has_message(error: impl Display) {
    assert!(!error.to_string().is_empty());
}

/// The position reads back, and so does each that it leads to.
pub fn is_sound<G: Notation + StableHash>(position: G) {
    let read_back = |position: G| {
        let read = G::read_position(&position.to_string(), position.rules()).unwrap();
        assert_eq!((read, read.stable_hash()), (position, position.stable_hash()));
    };
    read_back(position);
    assert_eq!(position.count_actions() == 0, matches!(position.turn(), Turn::Over(_)));
    for action in position.actions().step_by(position.count_actions() / 4 + 1) {
        let mut child = position;
        child.apply(action).unwrap();
        read_back(child);
    }
}

/// Takes the text as `position | rules | action`. Any part may be missing.
pub fn read_position_and_action<G: Notation + StableHash>(text: &str) {
    let mut parts = text.split('|');
    let [position, rules, action] = [(); 3].map(|()| parts.next().unwrap_or_default());
    let rules = reads_back(rules).unwrap_or_default();
    let position =
        G::read_position(position, rules).map_err(has_message).unwrap_or(G::initial(rules));
    is_sound(position);
    if let Ok(action) = position.read_action(action).map_err(has_message) {
        assert!(position.actions().any(|legal| legal == action));
    }
}

/// The bytes are refused with a message, or give a record that is written and read again whole.
pub fn read_record<G: Notation + StableHash>(bytes: &[u8]) -> Option<Record<G>> {
    let record = Record::read(bytes, G::initial(G::Rules::default())).map_err(has_message).ok()?;
    let text = record.to_string();
    let again: Record<G> = text.parse().unwrap();
    assert_eq!((&again, again.to_string()), (&record, text));
    is_sound(*record.history().position());
    Some(record)
}
