//! Reads fields, which are named values such as `limit: 500` and `[Event "club"]`.

use super::keywords;
use crate::text::{self, same_name};

/// The name of a header line that sets something other than a tag.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Key {
    Format,
    Game,
    Rules,
    Start,
    Limit,
}

/// Every spelling of each key, in English and French.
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

/// The names of common tags. They are never taken for a mistyped key, and their text is checked
/// less strictly, because it often looks like a move, as a date or a score does.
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

/// What a field is, judged by its name.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum FieldKind<'text> {
    /// A header line such as `limit: 500`.
    Key(Key),
    /// A tag in the form that the writer uses, such as `tag event: club`. It holds the tag's name.
    Tag(&'text str),
    /// One of the [`USUAL_TAGS`], such as `Event: club`.
    UsualTag,
    /// Any other field, such as `Weather: fine`.
    Unknown,
}

/// A name and its value.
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
    /// Reads a text as `name: value`, or returns `None` if it is no field.
    ///
    /// A line of moves may hold a colon too, but its first word has a digit, or is a pass or a
    /// ruling.
    pub(super) fn read_unquoted(source: &'text str) -> Option<Self> {
        if !source.starts_with(char::is_alphabetic) {
            return None;
        }
        let (name, value) = source.split_once(':')?;
        let (first_word, _) = text::first_word(name);
        let is_word = first_word.chars().all(|letter| letter.is_alphabetic() || letter == '-');
        let is_colon_in_comment = name.contains(['#', '{']);
        if !is_word || is_colon_in_comment || keywords::is_pass_or_ruling(first_word) {
            return None;
        }
        Some(Self { name: text::trim(name), value: text::trim(value), source, is_quoted: false })
    }

    /// Reads the `[Name "value"]` that a line begins with, or returns `None` if there is none.
    pub(super) fn read_quoted(line: &'text str) -> Option<Self> {
        let (name, after_opening_quote) = line.strip_prefix('[')?.split_once(['"', '“'])?;
        let name = text::trim(name);
        if !name.starts_with(char::is_alphabetic) {
            return None;
        }

        // The value may hold quotes of its own. It ends at the first one that a `]` follows.
        for (value_end, quote) in after_opening_quote.match_indices(['"', '”']) {
            let after_quote = &after_opening_quote[value_end + quote.len()..];
            if let Some(after_field) = after_quote.trim_start().strip_prefix(']') {
                let value = &after_opening_quote[..value_end];
                let source = &line[..line.len() - after_field.len()];
                return Some(Self { name, value, source, is_quoted: true });
            }
        }
        None
    }

    pub(super) fn kind(&self) -> FieldKind<'text> {
        let (first_word, rest) = self.name.split_once(text::is_blank).unwrap_or((self.name, ""));
        if same_name(first_word, "tag") || same_name(first_word, "étiquette") {
            FieldKind::Tag(text::trim(rest))
        } else if let Some(key) = text::read_keyword(self.name, &KEYS) {
            FieldKind::Key(key)
        } else if text::is_among(self.name, &USUAL_TAGS) {
            FieldKind::UsualTag
        } else {
            FieldKind::Unknown
        }
    }
}
