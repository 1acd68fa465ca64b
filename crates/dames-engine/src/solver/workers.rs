//! Shares a list of tasks among threads.

use super::error::SolveError;

/// Calls `work` once for each task, with one of the `workers`, each of which has its own thread.
///
/// The first worker runs on this thread, and calls `check_in` after each of its tasks. If that
/// returns an error, no more tasks are started. Without `std` the first worker does them all.
pub(super) fn share_tasks<W: Send, T>(
    workers: &mut [W],
    tasks: impl Iterator<Item = T> + Send,
    work: impl Fn(&mut W, T) + Sync,
    mut check_in: impl FnMut() -> Result<(), SolveError>,
) -> Result<(), SolveError> {
    #[cfg_attr(not(feature = "std"), expect(unused_variables))]
    let [first, helpers @ ..] = workers else { return Ok(()) };
    let work_and_check_in = |task: T| {
        work(first, task);
        check_in()
    };

    #[cfg(feature = "std")]
    if !helpers.is_empty() {
        let queue = std::sync::Mutex::new(Some(tasks));
        let next_task = || queue.lock().ok()?.as_mut()?.next();
        return std::thread::scope(|scope| {
            for helper in helpers {
                // If the system refuses a thread, the others do its share.
                let _ = std::thread::Builder::new().spawn_scoped(scope, || {
                    while let Some(task) = next_task() {
                        work(helper, task);
                    }
                });
            }
            let result = core::iter::from_fn(next_task).try_for_each(work_and_check_in);

            // After an error some tasks are left. Dropping them stops the helpers.
            if let Ok(mut tasks_left) = queue.lock() {
                *tasks_left = None;
            }
            result
        });
    }
    tasks.into_iter().try_for_each(work_and_check_in)
}
