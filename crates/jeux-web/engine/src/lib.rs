//! The engine module: the wasm module that runs in the page's worker.
//!
//! It runs the jobs that the rules module hands out: a computer's move, a hint, or an analysis.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU8, Ordering};
use std::time::Duration;

use game_session::{Engines, Job, Limits};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    /// Tells the page what percentage of the job is done.
    #[wasm_bindgen(js_name = postMessage)]
    fn post_progress(percent: u8);
}

/// The engines of both games. They keep any solution from one job to the next.
#[wasm_bindgen]
#[derive(Debug, Default)]
pub struct JobRunner {
    engines: Engines,
}

#[wasm_bindgen]
impl JobRunner {
    /// Makes engines that have done nothing yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Runs a job and returns its answer, both as JSON. If `nodes` is given, each position gets
    /// that many nodes in place of the job's usual limits.
    ///
    /// # Errors
    ///
    /// Throws if the text is not a job of this release.
    pub fn run(&mut self, job: &str, nodes: Option<u32>) -> Result<String, JsError> {
        let job: Job = serde_json::from_str(job)?;

        // The page has no clocks, and each of its computers is limited by its skill.
        let stopped_clock = || Duration::ZERO;
        let limits = match nodes {
            Some(nodes) => Limits::nodes(nodes.into()),
            None => job.limits(&stopped_clock),
        };

        let last_percent = AtomicU8::new(0);
        let report_progress = |share: f64| {
            let percent = (100.0 * share) as u8;
            if last_percent.swap(percent, Ordering::Relaxed) != percent {
                post_progress(percent);
            }
            ControlFlow::Continue(())
        };

        let answer = job.run(&mut self.engines, limits.with_progress(&report_progress))?;
        Ok(serde_json::to_string(&answer)?)
    }
}
