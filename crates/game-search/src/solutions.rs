//! Lets all the engines of a process share each solved game.

use alloc::sync::Arc;
use core::fmt;
#[cfg(feature = "std")]
use {
    alloc::{sync::Weak, vec::Vec},
    core::time::Duration,
    std::sync::{Condvar, Mutex, MutexGuard, PoisonError},
};

use crate::Limits;

/// How often a thread that waits for another thread's solve checks whether it has been cancelled.
#[cfg(feature = "std")]
const CANCEL_CHECK_INTERVAL: Duration = Duration::from_millis(20);

/// Lets engines share solutions, so that a game is solved only once while any of them uses it. Keep
/// one in a `static`. `S` is the type of a solution, and `K` is a key that identifies its game.
///
/// It keeps no solution alive: each is freed with its last user. Without `std` there are no locks,
/// so nothing is shared, and every call solves.
///
/// ```
/// use game_search::{Limits, SharedSolutions};
///
/// static SOLUTIONS: SharedSolutions<u8, String> = SharedSolutions::new();
///
/// let key = 5;
/// let limits = Limits::nodes(1);
/// let first = SOLUTIONS.get_or_solve(key, limits, "cancelled", || Ok("solved".to_string()))?;
/// let second = SOLUTIONS.get_or_solve(key, limits, "cancelled", || Err("solved twice"))?;
/// assert_eq!(first, second);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct SharedSolutions<K, S> {
    #[cfg(feature = "std")]
    entries: Mutex<Vec<Entry<K, S>>>,
    #[cfg(feature = "std")]
    solve_ended: Condvar,
    #[cfg(not(feature = "std"))]
    entries: core::marker::PhantomData<(K, S)>,
}

/// A game that has been solved, or is being solved.
#[cfg(feature = "std")]
struct Entry<K, S> {
    key: K,
    /// The solution, or `None` while a thread is working it out.
    solution: Option<Weak<S>>,
}

impl<K: Copy + Eq, S> SharedSolutions<K, S> {
    /// Returns a set with no solutions in it.
    #[expect(clippy::new_without_default, reason = "it is made in a static")]
    pub const fn new() -> Self {
        Self {
            #[cfg(feature = "std")]
            entries: Mutex::new(Vec::new()),
            #[cfg(feature = "std")]
            solve_ended: Condvar::new(),
            #[cfg(not(feature = "std"))]
            entries: core::marker::PhantomData,
        }
    }

    /// Returns the solution in use under this key, or else calls `solve`. If another thread is
    /// already solving the same game, it waits for that solution.
    ///
    /// # Errors
    ///
    /// Returns the error of `solve`, or `cancelled` if the limits stop the wait.
    #[cfg_attr(not(feature = "std"), expect(unused_variables))]
    pub fn get_or_solve<E>(
        &self,
        key: K,
        limits: Limits<'_>,
        cancelled: E,
        solve: impl FnOnce() -> Result<S, E>,
    ) -> Result<Arc<S>, E> {
        #[cfg(feature = "std")]
        loop {
            let mut entries = self.lock();
            entries.retain(Entry::is_in_use);
            let Some(entry) = entries.iter().find(|entry| entry.key == key) else {
                // Claim the game, and solve it with the lock released.
                entries.push(Entry { key, solution: None });
                drop(entries);
                let mut claim = Claim { shared: self, key, solution: Weak::new() };
                let solution = Arc::new(solve()?);
                claim.solution = Arc::downgrade(&solution);
                return Ok(solution);
            };
            if let Some(solution) = entry.solution.as_ref().and_then(Weak::upgrade) {
                return Ok(solution);
            }

            // Another thread is solving this game.
            drop(self.solve_ended.wait_timeout(entries, CANCEL_CHECK_INTERVAL));
            if limits.check_in(0.0).is_break() {
                return Err(cancelled);
            }
        }
        #[cfg(not(feature = "std"))]
        solve().map(Arc::new)
    }

    #[cfg(feature = "std")]
    fn lock(&self) -> MutexGuard<'_, Vec<Entry<K, S>>> {
        // The list is whole between any two statements, so a panic elsewhere cannot spoil it.
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<K, S> fmt::Debug for SharedSolutions<K, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SharedSolutions").finish_non_exhaustive()
    }
}

#[cfg(feature = "std")]
impl<K, S> Entry<K, S> {
    /// Returns whether the game is being solved, or its solution still has a user.
    fn is_in_use(&self) -> bool {
        self.solution.as_ref().is_none_or(|solution| solution.strong_count() > 0)
    }
}

/// One thread's claim to solve a game. Dropping it publishes the solution, if there is one, and
/// wakes the threads that wait. That happens even after an error or a panic.
#[cfg(feature = "std")]
struct Claim<'shared, K: Copy + Eq, S> {
    shared: &'shared SharedSolutions<K, S>,
    key: K,
    solution: Weak<S>,
}

#[cfg(feature = "std")]
impl<K: Copy + Eq, S> Drop for Claim<'_, K, S> {
    fn drop(&mut self) {
        if let Some(entry) = self.shared.lock().iter_mut().find(|entry| entry.key == self.key) {
            entry.solution = Some(self.solution.clone());
        }
        self.shared.solve_ended.notify_all();
    }
}

#[cfg(all(test, feature = "std"))]
mod tests {
    use core::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
    use std::thread;

    use super::*;

    #[test]
    fn threads_share_one_solve_and_the_last_user_frees_it() {
        let shared = SharedSolutions::<u8, u32>::new();
        let solves = AtomicU32::new(0);
        let get = || {
            let solve = || Ok(solves.fetch_add(1, Relaxed));
            shared.get_or_solve(1, Limits::nodes(1), (), solve).unwrap()
        };
        let held: Vec<Arc<u32>> = thread::scope(|scope| {
            let threads: Vec<_> = (0..8).map(|_| scope.spawn(get)).collect();
            threads.into_iter().map(|thread| thread.join().unwrap()).collect()
        });
        assert!(held.iter().all(|solution| Arc::ptr_eq(solution, &held[0])));
        drop(held);
        // The first solve gave 0, so this is the second.
        assert_eq!(*get(), 1);
    }

    #[test]
    fn a_wait_can_be_cancelled_and_a_failed_solve_is_tried_again() {
        let shared = SharedSolutions::<u8, u32>::new();
        let stop = AtomicBool::new(true);
        let limits = Limits::nodes(1).with_stop(&stop);
        let failed = shared.get_or_solve(1, limits, "cancelled", || {
            assert_eq!(shared.get_or_solve(1, limits, "cancelled", || Ok(1)), Err("cancelled"));
            assert_eq!(shared.get_or_solve(2, limits, "cancelled", || Ok(2)), Ok(Arc::new(2)));
            Err("failed")
        });
        assert_eq!(failed, Err("failed"));
        assert_eq!(shared.get_or_solve(1, limits, "cancelled", || Ok(3)), Ok(Arc::new(3)));
    }
}
