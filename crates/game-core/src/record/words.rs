//! Cuts a line of moves into numbers, words and parentheses.

use crate::text::{self, is_blank, is_link, is_separator, same_name};
use crate::{Player, Ruling};

/// A ruling, given the player that it may need.
pub(super) type RulingOf = fn(Player) -> Ruling;

pub(super) const RULINGS: [(&str, RulingOf); 14] = [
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

/// These words are not among the [`RULINGS`], whose misspellings are looked for, because too many
/// ordinary words are close to them.
pub(super) fn is_stop(word: &str) -> bool {
    is_among(word, &["stop", "arrêt", "arrêter"])
}

pub(super) fn ruling(word: &str) -> Option<RulingOf> {
    // Nearly every word is a move, and has a digit.
    if has_digit(word) {
        None
    } else if is_stop(word) {
        Some(|_| Ruling::Stop)
    } else {
        text::read_keyword(word, &RULINGS)
    }
}

/// Whether a word is a pass or a ruling.
pub(super) fn is_keyword(word: &str) -> bool {
    text::is_pass(word) || ruling(word).is_some()
}

pub(super) fn is_among(word: &str, names: &[&str]) -> bool {
    names.iter().any(|name| same_name(word, name))
}

pub(super) fn has_digit(word: &str) -> bool {
    word.bytes().any(|byte| byte.is_ascii_digit())
}

pub(super) fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

#[derive(Clone, Copy)]
pub(super) enum Token<'text> {
    /// The digits of `12.`, `12)`, `12-` or `12...`.
    Number(&'text str),
    /// A word, which may hold colons, and the marks such as `!?` or `$2` that end it.
    Word { word: &'text str, marks: &'text str },
    /// An opening parenthesis, with the rest of its line.
    Open(&'text str),
    /// A closing parenthesis.
    Close,
}

/// The part of a line that has yet to be cut. Bullets, quotes and separators are dropped.
#[derive(Clone, Copy)]
pub(super) struct Tokens<'text> {
    rest: &'text str,
    /// Inside a variation, `3)` is a throw and the variation's end, and no move number.
    pub(super) is_in_variation: bool,
}

impl<'text> Tokens<'text> {
    pub(super) fn new(line: &'text str) -> Self {
        Self { rest: without_bullet(line), is_in_variation: false }
    }

    /// The word that comes next, unless something else does.
    pub(super) fn peek_word(mut self) -> Option<&'text str> {
        self.next()?.word()
    }

    /// The word that comes next after any move numbers, unless something else does.
    pub(super) fn peek_numbered_word(mut self) -> Option<&'text str> {
        self.find(|token| !matches!(token, Token::Number(_)))?.word()
    }

    /// All the words, without what is between them.
    pub(super) fn words(self) -> impl Iterator<Item = &'text str> {
        self.filter_map(Token::word)
    }

    fn take_number(&mut self) -> Option<&'text str> {
        let after_digits = self.rest.trim_start_matches(|digit: char| digit.is_ascii_digit());
        let digits = &self.rest[..self.rest.len() - after_digits.len()];
        let is_mark = |mark| matches!(mark, '.' | '…') || mark == ')' && !self.is_in_variation;
        let marks = after_digits.trim_start_matches(is_blank);
        if digits.is_empty() {
            return None;
        }
        self.rest = if marks.starts_with(is_mark) {
            marks.trim_start_matches(is_mark)
        } else {
            marks.strip_prefix(is_link).filter(|rest| is_blank_then_whole_move(rest))?
        };
        Some(digits)
    }
}

impl<'text> Token<'text> {
    pub(super) fn word(self) -> Option<&'text str> {
        match self {
            Self::Word { word, .. } => Some(word),
            Self::Number(_) | Self::Open(_) | Self::Close => None,
        }
    }
}

impl<'text> Iterator for Tokens<'text> {
    type Item = Token<'text>;

    fn next(&mut self) -> Option<Token<'text>> {
        let is_padding = |mark| is_between_words(mark) || matches!(mark, ':' | '.' | '…');
        let text = self.rest.trim_start_matches(is_padding);
        self.rest = text;
        if let Some(digits) = self.take_number() {
            return Some(Token::Number(digits));
        }
        let (token, length) = match text.chars().next()? {
            '(' => (Token::Open(text), 1),
            ')' => (Token::Close, 1),
            _ => {
                let length = word_length(text);
                (split_marks(&text[..length]), length)
            }
        };
        self.rest = &text[length..];
        Some(token)
    }
}

/// Tells the rest of `1- d2-e6` or `1 - 3:0-3` from that of `6 - 14`, where the dash is in a move.
fn is_blank_then_whole_move(text: &str) -> bool {
    let word = text.trim_start_matches(is_blank).split(ends_word).next().unwrap_or_default();
    text.starts_with(is_blank)
        && word.split_once(is_link).is_some_and(|(origin, _)| {
            origin.starts_with(char::is_alphabetic) || origin.matches(':').count() == 1
        })
}

pub(super) fn is_question(marks: &str) -> bool {
    marks.contains(['?', '⁇', '⁈', '⁉'])
}

fn is_between_words(mark: char) -> bool {
    is_separator(mark)
        || matches!(mark, '"' | '\'' | '`' | '[' | ']' | '|' | '«' | '»' | '‘'..='„' | '•')
}

fn ends_word(mark: char) -> bool {
    is_between_words(mark) || matches!(mark, '(' | ')')
}

fn without_bullet(line: &str) -> &str {
    let is_bullet =
        |mark: char| is_link(mark) || matches!(mark, '*' | '+' | '•' | '·' | '◦' | '▪' | '‣' | '●');
    // A dash against a number is more likely half of a move.
    match line.strip_prefix(is_bullet) {
        Some(rest) if rest.starts_with(|next: char| is_blank(next) || next.is_alphabetic()) => rest,
        _ => line,
    }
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

/// Parts `d1-e5!?.` into the move and its marks.
fn split_marks(text: &str) -> Token<'_> {
    let text = text.trim_end_matches(['.', '…']);
    if text.strip_prefix('$').is_some_and(is_number) {
        return Token::Word { word: "", marks: text };
    }
    let word = text.trim_end_matches(['!', '?', '‼', '⁇', '⁈', '⁉']);
    Token::Word { word, marks: &text[word.len()..] }
}
