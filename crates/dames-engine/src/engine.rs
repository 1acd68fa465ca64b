use alloc::{sync::Arc, vec::Vec};

use dames_chinoises::{Colour, History, Move, Position, Rules};
use game_search::{Analysis, Analyst, ChooseError, Chooser, Query, SharedSolutions, Skill};
use game_search::{Candidate, Level, Limits, Report, SearchError, Table, WIN};

use crate::race::Plan;
use crate::search::{Judged, Search};
use crate::solver::Scope;
use crate::stall::{self, StallWatch};
use crate::view::{View, away};
use crate::{Solution, SolveError, Solver, Value, candidates, casual, conduct, dial};

/// The bytes of the games that take about a second to solve, for one player and for two.
const QUICK_SOLVES: [u64; 2] = [4 << 20, 72 << 20];

const TABLE_BYTES: usize = 3 << 20;

static SOLUTIONS: SharedSolutions<Scope, Solution> = SharedSolutions::new();

/// An opponent (*adversaire*) and an analyst, for any board, players, teams and house rules.
///
/// It keeps rules of conduct that let a game end. It stays out of a rival's goal once the rival
/// is half home, and steps back to free a stranger in its own. After four moves in a row that bring
/// a colour no nearer, it advances whatever that costs. For that last rule it must know the game so
/// far: keep one engine for a whole game, or call [`search_game`](Self::search_game).
///
/// ```
/// use dames_chinoises::{Position, Rules};
/// use dames_engine::{Engine, Level};
///
/// let mut position = Position::start(3, Rules::default())?;
/// position.play(Engine::new().choose(&position, Level::Hard, 1)?)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Engine {
    /// It is made by the first search that needs it.
    table: Option<Table>,
    /// The rules of the timed searches that the table holds, which the next one may build on.
    table_rules: Option<Rules>,
    /// By colour: the way home that its last search found.
    plans: [Option<Plan>; 6],
    watches: [StallWatch; 6],
    solution: Option<Arc<Solution>>,
    /// Whether the caller gave the solution.
    is_supplied: bool,
}

/// Where the exact values of a call may come from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    /// Nowhere: a skill below the highest plays and judges by its own lights.
    Nothing,
    /// A solution that the caller gave, so that no earlier call affects the result.
    Supplied,
    /// Any solution that the engine holds.
    Held,
    /// A solve too, if that is quick.
    Solve,
}

impl Source {
    fn for_limits(limits: Limits<'_>) -> Self {
        match limits.as_skill() {
            _ if limits.is_full_strength() => Self::Solve,
            None | Some(Skill::MAX) => Self::Supplied,
            Some(_) => Self::Nothing,
        }
    }

    fn for_query(query: &Query<'_, Move>) -> Self {
        if query.may_solve() {
            Self::Solve
        } else if query.limits().is_timed() {
            Self::Held
        } else {
            Self::Supplied
        }
    }
}

fn new_table() -> Table {
    Table::new(TABLE_BYTES)
}

impl Engine {
    /// A new engine, whose first search takes a table of 3 MiB.
    pub fn new() -> Self {
        Self {
            table: None,
            table_rules: None,
            plans: Default::default(),
            watches: Default::default(),
            solution: None,
            is_supplied: false,
        }
    }

    /// Gives it a solution to play and analyse from, at the level `expert` and under limits that
    /// are no level's. Without one, `expert` solves a game itself if that takes about a second.
    /// With `std`, all the engines of a process share the solutions that they work out.
    #[must_use]
    pub fn with_solution(self, solution: Solution) -> Self {
        self.with_shared_solution(Arc::new(solution))
    }

    /// As [`with_solution`](Self::with_solution), for a solution that others use too.
    #[must_use]
    pub fn with_shared_solution(self, solution: Arc<Solution>) -> Self {
        Self { solution: Some(solution), is_supplied: true, ..self }
    }

    /// The solution of a position's game, if this source has it.
    fn solution(
        &mut self,
        position: &Position,
        source: Source,
        limits: Limits<'_>,
    ) -> Option<&Solution> {
        // Once the winner is known, the others are in a plain race.
        if source == Source::Nothing || position.winner().is_some() {
            return None;
        }
        let is_held = self.solution.as_ref().is_some_and(|held| held.covers(position));
        if is_held && (self.is_supplied || source != Source::Supplied) {
            return self.solution.as_deref();
        }
        if self.is_supplied || source != Source::Solve {
            return None;
        }
        let solver = Solver::for_position(position).ok()?;
        let solver = solver.with_memory_limit(QUICK_SOLVES[position.seats().len() - 1]);
        let solve = || {
            solver.solve_with(|so_far| limits.check_in(so_far.solved as f64 / so_far.total as f64))
        };
        let solved =
            SOLUTIONS.get_or_solve(Scope::of(position)?, limits, SolveError::Cancelled, solve);
        Some(self.solution.insert(solved.ok()?))
    }

    /// The move of a player of this level. The same game and seed give the same move.
    ///
    /// # Errors
    ///
    /// Returns [`SearchError::GameOver`] if the game is over.
    pub fn choose(
        &mut self,
        position: &Position,
        level: Level,
        seed: u64,
    ) -> Result<Move, SearchError> {
        Ok(self.search(position, Limits::level(level).with_seed(seed))?.best)
    }

    /// The best move within the limits, or the move of their [skill](Limits::skill): by alpha-beta
    /// for two players, by a tree search for more, and by a search for the shortest way home
    /// once nobody else is in the way. There the line holds the mover's moves alone.
    ///
    /// With two colours in play the score is the mover's lead in thousandths of a move, or `WIN` or
    /// `-WIN` once the end is in sight. With more it rises from `-WIN` to `WIN` with the chance to
    /// finish before the others. With one it is minus 1,000 for each move to go.
    /// [`analyse`](Self::analyse) has one scale for all three.
    ///
    /// # Errors
    ///
    /// Returns [`SearchError::GameOver`] if the game is over.
    pub fn search(
        &mut self,
        position: &Position,
        limits: Limits<'_>,
    ) -> Result<Report<Move>, SearchError> {
        let mover = position.mover().ok_or(SearchError::GameOver)?;
        let report = self.think(position, mover, limits);
        self.watches[mover.index()].note(position, mover, report.best);
        Ok(report)
    }

    /// As [`search`](Self::search), at the present position of a game. Games then end even if each
    /// move comes from a new engine, as on a server.
    ///
    /// # Errors
    ///
    /// Returns [`SearchError::GameOver`] if the game is over.
    pub fn search_game(
        &mut self,
        game: &History,
        limits: Limits<'_>,
    ) -> Result<Report<Move>, SearchError> {
        let mover = game
            .position()
            .mover()
            .filter(|_| game.outcome().ranking().is_none())
            .ok_or(SearchError::GameOver)?;
        let watch = StallWatch::of_game(game, mover);
        self.watches[mover.index()] = watch;
        if !limits.is_timed() {
            self.plans[mover.index()] = None;
        }
        self.search(game.position(), limits)
    }

    /// The `lines` best moves, the best first, each with its line and the chance that the mover, or
    /// its team, finishes first. No earlier call affects it, and it affects no later one.
    ///
    /// It solves a game only at the level `expert`. [`Analyst::analyse_with`] does so wherever that
    /// is quick, and has more to ask for.
    ///
    /// ```
    /// use dames_chinoises::{Position, Rules};
    /// use dames_engine::{Engine, Limits};
    ///
    /// let position = Position::start(2, Rules::default())?;
    /// let best = Engine::new().analyse(&position, 3, Limits::nodes(1000))?;
    /// assert!(best.len() == 3 && best[0].chance >= best[2].chance);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`SearchError::GameOver`] if the game is over.
    #[doc(alias = "analyze", alias = "multipv", alias = "hint")]
    pub fn analyse(
        &mut self,
        position: &Position,
        lines: usize,
        limits: Limits<'_>,
    ) -> Result<Vec<Candidate<Move>>, SearchError> {
        SearchError::mover_of(position)?;
        if lines == 0 {
            return Ok(Vec::new());
        }
        let moves: Vec<Move> = position.legal_moves().into_iter().collect();
        let query = Query::new(limits).with_lines(lines);
        Ok(self.examine(position, &moves, query, Source::for_limits(limits)).candidates)
    }

    /// As [`analyse`](Self::analyse), for one given move.
    ///
    /// # Errors
    ///
    /// Returns [`SearchError::GameOver`] if the game is over, and [`SearchError::NotLegal`] if the
    /// move is illegal.
    pub fn analyse_move(
        &mut self,
        position: &Position,
        chosen: Move,
        limits: Limits<'_>,
    ) -> Result<Candidate<Move>, SearchError> {
        SearchError::mover_of(position)?;
        position.check(chosen).map_err(|_| SearchError::NotLegal)?;
        let source = Source::for_limits(limits);
        Ok(self.examine(position, &[chosen], Query::new(limits), source).candidates.swap_remove(0))
    }

    /// Analyses some legal moves. It keeps no rules of conduct, since it tells what each move is
    /// worth.
    fn examine(
        &mut self,
        position: &Position,
        moves: &[Move],
        query: Query<'_, Move>,
        source: Source,
    ) -> Analysis<Move> {
        if let Some(solution) = self.solution(position, source, query.limits())
            && let Ok(values) = solution.move_values(position)
        {
            let values = values.into_iter().filter(|(candidate, _)| moves.contains(candidate));
            return candidates::exact(solution, position, values.take(query.lines()));
        }
        let on_update =
            |judged: Vec<Judged>| query.update(|| candidates::estimated(position, judged));
        let search = Search {
            wanted: query.lines().min(moves.len()),
            on_update: Some(&on_update),
            ..Search::for_best(position, moves, dial::resolve(query.limits(), position))
        };
        self.prepare_table(None);
        let judged = search.run(self.table.get_or_insert_with(new_table), &mut None);
        candidates::estimated(position, judged)
    }

    fn prepare_table(&mut self, rules: Option<Rules>) {
        let is_stale = core::mem::replace(&mut self.table_rules, rules) != rules || rules.is_none();
        if is_stale && let Some(table) = &mut self.table {
            table.clear();
        }
    }

    fn think(&mut self, position: &Position, mover: Colour, limits: Limits<'_>) -> Report<Move> {
        let mut moves = conduct::allowed_moves(position, mover);
        let watch = self.watches[mover.index()];
        let is_stalled = watch.is_stalled(position, mover);
        // A short search that takes a move back has only changed its mind.
        if limits.as_skill().is_some_and(|skill| skill < Skill::MAX)
            && let Some(undoing) = watch.undoing_move(position, mover)
        {
            conduct::prefer(&mut moves, |candidate| candidate != undoing);
        }
        if !is_stalled
            && let Some(flaws) = dial::flaws(position, limits)
            && let Some(chosen) = casual::choose(position, mover, &moves, flaws, limits.seed())
        {
            return Report::new(chosen, 0);
        }
        let solution = self.solution(position, Source::for_limits(limits), limits);
        let values = solution.and_then(|solution| solution.move_values(position).ok());
        let limits = dial::resolve(limits, position);
        match values.as_deref() {
            Some(&[(best, Value::Win(_)), ..]) => return Report::new(best, WIN),
            // The search picks among the moves that hold a draw, and sets traps in a lost game. A
            // draw is endless play, so it too gives way once the colour has stalled.
            Some(values @ [(_, Value::Draw), ..]) if !is_stalled => {
                moves = values
                    .iter()
                    .filter(|valued| valued.1 == Value::Draw)
                    .map(|valued| valued.0)
                    .collect();
            }
            _ => {}
        }
        self.prepare_table(Some(position.rules()).filter(|_| limits.is_timed()));
        let plan = &mut self.plans[mover.index()];
        // Otherwise the result must not depend on earlier searches.
        let may_recall = limits.is_timed() || is_stalled;
        *plan = plan.take().filter(|_| may_recall).and_then(|plan| plan.continued(position, mover));
        if is_stalled {
            // The last pegs may have to go sideways to get in.
            let view = View::of(position, mover);
            let is_near =
                view.rear(away(position, mover)) <= view.rear(position.rules().goal(mover)) + 3;
            let search = Search::for_best(position, &moves, limits);
            match is_near.then(|| search.way_round(plan.clone())).flatten() {
                Some(way) => moves = plan.insert(way).moves[..1].to_vec(),
                None => stall::keep_advances(position, mover, &mut moves),
            }
        }
        Search::for_best(position, &moves, limits)
            .run(self.table.get_or_insert_with(new_table), plan)
            .swap_remove(0)
            .report
    }
}

impl Default for Engine {
    fn default() -> Engine {
        Self::new()
    }
}

impl Chooser<Position> for Engine {
    /// The move of [`search_game`](Self::search_game). An only move is given at once.
    fn choose_move(&mut self, game: &History, limits: Limits<'_>) -> Result<Move, ChooseError> {
        SearchError::mover_in(game)?;
        let mut moves = game.position().legal_moves().into_iter();
        if let (Some(only), None) = (moves.next(), moves.next()) {
            return Ok(only);
        }
        Ok(self.search_game(game, limits)?.best)
    }

    /// The move of [`search`](Self::search), which notices a stall from one call to the next.
    fn choose_at(&mut self, position: &Position, limits: Limits<'_>) -> Result<Move, ChooseError> {
        Ok(self.search(position, limits)?.best)
    }

    fn release_memory(&mut self) {
        self.table = None;
    }
}

impl Analyst<Position> for Engine {
    fn rank_moves(
        &mut self,
        position: &Position,
        lines: usize,
        limits: Limits<'_>,
    ) -> Result<Vec<Candidate<Move>>, SearchError> {
        self.analyse(position, lines, limits)
    }

    fn rate_move(
        &mut self,
        position: &Position,
        chosen: Move,
        limits: Limits<'_>,
    ) -> Result<Candidate<Move>, SearchError> {
        self.analyse_move(position, chosen, limits)
    }

    /// Every legal move is open to it, even one that the engine's rules of conduct forbid.
    ///
    /// ```
    /// use dames_chinoises::{Colour, Position, Rules};
    /// use dames_engine::{Analyst, Engine, Limits, Query};
    ///
    /// let position = Position::start(3, Rules::default())?;
    /// let moves = ["d1-e6".parse()?, "c1-e7".parse()?];
    /// let query = Query::new(Limits::nodes(1000)).with_lines(2).among(&moves);
    /// let chances = Engine::new().analyse_with(&position, query)?.chances();
    /// assert!(chances.of(Colour::C) > Some(0.2) && !chances.is_exact());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn analyse_with(
        &mut self,
        position: &Position,
        query: Query<'_, Move>,
    ) -> Result<Analysis<Move>, SearchError> {
        let moves = query.moves_in(position)?;
        let analysis = self.examine(position, &moves, query, Source::for_query(&query));
        query.update(|| analysis.clone());
        Ok(analysis)
    }
}
