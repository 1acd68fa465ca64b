//! Sorts the pieces of a record into header lines, remarks, comments and moves.
//!
//! A *piece* is a part of the text that is read as a whole: a *field* (a named value such as
//! `limit: 500`), a comment in braces, or plain text. A *remark* is a title or a field that is not
//! marked as a comment, and that the reader can only keep as text. A *ruling* is an event that the
//! board does not decide, such as a resignation.

use alloc::{string::String, vec::Vec};

use super::fields::{Field, FieldKind};
use super::header::Header;
use super::moves::MoveReader;
use super::pieces::{Piece, Pieces, PlainText};
use super::remarks::{self, Remark};
use super::shapes;
use super::span::{Error, Span};
use super::tokens::Tokens;
use super::tree::TreeBuilder;
use crate::record::error::{RecordError, RecordFault};
use crate::record::format::FORMAT_WITH_VARIATIONS;
use crate::record::tags::Tags;
use crate::{Entry, History, Notation, Outcome, StableHash, text};

/// The names of fields that annotate a move. Any other field among the moves may be the first tag
/// of a second game.
const NOTE_FIELDS: [&str; 6] =
    ["note", "comment", "remark", "commentaire", "remarque", "annotation"];

/// Reads a whole record, and returns its game and its tags. The game begins at `default_start`
/// unless the header gives rules or a start.
pub(in crate::record) fn read_record<G: Notation + StableHash>(
    source: &str,
    default_start: G,
) -> Result<(History<G>, Tags), Error<G>> {
    if source.contains('\0') {
        return Err(RecordError::in_whole_record(RecordFault::NotText));
    }

    let mut reader = Reader::new(default_start);
    let mut pieces = Pieces::new(source);
    while let Some((line_number, piece)) = pieces.next()? {
        match piece {
            Piece::Field(field) => reader.read_field(line_number, field, None)?,
            Piece::Plain(plain) => reader.read_plain_text(line_number, &plain)?,
            Piece::Json(text) => reader.read_json(Span { line_number, text })?,
            Piece::Braced(text) => reader.read_braced_comment(Span { line_number, text }),
        }
    }
    reader.finish()
}

/// The part of a record below its header.
struct Body<'text, G: Notation> {
    /// The game before its first move, as the header sets it up.
    new_game: History<G>,
    moves: MoveReader<'text, G>,
}

/// What has been read of a record so far.
struct Reader<'text, G: Notation> {
    default_start: G,
    header: Header<'text, G>,
    /// This is `None` until the first line of moves ends the header.
    body: Option<Body<'text, G>>,
    /// The comments above the moves.
    opening_comment: String,
    /// The remarks above the moves, which can be checked only once the start is known.
    unchecked_remarks: Vec<(Span<'text>, Remark<'text>)>,
    /// The first prose that was kept as a comment. A file that has prose, but no header and no
    /// moves, is some other kind of file, and is refused at this text.
    first_prose: Option<Span<'text>>,
    /// The first remark that mentions a ruling. It is refused if the game turns out to go on.
    mention_of_ruling: Option<Span<'text>>,
}

impl<'text, G: Notation + StableHash> Reader<'text, G> {
    fn new(default_start: G) -> Self {
        Self {
            default_start,
            header: Header::new(),
            body: None,
            opening_comment: String::new(),
            unchecked_remarks: Vec::new(),
            first_prose: None,
            mention_of_ruling: None,
        }
    }

    /// Refuses a JSON object, unless it follows a move and holds none. Such an object is a
    /// program's note on that move, and becomes a comment.
    fn read_json(&mut self, object: Span<'text>) -> Result<(), Error<G>> {
        let follows_move = self.body.as_ref().is_some_and(|body| !body.moves.tree.is_at_start());
        if !follows_move || shapes::may_hold_move(object.text) {
            return Err(object.with_text(text::trim(object.text)).error(RecordFault::Json));
        }
        self.add_comment(object.text);
        Ok(())
    }

    /// Keeps the text between braces as a comment. Above the moves, a comment that could hold
    /// moves or a position counts as prose, so that `{d1-e5 n1-m5}` is not read as an empty game.
    fn read_braced_comment(&mut self, comment: Span<'text>) {
        let could_be_first_prose = self.body.is_none() && self.first_prose.is_none();
        if could_be_first_prose
            && (shapes::may_hold_move(comment.text) || shapes::holds_position(comment.text))
        {
            self.first_prose = Some(comment);
        }
        self.add_comment(comment.text);
    }

    /// Reads text that may be a field, a title, a line of dashes or dots, or a line of moves.
    fn read_plain_text(
        &mut self,
        line_number: usize,
        plain: &PlainText<'text>,
    ) -> Result<(), Error<G>> {
        if plain.starts_line
            && let Some(field) = Field::read_unquoted(plain.content)
        {
            return self.read_field(line_number, field, Some(plain));
        }

        let content = Span { line_number, text: plain.content };
        refuse_control_characters(content)?;
        if shapes::holds_position(content.text) {
            return Err(content.error(RecordFault::StrayPosition));
        }
        if self.body.is_none() && shapes::is_title(content.text) {
            self.keep_prose(content.with_text(plain.source));
            return self.check_remark(content, Remark::Prose(content.text));
        }

        if shapes::is_divider(content.text) {
            if let Some(body) = &mut self.body {
                body.moves.sequence.note_divider(content, body.moves.tree.move_count());
            }
        } else if plain.starts_line && shapes::is_ellipsis(content.text) {
            if let Some(body) = &mut self.body {
                body.moves.sequence.note_gap(content);
            }
        } else if !Tokens::new(content.text).is_empty() {
            self.read_line_of_moves(content)?;
        }
        self.add_comment(plain.comment.unwrap_or_default());
        Ok(())
    }

    /// Reads a line of moves. The first such line ends the header.
    fn read_line_of_moves(&mut self, line: Span<'text>) -> Result<(), Error<G>> {
        let body = match &mut self.body {
            Some(body) => body,
            None => {
                let body = self.end_header()?;
                self.body.insert(body)
            }
        };
        body.moves.read_line(line)
    }

    /// Reads a header line, a tag or any other field. If the field was found in plain text, which
    /// may go on with a `#` comment, then `plain` is that text.
    fn read_field(
        &mut self,
        line_number: usize,
        field: Field<'text>,
        plain: Option<&PlainText<'text>>,
    ) -> Result<(), Error<G>> {
        let span = Span { line_number, text: field.source };
        let kind = field.kind();
        let may_hold_any_text = field.is_quoted || matches!(kind, FieldKind::Tag(_));
        if !may_hold_any_text {
            refuse_control_characters(span)?;
        }

        let result = match kind {
            FieldKind::Key(_) | FieldKind::Tag(_) if self.body.is_some() => {
                Err(RecordFault::LateHeader)
            }
            FieldKind::Key(key) => self.header.set(key, span.with_text(field.value)),
            FieldKind::Tag(name) => self.header.set_tag(name, field.value),
            FieldKind::UsualTag | FieldKind::Unknown => {
                return self.read_other_field(span, field, plain);
            }
        };
        result.map_err(|fault| span.error(fault))?;

        if let Some(comment) = plain.and_then(|plain| plain.comment) {
            self.add_comment(comment);
        }
        Ok(())
    }

    /// Checks a field that the format does not define, such as `Event: club`. It is then kept as a
    /// tag if it can be one, and otherwise as a comment.
    fn read_other_field(
        &mut self,
        span: Span<'text>,
        field: Field<'text>,
        plain: Option<&PlainText<'text>>,
    ) -> Result<(), Error<G>> {
        if let Some(remark) = Remark::of_field::<G>(field).map_err(|fault| span.error(fault))? {
            self.check_remark(span, remark)?;
        }

        if let Some(body) = &mut self.body {
            // `Red: Zoé` says who plays Red, but `Red: gives up` says what Red did.
            let names_person = shapes::alphanumeric_words(field.value)
                .all(|word| word.starts_with(char::is_uppercase));
            if G::read_player(field.name).is_some() && !names_person {
                return Err(span.error(remarks::fault_of_unclear_text::<G>(span.text)));
            }
            if !text::is_among(field.name, &NOTE_FIELDS) {
                body.moves.sequence.note_sign_of_second_game(span);
            }
        }

        if let Some(plain) = plain
            && plain.comment.is_some()
        {
            // The `#` may be part of the value, as in `Table: #3`, so the line is kept whole.
            self.keep_prose(span.with_text(plain.source));
        } else if !self.header.try_add_tag(field.name, field.value) {
            self.keep_prose(span);
        }
        Ok(())
    }

    /// Refuses a remark that would change the game. Above the moves the start is not yet known, so
    /// the check is put off until the header ends.
    fn check_remark(&mut self, span: Span<'text>, remark: Remark<'text>) -> Result<(), Error<G>> {
        let is_after_moves = self.body.is_some();
        if self.mention_of_ruling.is_none() && remark.mentions_ruling::<G>(is_after_moves) {
            self.mention_of_ruling = Some(span);
        }

        match &self.body {
            Some(body) => {
                remark.check(body.moves.tree.position()).map_err(|fault| span.error(fault))
            }
            None => {
                self.unchecked_remarks.push((span, remark));
                Ok(())
            }
        }
    }

    /// Keeps as a comment some text that was not marked as one.
    fn keep_prose(&mut self, prose: Span<'text>) {
        self.first_prose.get_or_insert(prose);
        self.add_comment(prose.text);
    }

    /// Adds a comment to the last entry, or to the opening comment while the header goes on.
    fn add_comment(&mut self, comment: &str) {
        if let Some(body) = &mut self.body {
            body.moves.tree.add_comment(comment);
        } else if !text::trim(comment).is_empty() {
            self.opening_comment.push_str(comment);
            self.opening_comment.push('\n');
        }
    }

    /// Sets up the game that the header describes, and checks the header's remarks against it.
    fn end_header(&mut self) -> Result<Body<'text, G>, Error<G>> {
        let new_game = self.header.new_game(self.default_start)?;
        for (span, remark) in core::mem::take(&mut self.unchecked_remarks) {
            remark.check(new_game.position()).map_err(|fault| span.error(fault))?;
        }

        let mut tree = TreeBuilder::new(*new_game.position(), new_game.effective_move_limit());
        tree.add_comment(&core::mem::take(&mut self.opening_comment));
        let format_has_variations =
            self.header.format.is_some_and(|format| format >= FORMAT_WITH_VARIATIONS);
        Ok(Body { new_game, moves: MoveReader::new(tree, format_has_variations) })
    }

    /// Makes the checks that need the whole record, and returns its game and its tags.
    fn finish(mut self) -> Result<(History<G>, Tags), Error<G>> {
        let body = match self.body.take() {
            Some(body) => body,
            None => {
                let empty_body = self.end_header()?;
                if let Some(prose) = self.first_prose
                    && self.header.is_empty()
                {
                    return Err(prose.error(RecordFault::MoveOrRemark).with_move_number(1));
                }
                empty_body
            }
        };
        let history = body.new_game.with_main_line(body.moves.finish()?);

        if let Some(remark) = self.mention_of_ruling {
            let has_ruling =
                history.entries().iter().any(|entry| matches!(entry, Entry::Ruling(_)));
            if history.outcome() == Outcome::InProgress && !has_ruling {
                return Err(remark.error(RecordFault::UnclearRuling(G::PLAYERS[0])));
            }
        }
        Ok((history, self.header.tags))
    }
}

/// Refuses the characters that control a terminal, such as those that set its colours.
fn refuse_control_characters<P>(span: Span<'_>) -> Result<(), RecordError<P>> {
    let is_control = |character: char| character.is_ascii_control() && !character.is_whitespace();
    match span.text.find(is_control) {
        Some(start) => {
            Err(span.with_text(&span.text[start..]).error(RecordFault::ControlCharacter))
        }
        None => Ok(()),
    }
}
