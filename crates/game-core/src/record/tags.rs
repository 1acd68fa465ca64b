//! The tags of a record, such as its event or its players' names, and how their text is escaped.

use alloc::{borrow::ToOwned, collections::BTreeMap, string::String};
use core::fmt::{self, Write};

use crate::text;

pub(super) const MAX_NAME_BYTES: usize = 64;
pub(super) const MAX_TEXT_BYTES: usize = 4096;
pub(super) const MAX_TAGS: usize = 256;

/// What an escape such as `\u{23}` begins with.
const ESCAPE_START: &str = "\\u{";

/// Why a tag was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum TagError {
    /// The name is not 1 to 64 ASCII letters, digits and hyphens.
    #[error("a tag's name is 1 to {MAX_NAME_BYTES} letters, digits and hyphens")]
    BadName,
    /// The text is longer than 4,096 bytes.
    #[error("a tag's text is longer than the limit of {MAX_TEXT_BYTES} bytes")]
    TooLong,
    /// The record already has 256 tags.
    #[error("a record has at most {MAX_TAGS} tags")]
    TooMany,
}

/// The tags of a record. Names are stored in lower case, so their case does not matter.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Tags {
    text_by_name: BTreeMap<String, String>,
}

impl Tags {
    pub(super) fn is_empty(&self) -> bool {
        self.text_by_name.is_empty()
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.text_by_name.get(&name.to_ascii_lowercase()).map(String::as_str)
    }

    /// Returns the name and the text of each tag, in order of name.
    pub(super) fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.text_by_name.iter().map(|(name, text)| (name.as_str(), text.as_str()))
    }

    /// Adds a tag or replaces its text, unless that would break a limit.
    pub(super) fn set(&mut self, name: &str, text: &str) -> Result<(), TagError> {
        let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-';
        if !(1..=MAX_NAME_BYTES).contains(&name.len()) || !name.bytes().all(is_allowed) {
            return Err(TagError::BadName);
        }
        if text.len() > MAX_TEXT_BYTES {
            return Err(TagError::TooLong);
        }
        if self.text_by_name.len() == MAX_TAGS && self.get(name).is_none() {
            return Err(TagError::TooMany);
        }
        self.text_by_name.insert(name.to_ascii_lowercase(), text.to_owned());
        Ok(())
    }
}

/// Writes a tag's text so that it reads back whole. Any character that the reader would take for a
/// comment, an escape, the end of the line or padding is written as `\u{…}`.
pub(super) fn write_escaped(out: &mut dyn Write, text: &str) -> fmt::Result {
    for (offset, character) in text.char_indices() {
        let is_inner_space = character == ' ' && offset > 0 && offset + 1 < text.len();
        let is_special = matches!(character, '#' | '\\') || character.is_control();
        if is_special || (text::is_blank(character) && !is_inner_space) {
            write!(out, "{}", character.escape_unicode())?;
        } else {
            out.write_char(character)?;
        }
    }
    Ok(())
}

/// Undoes [`write_escaped`]. A backslash that starts no valid escape stands for itself.
pub(super) fn unescape(text: &str) -> String {
    let mut pieces = text.split(ESCAPE_START);
    let mut unescaped = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        if let Some((hex_digits, after_escape)) = piece.split_once('}')
            && let Ok(code) = u32::from_str_radix(hex_digits, 16)
            && let Some(character) = char::from_u32(code)
        {
            unescaped.push(character);
            unescaped.push_str(after_escape);
        } else {
            unescaped.push_str(ESCAPE_START);
            unescaped.push_str(piece);
        }
    }
    unescaped
}
