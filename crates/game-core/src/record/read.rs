//! Sorts the lines of a record into header, comments, titles and moves.

use alloc::{string::String, vec::Vec};

use super::header::{self, Header};
use super::moves::Replay;
use super::{Record, RecordError, RecordFault, add_comment, prose};
use crate::{Notation, StableHash, text};

pub(super) type Fault<G> = RecordFault<<G as Notation>::ParseError>;
pub(super) type Error<G> = RecordError<<G as Notation>::ParseError>;

pub(super) fn record<G: Notation + StableHash>(
    source: &str,
    default_start: G,
) -> Result<Record<G>, Error<G>> {
    if source.contains('\0') {
        return Err(RecordError::of_whole(RecordFault::NotText));
    }
    let mut reader = Reader {
        header: Header::new(default_start),
        replay: None,
        preamble: String::new(),
        first_title: None,
        open_brace: None,
    };
    text::lines(source).zip(1..).try_for_each(|(line, number)| reader.take_line(line, number))?;
    if let Some((number, line)) = reader.open_brace {
        return Err(RecordError::at(number, line, RecordFault::OpenComment));
    }
    // Prose alone is some other file, and no game.
    if let Some((number, title)) =
        reader.first_title.filter(|_| reader.header.is_empty() && reader.replay.is_none())
    {
        return Err(RecordError::at(number, title, RecordFault::MoveOrRemark).in_move(1));
    }
    let replay = reader.replay.take().map_or_else(|| reader.begin(), Ok)?;
    Ok(Record { history: replay.history, tags: reader.header.tags })
}

struct Reader<'text, G: Notation> {
    header: Header<'text, G>,
    replay: Option<Replay<G>>,
    /// The comments before the first move.
    preamble: String,
    first_title: Option<(usize, &'text str)>,
    open_brace: Option<(usize, &'text str)>,
}

impl<'text, G: Notation + StableHash> Reader<'text, G> {
    fn take_line(&mut self, line: &'text str, number: usize) -> Result<(), Error<G>> {
        let mut rest = text::trim(line);
        if self.open_brace.is_none() {
            let mut fields: Vec<(&str, &str)> = Vec::new();
            // The text of a tag runs to its end, whatever it holds.
            if let Some(tag) = header::field(rest).filter(|(name, _)| header::is_tag(name)) {
                return self.take_field(tag, rest, number);
            }
            while let Some((field, after)) = header::bracketed_field(rest) {
                fields.push(field);
                rest = after;
            }
            fields
                .into_iter()
                .try_for_each(|field| self.take_field(field, text::trim(line), number))?;
        }
        let mut starts_line = self.open_brace.is_none();
        while !rest.is_empty() {
            if self.open_brace.is_some() {
                let closed = rest.split_once('}');
                let comment;
                (comment, rest) = closed.unwrap_or((rest, ""));
                self.open_brace = self.open_brace.filter(|_| closed.is_none());
                self.comment(comment);
                continue;
            }
            let (content, mark) = rest.split_at(rest.find(['#', '{']).unwrap_or(rest.len()));
            let content = text::trim(content);
            match header::field(content).filter(|_| core::mem::take(&mut starts_line)) {
                Some(_) if !mark.is_empty() && self.is_title(content) => {
                    return self.take_title(rest, number);
                }
                Some(field) => self.take_field(field, content, number)?,
                None if self.is_title(content) && mark.starts_with('#') => {
                    return self.take_title(rest, number);
                }
                None => self.take_content(content, number)?,
            }
            rest = mark.get(1..).unwrap_or_default();
            if mark.starts_with('#') {
                self.comment(rest);
                break;
            }
            self.open_brace = Some((number, mark)).filter(|_| !mark.is_empty());
        }
        Ok(())
    }

    fn take_field(
        &mut self,
        (name, value): (&'text str, &'text str),
        line: &'text str,
        number: usize,
    ) -> Result<(), Error<G>> {
        let is_late = self.replay.is_some();
        match self.header.take(name, value, number, is_late) {
            Ok(true) => Ok(()),
            Ok(false) => self.take_title(line, number),
            Err(fault) => Err(RecordError::at(number, line, fault)),
        }
    }

    fn is_title(&self, content: &str) -> bool {
        let is_header =
            header::field(content).is_some_and(|(name, _)| header::may_set_game::<G>(name));
        self.replay.is_none() && !is_header && prose::is_title(content)
    }

    fn take_title(&mut self, title: &'text str, number: usize) -> Result<(), Error<G>> {
        self.first_title.get_or_insert((number, title));
        self.comment(title);
        Ok(())
    }

    fn take_content(&mut self, content: &'text str, number: usize) -> Result<(), Error<G>> {
        if content.is_empty() || prose::is_rule_line(content) {
            return Ok(());
        }
        if self.is_title(content) {
            return self.take_title(content, number);
        }
        let replay = match &mut self.replay {
            Some(replay) => replay,
            None => {
                let replay = self.begin()?;
                self.replay.insert(replay)
            }
        };
        replay.take_line(content, number)
    }

    fn begin(&mut self) -> Result<Replay<G>, Error<G>> {
        let mut history = self.header.begin()?;
        add_comment(&mut history, &core::mem::take(&mut self.preamble));
        Ok(Replay::new(history))
    }

    fn comment(&mut self, line: &str) {
        match &mut self.replay {
            Some(replay) => add_comment(&mut replay.history, line),
            None if text::trim(line).is_empty() => {}
            None => self.preamble.extend([text::trim(line), "\n"]),
        }
    }
}
