//! Reads numbers and keywords, and compares names as people type them.

use core::str::FromStr;

use super::characters::{is_blank, is_combining_accent, is_link};
use super::split::trim;

/// Reads a whole number in decimal digits, with no sign. Returns `None` if the text is anything
/// else, or if `T` cannot hold the number.
///
/// ```
/// use game_core::text::read_number;
///
/// assert_eq!(read_number::<u8>(" 12 "), Some(12));
/// assert_eq!(read_number::<u8>("+12"), None);
/// assert_eq!(read_number::<u8>("300"), None);
/// ```
pub fn read_number<T: FromStr>(text: &str) -> Option<T> {
    let digits = trim(text);
    if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    digits.parse().ok()
}

/// Returns the value of the keyword that a text spells, if any. Case, French accents, blanks,
/// dashes and underscores make no difference.
///
/// ```
/// use game_core::text::read_keyword;
///
/// let keywords = [("goal-lock", 1), ("symétrie", 2)];
/// assert_eq!(read_keyword("Goal Lock", &keywords), Some(1));
/// assert_eq!(read_keyword("SYMETRIE", &keywords), Some(2));
/// assert_eq!(read_keyword("goal", &keywords), None);
/// ```
pub fn read_keyword<T: Copy>(text: &str, keywords: &[(&str, T)]) -> Option<T> {
    for &(keyword, value) in keywords {
        if same_name(text, keyword) {
            return Some(value);
        }
    }
    None
}

/// Returns whether a text is the word for a pass, in English or French.
pub fn is_pass(text: &str) -> bool {
    // Names are compared without their dashes, but `pa-ss` has the shape of a move.
    !text.contains(is_link) && is_among(text, &["pass", "passe", "passer"])
}

/// Returns whether a word is one or more decimal digits, and nothing else.
#[cfg(feature = "history")]
pub(crate) fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(feature = "history")]
pub(crate) fn has_digit(word: &str) -> bool {
    word.bytes().any(|byte| byte.is_ascii_digit())
}

/// Returns whether a word is the [same](same_name) as any of these names.
pub(crate) fn is_among(word: &str, names: &[&str]) -> bool {
    names.iter().any(|name| same_name(word, name))
}

/// Returns whether two names are the same but for case, French accents, blanks, dashes and
/// underscores.
pub(crate) fn same_name(name: &str, other: &str) -> bool {
    // A reader compares each word with many names. For speed, the first letter settles most of
    // these comparisons.
    if let (Some(initial), Some(other_initial)) = (name.bytes().next(), other.bytes().next())
        && initial.is_ascii_alphanumeric()
        && other_initial.is_ascii_alphanumeric()
        && !initial.eq_ignore_ascii_case(&other_initial)
    {
        return false;
    }
    folded_letters(name).eq(folded_letters(other))
}

/// Returns the characters by which a name is compared. They are in lower case and have no French
/// accents. Blanks, dashes and underscores are left out.
pub(crate) fn folded_letters(name: &str) -> impl Iterator<Item = char> {
    let significant = name.chars().filter(|&character| !is_ignored_in_name(character));
    significant.flat_map(char::to_lowercase).map(without_accent)
}

fn is_ignored_in_name(character: char) -> bool {
    is_blank(character) || is_link(character) || character == '_' || is_combining_accent(character)
}

fn without_accent(letter: char) -> char {
    match letter {
        'à' | 'â' => 'a',
        'ç' => 'c',
        'è'..='ë' => 'e',
        'î' | 'ï' => 'i',
        'ô' => 'o',
        'ù' | 'û' => 'u',
        _ => letter,
    }
}
