//! Shares the jobs among threads. A job starts once all those of lower stages have ended.

use alloc::vec::Vec;
use core::ops::ControlFlow;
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

struct Crew<'work> {
    tables: &'work Tables,
    jobs: &'work [Job],
    state: Mutex<State>,
    wake: Condvar,
}

/// Stops the others if its thread panics, as the caller's `report` may.
struct StopOnPanic<'crew>(&'crew Crew<'crew>);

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
    report: impl FnMut(u64) -> ControlFlow<()>,
) -> Result<(), SolveError> {
    let crew = Crew { tables, jobs, state: Mutex::default(), wake: Condvar::new() };
    thread::scope(|scope| {
        for _ in 1..threads {
            // Where no thread can be made, the others do its share.
            let helper = || crew.work(|_| ControlFlow::Continue(()));
            let _ = thread::Builder::new().spawn_scoped(scope, helper);
        }
        crew.work(report);
    });
    crew.lock().failure.map_or(Ok(()), Err)
}

impl Crew<'_> {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn fail(&self, failure: SolveError) {
        self.lock().failure.get_or_insert(failure);
        self.wake.notify_all();
    }

    fn work(&self, mut report: impl FnMut(u64) -> ControlFlow<()>) {
        let _guard = StopOnPanic(self);
        while let Some((job, mut workspace)) = self.take() {
            let solved = workspace.solve(self.tables, job).and_then(|positions| {
                let total = self.hand_in(positions, workspace);
                report(total).continue_value().ok_or(SolveError::Cancelled)
            });
            if let Err(failure) = solved {
                self.fail(failure);
            }
        }
    }

    fn take(&self) -> Option<(Job, Workspace)> {
        let mut state = self.lock();
        loop {
            let job = *self.jobs.get(state.started).filter(|_| state.failure.is_none())?;
            // Jobs in progress are all of the stage of the last one started.
            if state.ended == state.started || self.jobs[state.started - 1].stage() == job.stage() {
                state.started += 1;
                return Some((job, state.workspaces.pop().unwrap_or_default()));
            }
            state = self.wake.wait(state).unwrap_or_else(PoisonError::into_inner);
        }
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
