//! Runs work on several threads.

use alloc::{vec, vec::Vec};

use crate::Budget;

/// Does the work once for each budget, at the same time, and returns the results in order. The
/// first runs on this thread, and runs alone if no other threads can be made.
pub(crate) fn run_each<'limits, T: Send>(
    budgets: &mut [Budget<'limits>],
    work: impl Fn(usize, &mut Budget<'limits>) -> T + Sync,
) -> Vec<T> {
    #[cfg(feature = "std")]
    if let [first, others @ ..] = budgets
        && !others.is_empty()
        && let Some(helpers) = crate::helpers::Helpers::take(others.len())
    {
        let mut results: Vec<Option<T>> = others.iter().map(|_| None).collect();
        let work = &work;
        let own = helpers.pool().in_place_scope(|scope| {
            for ((number, budget), result) in (1..).zip(others).zip(&mut results) {
                scope.spawn(move |_| *result = Some(work(number, budget)));
            }
            work(0, first)
        });
        helpers.keep();
        return core::iter::once(own).chain(results.into_iter().flatten()).collect();
    }
    vec![work(0, &mut budgets[0])]
}

/// Does each task once, on up to so many threads.
pub(crate) fn share<T>(
    threads: usize,
    tasks: impl Iterator<Item = T> + Send,
    work: impl Fn(T) + Sync,
) {
    #[cfg(feature = "std")]
    if threads > 1 {
        let queue = std::sync::Mutex::new(tasks);
        let drain = || core::iter::from_fn(|| queue.lock().ok()?.next()).for_each(&work);
        return std::thread::scope(|scope| {
            // The others do the work of a thread that the system refuses.
            (1..threads).for_each(|_| drop(std::thread::Builder::new().spawn_scoped(scope, drain)));
            drain();
        });
    }
    let _ = threads;
    tasks.for_each(work);
}
