//! Sequential halving at the root: a few of its moves are drawn as candidates, and are simulated in
//! turn. After each *phase* of simulations the worse half is dropped, until two are left.

use alloc::vec::Vec;

use game_core::rand::Rng;

use super::node::Edge;
use super::selection::{Bonus, index_of_best};
use super::softmax::normalise_logits;
use crate::batch::starts::SeededRng;

/// A move of the root that has been drawn as a candidate.
#[derive(Clone, Copy, Debug)]
pub(super) struct RootMove {
    /// Its index among the root's moves.
    pub(super) index: u16,
    /// Its index among the root's edges, once it has been tried.
    pub(super) edge: Option<u16>,
    /// The model's logit for the move, plus Gumbel noise.
    noisy_logit: f32,
}

impl RootMove {
    /// Returns the number by which the candidates are compared. Higher is better.
    fn score(&self, edges: &[Edge], bonus: &Bonus) -> f32 {
        match self.edge {
            Some(edge) => self.noisy_logit + bonus.of(&edges[usize::from(edge)]),
            None => self.noisy_logit + bonus.of_untried(),
        }
    }
}

/// Shares a search's simulations among the moves of its root.
#[derive(Clone, Debug, Default)]
pub(super) struct SequentialHalving {
    /// The model's logit for each of the root's moves.
    pub(super) logits: Vec<f32>,
    /// All the candidates. Those that have not been dropped come first.
    pub(super) candidates: Vec<RootMove>,
    /// The number of candidates that have not been dropped.
    remaining: usize,
    simulations_per_phase: usize,
    /// The number of simulations since the last halving.
    simulations_made: usize,
}

impl SequentialHalving {
    /// Draws up to `wanted` candidates without replacement, by the Gumbel-top-k trick: it adds
    /// noise to each logit, and takes the moves with the highest sums.
    pub(super) fn begin(
        &mut self,
        logits: &[f32],
        wanted: u32,
        simulations: u32,
        noise: f32,
        rng: &mut SeededRng,
    ) {
        self.logits.clear();
        self.logits.extend_from_slice(logits);
        normalise_logits(&mut self.logits);

        self.candidates.clear();
        for (index, &logit) in self.logits.iter().enumerate() {
            let noisy_logit = if noise > 0.0 { logit + noise * sample_gumbel(rng) } else { logit };
            self.candidates.push(RootMove { index: index as u16, edge: None, noisy_logit });
        }

        let best_first = |first: &RootMove, second: &RootMove| {
            second.noisy_logit.total_cmp(&first.noisy_logit).then(first.index.cmp(&second.index))
        };
        self.remaining = logits.len().min(wanted.min(simulations).max(1) as usize);
        self.candidates.select_nth_unstable_by(self.remaining - 1, best_first);
        self.candidates.truncate(self.remaining);
        self.candidates.sort_unstable_by(best_first);

        let phases = self.remaining.next_power_of_two().ilog2().max(1);
        self.simulations_per_phase = (simulations / phases) as usize;
        self.simulations_made = 0;
    }

    /// Returns whether the phase is over, so that half of the candidates should be dropped.
    pub(super) fn is_phase_over(&self) -> bool {
        let passes = (self.simulations_per_phase / self.remaining).max(1);
        self.remaining > 2 && self.simulations_made == passes * self.remaining
    }

    /// Drops the worse half of the remaining candidates, and starts the next phase.
    pub(super) fn halve(&mut self, edges: &[Edge], bonus: &Bonus) {
        self.candidates[..self.remaining].sort_by(|first, second| {
            second.score(edges, bonus).total_cmp(&first.score(edges, bonus))
        });
        self.remaining = self.remaining.div_ceil(2);
        self.simulations_made = 0;
    }

    /// Counts a simulation, and returns the index in `candidates` of the move that it should take.
    pub(super) fn next_candidate(&mut self) -> usize {
        self.simulations_made += 1;
        (self.simulations_made - 1) % self.remaining
    }

    /// Returns the index among the root's moves of the best remaining candidate.
    pub(super) fn winner(&self, edges: &[Edge], bonus: &Bonus) -> usize {
        let remaining = self.candidates[..self.remaining].iter();
        let best = index_of_best(remaining.map(|candidate| candidate.score(edges, bonus)));
        usize::from(self.candidates[best].index)
    }
}

/// Returns a sample of the standard Gumbel distribution.
fn sample_gumbel(rng: &mut SeededRng) -> f32 {
    // An `f32` holds 23 random bits plus a half exactly, so this is strictly between 0 and 1.
    let uniform = ((rng.next_u32() >> 9) as f32 + 0.5) / (1 << 23) as f32;
    -libm::logf(-libm::logf(uniform))
}
