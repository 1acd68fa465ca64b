//! The methods of a [`Session`] that review the game, and write a review into its record.

use alloc::string::String;

use game_core::Language;
use game_search::{Limits, SearchError};

use super::{AnySession, Session};
use crate::any::{AnyMove, either};
use crate::messages::Refusal;
use crate::review::{FullReview, Review};
use crate::thinking::{Answer, Job};

impl Session {
    /// Judges each move until the winner is known, and gives every player's chance in each
    /// position. The limits apply to each search, but the progress that they report is that of the
    /// whole review.
    ///
    /// The review is exact wherever the game can be solved in a few seconds, whatever the limits.
    /// Elsewhere it goes backwards through the game, so that what followed a position corrects
    /// the search of it.
    ///
    /// ```
    /// use game_session::dames_chinoises::Colour;
    /// use game_session::{Grade, Language, Limits, Session};
    ///
    /// let mut session = Session::open(b"d1-e5 n1-m5 e5-d1", 0)?;
    /// let review = session.full_review(Limits::nodes(500))?;
    ///
    /// let retreat = review.moves[2];
    /// assert!(retreat.grade() > Grade::Good);
    /// assert_eq!(review.chances[2].of(Colour::A), Some(retreat.before));
    /// assert_eq!(review.chances[3].of(Colour::A), Some(retreat.after));
    ///
    /// let own_moves = review.of_players(&[Colour::A.into()]);
    /// assert!(session.annotated(&own_moves, Language::English)?.contains("[review: "));
    /// # Ok::<(), game_session::Refusal>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::Cancelled`] if the limits stopped the review, and [`Refusal::Search`] if
    /// they allow no nodes, no depth or no time.
    pub fn full_review(&mut self, limits: Limits<'_>) -> Result<FullReview, Refusal> {
        Ok(match &mut self.0 {
            AnySession::Dames(session) => session.full_review(limits)?.map(AnyMove::Dames),
            AnySession::Puluc(session) => session.full_review(limits)?.map(AnyMove::from_puluc),
        })
    }

    /// Returns a short form of a [`full_review`](Self::full_review), with its moves but without
    /// each position's chances. Prefer `full_review`, which takes the same time. Here a limit of 0
    /// counts as one node.
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::Cancelled`] if the limits stopped the review.
    pub fn review(&mut self, limits: Limits<'_>) -> Result<Review, Refusal> {
        let report = |share: f64| limits.check_in(share);
        let review = match self.full_review(limits) {
            Err(Refusal::Search(SearchError::NoEffort)) => {
                self.full_review(Limits::nodes(1).with_progress(&report))
            }
            other => other,
        };
        review.map(Review::from)
    }

    /// Returns a job that reviews the game, and can run on any thread. Give its answer to
    /// [`take_review`](Self::take_review).
    pub fn review_job(&self) -> Job {
        either!(AnySession, &self.0, session => session.review_job().into())
    }

    /// Returns the review that a [`review_job`](Self::review_job) made. Calling `go_to` while the
    /// job runs does not make the answer stale.
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::StaleAnswer`] if the game or its seats have changed since, or if the
    /// answer is of another kind of job.
    pub fn take_review(&self, answer: Answer) -> Result<FullReview, Refusal> {
        either!(AnySession, &self.0, session => session.take_review(answer))
    }

    /// Returns the text of the record, with a review's chances and grades as comments and its
    /// better moves as variations. The session does not change.
    ///
    /// The record's own comments and variations stay. A line of comment from an earlier review,
    /// such as `[review: A:0.512 D:0.488 estimated, good]`, is replaced.
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::StaleAnswer`] if the review is of other moves,
    /// [`Refusal::TooManyVariations`] if the better moves do not fit, and the errors of
    /// [`to_text`](Self::to_text).
    #[doc(alias = "annotate")]
    pub fn annotated(&self, review: &FullReview, language: Language) -> Result<String, Refusal> {
        match &self.0 {
            AnySession::Dames(session) => {
                let review = review.clone().try_map(AnyMove::to_dames);
                session.annotated(&review.ok_or(Refusal::StaleAnswer)?, language)
            }
            AnySession::Puluc(session) => {
                let review = review.clone().try_map(AnyMove::to_puluc);
                session.annotated(&review.ok_or(Refusal::StaleAnswer)?, language)
            }
        }
    }
}
