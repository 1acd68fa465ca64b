//! What a timed job is, and how one is made from a list of inputs.

use std::{hint::black_box, rc::Rc};

/// A piece of work to time. It passes over many inputs, because the branch predictor would learn
/// the answers for a few.
pub(crate) struct Job {
    /// The number of items in one run. Times are reported for each item.
    pub(crate) items: usize,
    /// Does the work once, and returns a checksum. Jobs that do the same work give the same sum.
    pub(crate) run: Box<dyn FnMut() -> u64>,
}

impl Job {
    /// Returns a job that does some work on each input, and adds up the results.
    pub(crate) fn over<T: 'static>(
        inputs: impl Into<Rc<[T]>>,
        mut work: impl FnMut(&T) -> u64 + 'static,
    ) -> Self {
        let inputs: Rc<[T]> = inputs.into();
        Self {
            items: inputs.len(),
            run: Box::new(move || inputs.iter().map(|input| work(black_box(input))).sum()),
        }
    }
}

/// One task, as the library does it and as the baseline does it.
pub(crate) struct Comparison {
    pub(crate) task: &'static str,
    pub(crate) library: Job,
    pub(crate) baseline: Job,
}

/// Returns `count` in a real run, and a hundredth of it under `cargo test --benches`, which only
/// checks that the code runs.
pub(crate) fn scaled(count: usize) -> usize {
    let is_real_run = std::env::args().any(|argument| argument == "--bench");
    if is_real_run { count } else { count.div_ceil(100) }
}
