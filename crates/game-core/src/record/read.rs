//! Sorts the pieces of a record into header, remarks, comments and moves.
//!
//! The reader rests on five principles, which `docs/notation.md` explains. A record is plain text
//! whose brackets are closed. It holds one game. Its move numbers agree with its moves. Text that
//! could change the game is used or refused. All other text is kept.

use alloc::{string::String, vec::Vec};

use super::error::{Error, RecordError, RecordFault, Span};
use super::fields::{Field, Meaning};
use super::format::{FORMAT_OF_VARIATIONS, MAX_RECORD_BYTES};
use super::header::Header;
use super::moves::Moves;
use super::pieces::{Piece, Pieces, Plain};
use super::remarks::{self, Remark};
use super::shapes;
use super::tags::Tags;
use super::tree::Tree;
use super::words::{self, Tokens};
use crate::{Entry, History, Notation, Outcome, StableHash, text};

/// The names of fields that stand among the moves of a game, and never above the next one.
const NOTES: [&str; 6] = ["note", "comment", "remark", "commentaire", "remarque", "annotation"];

pub(super) fn check_size<P>(bytes: usize) -> Result<(), RecordError<P>> {
    if bytes > MAX_RECORD_BYTES {
        Err(RecordError::of_whole(RecordFault::TooLarge))
    } else {
        Ok(())
    }
}

pub(super) fn record<G: Notation + StableHash>(
    source: &str,
    default_start: G,
) -> Result<(History<G>, Tags), Error<G>> {
    if source.contains('\0') {
        return Err(RecordError::of_whole(RecordFault::NotText));
    }
    let mut reader = Reader {
        default_start,
        header: Header::new(),
        game: None,
        preamble: String::new(),
        unchecked: Vec::new(),
        first_prose: None,
        told_ruling: None,
    };
    let mut pieces = Pieces::new(source);
    while let Some((line, piece)) = pieces.next()? {
        match piece {
            Piece::Field(field) => reader.take_field(line, field, None)?,
            Piece::Plain(plain) => reader.take_plain(line, &plain)?,
            Piece::Json(text) => reader.take_json(Span { line, text })?,
            Piece::Braced(text) => reader.take_braced(Span { line, text }),
        }
    }
    reader.finish()
}

/// A game whose header is complete.
struct Begun<'text, G: Notation> {
    /// The game before its first move.
    start: History<G>,
    moves: Moves<'text, G>,
}

struct Reader<'text, G: Notation> {
    default_start: G,
    header: Header<'text, G>,
    game: Option<Begun<'text, G>>,
    /// The comments above the moves.
    preamble: String,
    /// The remarks above the moves, which can be checked only when the start is known.
    unchecked: Vec<(Span<'text>, Remark<'text>)>,
    /// The first text that would make a file with no header and no moves some other kind of file.
    first_prose: Option<Span<'text>>,
    /// The first remark that tells of a ruling.
    told_ruling: Option<Span<'text>>,
}

impl<'text, G: Notation + StableHash> Reader<'text, G> {
    /// Among the moves, an object that holds no move is a program's note on the last one.
    fn take_json(&mut self, object: Span<'text>) -> Result<(), Error<G>> {
        let is_among_moves = self.game.as_ref().is_some_and(|game| !game.moves.tree.is_at_start());
        if !is_among_moves || shapes::may_hold_move(object.text) {
            return Err(object.part(text::trim(object.text)).error(RecordFault::Json));
        }
        self.comment(object.text);
        Ok(())
    }

    fn take_braced(&mut self, comment: Span<'text>) {
        let is_first = self.game.is_none() && self.first_prose.is_none();
        if is_first && (shapes::may_hold_move(comment.text) || shapes::holds_position(comment.text))
        {
            self.first_prose = Some(comment);
        }
        self.comment(comment.text);
    }

    fn take_plain(&mut self, line: usize, plain: &Plain<'text>) -> Result<(), Error<G>> {
        let content = Span { line, text: plain.content };
        if plain.starts_line
            && let Some(field) = Field::plain(plain.content)
        {
            return self.take_field(line, field, Some(plain));
        }
        check_controls(content)?;
        if shapes::holds_position(plain.content) {
            return Err(content.error(RecordFault::StrayPosition));
        }
        if self.game.is_none() && shapes::is_title(plain.content) {
            self.keep_prose(content.part(plain.source));
            return self.take_remark(content, Remark::Prose(plain.content));
        }
        if shapes::is_underline(plain.content) {
            if let Some(game) = &mut self.game {
                game.moves.take_divider(content);
            }
        } else if plain.starts_line && shapes::is_ellipsis(plain.content) {
            if let Some(game) = &mut self.game {
                game.moves.take_gap(content);
            }
        } else if Tokens::new(plain.content).next().is_some() {
            let game = match &mut self.game {
                Some(game) => game,
                None => {
                    let game = self.begin()?;
                    self.game.insert(game)
                }
            };
            game.moves.take_line(content)?;
        }
        self.comment(plain.comment.unwrap_or_default());
        Ok(())
    }

    /// `plain` is the text around a field that a `#` may end.
    fn take_field(
        &mut self,
        line: usize,
        field: Field<'text>,
        plain: Option<&Plain<'text>>,
    ) -> Result<(), Error<G>> {
        let span = Span { line, text: field.source };
        let meaning = field.meaning();
        if !field.is_quoted && !matches!(meaning, Meaning::Tag(_)) {
            check_controls(span)?;
        }
        let taken = match meaning {
            Meaning::Key(_) | Meaning::Tag(_) if self.game.is_some() => {
                Err(RecordFault::LateHeader)
            }
            Meaning::Key(key) => self.header.set(key, span.part(field.value)),
            Meaning::Tag(name) => self.header.set_tag(name, field.value),
            Meaning::UsualTag | Meaning::Unknown => {
                return self.take_other_field(span, field, plain);
            }
        };
        self.comment(plain.and_then(|plain| plain.comment).unwrap_or_default());
        taken.map_err(|fault| span.error(fault))
    }

    fn take_other_field(
        &mut self,
        span: Span<'text>,
        field: Field<'text>,
        plain: Option<&Plain<'text>>,
    ) -> Result<(), Error<G>> {
        if let Some(remark) = Remark::of_field::<G>(field).map_err(|fault| span.error(fault))? {
            self.take_remark(span, remark)?;
        }
        if let Some(game) = &mut self.game {
            // Under a player's name, anything but a person's name is what that player did.
            let is_person =
                shapes::parts(field.value).all(|word| word.starts_with(char::is_uppercase));
            if G::read_player(field.name).is_some() && !is_person {
                return Err(span.error(remarks::fault_of_unclear::<G>(span.text)));
            }
            if !words::is_among(field.name, &NOTES) {
                game.moves.take_late_tag(span);
            }
        }
        match plain {
            // The `#` may be part of the text, as in `Table: #3`.
            Some(plain) if plain.comment.is_some() => self.keep_prose(span.part(plain.source)),
            _ if self.header.try_tag(field.name, field.value) => {}
            _ => self.keep_prose(span),
        }
        Ok(())
    }

    fn take_remark(&mut self, span: Span<'text>, remark: Remark<'text>) -> Result<(), Error<G>> {
        if self.told_ruling.is_none() && remark.tells_of_ruling::<G>(self.game.is_some()) {
            self.told_ruling = Some(span);
        }
        match &self.game {
            Some(game) => {
                remark.check(&game.moves.tree.stage().position).map_err(|fault| span.error(fault))
            }
            None => {
                self.unchecked.push((span, remark));
                Ok(())
            }
        }
    }

    fn keep_prose(&mut self, prose: Span<'text>) {
        self.first_prose.get_or_insert(prose);
        self.comment(prose.text);
    }

    fn comment(&mut self, comment: &str) {
        match &mut self.game {
            Some(game) => game.moves.tree.comment(comment),
            None if text::trim(comment).is_empty() => {}
            None => self.preamble.extend([comment, "\n"]),
        }
    }

    fn begin(&mut self) -> Result<Begun<'text, G>, Error<G>> {
        let start = self.header.begin(self.default_start)?;
        for (span, remark) in core::mem::take(&mut self.unchecked) {
            remark.check(start.position()).map_err(|fault| span.error(fault))?;
        }
        let mut tree = Tree::new(*start.position(), start.most_moves());
        tree.comment(&core::mem::take(&mut self.preamble));
        let expects_variations = self.header.format >= Some(FORMAT_OF_VARIATIONS);
        Ok(Begun { start, moves: Moves::new(tree, expects_variations) })
    }

    fn finish(mut self) -> Result<(History<G>, Tags), Error<G>> {
        let game = match self.game.take() {
            Some(game) => game,
            None => {
                let game = self.begin()?;
                if let Some(prose) = self.first_prose
                    && self.header.is_empty()
                {
                    return Err(prose.error(RecordFault::MoveOrRemark).in_move(1));
                }
                game
            }
        };
        let history = game.start.with_line(game.moves.finish()?);
        if let Some(remark) = self.told_ruling {
            let has_ruling =
                history.entries().iter().any(|entry| matches!(entry, Entry::Ruling(_)));
            if history.outcome() == Outcome::InProgress && !has_ruling {
                return Err(remark.error(RecordFault::UnclearRuling(G::PLAYERS[0])));
            }
        }
        Ok((history, self.header.tags))
    }
}

/// Refuses the characters that steer a terminal, such as those of its colours.
fn check_controls<P>(span: Span<'_>) -> Result<(), RecordError<P>> {
    match span.text.find(|mark: char| mark.is_ascii_control() && !mark.is_whitespace()) {
        Some(at) => Err(span.part(&span.text[at..]).error(RecordFault::ControlCharacter)),
        None => Ok(()),
    }
}
