//! Long work that lets other Python threads run, and that Ctrl-C stops.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use pyo3::prelude::*;

/// Taking the interpreter's lock can cost 5 ms while another thread is busy, so it is done rarely.
const TIME_BETWEEN_CHECKS: Duration = Duration::from_millis(50);

/// What long work asks, now and then, whether it should stop.
pub(crate) struct Signals {
    caller: ThreadId,
    last_check: Mutex<Instant>,
    raised: OnceLock<PyErr>,
    stop: AtomicBool,
}

impl Signals {
    /// Runs Python's signal handlers if it is time to, and breaks once one has raised. Python runs
    /// them on its main thread alone, so the caller's thread must be among those that poll.
    pub(crate) fn poll(&self) -> ControlFlow<()> {
        if thread::current().id() == self.caller
            && self.is_due()
            && let Err(error) = Python::attach(|py| py.check_signals())
        {
            self.raise(error);
        }
        if self.raised.get().is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn is_due(&self) -> bool {
        let mut last_check = self.last_check.lock().unwrap_or_else(PoisonError::into_inner);
        let is_due = last_check.elapsed() >= TIME_BETWEEN_CHECKS;
        if is_due {
            *last_check = Instant::now();
        }
        is_due
    }

    /// Does work that has threads of its own while the caller's thread only polls. Otherwise nobody
    /// would poll once the caller's thread had done its share.
    pub(crate) fn watch<T: Send>(&self, work: impl FnOnce() -> T + Send) -> PyResult<T> {
        // The sender is dropped when the work ends, even by a panic.
        let (is_working, has_ended) = mpsc::channel::<()>();
        thread::scope(|scope| {
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _is_working = is_working;
                work()
            })?;
            while has_ended.recv_timeout(TIME_BETWEEN_CHECKS) == Err(RecvTimeoutError::Timeout) {
                let _ = self.poll();
            }
            Ok(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    }

    /// Stops the work, whose caller then gets the first exception that was raised.
    pub(crate) fn raise(&self, error: PyErr) {
        self.raised.get_or_init(|| error);
        self.stop.store(true, Ordering::Relaxed);
    }

    /// The flag that is set when the work should stop.
    pub(crate) fn stop_flag(&self) -> &AtomicBool {
        &self.stop
    }
}

/// Does the work without the interpreter's lock. If an exception stopped it, its result is dropped.
pub(crate) fn interruptible<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&Signals) -> T + Send,
) -> PyResult<T> {
    let signals = Signals {
        caller: thread::current().id(),
        last_check: Mutex::new(Instant::now()),
        raised: OnceLock::new(),
        stop: AtomicBool::new(false),
    };
    let result = py.detach(|| work(&signals));
    match signals.raised.into_inner() {
        Some(error) => Err(error),
        None => Ok(result),
    }
}
