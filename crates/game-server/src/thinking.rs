//! Runs the computers' jobs on a pool of threads.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use game_session::game_search::{SystemClock, available_threads};
use game_session::{Answer, Engines, Job};
use tokio::sync::Semaphore;
use tokio::task::{self, JoinHandle};

/// As many jobs run at once as there are cores, and the others wait in order.
static FREE_CORES: LazyLock<Semaphore> = LazyLock::new(|| Semaphore::new(available_threads()));

/// Runs the jobs of one game, one at a time.
#[derive(Default)]
pub(crate) struct JobRunner {
    /// The engines move to the job's thread while it runs, and come back with its answer.
    engines: Engines,
    running: Option<JoinHandle<(Engines, Option<Answer>)>>,
    stop: Arc<AtomicBool>,
}

impl JobRunner {
    pub(crate) fn is_idle(&self) -> bool {
        self.running.is_none()
    }

    /// Starts a job as soon as a core is free. No other job of this game may be running.
    pub(crate) fn start(&mut self, job: Job) {
        self.stop = Arc::default();
        let stop = Arc::clone(&self.stop);
        let mut engines = std::mem::take(&mut self.engines);
        let think = move || {
            let answer = job.run(&mut engines, job.limits(&SystemClock).with_stop(&stop));
            engines.release_memory();
            (engines, answer.ok())
        };
        self.running = Some(task::spawn(async {
            let _core = FREE_CORES.acquire().await;
            task::spawn_blocking(think).await.expect("no job panics")
        }));
    }

    /// Asks the running job to stop. It must still be awaited through [`answer`](Self::answer).
    pub(crate) fn cancel(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }

    /// Waits for the running job and returns its answer, or `None` if it was cancelled. With no job
    /// running this never returns, which suits a branch of `select!`.
    pub(crate) async fn answer(&mut self) -> Option<Answer> {
        let Some(running) = &mut self.running else { return std::future::pending().await };
        let (engines, answer) = running.await.expect("no job panics");
        self.running = None;
        self.engines = engines;
        answer
    }
}
