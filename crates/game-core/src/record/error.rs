//! The errors of reading a record: what is wrong, and where.

use alloc::boxed::Box;
use core::fmt;

use super::format::{MAX_RECORD_MEBIBYTES, RECORD_FORMAT};
use super::tags::TagError;
use crate::text::{Excerpt, RulesError};
use crate::{MAX_VARIATION_DEPTH, MAX_VARIATION_ENTRIES, PlayError, RulingError};

/// Why a record was refused, and where. `P` is the game's
/// [`ParseError`](crate::Notation::ParseError).
///
/// ```
/// use dames_chinoises::Record;
/// use game_core::RecordFault;
///
/// let error = "1. d1-e5\n3. n1-m5".parse::<Record>().unwrap_err();
/// assert_eq!(error.fault(), &RecordFault::MoveNumber(2));
/// assert_eq!(error.line(), Some(2));
/// assert_eq!(error.text().unwrap().as_str(), "3");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct RecordError<P>(Box<Details<P>>);

/// The contents of a [`RecordError`], which are boxed to keep a `Result` small. Serde writes these
/// fields as they stand here, so their names and shapes must not change.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
struct Details<P> {
    fault: RecordFault<P>,
    /// The line number and the offending text, unless the fault is in the record as a whole.
    place: Option<(usize, Excerpt)>,
    move_number: Option<u32>,
}

impl<P> RecordError<P> {
    /// Returns an error that points to no line.
    pub(super) fn in_whole_record(fault: RecordFault<P>) -> Self {
        Self(Box::new(Details { fault, place: None, move_number: None }))
    }

    /// Returns an error that points to some text on a line.
    pub(super) fn in_line(fault: RecordFault<P>, line_number: usize, text: &str) -> Self {
        let place = Some((line_number, Excerpt::new(text)));
        Self(Box::new(Details { fault, place, move_number: None }))
    }

    pub(super) fn with_move_number(mut self, number: u32) -> Self {
        self.0.move_number = Some(number);
        self
    }

    pub(super) fn with_fault(mut self, fault: RecordFault<P>) -> Self {
        self.0.fault = fault;
        self
    }

    /// Returns what is wrong.
    pub fn fault(&self) -> &RecordFault<P> {
        &self.0.fault
    }

    /// Returns the number of the line, counted from 1, or `None` if the fault is in the record as a
    /// whole.
    pub fn line(&self) -> Option<usize> {
        self.0.place.map(|(line, _)| line)
    }

    /// Returns the number of the move, counted from 1, if the fault is in a move or its throw.
    pub fn move_number(&self) -> Option<u32> {
        self.0.move_number
    }

    /// Returns the offending text, cut short if it is long, or `None` if the fault is in the record
    /// as a whole.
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
            if let Some(number) = self.move_number() {
                write!(f, "move {number}, ")?;
            }
            write!(f, "{text}: ")?;
        }
        self.fault().fmt(f)
    }
}

impl<P: core::error::Error> core::error::Error for RecordError<P> {}

/// What is wrong in a record. `P` is the game's [`ParseError`](crate::Notation::ParseError).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum RecordFault<P> {
    /// The record is larger than [`MAX_RECORD_BYTES`](crate::MAX_RECORD_BYTES).
    #[error("the record is larger than the limit of {MAX_RECORD_MEBIBYTES} MiB")]
    TooLarge,
    /// The record holds a zero byte.
    #[error("this is not text, or it is UTF-16 without a byte order mark")]
    NotText,
    /// A later release wrote the record, in the format of this number.
    #[error("format {0} is newer than format {RECORD_FORMAT}, the last that this release reads")]
    NewerFormat(u32),
    /// The record is of another game. The variant holds the name of the game that was expected.
    #[error("this is not a record of {0}")]
    OtherGame(&'static str),
    /// A field looks like a mistyped header line, or a remark gives rules, players or a move limit.
    #[error(
        "a header line is format, game, rules, start, limit or tag: give rules as rules: \
         NAME=VALUE and players by a start: position; put # before a remark only if it changes \
         nothing"
    )]
    UnknownHeader,
    /// A header line comes twice.
    #[error("this header line is given twice")]
    RepeatedHeader,
    /// A header line comes after a move, as when two records are joined.
    #[error("header lines come before the moves, and a record holds one game")]
    LateHeader,
    /// The format or the move limit is not a whole number in the allowed range.
    #[error("a whole number is needed, from 1 for a format and from 0 for a limit")]
    BadNumber,
    /// The rules are unreadable.
    #[error(transparent)]
    Rules(RulesError),
    /// The start position implies other rules than the header gives.
    #[error("the start does not fit the rules")]
    StartAgainstRules,
    /// A tag is outside its limits.
    #[error(transparent)]
    Tag(TagError),
    /// The start is unreadable, or an action is unreadable or illegal.
    #[error(transparent)]
    Game(P),
    /// A move comes after the move limit, which the variant holds.
    #[error("the game stopped unfinished at its limit of {0} moves")]
    PastLimit(u32),
    /// A ruling is refused, or a move comes after one that ended the game.
    #[error(transparent)]
    Ruling(RulingError),
    /// A ruling that needs a player names none. The variant holds a player's name, for the
    /// message to use as an example.
    #[error("the player must be named, as in resign {0}")]
    NoPlayer(&'static str),
    /// The text could be a mistyped move or a remark, and the reader does not guess which.
    #[error("this could be a move or a remark: mend the move, or put # before the remark")]
    MoveOrRemark,
    /// A move comes after a result such as `1-0`.
    #[error("a move follows the result, and a record holds one game")]
    AfterResult,
    /// A comment in braces runs to the end of the record, or into another opening brace.
    #[error("this comment has no closing brace")]
    OpenComment,
    /// The text is a JSON object.
    #[error("this is JSON, and a record is a list of moves in plain text")]
    Json,
    /// A control character stands outside a comment, as when a terminal's output was saved.
    #[error("this is a control character, such as a terminal's colour code: save plain text")]
    ControlCharacter,
    /// A position stands somewhere other than on the `start:` line.
    #[error(
        "this looks like a position: put start: before it in the header, or # if it is a remark"
    )]
    StrayPosition,
    /// The moves start again, under new tags or from number 1.
    #[error("a second game starts here, and a record holds one game")]
    SecondGame,
    /// A move number does not agree with the moves before it. The variant holds the number that
    /// was expected.
    #[error("number {0} should come here: moves are missing, repeated or wrongly numbered")]
    MoveNumber(u32),
    /// A parenthesis is never closed, or was never opened.
    #[error("this parenthesis has no partner")]
    UnmatchedParenthesis,
    /// A variation is empty, or follows no move.
    #[error("a variation holds moves, and stands in parentheses after the move that it replaces")]
    MisplacedVariation,
    /// Variations nest more deeply than [`MAX_VARIATION_DEPTH`].
    #[error("variations nest at most {MAX_VARIATION_DEPTH} deep")]
    VariationsTooDeep,
    /// The variations hold more entries than [`MAX_VARIATION_ENTRIES`].
    #[error("the variations of a game hold at most {MAX_VARIATION_ENTRIES} moves and throws")]
    VariationsTooLarge,
    /// The game goes on after a move that is left out, as shown by a move number with no move, or
    /// by marks such as `??` or `...`.
    #[error("a move is missing here, and the game goes on after it")]
    MissingMove,
    /// A number stands alone on its line, and no move shows that it is a throw.
    #[error(
        "this could be a throw or a row number: put a colon after a throw, or remove the number"
    )]
    LoneNumber,
    /// A remark or a question may mean that a ruling was made. The variant holds a player's name,
    /// for the message to use as an example.
    #[error(
        "this may tell how the game ended: write that after the last move, as in resign {0}, \
         timeout {0} or draw; put # before it only if it did not happen"
    )]
    UnclearRuling(&'static str),
    /// A name or another label stands before what may be a move.
    #[error(
        "a label stands before a move: remove the label, or put # before the line only if the \
         move was not played"
    )]
    LabelledMove,
    /// Parentheses hold a remark instead of a variation.
    #[error("parentheses hold a variation: put a remark in braces, as in {{good move}}")]
    RemarkInVariation,
    /// The text is in a word processor's Rich Text Format (RTF).
    #[error("this is rich text (RTF): save it as plain text")]
    RichText,
}

impl<P> From<PlayError<P>> for RecordFault<P> {
    fn from(refusal: PlayError<P>) -> Self {
        match refusal {
            PlayError::Illegal(cause) => Self::Game(cause),
            PlayError::LimitReached(moves) => Self::PastLimit(moves),
            PlayError::Ruling(cause) => Self::Ruling(cause),
        }
    }
}
