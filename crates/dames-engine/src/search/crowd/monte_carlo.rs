//! One thread's Monte Carlo search, for five or six teams. A colour with no partner is a team of
//! one.
//!
//! Four or more rivals change the board too much between two turns for any one line to hold. Each
//! candidate move is instead followed by many likely playouts, and judged by their mean. A *pass*
//! gives every candidate one playout. Candidates drop out once they are clearly worse, and the
//! playouts grow longer as the passes add up.
//!
//! A colour's *delay* is how much later it is expected home than it was at the root of the search.
//! A playout gives a delay for every colour. The *worth* of all the delays to one colour is a
//! weighted sum of its rivals' delays, less that of its own team's. Both are in thousandths of a
//! move.

use alloc::{vec, vec::Vec};

use dames_chinoises::Move;
use game_core::mix;
use game_search::Budget;

use super::forecast::{Forecast, Forecaster};
use super::interests::Delays;
use super::playout::Playouts;
use super::root::{Finding, Root};

/// How many of the moves that look best are candidates, unless more lines are wanted.
const CANDIDATES: usize = 12;

/// The weight in a candidate's mean, counted in playouts, of the delays that the network predicts
/// before any playout.
const WEIGHT_OF_FORECAST: i64 = 4;

/// How far a candidate's worth can be below the best after one pass before it drops out. After `n`
/// passes the margin is divided by the square root of `n`, as is the error of a mean.
const FIRST_MARGIN: i64 = 2200;

/// The numbers of passes after which the playouts grow by a round. They are one round long at
/// first.
const PASSES_BEFORE_LONGER: [u32; 3] = [8, 128, 2048];

/// One move of the root, with the sum of what its playouts gave.
struct Candidate {
    forecast: Forecast,
    /// The place of the move among those that the search was given.
    index: usize,
    summed_delays: [i64; 6],
    playouts: u32,
    /// What the mean of the delays is worth to the mover.
    worth: i32,
}

impl Candidate {
    fn weight(&self) -> i64 {
        WEIGHT_OF_FORECAST + i64::from(self.playouts)
    }

    fn mean_delays(&self) -> Delays {
        self.summed_delays.map(|sum| (sum / self.weight()) as i16)
    }

    fn add_playout(&mut self, delays: Delays, root: &Root) {
        for (sum, delay) in self.summed_delays.iter_mut().zip(delays) {
            *sum += i64::from(delay);
        }
        self.playouts += 1;
        self.worth = root.worth(self.mean_delays());
    }
}

pub(super) struct MonteCarlo<'search> {
    root: &'search Root<'search>,
    playouts: Playouts<'search>,
    /// Every move of the root. Those that are still in contention come first, the best first.
    candidates: Vec<Candidate>,
    in_contention: usize,
    /// The fewest candidates that stay in contention.
    fewest: usize,
    most_rounds: usize,
    passes: u32,
    seed: u64,
}

impl<'search> MonteCarlo<'search> {
    /// Prepares a search for the `wanted` best of these legal moves. No playout is longer than
    /// `most_rounds`.
    pub(super) fn new(
        root: &'search Root<'search>,
        moves: &[Move],
        wanted: usize,
        most_rounds: usize,
        seed: u64,
    ) -> Self {
        let mut forecaster = Forecaster::new(root);
        let forecasts = forecaster.for_root_moves(moves).iter().enumerate();
        let candidates = forecasts.map(|(index, &forecast)| Candidate {
            forecast,
            index,
            summed_delays: forecast.delays.map(|delay| WEIGHT_OF_FORECAST * i64::from(delay)),
            playouts: 0,
            worth: root.worth(forecast.delays),
        });
        let mut search = Self {
            root,
            playouts: Playouts::new(root),
            candidates: candidates.collect(),
            in_contention: moves.len(),
            fewest: wanted.max(2).min(moves.len()),
            most_rounds,
            passes: 0,
            seed,
        };
        search.drop_the_worst();
        search.in_contention = search.in_contention.min(CANDIDATES.max(wanted));
        search
    }

    /// Runs one pass, at a cost of a node for each ply that it plays. Returns `false`, and counts
    /// none of the pass, if the budget runs out.
    pub(super) fn run_pass(&mut self, budget: &mut Budget<'_>) -> bool {
        let extra_rounds =
            PASSES_BEFORE_LONGER.iter().filter(|&&passes| passes <= self.passes).count();
        let rounds = (1 + extra_rounds).min(self.most_rounds);
        let seed = mix(self.seed ^ u64::from(self.passes));

        let mut results = Vec::with_capacity(self.in_contention);
        for candidate in &self.candidates[..self.in_contention] {
            let Forecast { played, delays, is_decisive } = candidate.forecast;
            if !budget.spend() {
                return false;
            }
            if is_decisive {
                results.push(delays);
                continue;
            }
            results.push(self.playouts.play(played, rounds, seed));
            let replies = self.playouts.line().len() - 1;
            if !(0..replies).all(|_| budget.spend()) {
                return false;
            }
        }

        for (candidate, delays) in self.candidates.iter_mut().zip(results) {
            candidate.add_playout(delays, self.root);
        }
        self.passes += 1;
        self.drop_the_worst();
        true
    }

    /// Ranks the candidates in contention, and drops those that are clearly worse than the best.
    fn drop_the_worst(&mut self) {
        let contenders = &mut self.candidates[..self.in_contention];
        contenders.sort_by_key(|candidate| -candidate.worth);
        // The square root is computed in sixteenths, since a whole number would be too coarse for
        // the first passes.
        let margin = 16 * FIRST_MARGIN / (256 * i64::from(self.passes.max(1))).isqrt();
        let threshold = contenders[0].worth - margin as i32;
        let near_the_best =
            contenders.iter().filter(|candidate| candidate.worth >= threshold).count();
        self.in_contention = near_the_best.max(self.fewest);
    }

    /// Returns what has been found about each move, in the order in which the moves were given. The
    /// line of a move in contention is one likely round.
    pub(super) fn findings(&self) -> Vec<Finding> {
        // These playouts have their own cache, so that asking for the findings does not affect the
        // search.
        let mut examples = Playouts::new(self.root);
        let mut findings: Vec<(usize, Finding)> = Vec::new();
        for (rank, candidate) in self.candidates.iter().enumerate() {
            let played = candidate.forecast.played;
            let mut line = vec![played];
            if rank < self.fewest && self.passes > 0 {
                examples.play(played, self.most_rounds.min(1), self.seed);
                line = examples.line().to_vec();
            }
            let finding = Finding {
                line,
                forecast_delays: candidate.forecast.delays,
                delays: candidate.mean_delays(),
                worth: candidate.worth,
                visits: candidate.playouts,
            };
            findings.push((candidate.index, finding));
        }
        findings.sort_by_key(|&(index, _)| index);
        findings.into_iter().map(|(_, finding)| finding).collect()
    }
}
