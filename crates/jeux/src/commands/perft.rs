//! The command `perft`, which counts the ways to play a number of moves, on all cores.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use anyhow::Result;
use game_core::{Game, MAX_PERFT_DEPTH, PerftTooDeep, Turn, perft};
use rayon::prelude::*;

use crate::arguments::numbers::{number_in, thread_count};
use crate::games::{Hosted, whole_turns};
use crate::input::Positions;
use crate::output::language::say;
use crate::output::progress::Bar;
use crate::output::terminal::note;

/// A tree is cut into at least this many subtrees if it can be, to share among threads and to
/// measure progress by.
const SUBTREES: usize = 2000;

/// No subtree is shallower than this, since it would cost more to hand out than to count.
const SHALLOWEST_SUBTREE: u32 = 3;

/// On one thread, a count up to this depth is too quick to need a progress bar, so its tree is not
/// cut.
const DEEPEST_UNCUT_TREE: u32 = 5;

#[derive(clap::Args)]
pub(crate) struct Perft {
    /// The number of moves, at most 32
    #[arg(value_parser = number_in::<0, { MAX_PERFT_DEPTH as u64 }, u32>)]
    depth: u32,
    /// [default: one for each core]
    #[arg(long, value_name = "N", value_parser = thread_count)]
    threads: Option<usize>,
    /// Print the count under each first move, then the total
    #[arg(long)]
    divide: bool,
    #[command(flatten)]
    positions: Positions,
}

impl Perft {
    pub(super) fn run<G: Hosted>(self, options: &G::Options) -> Result<()> {
        let started = Instant::now();
        let threads = self.threads.unwrap_or_else(game_search::available_threads);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
        let mut leaves = 0;
        pool.install(|| {
            self.positions.answer(options, |position: &G| {
                let count = self.count(position)?;
                leaves += count.total;
                Ok(format!("{}{}", count.divided, count.total))
            })
        })?;

        let seconds = started.elapsed().as_secs_f64();
        let millions_a_second = leaves as f64 / seconds / 1e6;
        note(format!("{leaves} leaves in {seconds:.3} s: {millions_a_second:.0} million a second"));
        Ok(())
    }

    fn count<G: Hosted>(&self, position: &G) -> Result<Count, PerftTooDeep> {
        let is_small = rayon::current_num_threads() == 1 && self.depth <= DEEPEST_UNCUT_TREE;
        if self.depth == 0 || (is_small && !self.divide) {
            return Ok(Count { total: perft(position, self.depth)?, divided: String::new() });
        }
        if !self.divide {
            let counts = count_each(children(position), self.depth - 1)?;
            return Ok(Count { total: counts.iter().sum(), divided: String::new() });
        }

        let turns = whole_turns(position);
        let counts = count_each(turns.iter().map(|turn| turn.after).collect(), self.depth - 1)?;
        let mut divided = String::new();
        for (turn, count) in turns.iter().zip(&counts) {
            divided += &format!("{} {count}\n", turn.text);
        }
        Ok(Count { total: counts.iter().sum(), divided })
    }
}

/// The count of one position.
struct Count {
    total: u64,
    /// With `--divide`, a line for each first move with the count under it.
    divided: String,
}

/// Returns the positions after each whole turn.
fn children<G: Game>(position: &G) -> Vec<G> {
    let next = position.actions().map(|action| position.after(action));
    match position.turn() {
        Turn::Chance => next.flat_map(|thrown| children(&thrown)).collect(),
        Turn::Player(_) | Turn::Over(_) => next.collect(),
    }
}

/// A part of the tree that one thread counts.
struct Subtree<G> {
    /// The index of the root that this subtree lies under.
    root: usize,
    position: G,
}

/// Counts the leaves at `depth` under each root, on all the threads of the pool.
fn count_each<G: Game>(roots: Vec<G>, mut depth: u32) -> Result<Vec<u64>, PerftTooDeep> {
    let counts: Vec<AtomicU64> = roots.iter().map(|_| AtomicU64::new(0)).collect();
    let mut subtrees: Vec<Subtree<G>> =
        roots.into_iter().enumerate().map(|(root, position)| Subtree { root, position }).collect();
    while subtrees.len() < SUBTREES && depth > SHALLOWEST_SUBTREE {
        subtrees = split(subtrees);
        depth -= 1;
    }

    let bar = if subtrees.len() >= SUBTREES {
        Some(Bar::new(say!("counting", "décompte"), subtrees.len() as u64))
    } else {
        None
    };
    subtrees.par_iter().try_for_each(|subtree| {
        let leaves = perft(&subtree.position, depth)?;
        counts[subtree.root].fetch_add(leaves, Ordering::Relaxed);
        if let Some(bar) = &bar {
            bar.add(1);
        }
        Ok(())
    })?;
    Ok(counts.into_iter().map(AtomicU64::into_inner).collect())
}

/// Replaces each subtree with those that start one turn further down.
fn split<G: Game>(subtrees: Vec<Subtree<G>>) -> Vec<Subtree<G>> {
    let mut smaller = Vec::new();
    for Subtree { root, position } in subtrees {
        for child in children(&position) {
            smaller.push(Subtree { root, position: child });
        }
    }
    smaller
}
