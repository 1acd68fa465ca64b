//! Shares the jobs among threads. A job starts once all those of lower stages have ended.

use alloc::vec::Vec;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::schedule::Job;
use super::workspace::Workspace;
use super::{SolveError, Tables};

#[derive(Default)]
struct State {
    started: usize,
    ended: usize,
    positions: u64,
    failure: Option<SolveError>,
    /// The last one put back is taken first, so that few of them ever grow large.
    workspaces: Vec<Workspace>,
}

struct Workers<'work> {
    tables: &'work Tables,
    jobs: &'work [Job],
    state: Mutex<State>,
    wake: Condvar,
}

enum Turn {
    Solve(Job, Workspace),
    /// The thread has waited, and so many positions are solved.
    Report(u64),
    Stop,
}

/// Stops the others if its thread panics, as the caller's `report` may.
struct StopOnPanic<'workers>(&'workers Workers<'workers>);

impl Drop for StopOnPanic<'_> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.fail(SolveError::Cancelled);
        }
    }
}

/// Calls `report` on this thread alone, with the number of positions solved.
pub(super) fn run(
    tables: &Tables,
    jobs: &[Job],
    threads: usize,
    report: impl FnMut(u64) -> Result<(), SolveError>,
) -> Result<(), SolveError> {
    let workers = Workers { tables, jobs, state: Mutex::default(), wake: Condvar::new() };
    thread::scope(|scope| {
        for _ in 1..threads {
            // Where no thread can be made, the others do its share.
            let helper = || workers.work(|_| Ok(()));
            let _ = thread::Builder::new().spawn_scoped(scope, helper);
        }
        workers.work(report);
    });
    workers.lock().failure.map_or(Ok(()), Err)
}

impl Workers<'_> {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn fail(&self, failure: SolveError) {
        self.lock().failure.get_or_insert(failure);
        self.wake.notify_all();
    }

    fn work(&self, mut report: impl FnMut(u64) -> Result<(), SolveError>) {
        let _guard = StopOnPanic(self);
        loop {
            let step = match self.take() {
                Turn::Solve(job, workspace) => self.solve(job, workspace, &mut report),
                Turn::Report(positions) => report(positions),
                Turn::Stop => return,
            };
            if let Err(failure) = step {
                self.fail(failure);
            }
        }
    }

    fn take(&self) -> Turn {
        let mut state = self.lock();
        if state.failure.is_some() || state.ended == self.jobs.len() {
            return Turn::Stop;
        }
        // Jobs in progress are all of the stage of the last one started.
        let may_start = |job: &&Job| {
            state.ended == state.started || self.jobs[state.started - 1].stage() == job.stage()
        };
        let Some(&job) = self.jobs.get(state.started).filter(may_start) else {
            return Turn::Report(
                self.wake.wait(state).unwrap_or_else(PoisonError::into_inner).positions,
            );
        };
        state.started += 1;
        Turn::Solve(job, state.workspaces.pop().unwrap_or_default())
    }

    fn solve(
        &self,
        job: Job,
        mut workspace: Workspace,
        mut report: impl FnMut(u64) -> Result<(), SolveError>,
    ) -> Result<(), SolveError> {
        let positions = workspace.solve(self.tables, job, &mut || {
            // The caller's thread may be waiting for this job, and only it can cancel.
            self.wake.notify_all();
            let State { positions, failure, .. } = *self.lock();
            failure.map_or_else(|| report(positions), Err)
        })?;
        report(self.hand_in(positions, workspace))
    }

    fn hand_in(&self, positions: u64, workspace: Workspace) -> u64 {
        let mut state = self.lock();
        state.workspaces.push(workspace);
        state.ended += 1;
        state.positions += positions;
        if state.ended == state.started {
            self.wake.notify_all();
        }
        state.positions
    }
}
