//! The work that runs in the worker.

use std::ops::ControlFlow;

use game_session::{AnyMove, Level, Limits, Review, Session};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::browser::report_progress;

/// What a hint, and each position of a review, may spend in Chinese checkers.
const HINT_NODES: u64 = 60_000;
const REVIEW_NODES: u64 = 4000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Task {
    Move(Level),
    Hint,
    Review,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Job {
    pub(crate) task: Task,
    pub(crate) record: String,
    pub(crate) place: usize,
    pub(crate) seed: u64,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Answer {
    Move(AnyMove),
    Hint(AnyMove, f64),
    Review(Review),
}

/// It keeps its last session, whose engine may hold a solution.
#[wasm_bindgen]
#[derive(Debug, Default)]
pub struct Thinker(Option<Session>);

#[wasm_bindgen]
impl Thinker {
    /// One that has done nothing yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Does a job. The answer is empty if that fails.
    pub fn think(&mut self, job: &str) -> String {
        let answer = serde_json::from_str(job).ok().and_then(|job| self.answer(&job));
        answer.and_then(|answer| serde_json::to_string(&answer).ok()).unwrap_or_default()
    }

    fn answer(&mut self, job: &Job) -> Option<Answer> {
        let opened = Session::open(job.record.as_bytes(), job.seed).ok()?;
        let session = self.0.take().into_iter().fold(opened, Session::with_engine_of);
        let session = self.0.insert(session);
        session.go_to(job.place);
        let shown = std::sync::atomic::AtomicU8::new(0);
        let report = |share: f64| {
            let percent = (100.0 * share) as u8;
            if shown.swap(percent, std::sync::atomic::Ordering::Relaxed) != percent {
                report_progress(share);
            }
            ControlFlow::Continue(())
        };
        let is_puluc = session.puluc().is_some();
        let effort =
            |nodes: u64| if is_puluc { Limits::level(Level::Expert) } else { Limits::nodes(nodes) };
        match job.task {
            Task::Move(level) => {
                session.choose(Limits::level(level).with_progress(&report)).ok().map(Answer::Move)
            }
            Task::Hint => {
                let best =
                    session.hints(1, effort(HINT_NODES).with_progress(&report)).ok()?.pop()?;
                Some(Answer::Hint(best.first, best.chance))
            }
            Task::Review => {
                session.review(effort(REVIEW_NODES).with_progress(&report)).ok().map(Answer::Review)
            }
        }
    }
}
