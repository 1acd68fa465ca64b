//! What text looks like, in any game: a title, a move or a position.

use super::words::{self, RULINGS, Token, Tokens, has_digit, is_number};
use crate::text::{self, is_link};

const LONGEST_WORD: usize = 40;

/// The fewest squares or rows between the first and the last of a position.
const FEWEST_INNER_ROWS: usize = 5;

/// Whether two names are the same but for one letter, or two that are swapped.
pub(super) fn is_near(a: &str, b: &str) -> bool {
    let a = || text::letters(a).take(LONGEST_WORD);
    let b = || text::letters(b);
    let same = a().zip(b()).take_while(|(x, y)| x == y).count();
    let same_after = |in_a: usize, in_b: usize| a().skip(same + in_a).eq(b().skip(same + in_b));
    let is_swapped = || a().nth(same) == b().nth(same + 1) && a().nth(same + 1) == b().nth(same);
    same_after(1, 1) || same_after(1, 0) || same_after(0, 1) || same_after(2, 2) && is_swapped()
}

/// The runs of letters and digits in a text.
pub(super) fn parts(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|mark: char| !mark.is_alphanumeric()).filter(|part| !part.is_empty())
}

fn is_year(part: &str) -> bool {
    part.len() == 4 && is_number(part)
}

/// Whether this is a line of dashes or the like, as under a title.
pub(super) fn is_underline(content: &str) -> bool {
    content.chars().nth(2).is_some()
        && content.chars().all(|mark| is_link(mark) || "*_~`|".contains(mark))
}

/// Whether this is a line of dots, which stands for something left out.
pub(super) fn is_ellipsis(content: &str) -> bool {
    (content.contains("..") || content.contains('…')) && Tokens::new(content).next().is_none()
}

/// Whether a text has a word and a colon before a move, as `Alice: d2-e6` has.
pub(super) fn holds_labelled_move(content: &str) -> bool {
    let mut rest = content;
    while let Some((before, after)) = rest.split_once(':') {
        if parts(before).any(|word| is_plain_word(word) && !words::is_keyword(word)) {
            return Tokens::new(after).words().take(2).any(looks_like_move);
        }
        rest = after;
    }
    false
}

pub(super) fn is_plain_word(word: &str) -> bool {
    (3..=LONGEST_WORD).contains(&word.chars().count())
        && word.chars().all(char::is_alphabetic)
        && !text::is_pass(word)
}

/// Whether a word could be a move or a rule, however badly typed.
fn looks_like_move(word: &str) -> bool {
    let is_hole = |part: &str| {
        part.len() <= 7
            && part.starts_with(char::is_alphabetic)
            && part.get(1..part.len().min(3)).is_some_and(has_digit)
    };
    let is_short = |part: &str| part.len() <= 2 || part.len() == 3 && has_digit(part);
    let has_two_parts = parts(word).nth(1).is_some();
    parts(word).any(is_hole)
        || has_two_parts && word.contains(is_link) && parts(word).all(is_short)
        || has_two_parts && word.contains('=')
}

/// Whether a text could hold a move, or could be a mistyped pass or ruling.
pub(super) fn may_hold_move(content: &str) -> bool {
    let words = || Tokens::new(content).words();
    let keywords = || RULINGS.iter().map(|&(keyword, _)| keyword).chain(["pass", "passe"]);
    let may_be_keyword =
        |word: &str| word.len() >= 3 && keywords().any(|keyword| is_near(word, keyword));
    words().any(looks_like_move) || words().nth(2).is_none() && words().any(may_be_keyword)
}

/// Whether a text holds a number and then a move that is no date or time: `1. d1-e5`, `1. 3:0-3`.
pub(super) fn holds_numbered_move(content: &str) -> bool {
    let is_move = |word: &str| match word.split_once(is_link) {
        Some((origin, _)) => !is_number(origin) && looks_like_move(word),
        None => false,
    };
    let mut tokens = Tokens::new(content);
    while let Some(token) = tokens.next() {
        if matches!(token, Token::Number(_)) && tokens.peek_word().is_some_and(is_move) {
            return true;
        }
    }
    false
}

/// Whether a text holds rows or squares between slashes, as a position does.
pub(super) fn holds_position(content: &str) -> bool {
    let is_row = |row: &str| {
        let is_cell = |cell: char| cell.is_ascii_alphanumeric() || is_link(cell);
        // The folders of a path are words in lower case, where a row repeats its letters.
        let is_word = row.len() > 3
            && row.bytes().all(|cell| cell.is_ascii_lowercase())
            && row.bytes().any(|cell| cell != row.as_bytes()[0]);
        !row.is_empty() && row.chars().all(is_cell) && !is_word
    };
    let Some((rows, _)) = content.rsplit_once('/') else { return false };
    let mut run = 0;
    let has_rows = rows.split('/').skip(1).map(text::trim).any(|row| {
        run = if is_row(row) { run + 1 } else { 0 };
        run == FEWEST_INNER_ROWS
    });
    let is_web_address = || content.contains("://");
    has_rows && !is_web_address()
}

/// Whether a line is words or a date, with nothing in it that could be a move.
pub(super) fn is_title(content: &str) -> bool {
    let first = parts(content).next().unwrap_or_default();
    let is_numbered = first.len() < 4 && is_number(first);
    let is_words = !is_numbered && parts(content).any(is_plain_word);
    let is_date = content.len() <= LONGEST_WORD
        && content.split(|mark: char| !mark.is_ascii_digit()).any(is_year)
        && content.contains(['/', '-', ' '])
        && !matches!(Tokens::new(content).next(), Some(Token::Number(_)));
    // `Stop the press` is a title, where `stop` alone is a ruling.
    let is_sentence = words::is_stop(first) && parts(content).nth(1).is_some();
    (is_words || is_date) && (is_sentence || !words::is_keyword(first)) && !may_hold_move(content)
}
