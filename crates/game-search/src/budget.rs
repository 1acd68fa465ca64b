use alloc::{vec, vec::Vec};
use core::{sync::atomic::Ordering, time::Duration};

use crate::{Limits, available_threads};

/// The clock and the stop flag are read once in so many nodes.
const POLL_SPACING: u64 = 64;

/// Progress is reported once in so many nodes.
const REPORT_SPACING: u64 = 16 * POLL_SPACING;

/// [`Limits`] whose clock is running, for a search of your own to spend.
///
/// ```
/// use game_search::{Budget, Limits};
///
/// let mut budget = Budget::start(Limits::nodes(100));
/// while budget.spend() {}
/// assert_eq!((budget.nodes(), budget.share_used()), (100, 1.0));
/// ```
#[derive(Clone, Debug)]
pub struct Budget<'caller> {
    pub(crate) limits: Limits<'caller>,
    started: Duration,
    nodes: u64,
    is_spent: bool,
}

impl<'caller> Budget<'caller> {
    /// Starts the clock.
    pub fn start(limits: Limits<'caller>) -> Self {
        let started = limits.time.map_or(Duration::ZERO, |(_, clock)| clock.now());
        Self { limits, started, nodes: 0, is_spent: false }
    }

    /// One budget for each thread, with an equal part of the nodes.
    pub(crate) fn split(mut self) -> Vec<Self> {
        // More threads than cores would only keep the main one from its deadline.
        let threads =
            if self.limits.threads > 1 { self.limits.threads.min(available_threads()) } else { 1 };
        if self.limits.nodes < u64::MAX {
            self.limits.nodes /= threads as u64;
        }
        let mut budgets = vec![self; threads];
        budgets[1..].iter_mut().for_each(|helper| helper.limits.progress = None);
        budgets
    }

    /// Does the work on each thread that the limits allow, with its number and its part of the
    /// nodes, and returns the results in order. Number 0 runs on this thread.
    pub fn share<T: Send>(self, work: impl Fn(usize, &mut Self) -> T + Sync) -> Vec<T> {
        crate::threads::run_each(&mut self.split(), work)
    }

    /// The limits that it was started with.
    pub const fn limits(&self) -> Limits<'caller> {
        self.limits
    }

    /// Counts one node, unless a limit is reached. Once false, it stays false.
    #[inline]
    pub fn spend(&mut self) -> bool {
        self.is_spent = self.is_spent
            || self.nodes >= self.limits.nodes
            || (self.nodes.is_multiple_of(POLL_SPACING) && self.poll());
        self.nodes += u64::from(!self.is_spent);
        !self.is_spent
    }

    /// Whether to stop.
    fn poll(&self) -> bool {
        let share = self.share_used();
        share >= 1.0
            || (self.nodes.is_multiple_of(REPORT_SPACING) && self.limits.check_in(share).is_break())
    }

    /// The nodes counted so far.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// How near the nearest limit on nodes or time is, from 0 to 1.
    pub fn share_used(&self) -> f64 {
        if self.is_spent || self.limits.stop.is_some_and(|stop| stop.load(Ordering::Relaxed)) {
            return 1.0;
        }
        let share = |used: f64, limit: f64| if used < limit { used / limit } else { 1.0 };
        let of_time = self.limits.time.map_or(0.0, |(time, clock)| {
            share(clock.now().saturating_sub(self.started).as_secs_f64(), time.as_secs_f64())
        });
        share(self.nodes as f64, self.limits.nodes as f64).max(of_time)
    }
}
