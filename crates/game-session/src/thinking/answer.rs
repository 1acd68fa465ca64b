//! The answer of a job, and the ticket by which a session tells whether that answer is stale.
//!
//! A *ply* is a point in the game: the number of moves, throws and rulings (such as resignations)
//! before it.

use alloc::vec::Vec;

use game_search::Candidate;

use super::verdict::Question;
use crate::any::AnyMove;
use crate::review::FullReview;

/// Identifies the state of a session when it handed out a job. The session takes the answer only if
/// it would still write the same ticket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Ticket {
    /// The session's count of the changes that make an answer stale.
    pub(crate) revision: u32,
    /// The ply that the job is about.
    #[cfg_attr(feature = "serde", serde(rename = "place"))]
    pub(crate) ply: usize,
    /// A hash of the position at that ply, the start, the rules, the controllers, the move limit
    /// and the time control. It tells apart clones that went different ways, and games that were
    /// set up differently.
    pub(crate) fingerprint: u32,
}

/// The result of each kind of task. `M` is the game's move.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub(crate) enum Finding<M> {
    Move(M),
    Verdict { question: Question, accepts: bool },
    Hints(Vec<Candidate<M>>),
    Review(FullReview<M>),
}

/// What a [`Job`](crate::Job) found. `M` is the game's move.
///
/// Give it back to the job's session, through [`take_answer`](crate::Session::take_answer),
/// [`take_hints`](crate::Session::take_hints) or [`take_review`](crate::Session::take_review).
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[must_use]
pub struct Answer<M = AnyMove> {
    pub(crate) ticket: Ticket,
    pub(crate) finding: Finding<M>,
}

impl<M> Answer<M> {
    /// Converts every move of the answer to another type.
    pub(crate) fn map<N>(self, convert: impl Fn(M) -> N) -> Answer<N> {
        let finding = match self.finding {
            Finding::Move(chosen) => Finding::Move(convert(chosen)),
            Finding::Verdict { question, accepts } => Finding::Verdict { question, accepts },
            Finding::Hints(hints) => {
                Finding::Hints(hints.into_iter().map(|hint| hint.map(&convert)).collect())
            }
            Finding::Review(review) => Finding::Review(review.map(convert)),
        };
        Answer { ticket: self.ticket, finding }
    }
}
