//! Helpers search the same position in other orders, and what they put in the shared table speeds
//! up the main thread.

use alloc::vec::Vec;
use core::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use game_core::{Game, StableHash};

use crate::{Budget, Evaluator, Report, available_threads, tree::Tree, turns::Turns};

pub(crate) fn search<'search, G: Game + StableHash, E: Evaluator<G> + 'search, T: Turns<G>>(
    position: &G,
    tree: impl Fn(Budget<'search>) -> Tree<'search, G, E, T>,
    mut budget: Budget<'search>,
    is_done: &AtomicBool,
) -> Report<G::Action> {
    // More threads than cores would only keep the main one from its deadline.
    let threads = budget.limits.threads.min(available_threads());
    budget.limits.nodes /= threads as u64;
    thread::scope(|scope| {
        let spawn = |number: usize| {
            let mut budget = budget.clone();
            budget.limits.seed ^= number as u64;
            let helper = tree(budget);
            let work = move || helper.deepen(position, 1 + number as u32 % 2).nodes;
            thread::Builder::new().spawn_scoped(scope, work).ok()
        };
        let helpers: Vec<_> = (1..threads).filter_map(spawn).collect();
        let mut report = tree(budget.clone()).deepen(position, 1);
        is_done.store(true, Ordering::Relaxed);
        for helper in helpers {
            report.nodes += helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        }
        report
    })
}
