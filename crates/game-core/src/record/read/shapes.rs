//! Judges by its shape alone whether text looks like a title, a move or a position, in any game.
//!
//! These tests only decide whether text is kept or refused. They never make a move of it.
//!
//! A *ruling* is an event that the board does not decide, such as a resignation.

use super::keywords::{self, RULING_WORDS, STOP_WORDS};
use super::tokens::{Token, Tokens};
use crate::text::{self, folded_letters, has_digit, is_link, is_number};

/// The fewest letters in an ordinary word.
const MIN_WORD_LEN: usize = 3;

/// The most letters in an ordinary word, and the most bytes in a date.
const MAX_WORD_LEN: usize = 40;

/// The most bytes in a word that is taken for the name of a hole. It leaves room for a move that
/// has lost its dash, such as `e10f10`.
const MAX_HOLE_NAME_LEN: usize = 7;

const YEAR_DIGITS: usize = 4;

/// The fewest rows or squares that any position has between its first and its last.
const MIN_INNER_ROWS: usize = 5;

/// Returns the runs of letters and digits in a text. Everything else separates them.
pub(super) fn alphanumeric_words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Returns whether `typed` is the keyword with at most one typing mistake: a letter that is wrong,
/// extra or missing, or two neighbouring letters that are swapped.
pub(super) fn is_within_one_typo(typed: &str, keyword: &str) -> bool {
    let typed_from = |index: usize| folded_letters(typed).take(MAX_WORD_LEN).skip(index);
    let keyword_from = |index: usize| folded_letters(keyword).skip(index);

    // Any mistake is at the first letter that differs, and what follows it must be the same.
    let typo = typed_from(0).zip(keyword_from(0)).take_while(|(one, other)| one == other).count();
    let has_wrong_letter = || typed_from(typo + 1).eq(keyword_from(typo + 1));
    let has_extra_letter = || typed_from(typo + 1).eq(keyword_from(typo));
    let has_missing_letter = || typed_from(typo).eq(keyword_from(typo + 1));
    let has_swapped_letters = || {
        typed_from(typo + 2).eq(keyword_from(typo + 2))
            && typed_from(typo).next() == keyword_from(typo + 1).next()
            && typed_from(typo + 1).next() == keyword_from(typo).next()
    };
    has_wrong_letter() || has_extra_letter() || has_missing_letter() || has_swapped_letters()
}

/// Returns whether a word is made of letters alone, and is not the word for a pass.
pub(super) fn is_ordinary_word(word: &str) -> bool {
    (MIN_WORD_LEN..=MAX_WORD_LEN).contains(&word.chars().count())
        && word.chars().all(char::is_alphabetic)
        && !text::is_pass(word)
}

/// Returns whether a line is three or more dashes or the like, as under a title.
pub(super) fn is_divider(line: &str) -> bool {
    let has_three_characters = line.chars().nth(2).is_some();
    has_three_characters
        && line.chars().all(|character| is_link(character) || "*_~`|".contains(character))
}

/// Returns whether a line is only dots, which stand for something left out.
pub(super) fn is_ellipsis(line: &str) -> bool {
    (line.contains("..") || line.contains('…')) && Tokens::new(line).is_empty()
}

/// Returns whether a line is words or a date, with nothing in it that could be a move.
pub(super) fn is_title(line: &str) -> bool {
    let first_word = alphanumeric_words(line).next().unwrap_or_default();
    let starts_with_move_number = first_word.len() < YEAR_DIGITS && is_number(first_word);
    let is_prose = !starts_with_move_number && alphanumeric_words(line).any(is_ordinary_word);
    if !is_prose && !is_date(line) {
        return false;
    }

    // `Stop the press` is a title, although `stop` alone is a ruling.
    let is_sentence_with_stop =
        text::is_among(first_word, &STOP_WORDS) && alphanumeric_words(line).nth(1).is_some();
    if keywords::is_pass_or_ruling(first_word) && !is_sentence_with_stop {
        return false;
    }
    !may_hold_move(line)
}

/// Returns whether a line is short, and holds a year that is not a move number.
fn is_date(line: &str) -> bool {
    let mut numbers = line.split(|character: char| !character.is_ascii_digit());
    line.len() <= MAX_WORD_LEN
        && numbers.any(|number| number.len() == YEAR_DIGITS)
        && line.contains(['/', '-', ' '])
        && !matches!(Tokens::new(line).next(), Some(Token::MoveNumber(_)))
}

/// Returns whether a text could hold a move, or could be a mistyped pass or ruling.
pub(super) fn may_hold_move(text: &str) -> bool {
    let tokens = Tokens::new(text);
    if tokens.words().any(looks_like_move) {
        return true;
    }
    // No pass or ruling has more than two words.
    let has_at_most_two_words = tokens.words().nth(2).is_none();
    has_at_most_two_words && tokens.words().any(looks_like_pass_or_ruling)
}

/// Returns whether a text has a word and a colon before a move, as `Alice: d2-e6` has.
pub(super) fn holds_labelled_move(text: &str) -> bool {
    let is_label = |word: &str| is_ordinary_word(word) && !keywords::is_pass_or_ruling(word);
    let mut rest = text;
    while let Some((before_colon, after_colon)) = rest.split_once(':') {
        if alphanumeric_words(before_colon).any(is_label) {
            // The move may be the second word, after its throw.
            return Tokens::new(after_colon).words().take(2).any(looks_like_move);
        }
        rest = after_colon;
    }
    false
}

/// Returns whether a text holds a move number and then a move, as in `1. d1-e5` or `1. 3:0-3`.
/// A move between two bare numbers does not count, because a date or a score looks the same.
pub(super) fn holds_numbered_move(text: &str) -> bool {
    let mut tokens = Tokens::new(text);
    while let Some(token) = tokens.next() {
        if let Token::MoveNumber(_) = token
            && let Some(word) = tokens.peek_word()
            && let Some((before_dash, _)) = word.split_once(is_link)
            && !is_number(before_dash)
            && looks_like_move(word)
        {
            return true;
        }
    }
    false
}

/// Returns whether a word could be a move or a rule, however badly typed. It could if it names a
/// hole, joins short parts with a dash as `3:0-3` does, or has the form `name=value`.
fn looks_like_move(word: &str) -> bool {
    if alphanumeric_words(word).any(looks_like_hole) {
        return true;
    }
    let has_several_parts = alphanumeric_words(word).nth(1).is_some();
    if !has_several_parts {
        return false;
    }
    let is_short = |part: &str| part.len() <= 2 || (part.len() == 3 && has_digit(part));
    let joins_short_parts = word.contains(is_link) && alphanumeric_words(word).all(is_short);
    joins_short_parts || word.contains('=')
}

/// Returns whether a word begins with a letter, and has a digit in the two bytes after it.
fn looks_like_hole(word: &str) -> bool {
    word.len() <= MAX_HOLE_NAME_LEN
        && word.starts_with(char::is_alphabetic)
        && word.get(1..word.len().min(3)).is_some_and(has_digit)
}

/// Returns whether a word is that of a pass or a ruling, with at most one typing mistake.
fn looks_like_pass_or_ruling(word: &str) -> bool {
    let ruling_words = RULING_WORDS.iter().map(|&(keyword, _)| keyword);
    let mut keywords = ruling_words.chain(["pass", "passe"]);
    word.len() >= MIN_WORD_LEN && keywords.any(|keyword| is_within_one_typo(word, keyword))
}

/// Returns whether a text holds a run of rows or squares between slashes, as a position does.
pub(super) fn holds_position(text: &str) -> bool {
    // The first and the last row may have other words joined to them, so they are left out.
    let Some((before_last_row, _)) = text.rsplit_once('/') else { return false };
    let inner_rows = before_last_row.split('/').skip(1);

    let mut rows_in_run = 0;
    for row in inner_rows {
        rows_in_run = if looks_like_row(text::trim(row)) { rows_in_run + 1 } else { 0 };
        if rows_in_run == MIN_INNER_ROWS {
            let is_web_address = text.contains("://");
            return !is_web_address;
        }
    }
    false
}

/// Returns whether the text between two slashes could be a row or a square of a position.
fn looks_like_row(text: &str) -> bool {
    // A file's path has slashes too. Its folders are words in lower case, whereas a row in lower
    // case repeats one letter, as `aaaa` does.
    let is_folder_name = text.len() > 3
        && text.bytes().all(|letter| letter.is_ascii_lowercase())
        && text.bytes().any(|letter| letter != text.as_bytes()[0]);
    let is_cell = |character: char| character.is_ascii_alphanumeric() || is_link(character);
    !text.is_empty() && text.chars().all(is_cell) && !is_folder_name
}
