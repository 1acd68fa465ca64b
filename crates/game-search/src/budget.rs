use alloc::{vec, vec::Vec};
use core::{sync::atomic::Ordering, time::Duration};

use crate::{Limits, available_threads};

/// The clock and the stop flag are read once in so many nodes.
const POLL_SPACING: u64 = 64;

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
        vec![self; threads]
    }

    /// Counts one node, unless a limit is reached. Once false, it stays false.
    #[inline]
    pub fn spend(&mut self) -> bool {
        self.is_spent = self.is_spent
            || self.nodes >= self.limits.nodes
            || (self.nodes.is_multiple_of(POLL_SPACING) && self.share_used() >= 1.0);
        self.nodes += u64::from(!self.is_spent);
        !self.is_spent
    }

    /// The nodes counted so far.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// How near the nearest limit on nodes or time is, from 0 to 1.
    pub fn share_used(&self) -> f64 {
        if self.limits.stop.is_some_and(|stop| stop.load(Ordering::Relaxed)) {
            return 1.0;
        }
        let share = |used: f64, limit: f64| if used < limit { used / limit } else { 1.0 };
        let of_time = self.limits.time.map_or(0.0, |(time, clock)| {
            share(clock.now().saturating_sub(self.started).as_secs_f64(), time.as_secs_f64())
        });
        share(self.nodes as f64, self.limits.nodes as f64).max(of_time)
    }
}
