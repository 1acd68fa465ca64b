//! Keeps the threads of a search asleep until the next search needs them.
//!
//! A new thread may wait milliseconds for a core, which would cost a short search all that it gains
//! from the thread.

use alloc::{format, vec::Vec};
use std::sync::{Mutex, TryLockError};

use rayon_core::{ThreadPool, ThreadPoolBuilder};

use super::count::available_threads;

/// The helpers that no search is using. Searches that run at once each have their own, so that none
/// waits for another.
static IDLE: Mutex<Vec<Helpers>> = Mutex::new(Vec::new());

/// The extra threads of one search.
pub(super) struct Helpers {
    pool: ThreadPool,
    /// The process that started the threads. A forked process inherits this struct, but not them.
    process_id: u32,
}

impl Helpers {
    /// Takes `count` idle threads, or else starts new ones. Returns `None` if the system refuses.
    pub(super) fn take(count: usize) -> Option<Self> {
        let process_id = std::process::id();
        let kept = with_idle(|idle| {
            // Dropping a pool would signal to threads that a forked process does not have.
            for inherited in idle.extract_if(.., |helpers| helpers.process_id != process_id) {
                core::mem::forget(inherited);
            }
            let index = idle.iter().position(|helpers| helpers.count() == count)?;
            Some(idle.remove(index))
        });
        if let Some(helpers) = kept.flatten() {
            return Some(helpers);
        }

        let pool = ThreadPoolBuilder::new()
            .num_threads(count)
            .thread_name(|index| format!("search-{}", index + 1))
            .build()
            .ok()?;
        Some(Self { pool, process_id })
    }

    pub(super) fn pool(&self) -> &ThreadPool {
        &self.pool
    }

    fn count(&self) -> usize {
        self.pool.current_num_threads()
    }

    /// Keeps the threads for a later search. The oldest idle threads are then ended, until there is
    /// at most one for each core.
    pub(super) fn keep_for_later(self) {
        with_idle(|idle| {
            idle.push(self);
            while idle.len() > 1
                && idle.iter().map(Self::count).sum::<usize>() > available_threads()
            {
                idle.remove(0);
            }
        });
    }
}

/// Calls `change` on the list of idle helpers, or returns `None` if another thread holds its lock.
///
/// It never waits, since the holder may be a thread that a fork has left behind. A search that
/// finds the lock taken only has to start its own threads.
fn with_idle<T>(change: impl FnOnce(&mut Vec<Helpers>) -> T) -> Option<T> {
    match IDLE.try_lock() {
        Ok(mut idle) => Some(change(&mut idle)),
        Err(TryLockError::Poisoned(poisoned)) => Some(change(&mut poisoned.into_inner())),
        Err(TryLockError::WouldBlock) => None,
    }
}

#[cfg(test)]
mod tests {
    use std::thread::{self, ThreadId};

    use super::Helpers;

    #[test]
    fn a_later_search_gets_the_same_thread_and_one_at_the_same_time_gets_another() {
        let thread_of =
            |helpers: &Helpers| -> ThreadId { helpers.pool().install(|| thread::current().id()) };
        let first = Helpers::take(1).unwrap();
        let kept = thread_of(&first);
        first.keep_for_later();
        let second = Helpers::take(1).unwrap();
        assert_eq!(thread_of(&second), kept);
        assert_ne!(thread_of(&Helpers::take(1).unwrap()), kept);
    }
}
