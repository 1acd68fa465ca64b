//! Cuts the text of a record into fields, comments in braces, and the plain text between them.
//!
//! A *field* is a named value, such as `limit: 500` or `[Event "club"]`.

use super::fields::{Field, FieldKind};
use super::span::Span;
use crate::record::error::{RecordError, RecordFault};
use crate::text::{self, is_blank, is_line_break};

/// The characters that may enclose a string in JSON or in JavaScript.
const QUOTES: [char; 2] = ['"', '\''];

/// What a file in Rich Text Format begins with.
const RTF_SIGNATURE: &str = "{\\rtf1";

/// A part of a record that is read as a whole.
pub(super) enum Piece<'text> {
    /// A field in which `#` and braces are ordinary text. It is either in square brackets, or it
    /// is a tag whose text runs to the end of its line.
    Field(Field<'text>),
    /// Text up to an opening brace or the end of its line.
    Plain(PlainText<'text>),
    /// The inside of a pair of braces, which is a comment.
    Braced(&'text str),
    /// The inside of a pair of braces that looks like a JSON object, and follows no word on its
    /// line.
    Json(&'text str),
}

/// Text outside braces, which may end in a `#` comment.
pub(super) struct PlainText<'text> {
    /// The text before any `#`, without the blanks around it.
    pub(super) content: &'text str,
    /// The text after the `#`, if there is one.
    pub(super) comment: Option<&'text str>,
    /// The content and the comment together, as they were written.
    pub(super) source: &'text str,
    /// Whether nothing but fields came before this text on its line.
    pub(super) starts_line: bool,
}

/// The part of a record that has yet to be cut into pieces.
pub(super) struct Pieces<'text> {
    rest: &'text str,
    /// The number of bytes of `rest` that are on the current line. It is stored so that a line of
    /// many pieces is searched for its end only once.
    bytes_left_in_line: usize,
    line_number: usize,
    /// Whether the current line has had nothing but fields so far.
    is_at_line_start: bool,
    /// Whether the current line has had any letter or digit outside fields and comments.
    line_has_words: bool,
}

impl<'text> Pieces<'text> {
    pub(super) fn new(source: &'text str) -> Self {
        Self::from_line(source, 1)
    }

    /// Starts afresh on text whose first line has this number.
    fn from_line(text: &'text str, line_number: usize) -> Self {
        Self {
            rest: text,
            bytes_left_in_line: text::first_line_len(text),
            line_number,
            is_at_line_start: true,
            line_has_words: false,
        }
    }

    /// Returns the number of the line on which the next piece begins, and that piece. Returns
    /// `None` at the end of the record.
    pub(super) fn next<P>(&mut self) -> Result<Option<(usize, Piece<'text>)>, RecordError<P>> {
        self.skip_blanks();
        if self.rest.is_empty() {
            return Ok(None);
        }

        let line_number = self.line_number;
        let piece = if self.rest.starts_with('{') {
            self.take_braces()?
        } else if let Some(field) = self.peek_field() {
            self.advance_in_line(field.source.len());
            Piece::Field(field)
        } else {
            Piece::Plain(self.take_plain_text())
        };
        Ok(Some((line_number, piece)))
    }

    fn rest_of_line(&self) -> &'text str {
        &self.rest[..self.bytes_left_in_line]
    }

    fn advance_in_line(&mut self, bytes: usize) {
        self.rest = &self.rest[bytes..];
        self.bytes_left_in_line -= bytes;
    }

    /// Moves on to the next character that is not blank, or to the end of the record.
    fn skip_blanks(&mut self) {
        loop {
            let after_blanks = self.rest_of_line().trim_start_matches(is_blank);
            self.advance_in_line(self.bytes_left_in_line - after_blanks.len());
            if !after_blanks.is_empty() {
                return;
            }
            let Some(next_line) = text::strip_line_break(self.rest) else { return };
            *self = Self::from_line(next_line, self.line_number + 1);
        }
    }

    /// Returns the field that comes next, if it is of the kind that [`Piece::Field`] holds.
    fn peek_field(&self) -> Option<Field<'text>> {
        if !self.is_at_line_start {
            return None;
        }
        if let Some(field) = Field::read_quoted(self.rest_of_line()) {
            return Some(field);
        }
        let field = Field::read_unquoted(self.rest_of_line())?;
        match field.kind() {
            FieldKind::Tag(_) | FieldKind::UsualTag => Some(field),
            FieldKind::Key(_) | FieldKind::Unknown => None,
        }
    }

    /// Takes the text up to an opening brace. If a `#` comes first, it takes the rest of the line.
    fn take_plain_text(&mut self) -> PlainText<'text> {
        let line = self.rest_of_line();
        let content_end = line.find(['#', '{']).unwrap_or(line.len());
        let (content, after_content) = line.split_at(content_end);
        let comment = after_content.strip_prefix('#');
        let source = if comment.is_some() { line } else { content };
        let starts_line = self.is_at_line_start;

        self.is_at_line_start = false;
        self.line_has_words |= content.contains(char::is_alphanumeric);
        self.advance_in_line(source.len());
        PlainText { content: text::trim(content), comment, source, starts_line }
    }

    /// Takes the opening brace that comes next, and all up to its closing brace, which may be on a
    /// later line.
    fn take_braces<P>(&mut self) -> Result<Piece<'text>, RecordError<P>> {
        let opening = Span { line_number: self.line_number, text: self.rest_of_line() };
        if self.line_number == 1 && self.rest.starts_with(RTF_SIGNATURE) {
            return Err(opening.error(RecordFault::RichText));
        }
        let after_opening = &self.rest[1..];
        let is_json = !self.line_has_words && starts_with_json_member(after_opening);

        // A second opening brace shows that the first was never closed.
        let next_brace = after_opening.find(['{', '}']).unwrap_or(after_opening.len());
        let (inside, from_brace) = after_opening.split_at(next_brace);
        let Some(after_closing) = from_brace.strip_prefix('}') else {
            let fault = if is_json { RecordFault::Json } else { RecordFault::OpenComment };
            return Err(opening.error(fault));
        };

        // The two characters of `\r\n` are one line break.
        let line_breaks = inside.matches(is_line_break).count() - inside.matches("\r\n").count();
        if line_breaks == 0 {
            self.advance_in_line(self.rest.len() - after_closing.len());
        } else {
            *self = Self::from_line(after_closing, self.line_number + line_breaks);
        }
        self.is_at_line_start = false;
        Ok(if is_json { Piece::Json(inside) } else { Piece::Braced(inside) })
    }
}

/// Returns whether a text begins with `"name":`, or with `name: ["` as JavaScript would write it.
fn starts_with_json_member(text: &str) -> bool {
    let text = text.trim_start();
    if let Some(after_opening_quote) = text.strip_prefix(QUOTES) {
        let is_in_name = |character: char| !QUOTES.contains(&character) && character != '}';
        let after_name = after_opening_quote.trim_start_matches(is_in_name);
        let Some(after_closing_quote) = after_name.strip_prefix(QUOTES) else { return false };
        after_closing_quote.trim_start().starts_with(':')
    } else {
        let after_name = text.trim_start_matches(char::is_alphanumeric);
        let Some(value) = after_name.strip_prefix(':') else { return false };
        let Some(list) = value.trim_start().strip_prefix('[') else { return false };
        list.trim_start().starts_with(QUOTES)
    }
}
