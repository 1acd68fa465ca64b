//! Threads that sleep between searches. A new thread may wait milliseconds for a core, which is
//! all that a short search would gain by it.

use alloc::{format, vec::Vec};
use std::sync::{Mutex, TryLockError};

use rayon_core::{ThreadPool, ThreadPoolBuilder};

use crate::available_threads;

/// The helpers that no search is using. Searches that run at once each have their own, so that none
/// waits for another.
static IDLE: Mutex<Vec<Helpers>> = Mutex::new(Vec::new());

/// The extra threads of one search.
pub(crate) struct Helpers {
    pool: ThreadPool,
    /// A forked process inherits the list, but not the threads.
    process: u32,
}

impl Helpers {
    /// So many idle threads, or new ones. It is `None` if the system refuses them.
    pub(crate) fn take(count: usize) -> Option<Self> {
        let process = std::process::id();
        let kept = with_idle(|idle| {
            idle.extract_if(.., |helpers| helpers.process != process).for_each(core::mem::forget);
            let index = idle.iter().position(|one| one.pool.current_num_threads() == count)?;
            Some(idle.remove(index))
        });
        if let Some(helpers) = kept.flatten() {
            return Some(helpers);
        }
        let builder = ThreadPoolBuilder::new().num_threads(count);
        let pool = builder.thread_name(|index| format!("search-{}", index + 1)).build().ok()?;
        Some(Self { pool, process })
    }

    pub(crate) fn pool(&self) -> &ThreadPool {
        &self.pool
    }

    /// Keeps the threads for a later search. The oldest end, so that at most one a core is kept.
    pub(crate) fn keep(self) {
        with_idle(|idle| {
            idle.push(self);
            let threads = |one: &Helpers| one.pool.current_num_threads();
            while idle.len() > 1 && idle.iter().map(threads).sum::<usize>() > available_threads() {
                idle.remove(0);
            }
        });
    }
}

/// Never waits for the lock, since its holder may be a thread that a fork has left behind. A search
/// that finds it taken only has to start its own threads.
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
        first.keep();
        let second = Helpers::take(1).unwrap();
        assert_eq!(thread_of(&second), kept);
        assert_ne!(thread_of(&Helpers::take(1).unwrap()), kept);
    }
}
