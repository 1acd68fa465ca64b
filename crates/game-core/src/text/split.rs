//! Trims text, and splits it into lines, words and the holes or squares of a move.

use super::characters::{is_blank, is_line_break, is_link, is_separator};

/// Returns a text without the [blanks](is_blank) around it.
pub fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// Returns the first word of a text, and what follows it. Words end at [separators](is_separator),
/// and any separators around the whole text are dropped.
///
/// ```
/// assert_eq!(game_core::text::first_word(" resign A now "), ("resign", "A now"));
/// ```
pub fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_matches(is_separator);
    text.split_once(is_separator).unwrap_or((text, ""))
}

/// Returns one line without its `#` comment, and without the blanks around it.
///
/// ```
/// assert_eq!(game_core::text::content(" d1-e5 # a step"), "d1-e5");
/// ```
pub fn content(line: &str) -> &str {
    let line = trim(line);
    match line.split_once('#') {
        // If a second line follows, nothing is removed, so that a comment cannot hide that line.
        Some((before, comment)) if !comment.contains(is_line_break) => trim(before),
        _ => line,
    }
}

/// Returns the lines of a text, whichever [line breaks](is_line_break) end them.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    core::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let (line, from_line_break) = rest.split_at(first_line_len(rest));
        rest = strip_line_break(from_line_break).unwrap_or_default();
        Some(line)
    })
}

/// Returns the number of bytes before the first line break, or in the whole text if it has none.
pub(crate) fn first_line_len(text: &str) -> usize {
    text.find(is_line_break).unwrap_or(text.len())
}

/// Returns a text without the line break that it begins with, or `None` if it begins with none.
pub(crate) fn strip_line_break(text: &str) -> Option<&str> {
    text.strip_prefix("\r\n").or_else(|| text.strip_prefix(is_line_break))
}

/// Returns the names of the holes or squares in a move, which [dashes or arrows](is_link) separate.
/// A dash with nothing before or after it gives an empty name.
///
/// ```
/// let names: Vec<&str> = game_core::text::places("c3 -> e7–g5").collect();
/// assert_eq!(names, ["c3", "e7", "g5"]);
/// ```
pub fn places(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    core::iter::from_fn(move || {
        let text = rest.take()?;
        let Some((name, after_link)) = text.split_once(is_link) else { return Some(trim(text)) };
        // An arrow such as `->` is several characters.
        rest = Some(after_link.trim_start_matches(is_link));
        Some(trim(name))
    })
}
