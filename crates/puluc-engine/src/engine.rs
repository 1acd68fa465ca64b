use alloc::{sync::Arc, vec::Vec};

use game_core::{random, random::seeded};
use game_search::{Analyst, ChooseError, Chooser, SharedSolutions};
use game_search::{Candidate, Level, Limits, Report, SearchError, Searcher, WIN};
use puluc::{Action, History, Move, Position, Rules};

use crate::evaluation::Material;
use crate::{Solution, SolveError, Solver, Yardstick};

/// What the top level spends on a move when the rules have no solution.
const EXPERT_NODES: u64 = 500_000;

/// The key holds the memory limit, so that no engine plays better for what another has solved.
static SOLUTIONS: SharedSolutions<(Rules, u64), Solution> = SharedSolutions::new();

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
    /// It is made by the first search that needs it.
    searcher: Option<Searcher>,
    memory_limit: u64,
    /// The rules that were last tried, with their solution if they have one.
    solved: Option<(Rules, Option<Arc<Solution>>)>,
    /// Whether the caller gave that solution.
    is_supplied: bool,
}

impl Engine {
    /// An engine that will solve rules that need up to 128 MiB. That takes about a second with the
    /// usual dice, and far longer with dice that make games nearly endless. With `std`, all the
    /// engines of a process share the solutions that they work out.
    pub fn new() -> Self {
        Self { searcher: None, memory_limit: 128 << 20, solved: None, is_supplied: false }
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
        self.with_shared_solution(Arc::new(solution))
    }

    /// As [`with_solution`](Self::with_solution), for a solution that others use too.
    #[must_use]
    pub fn with_shared_solution(self, solution: Arc<Solution>) -> Self {
        Self { solved: Some((solution.rules(), Some(solution))), is_supplied: true, ..self }
    }

    /// The solution of these rules, which the first call works out on every core. It is `None` if
    /// they have none within the memory limit.
    pub fn solution(&mut self, rules: Rules) -> Option<&Solution> {
        self.solve(rules, Limits::level(Level::Expert));
        self.solved.as_ref()?.1.as_deref()
    }

    /// A solve that the limits cancel is tried again the next time.
    fn solve(&mut self, rules: Rules, limits: Limits<'_>) {
        if self.solved.as_ref().is_none_or(|(solved, _)| *solved != rules) {
            self.solved = None;
            self.is_supplied = false;
            let solver = Solver::new(rules).with_memory_limit(self.memory_limit);
            let solve = || {
                solver.solve_with(|so_far| {
                    limits.check_in(so_far.solved as f64 / so_far.total as f64)
                })
            };
            let key = (rules, self.memory_limit);
            match SOLUTIONS.get_or_solve(key, limits, SolveError::Cancelled, solve) {
                Err(SolveError::Cancelled) => {}
                solved => self.solved = Some((rules, solved.ok())),
            }
        }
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
        Ok(self.search(position, Limits::level(level).with_seed(seed))?.best)
    }

    /// The best move within the limits. It is exact if the engine already holds the solution, and
    /// otherwise comes from expectimax: no solve is started, since one could outlast the limits.
    /// The limits of a [level](Limits::level) give that level's move, and may cancel its solve.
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
        self.think(position, limits, true)
    }

    /// `may_recall` lets limits that are no level's use a solution that is at hand.
    fn think(
        &mut self,
        position: &Position,
        limits: Limits<'_>,
        may_recall: bool,
    ) -> Result<Report<Move>, SearchError> {
        SearchError::mover_of(position)?;
        let (level, seed) = (limits.as_level(), limits.seed());
        let is_careless = || random::below(2, &mut seeded(position, !seed)) == 0;
        if level == Some(Level::Beginner) || (level == Some(Level::Easy) && is_careless()) {
            return Ok(Report::new(Yardstick::Random.choose(position, seed)?, 0));
        }
        let (values, limits) = self.exact_or_limits(position, limits, may_recall);
        if let Some(&[(best, chance), ..]) = values.as_deref() {
            return Ok(Report::new(best, ((2.0 * chance - 1.0) * f64::from(WIN)) as i32));
        }
        let report = self.searcher.get_or_insert_default().search(position, &Material, limits)?;
        report.try_map(Action::to_move).ok_or(SearchError::NotThrown)
    }

    /// The `lines` best moves, the best first, each with the mover's chance to win. They are exact
    /// at the level `expert` if the rules can be solved, and under any other limits come from
    /// expectimax. No earlier call affects the result.
    ///
    /// ```
    /// use puluc::{Position, Rules};
    /// use puluc_engine::{Engine, Level, Limits};
    ///
    /// let position = Position::parse("1/-/-/R/-/B/-/-/-/-/0 R 2", Rules::default().with_pieces(2)?)?;
    /// let best = Engine::new().analyse(&position, 3, Limits::level(Level::Expert))?;
    /// assert_eq!((best[0].first.to_string(), best[0].chance), ("3-5".into(), 1.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The dice are not thrown, or the game is over.
    #[doc(alias = "analyze", alias = "multipv", alias = "hint")]
    pub fn analyse(
        &mut self,
        position: &Position,
        lines: usize,
        limits: Limits<'_>,
    ) -> Result<Vec<Candidate<Move>>, SearchError> {
        SearchError::mover_of(position)?;
        let (values, limits) = self.exact_or_limits(position, limits, false);
        if let Some(values) = values {
            let exact =
                |(first, chance): (Move, f64)| Candidate::new(Report::new(first, 0), chance);
            return Ok(values.into_iter().take(lines).map(exact).collect());
        }
        let searcher = self.searcher.get_or_insert_default();
        let reports = searcher.rank(position, &Material, limits)?.into_iter().take(lines);
        let estimated = reports.filter_map(|report| {
            let chance = (1.0 + f64::from(report.score) / f64::from(WIN)) / 2.0;
            Some(Candidate::new(report.try_map(Action::to_move)?, chance))
        });
        Ok(estimated.collect())
    }

    /// The exact value of each move, if the limits call for it, and else the limits for expectimax.
    /// `may_recall` lets limits that are no level's use a solution that is at hand.
    fn exact_or_limits<'caller>(
        &mut self,
        position: &Position,
        limits: Limits<'caller>,
        may_recall: bool,
    ) -> (Option<Vec<(Move, f64)>>, Limits<'caller>) {
        let (is_exact, limits) = match limits.as_level() {
            None => (may_recall, limits),
            Some(Level::Beginner | Level::Easy | Level::Medium) => {
                (false, limits.with_nodes(u64::MAX).with_depth(1))
            }
            Some(Level::Hard) => (false, limits.with_nodes(u64::MAX).with_depth(3)),
            Some(_) => {
                self.solve(position.rules(), limits);
                (true, limits.with_nodes(EXPERT_NODES))
            }
        };
        let solution = self.solved.as_ref().and_then(|(_, solution)| solution.as_ref());
        (
            solution.filter(|_| is_exact).and_then(|solution| solution.move_values(position).ok()),
            limits,
        )
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Chooser<Position> for Engine {
    /// The move of [`search`](Self::search), except that no earlier call affects it: limits that
    /// are no level's play from a solution only if the caller [gave it](Self::with_solution). An
    /// only move is given at once.
    fn choose_move(&mut self, game: &History, limits: Limits<'_>) -> Result<Action, ChooseError> {
        SearchError::mover_in(game)?;
        let mut moves = game.position().legal_moves().into_iter();
        if let (Some(only), None) = (moves.next(), moves.next()) {
            return Ok(only.into());
        }
        Ok(self.think(game.position(), limits, self.is_supplied)?.best.into())
    }

    fn release_memory(&mut self) {
        self.searcher = None;
    }
}

impl Analyst<Position> for Engine {
    fn rank_moves(
        &mut self,
        position: &Position,
        lines: usize,
        limits: Limits<'_>,
    ) -> Result<Vec<Candidate<Action>>, SearchError> {
        let ranked = self.analyse(position, lines, limits)?;
        Ok(ranked.into_iter().map(|line| line.map(Action::Move)).collect())
    }
}
