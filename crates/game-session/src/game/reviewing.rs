//! Reviews, in place or as a job, and the record that shows one.

use alloc::string::String;

use game_core::Language;
use game_search::Limits;

use super::GameSession;
use crate::job::GameJob;
use crate::review::{FullReview, annotate, review_game};
use crate::task::{Answer, Finding, Task};
use crate::{host::Host, refusal::Refusal};

impl<G: Host> GameSession<G> {
    /// As [`Session::full_review`](crate::Session::full_review).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::Cancelled`] if the limits stopped it, and [`Refusal::Search`] if they
    /// allow no nodes, no depth or no time.
    pub fn full_review(&mut self, limits: Limits<'_>) -> Result<FullReview<G::Action>, Refusal> {
        self.think(|game, engine| review_game(game, engine, limits))
    }

    /// As [`Session::review_job`](crate::Session::review_job).
    pub fn review_job(&self) -> GameJob<G> {
        self.job_at(self.history().entries().len(), Task::Review)
    }

    /// As [`Session::take_review`](crate::Session::take_review).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::StaleAnswer`] unless it holds a review of the game as it stands.
    pub fn take_review<M>(&self, answer: Answer<M>) -> Result<FullReview<M>, Refusal> {
        match self.current_finding(answer, self.history().entries().len())? {
            Finding::Review(review) => Ok(review),
            _ => Err(Refusal::StaleAnswer),
        }
    }

    /// As [`Session::annotated`](crate::Session::annotated).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::StaleAnswer`] if the review is of other moves,
    /// [`Refusal::TooManyVariations`] if the better moves do not fit, and the errors of
    /// [`to_text`](Self::to_text).
    pub fn annotated(
        &self,
        review: &FullReview<G::Action>,
        language: Language,
    ) -> Result<String, Refusal> {
        annotate(&self.record, review, language)?.to_text().map_err(G::bad_record)
    }
}
