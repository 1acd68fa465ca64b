use game_core::{random, support::seeded};
use game_search::{Level, Limits, Report, SearchError, Searcher, WIN};
use puluc::{Action, Move, Position, Rules};

use crate::evaluation::Material;
use crate::{Solution, Solver, Yardstick};

/// What the top level spends on a move when the rules have no solution.
const EXPERT_NODES: u64 = 500_000;

/// An opponent (*adversaire*), from beginner to perfect.
///
/// ```
/// use puluc::{Position, Rules};
/// use puluc_engine::{Engine, Level};
///
/// let mut position = Position::start(Rules::default());
/// position.throw(2)?;
/// position.play(Engine::new().choose(&position, Level::Hard, 1)?)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Engine {
    searcher: Searcher,
    memory_limit: u64,
    /// The rules that were last tried, with their solution if they have one.
    solved: Option<(Rules, Option<Solution>)>,
}

impl Engine {
    /// An engine that will solve rules that need up to 128 MiB. That takes about a second with the
    /// usual dice, and far longer with dice that make games nearly endless.
    pub fn new() -> Self {
        Self { searcher: Searcher::new(), memory_limit: 128 << 20, solved: None }
    }

    /// Sets the most bytes that it may spend on a solution.
    #[must_use]
    pub fn with_memory_limit(self, bytes: u64) -> Self {
        Self {
            memory_limit: bytes,
            solved: self.solved.filter(|(_, known)| known.is_some()),
            ..self
        }
    }

    /// Gives it a solution that was made beforehand, for instance with a progress bar.
    #[must_use]
    pub fn with_solution(self, solution: Solution) -> Self {
        Self { solved: Some((solution.rules(), Some(solution))), ..self }
    }

    /// The solution of these rules, which the first call works out on every core. It is `None` if
    /// they have none within the memory limit.
    pub fn solution(&mut self, rules: Rules) -> Option<&Solution> {
        self.solved.take_if(|(solved, _)| *solved != rules);
        let solver = Solver::new(rules).with_memory_limit(self.memory_limit);
        self.solved.get_or_insert_with(|| (rules, solver.solve().ok())).1.as_ref()
    }

    /// The move of a player of this level. The same seed gives the same move.
    ///
    /// [`Level::Expert`] plays from the [`solution`](Self::solution), or by expectimax without one.
    ///
    /// # Errors
    ///
    /// The dice are not thrown, or the game is over.
    pub fn choose(
        &mut self,
        position: &Position,
        level: Level,
        seed: u64,
    ) -> Result<Move, SearchError> {
        SearchError::mover_of(position)?;
        let is_careless = || random::below(2, &mut seeded(position, !seed)) == 0;
        let limits = match level {
            Level::Beginner => return Yardstick::Random.choose(position, seed),
            Level::Easy if is_careless() => return Yardstick::Random.choose(position, seed),
            Level::Easy | Level::Medium => Limits::depth(1),
            Level::Hard => Limits::depth(3),
            _ => {
                self.solution(position.rules());
                return Ok(self
                    .search(position, Limits::nodes(EXPERT_NODES).with_seed(seed))?
                    .best);
            }
        };
        Ok(self.expectimax(position, limits.with_seed(seed))?.best)
    }

    /// The best move within the limits. It is exact if the engine already holds the solution, and
    /// otherwise comes from expectimax: no solve is started, since one could outlast the limits.
    ///
    /// The score is the chance to win less the chance to lose, times [`WIN`].
    ///
    /// # Errors
    ///
    /// The dice are not thrown, or the game is over.
    pub fn search(
        &mut self,
        position: &Position,
        limits: Limits<'_>,
    ) -> Result<Report<Move>, SearchError> {
        let solution = self.solved.as_ref().and_then(|(_, solution)| solution.as_ref());
        let values = solution.and_then(|solution| solution.move_values(position).ok());
        match values.as_deref() {
            Some(&[(best, chance), ..]) => {
                Ok(Report::new(best, ((2.0 * chance - 1.0) * f64::from(WIN)) as i32))
            }
            _ => self.expectimax(position, limits),
        }
    }

    fn expectimax(
        &mut self,
        position: &Position,
        limits: Limits<'_>,
    ) -> Result<Report<Move>, SearchError> {
        let report = self.searcher.search(position, &Material, limits)?;
        report.try_map(Action::to_move).ok_or(SearchError::NotThrown)
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}
