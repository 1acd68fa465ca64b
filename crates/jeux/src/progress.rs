use std::ops::ControlFlow;
use std::sync::Once;
use std::time::{Duration, Instant};

use game_search::Limits;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use crate::speech::{note, say};

/// Shorter runs show no bar.
const PATIENCE: Duration = Duration::from_millis(600);

/// A bar on standard error, if that is a terminal. It is cleared when dropped.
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

    pub(crate) fn add(&self, done: u64) {
        if self.started.elapsed() > PATIENCE {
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

    pub(crate) fn set(&self, done: u64, total: u64) {
        self.bar.set_length(total);
        self.add(done.saturating_sub(self.bar.position()));
    }
}

/// Runs a search with a bar for its progress.
pub(crate) fn thinking<T>(limits: Limits<'_>, search: impl FnOnce(Limits<'_>) -> T) -> T {
    thinking_aloud(limits, |limits, _| search(limits))
}

/// As [`thinking`], for a search that writes [notes](Bar::note) meanwhile.
pub(crate) fn thinking_aloud<T>(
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
