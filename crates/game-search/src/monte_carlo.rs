//! Monte Carlo search by sequential halving: every move that is left is simulated as often as the
//! others, and then the worse half is dropped, until one is left.
//!
//! The work between two halvings is a *stage*. A *pass* simulates each remaining move once.

use alloc::{vec, vec::Vec};

use game_core::{Game, Player, Turn, mix};

use crate::{Budget, Limits, Report, SearchError, WIN, threads};

/// The number of passes in each stage when there is no limit on nodes or time.
const PASSES_WITHOUT_BUDGET: u64 = 16;

/// A simulation ends after this many actions for each move of its horizon. The searching player may
/// have left the game, and would then never reach the horizon.
const MAX_ACTIONS_PER_OWN_MOVE: u32 = 16;

/// What the [`monte_carlo`] search needs to know about one game. Only [`evaluate`](Self::evaluate)
/// is required.
pub trait Simulator<G: Game>: Sync {
    /// Returns how good the position at the end of a simulation is for `player`, between `-WIN` and
    /// [`WIN`]. The game may be over. Scores are averaged, so a scaled chance to win suits best.
    fn evaluate(&self, position: &G, player: Player) -> i32;

    /// Returns the legal moves worth trying in the position that is searched, the most promising
    /// first. If there are none, every legal move is tried.
    fn candidates(&self, _position: &G) -> Vec<G::Action> {
        Vec::new()
    }

    /// Returns a legal move that the mover is likely to make, or `None` to have one drawn at
    /// random. `seed` is a random number to choose with.
    fn guess(&self, _position: &G, _seed: u64) -> Option<G::Action> {
        None
    }

    /// Returns how many moves the searching player makes in a simulation, the first included. A
    /// limit on depth can lower it.
    fn horizon(&self) -> u32 {
        2
    }
}

/// Chooses the move that does best, on average, over simulations of the next few turns. It suits
/// three to six players, with or without dice. A node is one simulated move.
///
/// The line in its report is the start of one simulation.
///
/// ```
/// use game_search::{Limits, Simulator, WIN, game_core::Player, monte_carlo};
/// use puluc::{Move, Position, Rules};
///
/// struct CountWins;
///
/// impl Simulator<Position> for CountWins {
///     fn evaluate(&self, position: &Position, player: Player) -> i32 {
///         match position.winner() {
///             Some(winner) if player == winner.into() => WIN,
///             Some(_) => -WIN,
///             None => 0,
///         }
///     }
/// }
///
/// let position = Position::parse("1/-/-/R/-/B/-/-/-/-/0 R 2", Rules::default())?;
/// let report = monte_carlo(&position, &CountWins, Limits::nodes(1000))?;
/// assert_eq!(report.best, Move::new(3, 5).into());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// Returns [`SearchError::NotThrown`] or [`SearchError::GameOver`] if it is no player's turn.
pub fn monte_carlo<G: Game>(
    position: &G,
    simulator: &impl Simulator<G>,
    limits: Limits<'_>,
) -> Result<Report<G::Action>, SearchError> {
    Ok(monte_carlo_ranked(position, simulator, 1, limits)?.swap_remove(0))
}

/// Does what [`monte_carlo`] does, and returns the `wanted` best moves, the best first. It always
/// returns at least one.
///
/// # Errors
///
/// Returns [`SearchError::NotThrown`] or [`SearchError::GameOver`] if it is no player's turn.
pub fn monte_carlo_ranked<G: Game>(
    position: &G,
    simulator: &impl Simulator<G>,
    wanted: usize,
    limits: Limits<'_>,
) -> Result<Vec<Report<G::Action>>, SearchError> {
    let root_player = SearchError::mover_of(position)?;
    let mut budgets = Budget::start(limits).split();
    let horizon = simulator.horizon().clamp(1, limits.max_depth());
    let simulation = Simulation { position, simulator, root_player, horizon };

    let mut moves = simulator.candidates(position);
    if moves.is_empty() {
        moves.extend(position.actions());
    }
    let mut remaining: Vec<ScoredMove<G::Action>> =
        moves.into_iter().map(|action| ScoredMove { action, score_sum: 0 }).collect();

    let wanted = wanted.max(1);
    let stages = remaining.len().div_ceil(wanted).next_power_of_two().ilog2().max(1);
    let mut passes = 0;
    for stage in 1..=stages {
        let budget_share = f64::from(stage) / f64::from(stages);
        let results = threads::run_each(&mut budgets, |thread, budget| {
            // The stage, the thread and the pass each change different bits of the seed.
            let seed = mix(limits.seed()) ^ (u64::from(stage) << 56) ^ ((thread as u64) << 40);
            simulation.run_stage(&remaining, seed, budget_share, budget)
        });
        for result in results {
            for (scored, sum) in remaining.iter_mut().zip(result.score_sums) {
                scored.score_sum += sum;
            }
            passes += result.passes;
        }
        remaining.sort_by_key(|scored| -scored.score_sum);
        remaining.truncate(remaining.len().div_ceil(2).max(wanted));
    }

    let nodes = budgets.iter().map(Budget::nodes).sum();
    let mut reports = Vec::new();
    for scored in remaining {
        reports.push(simulation.report(scored, passes, limits.seed(), nodes));
    }
    reports.sort_by_key(|report| -report.score);
    Ok(reports)
}

/// A move with the sum of the scores of its simulations so far.
struct ScoredMove<A> {
    action: A,
    score_sum: i64,
}

/// What one thread has found in one stage.
struct StageResult {
    /// For each remaining move, the sum of its scores.
    score_sums: Vec<i64>,
    /// The number of whole passes. A pass that a limit cut short is not counted.
    passes: u64,
}

/// What all the simulations of one search have in common.
struct Simulation<'search, G, S> {
    position: &'search G,
    simulator: &'search S,
    root_player: Player,
    /// The number of moves that the root player makes.
    horizon: u32,
}

impl<G: Game, S: Simulator<G>> Simulation<'_, G, S> {
    /// Runs passes over the moves until `budget_share` of the whole budget has been used.
    fn run_stage(
        &self,
        moves: &[ScoredMove<G::Action>],
        seed: u64,
        budget_share: f64,
        budget: &mut Budget<'_>,
    ) -> StageResult {
        let max_passes = if self.horizon == 1 {
            // A simulation of one move has no chance in it, so every pass would be the same.
            1
        } else if budget.limits.is_timed() || budget.limits.has_finite_nodes() {
            u64::from(u32::MAX)
        } else {
            PASSES_WITHOUT_BUDGET
        };

        let mut result = StageResult { score_sums: vec![0; moves.len()], passes: 0 };
        let mut scores = Vec::new();
        while result.passes < max_passes && budget.share_used() < budget_share {
            // All moves get the same seed, so most of the noise cancels when they are compared.
            let pass_seed = seed ^ result.passes;
            scores.clear();
            for scored in moves {
                match self.run(scored.action, pass_seed, |_, _| budget.spend()) {
                    Some(score) => scores.push(score),
                    None => return result,
                }
            }
            for (sum, &score) in result.score_sums.iter_mut().zip(&scores) {
                *sum += i64::from(score);
            }
            result.passes += 1;
        }
        result
    }

    /// Returns the report of a move that has had this many passes. One more simulation gives its
    /// line, and also its score if it has had no pass.
    fn report(
        &self,
        scored: ScoredMove<G::Action>,
        passes: u64,
        seed: u64,
        nodes: u64,
    ) -> Report<G::Action> {
        let mut line = Vec::new();
        let mut has_met_throw = false;
        let sample_score = self.run(scored.action, seed, |turn, action| {
            has_met_throw |= turn == Turn::Chance;
            if !has_met_throw {
                line.push(action);
            }
            true
        });
        let score = match passes {
            0 => sample_score.unwrap_or(0),
            _ => (scored.score_sum / passes as i64) as i32,
        };
        Report { best: scored.action, score, line, depth: self.horizon, nodes }
    }

    /// Runs one simulation that begins with `first_move`, and returns the root player's score.
    ///
    /// It calls `may_play` before each move or throw. If that returns false, the simulation ends
    /// with no score.
    fn run(
        &self,
        first_move: G::Action,
        mut seed: u64,
        mut may_play: impl FnMut(Turn, G::Action) -> bool,
    ) -> Option<i32> {
        let mut position = *self.position;
        let mut next_action = Some(first_move);
        let mut own_moves = 0;
        for _ in 0..MAX_ACTIONS_PER_OWN_MOVE * self.horizon {
            let Some(action) = next_action else { break };
            let turn = position.turn();
            if !may_play(turn, action) {
                return None;
            }
            position.apply_unchecked(action);
            own_moves += u32::from(turn == Turn::Player(self.root_player));
            if own_moves == self.horizon {
                break;
            }
            seed = mix(seed);
            next_action = self.likely_action(&position, seed);
        }
        Some(self.simulator.evaluate(&position, self.root_player).clamp(-WIN, WIN))
    }

    /// Returns the next move or throw of a simulation, or `None` if the game is over.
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
