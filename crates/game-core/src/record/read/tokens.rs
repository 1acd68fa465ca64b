//! Cuts a line of moves into move numbers, words and parentheses.
//!
//! This step knows no game. A word may turn out to be a move, a throw, a ruling or a result.

use crate::text::{is_blank, is_link, is_number, is_separator};

const DOTS: [char; 2] = ['.', '…'];

/// The marks that judge a move, as in `d1-e5!?`.
const ANNOTATION_MARKS: [char; 6] = ['!', '?', '‼', '⁇', '⁈', '⁉'];

const QUESTION_MARKS: [char; 4] = ['?', '⁇', '⁈', '⁉'];

/// The characters that may begin an item of a list, besides dashes and arrows.
const BULLETS: [char; 8] = ['*', '+', '•', '·', '◦', '▪', '‣', '●'];

/// One unit of a line of moves.
#[derive(Clone, Copy)]
pub(super) enum Token<'text> {
    /// The digits of a move number such as `12.`, `12)`, `12-` or `12...`.
    MoveNumber(&'text str),
    /// A word, which may hold colons, and the annotation marks such as `!?` or `$2` that end it.
    /// Either may be empty.
    Word {
        word: &'text str,
        marks: &'text str,
    },
    /// An opening parenthesis. It holds the line from the parenthesis on, for an error to quote.
    OpenParenthesis(&'text str),
    CloseParenthesis,
}

impl<'text> Token<'text> {
    /// Returns the word without its marks, if this token is a word.
    pub(super) fn word(self) -> Option<&'text str> {
        match self {
            Self::Word { word, .. } => Some(word),
            Self::MoveNumber(_) | Self::OpenParenthesis(_) | Self::CloseParenthesis => None,
        }
    }
}

/// An iterator over the tokens of a line. It drops bullets, quotes and separators.
///
/// It is `Copy`, so a method that takes `self` looks ahead without consuming anything.
#[derive(Clone, Copy)]
pub(super) struct Tokens<'text> {
    rest: &'text str,
    /// Whether a variation is open. If so, `3)` is a throw and the end of the variation. If not,
    /// it is a move number.
    pub(super) is_in_variation: bool,
}

impl<'text> Tokens<'text> {
    pub(super) fn new(line: &'text str) -> Self {
        Self { rest: without_bullet(line), is_in_variation: false }
    }

    pub(super) fn is_empty(mut self) -> bool {
        self.next().is_none()
    }

    /// Returns the next token if it is a word.
    pub(super) fn peek_word(mut self) -> Option<&'text str> {
        self.next()?.word()
    }

    /// Returns the first token after any move numbers, if it is a word.
    pub(super) fn peek_word_after_numbers(mut self) -> Option<&'text str> {
        self.find(|token| !matches!(token, Token::MoveNumber(_)))?.word()
    }

    /// Returns the words that are left, without the move numbers and parentheses between them.
    pub(super) fn words(self) -> impl Iterator<Item = &'text str> {
        self.filter_map(Token::word)
    }

    /// Takes a move number with its punctuation, if one comes next, and returns its digits.
    fn take_move_number(&mut self) -> Option<&'text str> {
        let after_digits = self.rest.trim_start_matches(|digit: char| digit.is_ascii_digit());
        let digits = &self.rest[..self.rest.len() - after_digits.len()];
        if digits.is_empty() {
            return None;
        }

        let ends_number = |character: char| {
            DOTS.contains(&character) || (character == ')' && !self.is_in_variation)
        };
        let punctuation = after_digits.trim_start_matches(is_blank);
        if punctuation.starts_with(ends_number) {
            self.rest = punctuation.trim_start_matches(ends_number);
            return Some(digits);
        }

        // The dash ends a move number in `1- d2-e6` and `1 - 3:0-3`, but not in the move `6 - 14`.
        let after_dash = punctuation.strip_prefix(is_link)?;
        if starts_with_blank_and_whole_move(after_dash) {
            self.rest = after_dash;
            return Some(digits);
        }
        None
    }
}

impl<'text> Iterator for Tokens<'text> {
    type Item = Token<'text>;

    fn next(&mut self) -> Option<Token<'text>> {
        self.rest = self.rest.trim_start_matches(is_skipped_before_token);
        if let Some(digits) = self.take_move_number() {
            return Some(Token::MoveNumber(digits));
        }

        let text = self.rest;
        if let Some(rest) = text.strip_prefix('(') {
            self.rest = rest;
            Some(Token::OpenParenthesis(text))
        } else if let Some(rest) = text.strip_prefix(')') {
            self.rest = rest;
            Some(Token::CloseParenthesis)
        } else if text.is_empty() {
            None
        } else {
            let (word, rest) = text.split_at(word_len(text));
            self.rest = rest;
            Some(word_token(word))
        }
    }
}

pub(super) fn has_question_mark(marks: &str) -> bool {
    marks.contains(QUESTION_MARKS)
}

/// Returns whether a character stands between words: a separator, a quote, a square bracket, a
/// table's bar or a round bullet.
fn is_between_words(character: char) -> bool {
    is_separator(character)
        || matches!(character, '"' | '\'' | '`' | '[' | ']' | '|' | '«' | '»' | '‘'..='„' | '•')
}

/// Returns whether a character is dropped before a token. Colons and dots are dropped only there,
/// and do not end a word.
fn is_skipped_before_token(character: char) -> bool {
    is_between_words(character) || matches!(character, ':' | '.' | '…')
}

fn ends_word(character: char) -> bool {
    is_between_words(character) || matches!(character, '(' | ')')
}

/// Returns whether a text begins with a blank and then a move such as `d2-e6` or `3:0-3`.
fn starts_with_blank_and_whole_move(text: &str) -> bool {
    if !text.starts_with(is_blank) {
        return false;
    }
    let first_word = text.trim_start_matches(is_blank).split(ends_word).next().unwrap_or_default();
    let Some((before_dash, _)) = first_word.split_once(is_link) else { return false };
    let is_named_hole = before_dash.starts_with(char::is_alphabetic);
    let is_throw_and_square = before_dash.matches(':').count() == 1;
    is_named_hole || is_throw_and_square
}

/// Returns a line without the bullet that it may begin with.
fn without_bullet(line: &str) -> &str {
    let is_bullet = |character: char| is_link(character) || BULLETS.contains(&character);
    // A dash right before a digit is more likely to be half of a move, so it stays.
    let may_follow_bullet = |character: char| is_blank(character) || character.is_alphabetic();
    match line.strip_prefix(is_bullet) {
        Some(rest) if rest.starts_with(may_follow_bullet) => rest,
        _ => line,
    }
}

/// Returns the length in bytes of the word that a text begins with. A word goes on through blanks
/// that touch a dash or an arrow, so `d1 -> e5` is one word.
fn word_len(text: &str) -> usize {
    let mut end = 0;
    loop {
        end += text[end..].find(ends_word).unwrap_or(text.len() - end);
        let after_blanks = text[end..].trim_start_matches(is_blank);
        let is_joined = text[..end].ends_with(is_link) || after_blanks.starts_with(is_link);
        if !is_joined || after_blanks.is_empty() || after_blanks.starts_with(ends_word) {
            return end;
        }
        end = text.len() - after_blanks.len();
    }
}

/// Splits a text such as `d1-e5!?.` into its word and its marks, and drops any final dots.
fn word_token(text: &str) -> Token<'_> {
    let text = text.trim_end_matches(DOTS);
    // Chess programs write marks as numbers, such as `$2` for `?`.
    if text.strip_prefix('$').is_some_and(is_number) {
        return Token::Word { word: "", marks: text };
    }
    let word = text.trim_end_matches(ANNOTATION_MARKS);
    Token::Word { word, marks: &text[word.len()..] }
}
