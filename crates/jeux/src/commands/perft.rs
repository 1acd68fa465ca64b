use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use anyhow::Result;
use game_core::{Game, MAX_PERFT_DEPTH, PerftTooDeep, Turn, perft};
use rayon::prelude::*;

use crate::arguments::{number, threads};
use crate::games::{Hosted, turns};
use crate::{input::Positions, progress::Bar, speech::note, speech::say};

/// A tree is cut into about so many parts, to share among threads and to measure progress by.
const PARTS: usize = 2000;

/// It is not cut into parts shallower than this, which would cost more to hand out than to count.
const SHALLOWEST_PART: u32 = 3;

#[derive(clap::Args)]
pub(crate) struct Perft {
    /// The number of moves, at most 32
    #[arg(value_parser = number::<0, { MAX_PERFT_DEPTH as u64 }, u32>)]
    depth: u32,
    /// [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads)]
    threads: Option<usize>,
    /// Print the count under each first move, then the total
    #[arg(long)]
    divide: bool,
    #[command(flatten)]
    positions: Positions,
}

impl Perft {
    pub(super) fn run<G: Hosted>(self, options: &G::Options) -> Result<()> {
        let (started, mut nodes) = (Instant::now(), 0);
        super::thread_pool(self.threads)?.install(|| {
            self.positions.answer(options, |position: &G| {
                let (text, total) = self.report(position)?;
                nodes += total;
                Ok(text)
            })
        })?;
        let seconds = started.elapsed().as_secs_f64();
        note(format_args!(
            "{nodes} leaves in {seconds:.3} s: {:.0} million a second",
            nodes as f64 / seconds / 1e6
        ));
        Ok(())
    }

    fn report<G: Hosted>(&self, position: &G) -> Result<(String, u64), PerftTooDeep> {
        let is_alone = rayon::current_num_threads() == 1 && self.depth <= 5;
        if self.depth == 0 || (is_alone && !self.divide) {
            return perft(position, self.depth).map(|total| (total.to_string(), total));
        }
        let (names, roots): (Vec<String>, Vec<G>) = match self.divide {
            true => turns(position).into_iter().unzip(),
            false => (Vec::new(), children(position)),
        };
        let counts = count_each(roots, self.depth - 1)?;
        let total: u64 = counts.iter().sum();
        let lines: String =
            names.iter().zip(counts).map(|(name, count)| format!("{name} {count}\n")).collect();
        Ok((format!("{lines}{total}"), total))
    }
}

/// The positions after each whole turn.
fn children<G: Game>(position: &G) -> Vec<G> {
    let next = position.actions().map(|action| position.after(action));
    match position.turn() {
        Turn::Chance => next.flat_map(|thrown| children(&thrown)).collect(),
        Turn::Player(_) | Turn::Over(_) => next.collect(),
    }
}

fn count_each<G: Game>(roots: Vec<G>, mut depth: u32) -> Result<Vec<u64>, PerftTooDeep> {
    let counts: Vec<AtomicU64> = roots.iter().map(|_| AtomicU64::new(0)).collect();
    let mut parts: Vec<(&AtomicU64, G)> = counts.iter().zip(roots).collect();
    while parts.len() < PARTS && depth > SHALLOWEST_PART {
        let cut = |(count, part)| children(&part).into_iter().map(move |child| (count, child));
        parts = parts.into_iter().flat_map(cut).collect();
        depth -= 1;
    }
    let progress =
        (parts.len() >= PARTS).then(|| Bar::new(say!("counting", "décompte"), parts.len() as u64));
    parts.par_iter().try_for_each(|(count, part)| {
        count.fetch_add(perft(part, depth)?, Ordering::Relaxed);
        progress.iter().for_each(|progress| progress.add(1));
        Ok(())
    })?;
    Ok(counts.into_iter().map(AtomicU64::into_inner).collect())
}
