//! Runs work on several threads. Without `std`, all of it runs on the caller's thread.

mod count;
#[cfg(feature = "std")]
mod pool;

use alloc::{vec, vec::Vec};

pub use count::{MAX_THREADS, available_threads};

/// Calls `work` with each state and its index, all at the same time, and returns the results in
/// order.
///
/// The first call runs on this thread. If no other threads can be had, it is the only call.
pub(crate) fn run_each<S: Send, T: Send>(
    states: &mut [S],
    work: impl Fn(usize, &mut S) -> T + Sync,
) -> Vec<T> {
    #[cfg(feature = "std")]
    if let [first, others @ ..] = states
        && !others.is_empty()
        && let Some(helpers) = pool::Helpers::take(others.len())
    {
        let mut other_results: Vec<Option<T>> = others.iter().map(|_| None).collect();
        let work = &work;
        let first_result = helpers.pool().in_place_scope(|scope| {
            for (index, (state, result)) in others.iter_mut().zip(&mut other_results).enumerate() {
                scope.spawn(move |_| *result = Some(work(1 + index, state)));
            }
            work(0, first)
        });
        helpers.keep_for_later();

        let mut results = vec![first_result];
        results.extend(other_results.into_iter().flatten());
        return results;
    }
    vec![work(0, &mut states[0])]
}

/// Calls `work` once for each task, on up to `threads` threads, of which this is one.
pub(crate) fn share_tasks<T>(
    #[cfg_attr(not(feature = "std"), expect(unused_variables))] threads: usize,
    tasks: impl Iterator<Item = T> + Send,
    work: impl Fn(T) + Sync,
) {
    #[cfg(feature = "std")]
    if threads > 1 {
        let queue = std::sync::Mutex::new(tasks);
        let next_task = || queue.lock().ok()?.next();
        run_copies(threads, || {
            while let Some(task) = next_task() {
                work(task);
            }
        });
        return;
    }
    for task in tasks {
        work(task);
    }
}

/// Runs `work` on this thread and on `threads - 1` new ones, and waits for them all.
///
/// The copies must take their work from a shared queue, since the system may refuse a thread.
#[cfg(feature = "std")]
pub(crate) fn run_copies(threads: usize, work: impl Fn() + Sync) {
    std::thread::scope(|scope| {
        for _ in 1..threads {
            let _ = std::thread::Builder::new().spawn_scoped(scope, &work);
        }
        work();
    });
}
