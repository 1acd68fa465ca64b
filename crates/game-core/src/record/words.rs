//! Cuts a line of moves into words.

use crate::text::{self, is_blank, is_link, is_separator};
use crate::{Player, Ruling};

/// A ruling, given the player that it may need.
pub(super) type RulingOf = fn(Player) -> Ruling;

const RULINGS: [(&str, RulingOf); 14] = [
    ("resign", Ruling::Resign),
    ("resigns", Ruling::Resign),
    ("abandon", Ruling::Resign),
    ("abandonne", Ruling::Resign),
    ("timeout", Ruling::TimeOut),
    ("temps-écoulé", Ruling::TimeOut),
    ("leave", Ruling::Leave),
    ("leaves", Ruling::Leave),
    ("quitte", Ruling::Leave),
    ("draw", |_| Ruling::Draw),
    ("nulle", |_| Ruling::Draw),
    ("forfeit", |_| Ruling::Forfeit),
    ("forfait", |_| Ruling::Forfeit),
    ("tour-perdu", |_| Ruling::Forfeit),
];

pub(super) fn ruling(word: &str) -> Option<RulingOf> {
    // Nearly every word is a move, and has a digit.
    (!word.bytes().any(|byte| byte.is_ascii_digit())).then(|| text::read_keyword(word, &RULINGS))?
}

pub(super) fn is_keyword(word: &str) -> bool {
    text::is_pass(word) || ruling(word).is_some()
}

pub(super) fn keywords() -> impl Iterator<Item = &'static str> {
    RULINGS.iter().map(|&(word, _)| word).chain(["pass", "passe"])
}

fn ends_word(mark: char) -> bool {
    is_separator(mark)
        || matches!(mark, '"' | '\'' | '`' | '[' | ']' | '|' | '«' | '»' | '‘'..='„' | '•')
}

pub(super) fn without_bullet(line: &str) -> &str {
    let is_bullet =
        |mark: char| is_link(mark) || matches!(mark, '*' | '+' | '•' | '·' | '◦' | '▪' | '‣' | '●');
    // A dash against a number is more likely half of a move.
    let rest = line.strip_prefix(is_bullet);
    rest.filter(|rest| rest.starts_with(|next: char| is_blank(next) || next.is_alphabetic()))
        .unwrap_or(line)
}

/// The words of a line, without bullet, quotes or move numbers. Colons stay in them.
pub(super) fn split(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = without_bullet(line);
    let is_padding = |mark: char| ends_word(mark) || matches!(mark, ':' | '.' | '…');
    core::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_padding);
        while let Some(after) = after_move_number(rest) {
            rest = after.trim_start_matches(is_padding);
        }
        let word;
        (word, rest) = rest.split_at(word_length(rest));
        Some(word).filter(|word| !word.is_empty())
    })
}

/// What follows a leading `12.`, `12)` or `12...`.
pub(super) fn after_move_number(text: &str) -> Option<&str> {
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
