//! Tells titles from moves. Whatever may be a mistyped move is no title.

use alloc::vec::Vec;

use super::words;
use crate::text::{self, is_link};

const LONGEST_WORD: usize = 40;

/// Whether two names are the same but for one letter, or two that are swapped.
pub(super) fn is_near(a: &str, b: &str) -> bool {
    let [a, b]: [Vec<char>; 2] =
        [a, b].map(|name| text::letters(name).take(LONGEST_WORD).collect());
    let start = a.iter().zip(&b).take_while(|(x, y)| x == y).count();
    let (a, b) = (&a[start..], &b[start..]);
    let end = a.iter().rev().zip(b.iter().rev()).take_while(|(x, y)| x == y).count();
    match (&a[..a.len() - end], &b[..b.len() - end]) {
        ([] | [_], [] | [_]) => true,
        ([first, second], swapped) => swapped == [*second, *first],
        _ => false,
    }
}

/// A line of dashes or the like, under a title.
pub(super) fn is_rule_line(content: &str) -> bool {
    content.chars().nth(2).is_some()
        && content.chars().all(|mark| is_link(mark) || "*_~`".contains(mark))
}

pub(super) fn is_plain_word(word: &str) -> bool {
    (3..=LONGEST_WORD).contains(&word.chars().count())
        && word.chars().all(char::is_alphabetic)
        && !text::is_pass(word)
}

fn looks_like_move(word: &str) -> bool {
    let has_digit = |part: &str| part.contains(|letter: char| letter.is_ascii_digit());
    let parts = || word.split(|mark: char| !mark.is_alphanumeric()).filter(|part| !part.is_empty());
    let is_year = |part: &str| part.len() == 4 && text::read_number::<u16>(part).is_some();
    let is_hole = |part: &str| {
        part.len() <= 7
            && part.starts_with(char::is_alphabetic)
            && part.get(1..part.len().min(3)).is_some_and(has_digit)
    };
    let is_linked = word.contains(is_link) && parts().nth(1).is_some() && !parts().any(is_year);
    let short_parts = || parts().all(|part| part.len() <= 2 || part.len() == 3 && has_digit(part));
    parts().any(is_hole)
        || is_linked && short_parts()
        || word.contains('=') && parts().nth(1).is_some()
}

pub(super) fn may_hold_move(content: &str) -> bool {
    let all = || words::split(content).map(|word| word.trim_end_matches(['.', '!', '?']));
    let may_be_keyword = |word: &str| words::keywords().any(|keyword| is_near(word, keyword));
    all().any(looks_like_move) || all().nth(2).is_none() && all().any(may_be_keyword)
}

pub(super) fn is_title(content: &str) -> bool {
    let first = words::without_bullet(content)
        .split(|mark: char| !mark.is_alphanumeric())
        .find(|part| !part.is_empty());
    let is_numbered =
        first.is_some_and(|first| first.len() < 4 && text::read_number::<u16>(first).is_some());
    let is_date =
        || content.split(|mark: char| !mark.is_ascii_digit()).any(|digits| digits.len() == 4);
    let has_word = || content.split(|mark: char| !mark.is_alphanumeric()).any(is_plain_word);
    (is_date()
        && content.len() <= LONGEST_WORD
        && words::after_move_number(content).is_none()
        && content.contains(['/', '-', ' '])
        || !is_numbered && has_word())
        && !first.is_some_and(words::is_keyword)
        && !may_hold_move(content)
}
