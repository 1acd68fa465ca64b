use alloc::boxed::Box;
use core::fmt;

use super::{MAX_RECORD_BYTES, RECORD_FORMAT, TagError};
use crate::text::{Excerpt, RulesError};

/// What is wrong in a record. `P` is the game's [`ParseError`](crate::Notation::ParseError).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordFault<P> {
    /// The record is larger than [`MAX_RECORD_BYTES`].
    #[error("the record is larger than the limit of {} MiB", MAX_RECORD_BYTES >> 20)]
    TooLarge,
    /// The record holds a zero byte.
    #[error("this is not text, or it is UTF-16 without a byte order mark")]
    NotText,
    /// A later release wrote the record.
    #[error("format {0} is newer than format {RECORD_FORMAT}, the last that this release reads")]
    NewerFormat(u32),
    /// The record is of another game than this one.
    #[error("this is not a record of {0}")]
    OtherGame(&'static str),
    /// The format has no such header line.
    #[error("a header line is format, game, rules, start, limit or tag")]
    UnknownHeader,
    /// A header line comes twice.
    #[error("this header line is given twice")]
    RepeatedHeader,
    /// A header line comes after a move, as when two records are joined.
    #[error("header lines come before the moves, and a record holds one game")]
    LateHeader,
    /// The format or the limit is no number that it could be.
    #[error("a whole number is needed, from 1 for a format and from 0 for a limit")]
    BadNumber,
    /// The rules are unreadable.
    #[error(transparent)]
    Rules(RulesError),
    /// The start shows other rules than the header does.
    #[error("the start does not fit the rules")]
    StartAgainstRules,
    /// A tag is outside its limits.
    #[error(transparent)]
    Tag(TagError),
    /// The start is unreadable, or an action is unreadable or illegal.
    #[error(transparent)]
    Game(P),
    /// A move comes after the move limit.
    #[error("the game stopped unfinished at its limit of {0} moves")]
    PastLimit(u32),
}

/// Why a record was refused, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError<P>(Box<Details<P>>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details<P> {
    fault: RecordFault<P>,
    place: Option<(usize, Excerpt)>,
    move_number: Option<u32>,
}

impl<P> RecordError<P> {
    pub(super) fn of_whole(fault: RecordFault<P>) -> Self {
        Self(Box::new(Details { fault, place: None, move_number: None }))
    }

    pub(super) fn at(line: usize, text: &str, fault: RecordFault<P>) -> Self {
        let place = Some((line, Excerpt::new(text)));
        Self(Box::new(Details { fault, place, move_number: None }))
    }

    pub(super) fn in_move(mut self, number: u32) -> Self {
        self.0.move_number = Some(number);
        self
    }

    /// What is wrong.
    pub fn fault(&self) -> &RecordFault<P> {
        &self.0.fault
    }

    /// The line, counted from 1, unless the fault is in the record as a whole.
    pub fn line(&self) -> Option<usize> {
        self.0.place.map(|(line, _)| line)
    }

    /// The move, counted from 1, if the fault is in a move or its throw.
    pub fn move_number(&self) -> Option<u32> {
        self.0.move_number
    }

    /// The offending text, cut short if long.
    pub fn text(&self) -> Option<Excerpt> {
        self.0.place.map(|(_, text)| text)
    }
}

impl<P: fmt::Display> fmt::Display for RecordError<P>
where
    RecordFault<P>: fmt::Display,
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, text)) = self.0.place {
            write!(f, "line {line}, ")?;
            if let Some(number) = self.0.move_number {
                write!(f, "move {number}, ")?;
            }
            write!(f, "{text}: ")?;
        }
        self.0.fault.fmt(f)
    }
}

impl<P: core::error::Error> core::error::Error for RecordError<P> {}
