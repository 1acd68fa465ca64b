//! Helpers for reading text as people type and save it, for use in a game's
//! [`Notation`](crate::Notation).
//!
//! | To | Use |
//! |---|---|
//! | Read rules such as `track=9 pieces=3` | [`read_options`], [`read_keyword`], [`read_number`] |
//! | Read a move such as `d1 -> e5` | [`places`], [`is_pass`] |
//! | Drop blanks and `#` comments | [`trim`], [`content`] |
//! | Quote bad input in an error | [`Excerpt`] |

mod characters;
#[cfg(feature = "alloc")]
mod decode;
mod excerpt;
mod options;
mod split;
mod words;

pub use characters::{is_blank, is_line_break, is_link, is_separator};
#[cfg(feature = "alloc")]
pub use decode::decode;
pub use excerpt::Excerpt;
pub use options::{MAX_LINE_BYTES, RulesError, read_options};
pub use split::{content, first_word, lines, places, trim};
pub(crate) use words::same_name;
pub use words::{is_pass, read_keyword, read_number};
// Only the reader of records needs these outside this module.
#[cfg(feature = "history")]
pub(crate) use {
    characters::is_combining_accent,
    split::{first_line_len, strip_line_break},
    words::{folded_letters, has_digit, is_among, is_number},
};
