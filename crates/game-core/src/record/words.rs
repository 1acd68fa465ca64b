//! Cuts a line of moves into the texts of its actions.

use crate::text::{is_blank, is_link, is_separator};

fn ends_word(character: char) -> bool {
    is_separator(character) || character == ':'
}

/// The moves and throws on a line, without move numbers.
pub(super) fn actions(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = line;
    core::iter::from_fn(move || {
        rest = rest.trim_start_matches(ends_word);
        while let Some(after) = after_move_number(rest) {
            rest = after.trim_start_matches(ends_word);
        }
        let word;
        (word, rest) = rest.split_at(word_length(rest));
        Some(word).filter(|word| !word.is_empty())
    })
}

/// What follows a leading `12.`, `12)` or `12...`.
fn after_move_number(text: &str) -> Option<&str> {
    let after_digits = text.trim_start_matches(|character: char| character.is_ascii_digit());
    let mark = after_digits.trim_start_matches(is_blank);
    let after_mark = mark.trim_start_matches(['.', ')', '…']);
    (after_digits.len() < text.len() && after_mark.len() < mark.len()).then_some(after_mark)
}

/// A word runs on through blanks that touch a dash or an arrow.
fn word_length(text: &str) -> usize {
    let mut end = 0;
    loop {
        end += text[end..].find(ends_word).unwrap_or(text.len() - end);
        let next = text[end..].trim_start_matches(is_blank);
        let is_joined = text[..end].ends_with(is_link) || next.starts_with(is_link);
        if !is_joined || next.is_empty() || next.starts_with(ends_word) {
            return end;
        }
        end = text.len() - next.len();
    }
}
