//! Cuts the text of a record into fields, comments and the plain text between them.

use super::error::{RecordError, RecordFault, Span};
use super::fields::{Field, Meaning};
use crate::text::{self, is_blank, is_line_break};

pub(super) enum Piece<'text> {
    /// A field in brackets, or a tag whose text runs to the end of its line, whatever it holds.
    Field(Field<'text>),
    /// Text up to a brace or the end of its line.
    Plain(Plain<'text>),
    /// The inside of a pair of braces.
    Braced(&'text str),
    /// The same, where it begins as a JSON object does and follows no move on its line.
    Json(&'text str),
}

pub(super) struct Plain<'text> {
    /// What comes before any `#`.
    pub(super) content: &'text str,
    /// What follows the `#`.
    pub(super) comment: Option<&'text str>,
    /// Both, as they were written.
    pub(super) source: &'text str,
    /// Whether nothing but fields came before it on its line.
    pub(super) starts_line: bool,
}

/// The part of a record that has yet to be cut.
pub(super) struct Pieces<'text> {
    rest: &'text str,
    /// The number of bytes of `rest` that are on the present line.
    line_length: usize,
    line: usize,
    starts_line: bool,
    /// Whether the present line has had any letter or digit outside fields and comments.
    has_words: bool,
}

impl<'text> Pieces<'text> {
    pub(super) fn new(source: &'text str) -> Self {
        let line_length = line_length(source);
        Self { rest: source, line_length, line: 1, starts_line: true, has_words: false }
    }

    /// The next piece, with the number of the line on which it begins.
    pub(super) fn next<P>(&mut self) -> Result<Option<(usize, Piece<'text>)>, RecordError<P>> {
        if !self.skip_blanks() {
            return Ok(None);
        }
        let line = self.line;
        let text = &self.rest[..self.line_length];
        let piece = if text.starts_with('{') {
            self.take_braces()?
        } else if let Some(field) = self.delimited_field(text) {
            self.skip(field.source.len());
            Piece::Field(field)
        } else {
            Piece::Plain(self.take_plain(text))
        };
        Ok(Some((line, piece)))
    }

    fn skip(&mut self, bytes: usize) {
        self.rest = &self.rest[bytes..];
        self.line_length -= bytes;
    }

    /// Goes to the next character that is not blank, and tells whether there is one.
    fn skip_blanks(&mut self) -> bool {
        loop {
            let text = self.rest[..self.line_length].trim_start_matches(is_blank);
            self.skip(self.line_length - text.len());
            if !text.is_empty() {
                return true;
            }
            let next_line = self.rest.strip_prefix("\r\n");
            let Some(next_line) = next_line.or_else(|| self.rest.strip_prefix(is_line_break))
            else {
                return false;
            };
            *self = Self { line: self.line + 1, ..Self::new(next_line) };
        }
    }

    fn delimited_field(&self, text: &'text str) -> Option<Field<'text>> {
        if !self.starts_line {
            return None;
        }
        let is_tag = |field: &Field| matches!(field.meaning(), Meaning::Tag(_) | Meaning::UsualTag);
        Field::quoted(text).or_else(|| Field::plain(text).filter(is_tag))
    }

    fn take_plain(&mut self, text: &'text str) -> Plain<'text> {
        let (content, rest) = text.split_at(text.find(['#', '{']).unwrap_or(text.len()));
        let comment = rest.strip_prefix('#');
        let source = if comment.is_some() { text } else { content };
        let starts_line = core::mem::take(&mut self.starts_line);
        self.has_words |= content.contains(char::is_alphanumeric);
        self.skip(source.len());
        Plain { content: text::trim(content), comment, source, starts_line }
    }

    fn take_braces<P>(&mut self) -> Result<Piece<'text>, RecordError<P>> {
        let opening = Span { line: self.line, text: &self.rest[..self.line_length] };
        let inside = &self.rest[1..];
        if self.line == 1 && inside.starts_with("\\rtf1") {
            return Err(opening.error(RecordFault::RichText));
        }
        let is_json = !self.has_words && is_json_member(inside);
        // A second opening brace shows that the first was never closed.
        let (comment, rest) = inside.split_at(inside.find(['{', '}']).unwrap_or(inside.len()));
        let Some(rest) = rest.strip_prefix('}') else {
            return Err(opening.error(if is_json {
                RecordFault::Json
            } else {
                RecordFault::OpenComment
            }));
        };
        let breaks = comment.matches(is_line_break).count() - comment.matches("\r\n").count();
        if breaks == 0 {
            self.skip(self.rest.len() - rest.len());
        } else {
            *self = Self { line: self.line + breaks, ..Self::new(rest) };
        }
        self.starts_line = false;
        Ok(if is_json { Piece::Json(comment) } else { Piece::Braced(comment) })
    }
}

fn line_length(text: &str) -> usize {
    text.find(is_line_break).unwrap_or(text.len())
}

/// Whether a text begins with `"name":`, or with `name: ["` as JavaScript would have it.
fn is_json_member(text: &str) -> bool {
    let text = text.trim_start();
    if let Some(quoted) = text.strip_prefix(['"', '\'']) {
        let after_name = quoted.trim_start_matches(|mark| !matches!(mark, '"' | '\'' | '}'));
        let after_quote = after_name.strip_prefix(['"', '\'']);
        after_quote.is_some_and(|rest| rest.trim_start().starts_with(':'))
    } else {
        let value = text.trim_start_matches(char::is_alphanumeric).strip_prefix(':');
        let list = value.and_then(|value| value.trim_start().strip_prefix('['));
        list.is_some_and(|list| list.trim_start().starts_with(['"', '\'']))
    }
}
