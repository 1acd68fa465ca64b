//! Shares the jobs among threads. A job starts once all the jobs of lower stages have ended.
//!
//! A *job* is a batch of positions that one thread solves together, and its *stage* says how far
//! they are from the end of the game. `schedule.rs` defines both.

use alloc::vec::Vec;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::error::SolveError;
use super::schedule::Job;
use super::side::SharedTables;
use super::workspace::Workspace;

/// Solves all the jobs on up to `threads` threads, of which this is one. Only this thread calls
/// `report`, with the number of positions solved so far.
pub(super) fn run_jobs(
    tables: &SharedTables,
    jobs: &[Job],
    threads: usize,
    report: impl FnMut(u64) -> Result<(), SolveError>,
) -> Result<(), SolveError> {
    let queue = JobQueue { tables, jobs, state: Mutex::default(), wake: Condvar::new() };
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system refuses a thread, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, || queue.work(|_| Ok(())));
        }
        queue.work(report);
    });
    match queue.lock().failure {
        Some(failure) => Err(failure),
        None => Ok(()),
    }
}

/// The jobs of a solve, which the threads take in order.
struct JobQueue<'work> {
    tables: &'work SharedTables,
    jobs: &'work [Job],
    state: Mutex<State>,
    /// Wakes the threads that wait for a stage to end.
    wake: Condvar,
}

#[derive(Default)]
struct State {
    jobs_started: usize,
    jobs_ended: usize,
    positions_solved: u64,
    /// The first error of any thread, which stops them all.
    failure: Option<SolveError>,
    /// The workspaces that no thread is using. The last one put back is taken first, so that few of
    /// them ever grow large.
    idle_workspaces: Vec<Workspace>,
}

/// What a thread should do next.
enum Task {
    Solve(Job, Workspace),
    /// The thread has waited, and should report its progress before it asks again.
    Report {
        positions_solved: u64,
    },
    Stop,
}

impl JobQueue<'_> {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Makes every thread stop.
    fn fail(&self, failure: SolveError) {
        self.lock().failure.get_or_insert(failure);
        self.wake.notify_all();
    }

    /// Takes and solves jobs until all have ended, or until any thread fails.
    fn work(&self, mut report: impl FnMut(u64) -> Result<(), SolveError>) {
        let _guard = StopOnPanic { queue: self };
        loop {
            let result = match self.next_task() {
                Task::Solve(job, workspace) => self.solve(job, workspace, &mut report),
                Task::Report { positions_solved } => report(positions_solved),
                Task::Stop => return,
            };
            if let Err(failure) = result {
                self.fail(failure);
            }
        }
    }

    /// Takes the next job if it may start, and otherwise waits until another thread has news.
    fn next_task(&self) -> Task {
        let mut state = self.lock();
        if state.failure.is_some() || state.jobs_ended == self.jobs.len() {
            return Task::Stop;
        }

        if let Some(&job) = self.jobs.get(state.jobs_started) {
            // Any jobs that are running have the same stage as the last one that started.
            let is_none_running = state.jobs_ended == state.jobs_started;
            if is_none_running || self.jobs[state.jobs_started - 1].stage == job.stage {
                state.jobs_started += 1;
                return Task::Solve(job, state.idle_workspaces.pop().unwrap_or_default());
            }
        }

        let state = self.wake.wait(state).unwrap_or_else(PoisonError::into_inner);
        Task::Report { positions_solved: state.positions_solved }
    }

    fn solve(
        &self,
        job: Job,
        mut workspace: Workspace,
        mut report: impl FnMut(u64) -> Result<(), SolveError>,
    ) -> Result<(), SolveError> {
        let mut check_in = || {
            // The caller's thread may be waiting for this job, and only that thread can cancel.
            self.wake.notify_all();
            let State { positions_solved, failure, .. } = *self.lock();
            match failure {
                Some(failure) => Err(failure),
                None => report(positions_solved),
            }
        };
        let positions = workspace.solve(self.tables, job, &mut check_in)?;
        report(self.end_job(positions, workspace))
    }

    /// Counts a job that solved this many positions, and returns the total of all jobs so far.
    fn end_job(&self, positions: u64, workspace: Workspace) -> u64 {
        let mut state = self.lock();
        state.idle_workspaces.push(workspace);
        state.jobs_ended += 1;
        state.positions_solved += positions;
        if state.jobs_ended == state.jobs_started {
            self.wake.notify_all();
        }
        state.positions_solved
    }
}

/// Stops the other threads if its own thread panics, as it does if the caller's `report` panics.
struct StopOnPanic<'queue> {
    queue: &'queue JobQueue<'queue>,
}

impl Drop for StopOnPanic<'_> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.queue.fail(SolveError::Cancelled);
        }
    }
}
