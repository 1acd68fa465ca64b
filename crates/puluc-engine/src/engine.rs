//! The opponent, which plays and analyses from the exact solution or by expectimax.

use alloc::{sync::Arc, vec::Vec};

use game_core::Player;
use game_search::{
    Analysis, Analyst, Candidate, Chances, ChooseError, Chooser, Level, Limits, Query, Report,
    SearchError, Searcher, SharedSolutions, Skill, WIN,
};
use puluc::{Action, History, Move, Position, Rules};

use crate::evaluation::FittedModel;
use crate::{Progress, Solution, SolveError, Solver, Yardstick, skill};

/// The least distance of an estimated chance from 0 and from 1, so that it never reads as certain.
const ESTIMATE_MARGIN: f64 = 0.001;

/// The most bytes that an engine spends on a solution, unless another limit is set.
const DEFAULT_MEMORY_LIMIT: u64 = 128 << 20;

/// The solutions that the engines of this process are using.
static SOLUTIONS: SharedSolutions<SolutionKey, Solution> = SharedSolutions::new();

#[derive(Clone, Copy, PartialEq, Eq)]
struct SolutionKey {
    rules: Rules,
    /// This is part of the key so that an engine never plays better because another engine, with a
    /// higher limit, has solved the same rules.
    memory_limit: u64,
}

/// The result of trying to solve one set of rules.
#[derive(Debug)]
struct SolveAttempt {
    rules: Rules,
    /// The solution, or `None` if the rules have none within the memory limit.
    solution: Option<Arc<Solution>>,
}

/// An opponent (*adversaire*), from beginner to perfect.
///
/// ```
/// use puluc::{Position, Rules};
/// use puluc_engine::{Engine, Level};
///
/// let mut position = Position::start(Rules::default());
/// position.throw(2)?;
/// let chosen = Engine::new().choose(&position, Level::Hard, 1)?;
/// assert_eq!(chosen.to_string(), "0-2");
/// position.play(chosen)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Engine {
    /// The first search that needs a searcher makes it.
    searcher: Option<Searcher>,
    memory_limit: u64,
    last_attempt: Option<SolveAttempt>,
    /// Whether the solution in `last_attempt` came from the caller.
    has_supplied_solution: bool,
}

impl Engine {
    /// Returns an engine that solves any rules that need up to 128 MiB.
    ///
    /// Such a solve takes about a second with the usual dice, and far longer with dice that make
    /// games nearly endless. With `std`, all the engines of a process share the solutions that they
    /// work out.
    pub fn new() -> Self {
        Self {
            searcher: None,
            memory_limit: DEFAULT_MEMORY_LIMIT,
            last_attempt: None,
            has_supplied_solution: false,
        }
    }

    /// Sets the most bytes that the engine may spend on a solution.
    #[must_use]
    pub fn with_memory_limit(mut self, bytes: u64) -> Self {
        self.memory_limit = bytes;
        // Rules that did not fit the old limit may fit the new one.
        if self.held_solution().is_none() {
            self.last_attempt = None;
        }
        self
    }

    /// Gives the engine a solution that was made beforehand, for instance with a progress bar.
    #[must_use]
    pub fn with_solution(self, solution: Solution) -> Self {
        self.with_shared_solution(Arc::new(solution))
    }

    /// Does what [`with_solution`](Self::with_solution) does, for a solution that others use too.
    #[must_use]
    pub fn with_shared_solution(self, solution: Arc<Solution>) -> Self {
        let attempt = SolveAttempt { rules: solution.rules(), solution: Some(solution) };
        Self { last_attempt: Some(attempt), has_supplied_solution: true, ..self }
    }

    /// Returns the solution of these rules, or `None` if they have none within the memory limit.
    /// The first call works it out on every core.
    ///
    /// ```
    /// use puluc_engine::Engine;
    ///
    /// let mut engine = Engine::new();
    /// assert!(engine.solution("pieces=2".parse()?).is_some());
    /// assert!(engine.solution("pieces=10".parse()?).is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solution(&mut self, rules: Rules) -> Option<&Solution> {
        self.try_to_solve(rules, Limits::level(Level::Expert));
        self.held_solution()
    }

    fn held_solution(&self) -> Option<&Solution> {
        self.last_attempt.as_ref()?.solution.as_deref()
    }

    /// Solves these rules, unless they were the last to be tried. If the limits cancel the solve,
    /// the next call tries again.
    fn try_to_solve(&mut self, rules: Rules, limits: Limits<'_>) {
        if self.last_attempt.as_ref().is_some_and(|attempt| attempt.rules == rules) {
            return;
        }
        // The old solution is freed first, so that the two never take memory together.
        self.last_attempt = None;
        self.has_supplied_solution = false;

        let solver = Solver::new(rules).with_memory_limit(self.memory_limit);
        let report =
            |progress: Progress| limits.check_in(progress.solved as f64 / progress.total as f64);
        let key = SolutionKey { rules, memory_limit: self.memory_limit };
        let solve = || solver.solve_with(report);
        match SOLUTIONS.get_or_solve(key, limits, SolveError::Cancelled, solve) {
            Err(SolveError::Cancelled) => {}
            result => self.last_attempt = Some(SolveAttempt { rules, solution: result.ok() }),
        }
    }

    /// Returns the move of a player of this level. The same seed gives the same move.
    ///
    /// [`Level::Expert`] plays from the [`solution`](Self::solution), or by expectimax without one.
    ///
    /// ```
    /// use puluc::{Move, Position};
    /// use puluc_engine::{Engine, Level};
    ///
    /// let position = Position::parse("1/-/-/R/-/B/-/-/-/-/0 R 2", "pieces=2".parse()?)?;
    /// assert_eq!(Engine::new().choose(&position, Level::Expert, 1)?, Move::new(3, 5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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

    /// Returns the best move within the limits. Its score is the chance to win less the chance to
    /// lose, times [`WIN`].
    ///
    /// - Under limits on nodes, depth or time, the move is exact if the engine already holds the
    ///   solution, and otherwise comes from expectimax. No solve is started, since one could
    ///   outlast the limits.
    /// - Under the limits of a [skill](Limits::skill), it is the move of a player of that skill.
    ///   The highest skill starts a solve, unless a limit on nodes, depth or time was added. The
    ///   stop flag cancels that solve.
    ///
    /// ```
    /// use puluc::{Move, Position, Rules};
    /// use puluc_engine::game_search::WIN;
    /// use puluc_engine::{Engine, Limits};
    ///
    /// let position = Position::parse("1/-/-/R/-/B/-/-/-/-/0 R 2", Rules::default())?;
    /// let report = Engine::new().search(&position, Limits::nodes(1000))?;
    /// assert_eq!(report.best, Move::new(3, 5));
    /// assert_eq!(report.score, WIN);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`SearchError::NotThrown`] or [`SearchError::GameOver`] if it is no player's turn.
    pub fn search(
        &mut self,
        position: &Position,
        limits: Limits<'_>,
    ) -> Result<Report<Move>, SearchError> {
        self.find_move(position, limits, true)
    }

    /// Does the work of [`search`](Self::search). Below full strength, a solution that the engine
    /// holds is used only if `may_use_held_solution` is set.
    fn find_move(
        &mut self,
        position: &Position,
        limits: Limits<'_>,
        may_use_held_solution: bool,
    ) -> Result<Report<Move>, SearchError> {
        SearchError::mover_of(position)?;
        if skill::is_careless(position, limits) {
            return Ok(Report::new(Yardstick::Random.choose(position, limits.seed())?, 0));
        }
        if limits.is_full_strength() {
            self.try_to_solve(position.rules(), limits);
        }

        let wants_best_move = matches!(limits.as_skill(), None | Some(Skill::MAX));
        let uses_solution = limits.is_full_strength() || (wants_best_move && may_use_held_solution);
        if uses_solution
            && let Some(values) = self.exact_values(position)
            && let Some(&(best, chance)) = values.first()
        {
            return Ok(Report::new(best, score_of_chance(chance)));
        }

        let searcher = self.searcher.get_or_insert_default();
        let report = searcher.search(position, &FittedModel, skill::search_limits(limits))?;
        report.try_map(Action::to_move).ok_or(SearchError::NotThrown)
    }

    /// Returns the `lines` best moves, the best first, each with the mover's chance to win.
    ///
    /// The chances are exact at [`Level::Expert`] if the rules can be solved. Under any other
    /// limits they come from expectimax. No earlier call affects the result.
    /// [`Analyst::analyse_with`] has more options, and is exact wherever it can be.
    ///
    /// ```
    /// use puluc::{Position, Rules};
    /// use puluc_engine::{Engine, Level, Limits};
    ///
    /// let rules = Rules::default().with_pieces(2)?;
    /// let position = Position::parse("1/-/-/R/-/B/-/-/-/-/0 R 2", rules)?;
    /// let best = Engine::new().analyse(&position, 3, Limits::level(Level::Expert))?;
    /// assert_eq!(best[0].first.to_string(), "3-5");
    /// assert_eq!(best[0].chance, 1.0);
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
            self.try_to_solve(position.rules(), limits);
        }
        let moves: Vec<Action> = position.legal_moves().into_iter().map(Action::Move).collect();
        let query = Query::new(limits).with_lines(lines);
        let candidates = self.analyse_moves(position, &moves, query, is_exact)?.candidates;
        let as_move = |action: Action| action.to_move().expect("a line ends before any throw");
        Ok(candidates.into_iter().map(|candidate| candidate.map(as_move)).collect())
    }

    /// Returns each move with its exact chance, the best first, if the engine holds the solution of
    /// the position's rules.
    fn exact_values(&self, position: &Position) -> Option<Vec<(Move, f64)>> {
        self.held_solution()?.move_values(position).ok()
    }

    /// Analyses some of the legal moves, from the solution if it may, and otherwise by expectimax.
    fn analyse_moves(
        &mut self,
        position: &Position,
        moves: &[Action],
        query: Query<'_, Action>,
        may_use_held_solution: bool,
    ) -> Result<Analysis<Action>, SearchError> {
        let mover = SearchError::mover_of(position)?;
        if may_use_held_solution && let Some(values) = self.exact_values(position) {
            let mut candidates = Vec::new();
            for (legal_move, chance) in values {
                let action = Action::from(legal_move);
                if moves.contains(&action) {
                    let chances = Chances::exact(chances_of_both(mover, chance));
                    let report = Report::new(action, 0);
                    candidates.push(Candidate::with_chances(report, mover, chances));
                }
            }
            candidates.truncate(query.lines());
            return Ok(Analysis::new(candidates, 0, 0));
        }

        let on_depth = |reports: &[Report<Action>]| {
            query.update(|| analysis_of_reports(reports, mover, query.lines()));
        };
        let limits = skill::search_limits(query.limits());
        let searcher = self.searcher.get_or_insert_default();
        let reports = searcher.rank_among(position, &FittedModel, moves, limits, on_depth)?;
        Ok(analysis_of_reports(&reports, mover, query.lines()))
    }
}

/// Converts a chance to win, from 0 to 1, to a score from `-WIN` to [`WIN`].
fn score_of_chance(chance: f64) -> i32 {
    ((2.0 * chance - 1.0) * f64::from(WIN)) as i32
}

/// Undoes [`score_of_chance`].
fn chance_of_score(score: i32) -> f64 {
    (1.0 + f64::from(score) / f64::from(WIN)) / 2.0
}

/// Returns both players' chances, given the mover's.
fn chances_of_both(mover: Player, chance: f64) -> [(Player, f64); 2] {
    let rival = Player::ALL[1 - mover.index()];
    [(mover, chance), (rival, 1.0 - chance)]
}

/// Turns the first `lines` reports of a search into an analysis.
fn analysis_of_reports(
    reports: &[Report<Action>],
    mover: Player,
    lines: usize,
) -> Analysis<Action> {
    let best_reports = reports.iter().take(lines);
    let candidates = best_reports.map(|report| candidate_of_report(report, mover)).collect();
    let depth = reports.iter().map(|report| report.depth).max().unwrap_or(0);
    let nodes = reports.iter().map(|report| report.nodes).max().unwrap_or(0);
    // A depth of 0 would say that a solution gave the answer.
    Analysis::new(candidates, depth.max(1), nodes)
}

fn candidate_of_report(report: &Report<Action>, mover: Player) -> Candidate<Action> {
    let chance = chance_of_score(report.score);
    // Expectimax leaves out no move and no throw, so a score of `WIN` or `-WIN` is a proof.
    let chances = if report.score.abs() == WIN {
        Chances::exact(chances_of_both(mover, chance))
    } else {
        let uncertain = chance.clamp(ESTIMATE_MARGIN, 1.0 - ESTIMATE_MARGIN);
        Chances::estimated(chances_of_both(mover, uncertain))
    };
    Candidate::with_chances(report.clone(), mover, chances)
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Chooser<Position> for Engine {
    /// Returns the move of [`search`](Self::search), except that no earlier call affects it. Below
    /// full strength, the engine plays from a solution only if the caller
    /// [gave it one](Self::with_solution). A forced move is returned at once.
    fn choose_move(&mut self, game: &History, limits: Limits<'_>) -> Result<Action, ChooseError> {
        SearchError::mover_in(game)?;
        let mut moves = game.position().legal_moves().into_iter();
        if let Some(only) = moves.next()
            && moves.next().is_none()
        {
            return Ok(only.into());
        }
        Ok(self.find_move(game.position(), limits, self.has_supplied_solution)?.best.into())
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

    /// Answers a query. The answer is exact wherever the rules can be solved within the engine's
    /// memory limit.
    ///
    /// ```
    /// use puluc::{Colour, Position, Rules};
    /// use puluc_engine::{Analyst, Engine, Limits, Query};
    ///
    /// let mut position = Position::start(Rules::default().with_pieces(2)?);
    /// position.throw(3)?;
    /// let analysis = Engine::new().analyse_with(&position, Query::new(Limits::nodes(1000)))?;
    /// assert!(analysis.chances().is_exact());
    /// assert!(analysis.chances().of(Colour::Blue) > Some(0.3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn analyse_with(
        &mut self,
        position: &Position,
        query: Query<'_, Action>,
    ) -> Result<Analysis<Action>, SearchError> {
        let moves = query.moves_in(position)?;
        if query.may_solve() {
            self.try_to_solve(position.rules(), query.limits());
        }
        let may_use_held_solution =
            query.may_solve() || self.has_supplied_solution || query.limits().is_timed();
        let analysis = self.analyse_moves(position, &moves, query, may_use_held_solution)?;
        query.update(|| analysis.clone());
        Ok(analysis)
    }
}
