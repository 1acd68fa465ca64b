//! Runs work on several threads.

use alloc::{vec, vec::Vec};

use crate::Budget;

/// Does the work once for each budget, at the same time, and returns the results in order. The
/// first runs on this thread. One for which no thread can be made is left out.
pub(crate) fn run_each<'limits, T: Send>(
    budgets: &mut [Budget<'limits>],
    work: impl Fn(usize, &mut Budget<'limits>) -> T + Sync,
) -> Vec<T> {
    #[cfg(feature = "std")]
    if let [first, others @ ..] = budgets
        && !others.is_empty()
    {
        return std::thread::scope(|scope| {
            let work = &work;
            let helpers: Vec<_> = (1..)
                .zip(others)
                .filter_map(|(number, budget)| {
                    std::thread::Builder::new()
                        .spawn_scoped(scope, move || work(number, budget))
                        .ok()
                })
                .collect();
            let mut results = vec![work(0, first)];
            for helper in helpers {
                results
                    .push(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            results
        });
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
