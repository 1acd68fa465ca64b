//! Sequential halving at the root: the candidates are simulated in turn, then the worse half is
//! dropped, until two are left.

use alloc::vec::Vec;

use game_core::rand::Rng;

use super::node::Edge;
use super::selection::{Bonus, index_of_best};
use super::softmax::normalise_logits;
use crate::batch::starts::Generator;

#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    /// Its place among the root's moves.
    pub(super) index: u16,
    /// Its place among the root's edges, once it has been tried.
    pub(super) edge: Option<u16>,
    noisy_logit: f32,
}

impl Candidate {
    fn score(&self, edges: &[Edge], bonus: &Bonus) -> f32 {
        match self.edge {
            Some(edge) => self.noisy_logit + bonus.of(&edges[usize::from(edge)]),
            None => self.noisy_logit + bonus.of_untried(),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Halving {
    /// The model's logit for each of the root's moves.
    pub(super) logits: Vec<f32>,
    /// Those still in the running come first.
    pub(super) candidates: Vec<Candidate>,
    running: usize,
    simulations_for_a_phase: usize,
    /// The simulations made since the last halving.
    made: usize,
}

impl Halving {
    /// Draws up to `wanted` candidates without replacement, by the Gumbel-top-k trick.
    pub(super) fn begin(
        &mut self,
        logits: &[f32],
        wanted: u32,
        simulations: u32,
        noise: f32,
        rng: &mut Generator,
    ) {
        self.logits.clear();
        self.logits.extend_from_slice(logits);
        normalise_logits(&mut self.logits);

        self.candidates.clear();
        for (index, &logit) in self.logits.iter().enumerate() {
            let noisy_logit = if noise > 0.0 { logit + noise * gumbel(rng) } else { logit };
            self.candidates.push(Candidate { index: index as u16, edge: None, noisy_logit });
        }
        let best_first = |a: &Candidate, b: &Candidate| {
            b.noisy_logit.total_cmp(&a.noisy_logit).then(a.index.cmp(&b.index))
        };
        self.running = logits.len().min(wanted.min(simulations).max(1) as usize);
        self.candidates.select_nth_unstable_by(self.running - 1, best_first);
        self.candidates.truncate(self.running);
        self.candidates.sort_unstable_by(best_first);

        let phases = self.running.next_power_of_two().ilog2().max(1);
        self.simulations_for_a_phase = (simulations / phases) as usize;
        self.made = 0;
    }

    /// Whether the candidates have had their simulations, so that half of them should go.
    pub(super) fn is_due(&self) -> bool {
        let passes = (self.simulations_for_a_phase / self.running).max(1);
        self.running > 2 && self.made == passes * self.running
    }

    pub(super) fn halve(&mut self, edges: &[Edge], bonus: &Bonus) {
        self.candidates[..self.running]
            .sort_by(|a, b| b.score(edges, bonus).total_cmp(&a.score(edges, bonus)));
        self.running = self.running.div_ceil(2);
        self.made = 0;
    }

    /// The place in the list of the candidate to simulate next.
    pub(super) fn next_turn(&mut self) -> usize {
        self.made += 1;
        (self.made - 1) % self.running
    }

    /// The place among the root's moves of the best candidate in the running.
    pub(super) fn winner(&self, edges: &[Edge], bonus: &Bonus) -> usize {
        let running = self.candidates[..self.running].iter();
        let best = index_of_best(running.map(|candidate| candidate.score(edges, bonus)));
        usize::from(self.candidates[best].index)
    }
}

/// A sample of the standard Gumbel distribution.
fn gumbel(rng: &mut Generator) -> f32 {
    // With 23 bits and a half, the number is exact and strictly between 0 and 1.
    let uniform = ((rng.next_u32() >> 9) as f32 + 0.5) / (1 << 23) as f32;
    -libm::logf(-libm::logf(uniform))
}
