//! Monte Carlo search by sequential halving: every move left is simulated as often as the others,
//! then the worse half is dropped, until one is left.

use alloc::{vec, vec::Vec};

use game_core::{Game, Player, Turn, mix};

use crate::{Budget, Limits, Report, SearchError, WIN};

/// How often each move is simulated between two halvings, where only depth limits the search.
const UNBUDGETED_PASSES: u64 = 16;

/// What a Monte Carlo search knows about one game.
pub trait Simulator<G: Game>: Sync {
    /// How good the position at the end of a simulation is for `player`, between `-WIN` and
    /// [`WIN`]. The game may be over. Scores are averaged, so a chance to win suits best.
    fn evaluate(&self, position: &G, player: Player) -> i32;

    /// The legal moves worth trying in the position whose move is wanted, the most promising
    /// first. If there are none, every legal move is tried.
    fn candidates(&self, _position: &G) -> Vec<G::Action> {
        Vec::new()
    }

    /// A legal move that the mover is likely to make. `seed` is a random number to choose with.
    /// With `None`, the move is drawn at random.
    fn guess(&self, _position: &G, _seed: u64) -> Option<G::Action> {
        None
    }

    /// How many of the searching player's moves a simulation holds, the first included. A limit
    /// on depth lowers it.
    fn horizon(&self) -> u32 {
        2
    }
}

/// Chooses the move that does best, on average, over simulations of the next few turns. It suits
/// three to six players, with or without dice. A node is one simulated move.
///
/// The line in its report is the start of one simulation.
///
/// # Errors
///
/// It is no player's turn.
pub fn monte_carlo<G: Game>(
    position: &G,
    simulator: &impl Simulator<G>,
    limits: Limits<'_>,
) -> Result<Report<G::Action>, SearchError> {
    Ok(monte_carlo_ranked(position, simulator, 1, limits)?.swap_remove(0))
}

/// As [`monte_carlo`], and keeps the `wanted` best moves, or at least one, the best first.
///
/// # Errors
///
/// It is no player's turn.
pub fn monte_carlo_ranked<G: Game>(
    position: &G,
    simulator: &impl Simulator<G>,
    wanted: usize,
    limits: Limits<'_>,
) -> Result<Vec<Report<G::Action>>, SearchError> {
    let (root, mut budgets) = (SearchError::mover_of(position)?, Budget::start(limits).split());
    let horizon = simulator.horizon().clamp(1, limits.max_depth());
    let trial = Trial { position, simulator, root, horizon };
    let mut moves = simulator.candidates(position);
    if moves.is_empty() {
        moves.extend(position.actions());
    }
    // With the sum of its scores so far.
    let mut field: Vec<(G::Action, i64)> = moves.into_iter().map(|action| (action, 0)).collect();
    let (wanted, mut passes) = (wanted.max(1), 0);
    let stages = field.len().div_ceil(wanted).next_power_of_two().ilog2().max(1);
    for stage in 1..=stages {
        let share = f64::from(stage) / f64::from(stages);
        let run = |worker: usize, budget: &mut Budget<'_>| {
            let seed = mix(limits.seed()) ^ u64::from(stage) << 56 ^ (worker as u64) << 40;
            trial.run_passes(&field, seed, share, budget)
        };
        for (sums, count) in crate::threads::run_each(&mut budgets, run) {
            field.iter_mut().zip(sums).for_each(|(entry, sum)| entry.1 += sum);
            passes += count;
        }
        field.sort_by_key(|&(_, sum)| -sum);
        field.truncate(field.len().div_ceil(2).max(wanted));
    }
    let nodes = budgets.iter().map(Budget::nodes).sum();
    let report = |(best, sum): (G::Action, i64)| {
        let mut line = Vec::new();
        let sample = trial.simulate(best, limits.seed(), |played| {
            line.push(played);
            true
        });
        let score = sum.checked_div(passes as i64).map_or(sample.unwrap_or(0), |mean| mean as i32);
        let line = line.into_iter().map_while(|played| played).collect();
        Report { best, score, line, depth: horizon, nodes }
    };
    let mut reports: Vec<Report<G::Action>> = field.into_iter().map(report).collect();
    reports.sort_by_key(|report| -report.score);
    Ok(reports)
}

struct Trial<'search, G, S> {
    position: &'search G,
    simulator: &'search S,
    root: Player,
    horizon: u32,
}

impl<G: Game, S: Simulator<G>> Trial<'_, G, S> {
    /// Simulates every move once a pass, until this `share` of the budget is used. Returns the sums
    /// of their scores, and the number of whole passes.
    fn run_passes(
        &self,
        field: &[(G::Action, i64)],
        seed: u64,
        share: f64,
        budget: &mut Budget<'_>,
    ) -> (Vec<i64>, u64) {
        let most = match self.horizon {
            1 => 1,
            _ if budget.limits.is_timed() || budget.limits.nodes < u64::MAX => u64::from(u32::MAX),
            _ => UNBUDGETED_PASSES,
        };
        let (mut sums, mut scores, mut passes) = (vec![0; field.len()], Vec::new(), 0);
        while passes < most && budget.share_used() < share {
            // All moves have the same seed, so most of the noise cancels when they are compared.
            let score = |&(action, _): &(G::Action, i64)| {
                self.simulate(action, seed ^ passes, |_| budget.spend())
            };
            scores.clear();
            scores.extend(field.iter().map_while(score));
            if scores.len() < field.len() {
                break;
            }
            sums.iter_mut().zip(&scores).for_each(|(sum, &score)| *sum += i64::from(score));
            passes += 1;
        }
        (sums, passes)
    }

    /// The score of one simulation. `go_on` is told each move, or `None` for a throw of the dice,
    /// and may end it without a score.
    fn simulate(
        &self,
        first: G::Action,
        mut seed: u64,
        mut go_on: impl FnMut(Option<G::Action>) -> bool,
    ) -> Option<i32> {
        let (mut position, mut next, mut own_moves) = (*self.position, Some(first), 0);
        // The searching player may be out of the game, and never move again.
        for _ in 0..16 * self.horizon {
            let Some(action) = next else { break };
            let turn = position.turn();
            go_on((turn != Turn::Chance).then_some(action)).then_some(())?;
            position.apply_unchecked(action);
            own_moves += u32::from(turn == Turn::Player(self.root));
            if own_moves == self.horizon {
                break;
            }
            seed = mix(seed);
            next = self.likely_action(&position, seed);
        }
        Some(self.simulator.evaluate(&position, self.root).clamp(-WIN, WIN))
    }

    fn likely_action(&self, position: &G, seed: u64) -> Option<G::Action> {
        match position.turn() {
            Turn::Player(_) => self
                .simulator
                .guess(position, seed)
                .or_else(|| position.pick_action(|count| (seed % count as u64) as usize)),
            Turn::Chance => position.outcome_at(|total| (seed % u64::from(total)) as u32),
            Turn::Over(_) => None,
        }
    }
}
