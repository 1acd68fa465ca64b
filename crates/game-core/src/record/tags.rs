use alloc::{borrow::ToOwned, collections::BTreeMap, string::String};
use core::fmt::{self, Write};

use crate::{Localize, text};

const MAX_NAME_BYTES: usize = 64;
const MAX_TEXT_BYTES: usize = 4096;
const MAX_TAGS: usize = 256;

/// Why a tag was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum TagError {
    /// A name is 1 to 64 ASCII letters, digits and hyphens. Its case does not matter.
    #[error("a tag's name is 1 to {MAX_NAME_BYTES} letters, digits and hyphens")]
    BadName,
    /// A text has at most 4,096 bytes.
    #[error("a tag's text is longer than the limit of {MAX_TEXT_BYTES} bytes")]
    TooLong,
    /// A record has at most 256 tags.
    #[error("a record has at most {MAX_TAGS} tags")]
    TooMany,
}

impl Localize for TagError {
    fn fmt_french(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BadName => write!(
                f,
                "un nom d'étiquette a de 1 à {MAX_NAME_BYTES} lettres, chiffres et tirets"
            ),
            Self::TooLong => {
                write!(f, "le texte d'une étiquette dépasse la limite de {MAX_TEXT_BYTES} octets")
            }
            Self::TooMany => write!(f, "une partie a au plus {MAX_TAGS} étiquettes"),
        }
    }
}

/// Texts by their names in lower case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Tags(BTreeMap<String, String>);

impl Tags {
    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.0.get(&name.to_ascii_lowercase()).map(String::as_str)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, text)| (name.as_str(), text.as_str()))
    }

    pub(super) fn set(&mut self, name: &str, text: &str) -> Result<(), TagError> {
        let allowed = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-';
        if !(1..=MAX_NAME_BYTES).contains(&name.len()) || !name.bytes().all(allowed) {
            return Err(TagError::BadName);
        }
        if text.len() > MAX_TEXT_BYTES {
            return Err(TagError::TooLong);
        }
        if self.0.len() == MAX_TAGS && self.get(name).is_none() {
            return Err(TagError::TooMany);
        }
        self.0.insert(name.to_ascii_lowercase(), text.to_owned());
        Ok(())
    }
}

/// Writes as `\u{…}` whatever a reader would take for a comment, a line's end or padding.
pub(super) fn write_escaped(f: &mut dyn Write, text: &str) -> fmt::Result {
    for (at, character) in text.char_indices() {
        let is_inner_space = character == ' ' && at > 0 && at + 1 < text.len();
        let is_special = matches!(character, '#' | '\\') || character.is_control();
        if is_special || (text::is_blank(character) && !is_inner_space) {
            write!(f, "{}", character.escape_unicode())?;
        } else {
            f.write_char(character)?;
        }
    }
    Ok(())
}

/// Undoes [`write_escaped`]. A backslash that starts no escape stands for itself.
pub(super) fn unescape(text: &str) -> String {
    let mut pieces = text.split("\\u{");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let escaped = piece.split_once('}').and_then(|(digits, rest)| {
            Some((char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, rest))
        });
        match escaped {
            Some((character, rest)) => {
                plain.push(character);
                plain.push_str(rest);
            }
            None => plain.extend(["\\u{", piece]),
        }
    }
    plain
}
