//! The wasm module of the page's worker. It runs the jobs that the page's session hands out.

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

/// Both engines. They keep any solution from one job to the next.
#[wasm_bindgen]
#[derive(Debug, Default)]
pub struct Thinker {
    engines: Engines,
}

#[wasm_bindgen]
impl Thinker {
    /// Engines that have done nothing yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Runs a job, with `nodes` for each position in place of its usual limits if they are given.
    /// The job and its answer are JSON.
    ///
    /// # Errors
    ///
    /// Throws if the text is no job of this release.
    pub fn think(&mut self, job: &str, nodes: Option<u32>) -> Result<String, JsError> {
        let job: Job = serde_json::from_str(job)?;
        let posted = AtomicU8::new(0);
        let report = |share: f64| {
            let percent = (100.0 * share) as u8;
            if posted.swap(percent, Ordering::Relaxed) != percent {
                post_progress(percent);
            }
            ControlFlow::Continue(())
        };
        // The page has no clocks, and each of its computers is limited by its skill.
        let stopped_clock = || Duration::ZERO;
        let limits = match nodes {
            Some(nodes) => Limits::nodes(nodes.into()),
            None => job.limits(&stopped_clock),
        };
        let answer = job.run(&mut self.engines, limits.with_progress(&report))?;
        Ok(serde_json::to_string(&answer)?)
    }
}
