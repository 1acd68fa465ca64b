//! Runs long work so that other Python threads can go on, and so that Ctrl-C stops it.
//!
//! Python handles a signal only when it gets control. Long work in Rust must therefore call
//! [`Signals::poll`] now and then, and stop when that says so.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use pyo3::prelude::*;

/// A check takes the interpreter's lock, which can cost 5 ms while another thread is busy.
const TIME_BETWEEN_CHECKS: Duration = Duration::from_millis(50);

/// Does the work without the interpreter's lock, and returns its result.
///
/// If an exception such as `KeyboardInterrupt` stopped the work, that exception is returned
/// instead.
pub(crate) fn interruptible<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&Signals) -> T + Send,
) -> PyResult<T> {
    let signals = Signals {
        calling_thread: thread::current().id(),
        last_check: Mutex::new(Instant::now()),
        exception: OnceLock::new(),
        stop_flag: AtomicBool::new(false),
    };
    let result = py.detach(|| work(&signals));
    match signals.exception.into_inner() {
        Some(exception) => Err(exception),
        None => Ok(result),
    }
}

/// Tells long work whether a Python exception has been raised, in which case it should stop.
pub(crate) struct Signals {
    /// The thread on which Python called the work.
    calling_thread: ThreadId,
    last_check: Mutex<Instant>,
    /// The first exception that was raised.
    exception: OnceLock<PyErr>,
    stop_flag: AtomicBool,
}

impl Signals {
    /// Returns `Break` once an exception has been raised, and otherwise `Continue`.
    ///
    /// On the calling thread, it first runs Python's signal handlers if a check is due. Python runs
    /// them on no other thread, so the calling thread must be among those that poll.
    pub(crate) fn poll(&self) -> ControlFlow<()> {
        if thread::current().id() == self.calling_thread
            && self.begin_check_if_due()
            && let Err(exception) = Python::attach(|py| py.check_signals())
        {
            self.raise(exception);
        }
        match self.exception.get() {
            Some(_) => ControlFlow::Break(()),
            None => ControlFlow::Continue(()),
        }
    }

    /// Returns whether enough time has passed since the last check, and if so restarts that time.
    fn begin_check_if_due(&self) -> bool {
        let mut last_check = self.last_check.lock().unwrap_or_else(PoisonError::into_inner);
        let is_due = last_check.elapsed() >= TIME_BETWEEN_CHECKS;
        if is_due {
            *last_check = Instant::now();
        }
        is_due
    }

    /// Does the work on a new thread, while the calling thread only polls.
    ///
    /// Work that shares itself among threads needs this. If the calling thread took a share, nobody
    /// would notice Ctrl-C once that share was done.
    pub(crate) fn poll_during<T: Send>(&self, work: impl FnOnce() -> T + Send) -> PyResult<T> {
        // Nothing is ever sent. The channel closes when the work ends, even by a panic.
        let (sender, receiver) = mpsc::channel::<()>();
        thread::scope(|scope| {
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _held_until_the_end = sender;
                work()
            })?;
            while receiver.recv_timeout(TIME_BETWEEN_CHECKS) == Err(RecvTimeoutError::Timeout) {
                // The work learns of an exception from the stop flag, or from its own polling.
                let _ = self.poll();
            }
            match worker.join() {
                Ok(result) => Ok(result),
                Err(panic) => std::panic::resume_unwind(panic),
            }
        })
    }

    /// Tells the work to stop. Python receives the first exception that is passed here.
    pub(crate) fn raise(&self, exception: PyErr) {
        self.exception.get_or_init(|| exception);
        self.stop_flag.store(true, Ordering::Relaxed);
    }

    /// Returns a flag that is set once the work should stop.
    pub(crate) fn stop_flag(&self) -> &AtomicBool {
        &self.stop_flag
    }
}
