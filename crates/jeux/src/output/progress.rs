//! Progress bars for the work that can take long: searching, solving, counting and matches.

use std::ops::ControlFlow;
use std::sync::Once;
use std::time::{Duration, Instant};

use game_search::Limits;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use crate::output::language::say;
use crate::output::terminal::note;

/// Work that is done within this time shows no bar.
const DELAY_BEFORE_SHOWING: Duration = Duration::from_millis(600);

/// A progress bar on standard error, if that is a terminal. It is cleared when it is dropped.
pub(crate) struct Bar {
    bar: ProgressBar,
    started: Instant,
    reveal: Once,
}

impl Bar {
    pub(crate) fn new(label: String, total: u64) -> Self {
        let bar = ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden());
        let bar = bar.with_message(label).with_finish(ProgressFinish::AndClear);
        Self { bar, started: Instant::now(), reveal: Once::new() }
    }

    /// Counts more steps as done, and shows the bar if the work has taken long enough.
    pub(crate) fn add(&self, done: u64) {
        if self.started.elapsed() > DELAY_BEFORE_SHOWING {
            self.reveal.call_once(|| {
                let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}% {eta}");
                self.bar.set_style(style.expect("the template is well formed"));
                self.bar.set_draw_target(ProgressDrawTarget::stderr());
            });
        }
        self.bar.inc(done);
    }

    /// Writes a line to standard error, above the bar.
    pub(crate) fn note(&self, text: &str) {
        self.bar.suspend(|| note(text));
    }

    /// Sets how many steps are done, and out of how many.
    pub(crate) fn set(&self, done: u64, total: u64) {
        self.bar.set_length(total);
        self.add(done.saturating_sub(self.bar.position()));
    }
}

/// Runs a search with a bar for its progress.
pub(crate) fn search_with_bar<T>(limits: Limits<'_>, search: impl FnOnce(Limits<'_>) -> T) -> T {
    search_with_notes(limits, |limits, _| search(limits))
}

/// Runs a search with a bar for its progress, and lends the search that bar to write
/// [notes](Bar::note) above.
pub(crate) fn search_with_notes<T>(
    limits: Limits<'_>,
    search: impl FnOnce(Limits<'_>, &Bar) -> T,
) -> T {
    const STEPS: u64 = 1000;
    let progress = Bar::new(say!("thinking", "réflexion"), STEPS);
    let report = |share: f64| {
        progress.set((share * STEPS as f64) as u64, STEPS);
        ControlFlow::Continue(())
    };
    search(limits.with_progress(&report), &progress)
}
