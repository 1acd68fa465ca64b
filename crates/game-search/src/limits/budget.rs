//! Counts the nodes and the time that a running search has used.

use alloc::{vec, vec::Vec};
use core::time::Duration;

use super::settings::Limits;
use crate::threads::{self, available_threads};

/// The clock and the stop flag are read once in this many nodes.
const NODES_BETWEEN_POLLS: u64 = 64;

/// Progress is reported once in this many nodes.
const NODES_BETWEEN_REPORTS: u64 = 16 * NODES_BETWEEN_POLLS;

/// Keeps a search of your own within its [`Limits`]. Call [`spend`](Self::spend) for each node, and
/// stop when it returns false.
///
/// ```
/// use game_search::{Budget, Limits};
///
/// let mut budget = Budget::start(Limits::nodes(100));
/// while budget.spend() {}
/// assert_eq!(budget.nodes(), 100);
/// assert_eq!(budget.share_used(), 1.0);
/// ```
#[derive(Clone, Debug)]
pub struct Budget<'caller> {
    pub(crate) limits: Limits<'caller>,
    /// What the clock read at the start, if there is a limit on time.
    started: Duration,
    nodes: u64,
    is_spent: bool,
}

impl<'caller> Budget<'caller> {
    /// Returns a budget with nothing spent, and starts to count the time.
    pub fn start(limits: Limits<'caller>) -> Self {
        let started = limits.time.map_or(Duration::ZERO, |time| time.clock.now());
        Self { limits, started, nodes: 0, is_spent: false }
    }

    /// Returns one budget for each thread that the limits allow, with an equal part of the nodes.
    /// Only the first reports progress.
    pub(crate) fn split(mut self) -> Vec<Self> {
        // With more threads than cores, the others would make the main thread miss its deadline.
        let threads =
            if self.limits.threads > 1 { self.limits.threads.min(available_threads()) } else { 1 };
        if self.limits.has_finite_nodes() {
            self.limits.nodes /= threads as u64;
        }
        let mut budgets = vec![self; threads];
        for budget in &mut budgets[1..] {
            budget.limits.progress = None;
        }
        budgets
    }

    /// Calls `work` on each thread that the limits allow, and returns the results in order.
    ///
    /// Each call gets the number of its thread, and a budget with an equal part of the nodes.
    /// Number 0 runs on the caller's thread.
    pub fn share<T: Send>(self, work: impl Fn(usize, &mut Self) -> T + Sync) -> Vec<T> {
        threads::run_each(&mut self.split(), work)
    }

    /// Returns the limits that it was started with.
    pub const fn limits(&self) -> Limits<'caller> {
        self.limits
    }

    /// Counts one node and returns true, unless a limit has been reached. Once it has returned
    /// false, it always does.
    #[inline]
    pub fn spend(&mut self) -> bool {
        self.is_spent = self.is_spent
            || self.nodes >= self.limits.nodes
            || (self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) && self.poll_says_stop());
        self.nodes += u64::from(!self.is_spent);
        !self.is_spent
    }

    /// Reads the clock and the stop flag, reports progress if that is due, and returns whether any
    /// of them ends the search.
    fn poll_says_stop(&self) -> bool {
        let share = self.share_used();
        if share >= 1.0 {
            return true;
        }
        self.nodes.is_multiple_of(NODES_BETWEEN_REPORTS) && self.limits.check_in(share).is_break()
    }

    /// Returns the number of nodes counted so far.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Returns the share of the nodes or of the time that has been used, whichever is greater, from
    /// 0 to 1. It is 1 once the search must stop.
    pub fn share_used(&self) -> f64 {
        if self.is_spent || self.limits.is_stopped() {
            return 1.0;
        }
        let share_of_nodes = share_of(self.nodes as f64, self.limits.nodes as f64);
        let Some(time) = self.limits.time else { return share_of_nodes };
        let elapsed = time.clock.now().saturating_sub(self.started);
        share_of_nodes.max(share_of(elapsed.as_secs_f64(), time.duration.as_secs_f64()))
    }
}

/// Returns `used / limit`, but at most 1, even for a limit of 0.
fn share_of(used: f64, limit: f64) -> f64 {
    if used < limit { used / limit } else { 1.0 }
}
