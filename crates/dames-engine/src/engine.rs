use alloc::{sync::Arc, vec::Vec};

use dames_chinoises::{Colour, History, Move, Position, Rules};
use game_search::{Analyst, ChooseError, Chooser, SharedSolutions};
use game_search::{Candidate, Level, Limits, MAX_DEPTH, Report, SearchError, Table, WIN};

use crate::race::Plan;
use crate::search::{Judged, Search};
use crate::solver::Scope;
use crate::stall::{self, StallWatch};
use crate::view::{View, away};
use crate::{Solution, SolveError, Solver, Value, casual, etiquette};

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

/// The nodes and the depth of a level, in place of those that any search takes for it.
fn resolved(limits: Limits<'_>) -> Limits<'_> {
    match limits.as_level() {
        None => limits,
        Some(Level::Beginner | Level::Easy | Level::Medium) => limits.with_nodes(200).with_depth(1),
        Some(Level::Hard) => limits.with_nodes(300).with_depth(MAX_DEPTH),
        Some(_) => limits.with_nodes(500_000),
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

    /// The value of each move, the best first, if the limits call for exact play and it is at hand.
    fn exact(&mut self, position: &Position, limits: Limits<'_>) -> Option<Vec<(Move, Value)>> {
        let is_expert = limits.as_level() == Some(Level::Expert);
        // Once the winner is known, the others are in a plain race.
        if !(is_expert || self.is_supplied && limits.as_level().is_none())
            || position.winner().is_some()
        {
            return None;
        }
        if !self.is_supplied && !self.solution.as_ref().is_some_and(|known| known.covers(position))
        {
            let solver = Solver::for_position(position)
                .ok()?
                .with_memory_limit(QUICK_SOLVES[position.seats().len() - 1]);
            let solve = || {
                solver.solve_with(|so_far| {
                    limits.check_in(so_far.solved as f64 / so_far.total as f64)
                })
            };
            let solved =
                SOLUTIONS.get_or_solve(Scope::of(position)?, limits, SolveError::Cancelled, solve);
            self.solution = Some(solved.ok()?);
        }
        self.solution.as_ref()?.move_values(position).ok()
    }

    /// The move of a player of this level. The same game and seed give the same move.
    ///
    /// # Errors
    ///
    /// The game is over.
    pub fn choose(
        &mut self,
        position: &Position,
        level: Level,
        seed: u64,
    ) -> Result<Move, SearchError> {
        Ok(self.search(position, Limits::level(level).with_seed(seed))?.best)
    }

    /// The best move within the limits, or the move of their [level](Limits::level): by alpha-beta
    /// for two players, by Monte Carlo search for more, and by a search for the shortest way home
    /// once nobody else is in the way. There the line holds the mover's moves alone.
    ///
    /// With two colours in play the score is the mover's lead in thousandths of a move, or `WIN` or
    /// `-WIN` once the end is in sight. With more it rises from `-WIN` to `WIN` with the chance to
    /// finish before the others. With one it is minus 1,000 for each move to go.
    /// [`analyse`](Self::analyse) has one scale for all three.
    ///
    /// # Errors
    ///
    /// The game is over.
    pub fn search(
        &mut self,
        position: &Position,
        limits: Limits<'_>,
    ) -> Result<Report<Move>, SearchError> {
        let mover = position.mover().ok_or(SearchError::GameOver)?;
        let report = self.think(position, mover, resolved(limits));
        self.watches[mover.index()].note(position, mover, report.best);
        Ok(report)
    }

    /// As [`search`](Self::search), at the present position of a game. Games then end even if each
    /// move comes from a new engine, as on a server.
    ///
    /// # Errors
    ///
    /// The game is over.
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
    /// The game is over.
    #[doc(alias = "analyze", alias = "multipv", alias = "hint")]
    pub fn analyse(
        &mut self,
        position: &Position,
        lines: usize,
        limits: Limits<'_>,
    ) -> Result<Vec<Candidate<Move>>, SearchError> {
        let mover = position.mover().ok_or(SearchError::GameOver)?;
        if let Some(values) = self.exact(position, limits) {
            return Ok(values
                .into_iter()
                .take(lines)
                .map(|valued| self.proven(position, valued))
                .collect());
        }
        let mut moves = etiquette::allowed_moves(position, mover);
        if moves.len() < lines {
            moves = position.legal_moves().into_iter().collect();
        }
        Ok(self.judge(&Search {
            position,
            mover,
            moves: &moves,
            wanted: lines,
            limits: resolved(limits),
        }))
    }

    /// As [`analyse`](Self::analyse), for one given move.
    ///
    /// # Errors
    ///
    /// The game is over, or the move is illegal.
    pub fn analyse_move(
        &mut self,
        position: &Position,
        chosen: Move,
        limits: Limits<'_>,
    ) -> Result<Candidate<Move>, SearchError> {
        let mover = position.mover().ok_or(SearchError::GameOver)?;
        position.check(chosen).map_err(|_| SearchError::NotLegal)?;
        if let Some(valued) =
            self.exact(position, limits).into_iter().flatten().find(|valued| valued.0 == chosen)
        {
            return Ok(self.proven(position, valued));
        }
        let search =
            Search { position, mover, moves: &[chosen], wanted: 1, limits: resolved(limits) };
        Ok(self.judge(&search).swap_remove(0))
    }

    /// An exact value, with the best play that follows for as long as it leads to a win.
    fn proven(&self, position: &Position, (first, value): (Move, Value)) -> Candidate<Move> {
        let (mut report, mut position) = (Report::new(first, 0), *position);
        position.play_unchecked(first);
        while let Some(solution) =
            self.solution.as_ref().filter(|_| value != Value::Draw && position.winner().is_none())
            && let Some(&(next, _)) = solution.move_values(&position).unwrap_or_default().first()
        {
            report.line.push(next);
            position.play_unchecked(next);
        }
        Candidate::new(report, value.chance())
    }

    fn prepare_table(&mut self, rules: Option<Rules>) {
        let is_stale = core::mem::replace(&mut self.table_rules, rules) != rules || rules.is_none();
        if is_stale && let Some(table) = &mut self.table {
            table.clear();
        }
    }

    fn judge(&mut self, search: &Search<'_>) -> Vec<Candidate<Move>> {
        if search.wanted == 0 {
            return Vec::new();
        }
        let is_too_late = search.position.seats().iter().any(|c| search.position.rank(c).is_some());
        let candidate = |(report, chance): Judged| {
            Candidate::new(
                report,
                if is_too_late { 0.0 } else { f64::from(chance) / f64::from(WIN) },
            )
        };
        self.prepare_table(None);
        let table = self.table.get_or_insert_with(new_table);
        search.run(table, &mut None).into_iter().map(candidate).collect()
    }

    fn think(&mut self, position: &Position, mover: Colour, limits: Limits<'_>) -> Report<Move> {
        let mut moves = etiquette::allowed_moves(position, mover);
        let is_stalled = self.watches[mover.index()].is_stalled(position, mover);
        let casual = |level: Level| casual::choose(position, mover, &moves, level, limits.seed());
        if let Some(chosen) = limits.as_level().filter(|_| !is_stalled).and_then(casual) {
            return Report::new(chosen, 0);
        }
        match self.exact(position, limits).as_deref() {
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
            let search = Search { position, mover, moves: &moves, wanted: 1, limits };
            match is_near.then(|| search.way_round(plan.clone())).flatten() {
                Some(way) => moves = plan.insert(way).moves[..1].to_vec(),
                None => stall::keep_advances(position, mover, &mut moves),
            }
        }
        Search { position, mover, moves: &moves, wanted: 1, limits }
            .run(self.table.get_or_insert_with(new_table), plan)
            .swap_remove(0)
            .0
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
}
