//! Helpers for reading text as people type and save it, for use in a game's
//! [`Notation`](crate::Notation).

mod excerpt;
mod options;

pub use excerpt::Excerpt;
pub use options::{RulesError, read_keyword, read_options};

/// The most bytes in the text of one position, move or set of rules.
pub const MAX_LINE_BYTES: usize = 65_536;

/// The text of a file: UTF-8, UTF-16 with a byte order mark, or an older encoding such as
/// Windows-1252, which `chardetng` picks. The mark is dropped.
///
/// ```
/// assert_eq!(game_core::text::decode(b"d1\x96e5 # d\xe9but"), "d1–e5 # début");
/// ```
#[cfg(feature = "alloc")]
pub fn decode(bytes: &[u8]) -> alloc::borrow::Cow<'_, str> {
    let mut detector = chardetng::EncodingDetector::new(chardetng::Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let encoding: &encoding_rs::Encoding =
        detector.guess(Some(b"fr"), chardetng::Utf8Detection::Allow);
    encoding.decode(bytes).0
}

/// Whether a character is blank: white space, a byte order mark or a zero-width space.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}')
}

/// Whether a character stands between the items of a list: a blank, a comma or a semicolon.
pub fn is_separator(character: char) -> bool {
    is_blank(character) || matches!(character, ',' | ';')
}

/// Whether a character is part of a dash or of an arrow to the right.
pub fn is_link(character: char) -> bool {
    matches!(character, '-' | '>' | '=' | '\u{2010}'..='\u{2015}' | '−' | '﹘' | '﹣' | '－')
        || matches!(character, '→' | '↦' | '⇒' | '⇨' | '⟶' | '⟹' | '➔' | '➙'..='➡' | '\u{fe0f}')
}

/// The text without the blanks around it.
pub fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// The first word of a text and what follows it, between any [separators](is_separator).
pub fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_matches(is_separator);
    text.split_once(is_separator).unwrap_or((text, ""))
}

/// One line without its `#` comment and the blanks around it.
pub fn content(line: &str) -> &str {
    let line = trim(line);
    match line.split_once('#') {
        // A comment ends with its line, so it cannot hide a second one.
        Some((before, comment)) if !comment.contains(is_line_break) => trim(before),
        _ => line,
    }
}

/// Whether a character ends a line.
pub fn is_line_break(character: char) -> bool {
    matches!(character, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// The lines of a text, whatever ends them.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    core::iter::from_fn(move || {
        let text = rest.filter(|text| !text.is_empty())?;
        let (line, ending) = text.split_at(text.find(is_line_break).unwrap_or(text.len()));
        rest = ending.strip_prefix("\r\n").or_else(|| ending.strip_prefix(is_line_break));
        Some(line)
    })
}

/// The places that a move names, between dashes of any width or arrows.
/// A dash with nothing before or after it gives an empty name.
///
/// ```
/// let names: Vec<&str> = game_core::text::places("c3 -> e7–g5").collect();
/// assert_eq!(names, ["c3", "e7", "g5"]);
/// ```
pub fn places(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    core::iter::from_fn(move || {
        let text = rest?;
        let (name, link) = text.split_at(text.find(is_link).unwrap_or(text.len()));
        rest = (!link.is_empty()).then(|| link.trim_start_matches(is_link));
        Some(trim(name))
    })
}

/// Reads a whole number in decimal digits, with no sign. It is `None` if `T` cannot hold it.
pub fn read_number<T: core::str::FromStr>(text: &str) -> Option<T> {
    let digits = trim(text);
    digits.bytes().all(|byte| byte.is_ascii_digit()).then(|| digits.parse().ok())?
}

/// Whether two names are the same but for case, French accents, blanks, dashes and underscores.
pub(crate) fn same_name(a: &str, b: &str) -> bool {
    // A reader compares each word with many names, and the first letter tells most of them apart.
    if let (Some(first), Some(other)) = (a.bytes().next(), b.bytes().next())
        && first.is_ascii_alphanumeric()
        && other.is_ascii_alphanumeric()
        && !first.eq_ignore_ascii_case(&other)
    {
        return false;
    }
    letters(a).eq(letters(b))
}

pub(crate) fn letters(name: &str) -> impl Iterator<Item = char> {
    let is_padding =
        |c: char| is_blank(c) || is_link(c) || matches!(c, '_' | '\u{300}'..='\u{327}');
    let kept = name.chars().filter(move |&character| !is_padding(character));
    kept.flat_map(char::to_lowercase).map(|letter| match letter {
        'à' | 'â' => 'a',
        'ç' => 'c',
        'è'..='ë' => 'e',
        'î' | 'ï' => 'i',
        'ô' => 'o',
        'ù' | 'û' => 'u',
        _ => letter,
    })
}

/// Whether a text is the word for a pass, in English or French.
pub fn is_pass(text: &str) -> bool {
    !text.contains(is_link) && ["pass", "passe", "passer"].iter().any(|word| same_name(text, word))
}
