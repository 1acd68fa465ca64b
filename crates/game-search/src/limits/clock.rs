//! The clocks by which a search can be timed.

use core::time::Duration;

/// A source of time. A search reads only the clock that it is given, so it can run on a system
/// that has none.
///
/// Any `Fn() -> Duration` is a clock, such as a closure over a browser's `performance.now()`.
pub trait Clock: Sync {
    /// Returns the time since some fixed moment, which may be any moment.
    fn now(&self) -> Duration;
}

impl<F: Fn() -> Duration + Sync> Clock for F {
    fn now(&self) -> Duration {
        self()
    }
}

/// The system's monotonic clock. It does not exist in a browser, where it would panic.
#[cfg(all(feature = "std", not(all(target_family = "wasm", target_os = "unknown"))))]
#[derive(Clone, Copy, Debug, Default)]
pub struct SystemClock;

#[cfg(all(feature = "std", not(all(target_family = "wasm", target_os = "unknown"))))]
impl Clock for SystemClock {
    fn now(&self) -> Duration {
        static START: std::sync::OnceLock<std::time::Instant> = std::sync::OnceLock::new();
        START.get_or_init(std::time::Instant::now).elapsed()
    }
}
