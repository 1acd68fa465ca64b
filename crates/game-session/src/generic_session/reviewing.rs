//! Reviews of the game, made at once or by a job, and the record that is annotated with one.

use alloc::string::String;

use game_core::Language;
use game_search::Limits;

use super::GameSession;
use crate::host::Host;
use crate::messages::Refusal;
use crate::review::{FullReview, annotate, review_game};
use crate::thinking::{Answer, Finding, GameJob, Task};

impl<G: Host> GameSession<G> {
    /// Judges each move until the winner is known, and gives every player's chance in each
    /// position. See [`Session::full_review`](crate::Session::full_review).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::Cancelled`] if the limits stopped the review, and [`Refusal::Search`] if
    /// they allow no nodes, no depth or no time.
    pub fn full_review(&mut self, limits: Limits<'_>) -> Result<FullReview<G::Action>, Refusal> {
        self.think(|game, engine| review_game(game, engine, limits))
    }

    /// Returns a job that reviews the game, and can run on any thread. See
    /// [`Session::review_job`](crate::Session::review_job).
    pub fn review_job(&self) -> GameJob<G> {
        self.job_at(self.history().entries().len(), Task::Review)
    }

    /// Returns the review that a [`review_job`](Self::review_job) made. See
    /// [`Session::take_review`](crate::Session::take_review).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::StaleAnswer`] unless the job's result holds a review of the game as it
    /// stands.
    pub fn take_review<M>(&self, answer: Answer<M>) -> Result<FullReview<M>, Refusal> {
        match self.finding_unless_stale(answer, self.history().entries().len())? {
            Finding::Review(review) => Ok(review),
            _ => Err(Refusal::StaleAnswer),
        }
    }

    /// Returns the text of the record, with a review's chances and grades as comments and its
    /// better moves as variations. See [`Session::annotated`](crate::Session::annotated).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::StaleAnswer`] if the review's moves are not those of this game,
    /// [`Refusal::TooManyVariations`] if the better moves do not fit, and the errors of
    /// [`to_text`](Self::to_text).
    pub fn annotated(
        &self,
        review: &FullReview<G::Action>,
        language: Language,
    ) -> Result<String, Refusal> {
        let annotated = annotate(&self.record, review, language)?;
        annotated.to_text().map_err(G::bad_record)
    }
}
