//! A short copy of bad input, for an error to quote.

use core::fmt::{self, Write};

/// The most bytes that an excerpt keeps.
const CAPACITY: usize = 40;

/// The start of an offending text, for an error to carry without allocating.
///
/// It displays in quotes, with control characters escaped and `…` if it was cut short.
///
/// ```
/// use game_core::text::Excerpt;
///
/// assert_eq!(Excerpt::new("d1\u{7}").to_string(), r#""d1\u{7}""#);
/// assert!(Excerpt::new(&"x".repeat(1000)).to_string().ends_with("xx…\""));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Excerpt {
    bytes: [u8; CAPACITY],
    len: u8,
    is_cut: bool,
}

impl Excerpt {
    /// Returns an excerpt of the whole characters in the first 40 bytes of a text.
    pub fn new(text: &str) -> Self {
        let len = text.floor_char_boundary(CAPACITY);
        let mut bytes = [0; CAPACITY];
        bytes[..len].copy_from_slice(&text.as_bytes()[..len]);
        Self { bytes, len: len as u8, is_cut: len < text.len() }
    }

    /// Returns the part of the text that was kept.
    pub fn as_str(&self) -> &str {
        core::str::from_utf8(&self.bytes[..self.len.into()]).unwrap_or_default()
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for character in self.as_str().chars() {
            match character {
                // These are readable as they are, although `escape_debug` would escape them.
                '\'' | '"' | '\\' => f.write_char(character)?,
                _ => write!(f, "{}", character.escape_debug())?,
            }
        }
        f.write_str(if self.is_cut { "…\"" } else { "\"" })
    }
}

impl fmt::Debug for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// An excerpt is stored as its text, with `…` after it if it was cut short.
#[cfg(feature = "serde")]
mod serde_impls {
    use core::convert::Infallible;

    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{CAPACITY, Excerpt};

    impl Serialize for Excerpt {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let mark = if self.is_cut { "…" } else { "" };
            serializer.collect_str(&format_args!("{}{mark}", self.as_str()))
        }
    }

    impl<'de> Deserialize<'de> for Excerpt {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            crate::support::deserialize_text(deserializer, read_stored)
        }
    }

    fn read_stored(text: &str) -> Result<Excerpt, Infallible> {
        // A text that is too short to have been cut may end in a `…` of its own.
        match text.strip_suffix('…') {
            Some(kept) if text.len() >= CAPACITY => {
                Ok(Excerpt { is_cut: true, ..Excerpt::new(kept) })
            }
            _ => Ok(Excerpt::new(text)),
        }
    }
}
