use alloc::{sync::Arc, vec::Vec};

use game_core::Player;
use game_search::{
    Analysis, Analyst, Chances, ChooseError, Chooser, Query, SharedSolutions, Skill,
};
use game_search::{Candidate, Level, Limits, Report, SearchError, Searcher, WIN};
use puluc::{Action, History, Move, Position, Rules};

use crate::evaluation::FittedModel;
use crate::{Solution, SolveError, Solver, Yardstick, dial};

/// An estimate stays this far from 0 and from 1, so that it never reads as certain.
const RESERVE: f64 = 0.001;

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
    /// Returns [`SearchError::NotThrown`] or [`SearchError::GameOver`] if it is no player's turn.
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
    /// The limits of a [skill](Limits::skill) give that skill's move. The highest starts a solve
    /// unless a limit on nodes, depth or time was added, and its stop flag cancels that.
    ///
    /// The score is the chance to win less the chance to lose, times [`WIN`].
    ///
    /// # Errors
    ///
    /// Returns [`SearchError::NotThrown`] or [`SearchError::GameOver`] if it is no player's turn.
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
        if dial::is_careless(position, limits) {
            return Ok(Report::new(Yardstick::Random.choose(position, limits.seed())?, 0));
        }
        if limits.is_full_strength() {
            self.solve(position.rules(), limits);
        }
        let is_unhampered = matches!(limits.as_skill(), None | Some(Skill::MAX));
        if (limits.is_full_strength() || (is_unhampered && may_recall))
            && let Some(&[(best, chance), ..]) = self.exact_values(position).as_deref()
        {
            return Ok(Report::new(best, ((2.0 * chance - 1.0) * f64::from(WIN)) as i32));
        }
        let limits = dial::resolve(limits);
        let report =
            self.searcher.get_or_insert_default().search(position, &FittedModel, limits)?;
        report.try_map(Action::to_move).ok_or(SearchError::NotThrown)
    }

    /// The `lines` best moves, the best first, each with the mover's chance to win. They are exact
    /// at the level `expert` if the rules can be solved, and under any other limits come from
    /// expectimax. No earlier call affects the result. [`Analyst::analyse_with`] is exact wherever
    /// it can be, and has more to ask for.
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
    /// Returns [`SearchError::NotThrown`] or [`SearchError::GameOver`] if it is no player's turn.
    #[doc(alias = "analyze", alias = "multipv", alias = "hint")]
    pub fn analyse(
        &mut self,
        position: &Position,
        lines: usize,
        limits: Limits<'_>,
    ) -> Result<Vec<Candidate<Move>>, SearchError> {
        SearchError::mover_of(position)?;
        let is_exact = limits.is_full_strength();
        if is_exact {
            self.solve(position.rules(), limits);
        }
        let moves: Vec<Action> = position.legal_moves().into_iter().map(Action::Move).collect();
        let query = Query::new(limits).with_lines(lines);
        let candidates = self.examine(position, &moves, query, is_exact)?.candidates;
        let as_move = |action: Action| action.to_move().expect("a line ends before any throw");
        Ok(candidates.into_iter().map(|candidate| candidate.map(as_move)).collect())
    }

    /// The value of each move, the best first, if the engine holds the solution.
    fn exact_values(&self, position: &Position) -> Option<Vec<(Move, f64)>> {
        self.solved.as_ref()?.1.as_ref()?.move_values(position).ok()
    }

    /// Analyses some legal moves. `may_recall` lets it use a solution that it holds.
    fn examine(
        &mut self,
        position: &Position,
        moves: &[Action],
        query: Query<'_, Action>,
        may_recall: bool,
    ) -> Result<Analysis<Action>, SearchError> {
        let mover = SearchError::mover_of(position)?;
        if may_recall && let Some(values) = self.exact_values(position) {
            let wanted = values.into_iter().filter(|&(first, _)| moves.contains(&first.into()));
            let candidates = wanted.take(query.lines()).map(|(first, chance)| {
                let chances = Chances::exact(both_sides(mover, chance));
                Candidate::with_chances(Report::new(first.into(), 0), mover, chances)
            });
            return Ok(Analysis::new(candidates.collect(), 0, 0));
        }
        let analysis = |reports: &[Report<Action>]| {
            let best = reports.iter().take(query.lines());
            let candidates = best.map(|report| searched_candidate(report, mover)).collect();
            let depth = reports.iter().map(|report| report.depth).max().unwrap_or(0);
            let nodes = reports.iter().map(|report| report.nodes).max().unwrap_or(0);
            Analysis::new(candidates, depth.max(1), nodes)
        };
        let on_depth = |reports: &[Report<Action>]| query.update(|| analysis(reports));
        let limits = dial::resolve(query.limits());
        let searcher = self.searcher.get_or_insert_default();
        Ok(analysis(&searcher.rank_among(position, &FittedModel, moves, limits, on_depth)?))
    }
}

fn both_sides(mover: Player, chance: f64) -> [(Player, f64); 2] {
    [(mover, chance), (Player::ALL[1 - mover.index()], 1.0 - chance)]
}

/// Expectimax leaves out no move and no throw, so a score of [`WIN`] or its negative is a proof.
fn searched_candidate(report: &Report<Action>, mover: Player) -> Candidate<Action> {
    let chance = (1.0 + f64::from(report.score) / f64::from(WIN)) / 2.0;
    let chances = if report.score.abs() == WIN {
        Chances::exact(both_sides(mover, chance))
    } else {
        Chances::estimated(both_sides(mover, chance.clamp(RESERVE, 1.0 - RESERVE)))
    };
    Candidate::with_chances(report.clone(), mover, chances)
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

    /// It is exact wherever the rules can be solved within the engine's memory limit.
    ///
    /// ```
    /// use puluc::{Colour, Position, Rules};
    /// use puluc_engine::{Analyst, Engine, Limits, Query};
    ///
    /// let mut position = Position::start(Rules::default().with_pieces(2)?);
    /// position.throw(3)?;
    /// let analysis = Engine::new().analyse_with(&position, Query::new(Limits::nodes(1000)))?;
    /// assert!(analysis.chances().is_exact() && analysis.chances().of(Colour::Blue) > Some(0.3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn analyse_with(
        &mut self,
        position: &Position,
        query: Query<'_, Action>,
    ) -> Result<Analysis<Action>, SearchError> {
        let moves = query.moves_in(position)?;
        if query.may_solve() {
            self.solve(position.rules(), query.limits());
        }
        let may_recall = query.may_solve() || self.is_supplied || query.limits().is_timed();
        let analysis = self.examine(position, &moves, query, may_recall)?;
        query.update(|| analysis.clone());
        Ok(analysis)
    }
}
