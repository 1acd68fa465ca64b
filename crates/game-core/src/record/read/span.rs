//! Keeps a part of a record's text together with its line number, so that errors can point to it.

use crate::Notation;
use crate::record::error::{RecordError, RecordFault};

/// A [`RecordFault`] in a record of the game `G`.
pub(super) type Fault<G> = RecordFault<<G as Notation>::ParseError>;

/// A [`RecordError`] in a record of the game `G`.
pub(super) type Error<G> = RecordError<<G as Notation>::ParseError>;

/// A part of a record's text.
#[derive(Clone, Copy)]
pub(super) struct Span<'text> {
    /// The line on which the text begins, counted from 1.
    pub(super) line_number: usize,
    pub(super) text: &'text str,
}

impl Span<'_> {
    /// Returns a span for other text on the same line.
    pub(super) fn with_text(self, text: &str) -> Span<'_> {
        Span { line_number: self.line_number, text }
    }

    /// Returns an error that blames this text for the fault.
    pub(super) fn error<P>(self, fault: RecordFault<P>) -> RecordError<P> {
        RecordError::in_line(fault, self.line_number, self.text)
    }
}
