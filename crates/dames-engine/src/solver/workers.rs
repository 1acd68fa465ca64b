//! Shares a list of tasks among threads.

use super::SolveError;

/// Gives each task to one worker. The first works on this thread, and checks in after each task.
pub(super) fn share<W: Send, T>(
    workers: &mut [W],
    tasks: impl Iterator<Item = T> + Send,
    work: impl Fn(&mut W, T) + Sync,
    mut check_in: impl FnMut() -> Result<(), SolveError>,
) -> Result<(), SolveError> {
    let [first, helpers @ ..] = workers else { return Ok(()) };
    #[cfg(feature = "std")]
    if !helpers.is_empty() {
        let queue = std::sync::Mutex::new(Some(tasks));
        let next = || queue.lock().ok()?.as_mut()?.next();
        return std::thread::scope(|scope| {
            for helper in helpers {
                // The others do the work of a thread that the system refuses.
                let _ = std::thread::Builder::new().spawn_scoped(scope, || {
                    core::iter::from_fn(next).for_each(|task| work(helper, task))
                });
            }
            let done = core::iter::from_fn(next).try_for_each(|task| {
                work(first, task);
                check_in()
            });
            drop(queue.lock().map(|mut left| left.take()));
            done
        });
    }
    #[cfg(not(feature = "std"))]
    let _ = helpers;
    { tasks }.try_for_each(|task| {
        work(first, task);
        check_in()
    })
}
