//! The checks that the fuzz targets share. Each panics if a reader has accepted something unsound,
//! or has refused something without saying why.

use std::{fmt::Debug, fmt::Display, str::FromStr};

use game_core::{Notation, Record, StableHash, Turn};

/// Returns the value that was read. If the input was refused, checks that the error has a message.
fn accepted<T>(result: Result<T, impl Display>) -> Option<T> {
    match result {
        Ok(value) => Some(value),
        Err(error) => {
            assert!(!error.to_string().is_empty());
            None
        }
    }
}

/// Parses a text. If it is accepted, checks that the value reads back from its own text, and
/// returns the value.
pub fn check_parser<T>(text: &str) -> Option<T>
where
    T: FromStr<Err: Display> + Display + PartialEq + Debug,
{
    let value: T = accepted(text.parse())?;
    let read_back: Option<T> = value.to_string().parse().ok();
    assert_eq!(read_back.as_ref(), Some(&value));
    Some(value)
}

/// Checks that a position has actions unless its game is over, and that it reads back from its
/// text. A few of the positions that it leads to must read back too.
pub fn check_position<G: Notation + StableHash>(position: G) {
    const MAX_CHILDREN: usize = 4;

    check_reads_back(position);
    let action_count = position.count_actions();
    assert_eq!(action_count == 0, matches!(position.turn(), Turn::Over(_)));

    for action in position.actions().step_by(action_count / MAX_CHILDREN + 1) {
        let mut child = position;
        child.apply(action).unwrap();
        check_reads_back(child);
    }
}

fn check_reads_back<G: Notation + StableHash>(position: G) {
    let read_back = G::read_position(&position.to_string(), position.rules()).unwrap();
    assert_eq!(read_back, position);
    assert_eq!(read_back.stable_hash(), position.stable_hash());
}

/// Reads a text as `position | rules | action`, and checks what is accepted. Rules or a position
/// that are missing or refused are replaced by the default ones.
pub fn check_position_and_action<G: Notation + StableHash>(text: &str) {
    let mut parts = text.split('|');
    let position_text = parts.next().unwrap_or_default();
    let rules_text = parts.next().unwrap_or_default();
    let action_text = parts.next().unwrap_or_default();

    let rules: G::Rules = check_parser(rules_text).unwrap_or_default();
    let position = accepted(G::read_position(position_text, rules)).unwrap_or(G::initial(rules));
    check_position(position);
    if let Some(action) = accepted(position.read_action(action_text)) {
        assert!(position.actions().any(|legal| legal == action));
    }
}

/// Reads bytes as a record. If they are accepted, checks the record and its last position, and
/// returns the record.
pub fn check_record_reader<G: Notation + StableHash>(bytes: &[u8]) -> Option<Record<G>> {
    let record = accepted(Record::read(bytes, G::initial(G::Rules::default())))?;
    check_record_reads_back(&record);
    check_position(*record.history().position());
    Some(record)
}

/// Checks that writing a record and reading it again gives the same game and the same text.
pub fn check_record_reads_back<G: Notation + StableHash>(record: &Record<G>) {
    let text = record.to_string();
    let read_back: Record<G> = text.parse().unwrap();
    assert_eq!(&read_back, record);
    assert_eq!(read_back.to_string(), text);
}
