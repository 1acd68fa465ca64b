//! Named values, as in `limit: 500` and `[Event "club"]`, and what their names mean.

use super::words;
use crate::text::{self, same_name};

/// A header line that sets something other than a tag.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Key {
    Format,
    Game,
    Rules,
    Start,
    Limit,
}

pub(super) const KEYS: [(&str, Key); 11] = [
    ("format", Key::Format),
    ("game", Key::Game),
    ("jeu", Key::Game),
    ("rules", Key::Rules),
    ("règles", Key::Rules),
    ("start", Key::Start),
    ("départ", Key::Start),
    ("position", Key::Start),
    ("fen", Key::Start),
    ("limit", Key::Limit),
    ("limite", Key::Limit),
];

/// Tags that are never a mistyped key, and whose text often looks like a move, as a date does.
const USUAL_TAGS: [&str; 14] = [
    "date",
    "time",
    "heure",
    "name",
    "nom",
    "event",
    "site",
    "lieu",
    "round",
    "ronde",
    "result",
    "résultat",
    "score",
    "timecontrol",
];

/// What the name of a field makes it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Meaning<'text> {
    Key(Key),
    /// A tag of this name, as a record is written: `tag event: club`.
    Tag(&'text str),
    UsualTag,
    Unknown,
}

#[derive(Clone, Copy)]
pub(super) struct Field<'text> {
    pub(super) name: &'text str,
    pub(super) value: &'text str,
    /// The whole field, as it was written.
    pub(super) source: &'text str,
    /// Whether quotes show where the value ends.
    pub(super) is_quoted: bool,
}

impl<'text> Field<'text> {
    /// Reads `name: value`. A line of moves is told apart by a digit in its first word.
    pub(super) fn plain(source: &'text str) -> Option<Self> {
        if !source.starts_with(char::is_alphabetic) {
            return None;
        }
        let (name, value) = source.split_once(':')?;
        let (first_word, _) = text::first_word(name);
        let is_name = first_word.chars().all(|letter| letter.is_alphabetic() || letter == '-');
        if !is_name || words::is_keyword(first_word) || name.contains(['#', '{']) {
            return None;
        }
        Some(Self { name: text::trim(name), value: text::trim(value), source, is_quoted: false })
    }

    /// Reads the `[Name "value"]` that a line begins with.
    pub(super) fn quoted(line: &'text str) -> Option<Self> {
        let (name, rest) = line.strip_prefix('[')?.split_once(['"', '“'])?;
        let name = text::trim(name);
        if !name.starts_with(char::is_alphabetic) {
            return None;
        }
        rest.match_indices(['"', '”']).find_map(|(end, quote)| {
            let after = rest[end + quote.len()..].trim_start().strip_prefix(']')?;
            let source = &line[..line.len() - after.len()];
            Some(Self { name, value: &rest[..end], source, is_quoted: true })
        })
    }

    pub(super) fn meaning(&self) -> Meaning<'text> {
        let (keyword, tag) = self.name.split_once(text::is_blank).unwrap_or((self.name, ""));
        if same_name(keyword, "tag") || same_name(keyword, "étiquette") {
            Meaning::Tag(text::trim(tag))
        } else if let Some(key) = text::read_keyword(self.name, &KEYS) {
            Meaning::Key(key)
        } else if words::is_among(self.name, &USUAL_TAGS) {
            Meaning::UsualTag
        } else {
            Meaning::Unknown
        }
    }
}
