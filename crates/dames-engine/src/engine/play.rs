//! How the engine chooses a move to play.
//!
//! A colour is *stalled*, or in a *stand-off*, when several of its moves in a row have brought it
//! no nearer to its goal than it has been before (see `behaviour/stall.rs`). A *plan* is a line of
//! its own moves towards home, worked out as if nobody else moved.

use alloc::{vec, vec::Vec};

use dames_chinoises::{History, Move, Position};
use game_search::{ChooseError, Chooser, Level, Limits, Report, SearchError, Skill, WIN};

use super::solutions::Allowed;
use super::state::Engine;
use super::table::KeptTable;
use crate::behaviour::stall::{self, StallWatch};
use crate::behaviour::{careless, conduct, dial};
use crate::evaluation::steps_from_goal;
use crate::search::race::{self, Plan};
use crate::search::{self, Request};
use crate::solver::Value;

/// A stalled colour looks for a whole way home once its rearmost peg is within this many steps of
/// its goal.
const NEAR_THE_GOAL: i32 = 3;

impl Engine {
    /// Returns the move that a player of this level makes. The engine remembers the moves that it
    /// has chosen, so the same position and seed give the same move after the same earlier calls.
    ///
    /// ```
    /// use dames_chinoises::Position;
    /// use dames_engine::{Engine, Level};
    ///
    /// let position = Position::default();
    /// let chosen = Engine::new().choose(&position, Level::Easy, 7)?;
    /// assert!(position.is_legal(chosen));
    /// assert_eq!(Engine::new().choose(&position, Level::Easy, 7)?, chosen);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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

    /// Searches for the best move within the limits. If they name a [skill](Limits::skill), it
    /// gives the move that a player of that skill makes.
    ///
    /// The report also has the line of play that the search expects. Once the mover has passed all
    /// the other colours, that line holds the mover's moves alone.
    ///
    /// | Colours in play | The report's score |
    /// |---|---|
    /// | One | Minus 1,000 for each move to go |
    /// | Two | The mover's lead in thousandths of a move, or [`WIN`] or `-WIN` once decided |
    /// | More | From `-WIN` to `WIN`, rising with the chance to finish before the others |
    ///
    /// [`analyse`](Self::analyse) has one scale for all three. Two kinds of move come without a
    /// search, and ignore this table: a careless move of a lower skill has the score 0, and a
    /// winning move from an exact solution has `WIN`.
    ///
    /// ```
    /// use dames_chinoises::Position;
    /// use dames_engine::{Engine, Limits};
    ///
    /// let position = Position::default();
    /// let report = Engine::new().search(&position, Limits::nodes(1000))?;
    /// assert_eq!(report.line[0], report.best);
    /// assert!(report.nodes <= 1000);
    ///
    /// let skill = Limits::skill("8".parse()?).with_seed(1);
    /// assert!(position.is_legal(Engine::new().search(&position, skill)?.best));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
        let report = self.think(position, limits);
        self.watches[mover.index()].note(position, report.best);
        Ok(report)
    }

    /// Does what [`search`](Self::search) does, at the present position of a game. It learns of any
    /// stand-off from the game's moves, so games end even if each move comes from a new engine, as
    /// on a server.
    ///
    /// ```
    /// use dames_chinoises::{History, Position};
    /// use dames_engine::{Engine, Limits};
    ///
    /// let mut game = History::new(Position::start(2, "board=diamond-5".parse()?)?);
    /// while game.position().winner().is_none() {
    ///     let report = Engine::new().search_game(&game, Limits::nodes(50))?;
    ///     game.play(report.best)?;
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`SearchError::GameOver`] if the game is over.
    pub fn search_game(
        &mut self,
        game: &History,
        limits: Limits<'_>,
    ) -> Result<Report<Move>, SearchError> {
        SearchError::mover_in(game)?;
        let mover = game.position().side_to_play();
        self.watches[mover.index()] = StallWatch::of_game(game, mover);
        // Without a time limit, the move must not depend on a plan that an earlier call left.
        if !limits.is_timed() {
            self.plans[mover.index()] = None;
        }
        self.search(game.position(), limits)
    }

    /// Chooses a move in a game that is not over.
    fn think(&mut self, position: &Position, limits: Limits<'_>) -> Report<Move> {
        let watch = self.watches[position.side_to_play().index()];
        let is_stalled = watch.is_stalled(position);
        let mut moves = conduct::allowed_moves(position);

        // The short searches of the lower skills often disagree from one turn to the next, so they
        // are kept from taking their last move back.
        let is_below_expert = limits.as_skill().is_some_and(|skill| skill < Skill::MAX);
        if is_below_expert && let Some(undoing) = watch.undoing_move(position) {
            conduct::prefer(&mut moves, |candidate| candidate != undoing);
        }

        if !is_stalled
            && let Some(flaws) = dial::flaws(position, limits)
            && let Some(chosen) = careless::choose(position, &moves, flaws, limits.seed())
        {
            return Report::new(chosen, 0);
        }

        // If an exact solution says that the game is won, its best move is played. If it is drawn,
        // the search picks among the moves that hold the draw. If it is lost, the search runs as
        // usual, since the rival may still err. Holding a draw means playing for ever, so a stalled
        // colour gives the draw up and advances.
        let solution = self.solution.covering(position, Allowed::by_limits(limits), limits);
        let values =
            solution.and_then(|solution| solution.move_values(position).ok()).unwrap_or_default();
        match values.first() {
            Some(&(best, Value::Win(_))) => return Report::new(best, WIN),
            Some((_, Value::Draw)) if !is_stalled => {
                let draws = values.iter().filter(|(_, value)| *value == Value::Draw);
                moves = draws.map(|&(candidate, _)| candidate).collect();
            }
            _ => {}
        }

        self.search_among(position, moves, dial::with_nodes_of_skill(limits, position), is_stalled)
    }

    /// Searches for the best of some legal moves. A stalled colour considers only those that
    /// `moves_out_of_stall` keeps.
    fn search_among(
        &mut self,
        position: &Position,
        mut moves: Vec<Move>,
        limits: Limits<'_>,
        is_stalled: bool,
    ) -> Report<Move> {
        // A timed search reuses the table and the plan of earlier searches. Any other starts
        // afresh, so that it can be repeated exactly. The exception is that a stalled colour keeps
        // its plan, or it might change its mind for ever.
        let table = if limits.is_timed() {
            self.table.carried_over(position.rules())
        } else {
            self.table.emptied()
        };
        let plan = &mut self.plans[position.side_to_play().index()];
        *plan = match plan.take() {
            Some(last_plan) if limits.is_timed() || is_stalled => last_plan.continued(position),
            _ => None,
        };

        if is_stalled {
            moves = moves_out_of_stall(position, moves, limits, plan);
        }
        let request = Request::for_best(position, &moves, limits);
        search::rate_moves(&request, table, plan).swap_remove(0).report
    }
}

/// Returns the moves with which a stalled colour makes progress. Its last pegs may have to go
/// sideways to get in, so near the goal it looks for a whole way home, and keeps that as its
/// `plan`.
fn moves_out_of_stall(
    position: &Position,
    mut moves: Vec<Move>,
    limits: Limits<'_>,
    plan: &mut Option<Plan>,
) -> Vec<Move> {
    if steps_from_goal(position, position.side_to_play()) <= NEAR_THE_GOAL
        && let Some(way_home) =
            race::find_way_home(&Request::for_best(position, &moves, limits), plan.clone())
    {
        return vec![plan.insert(way_home).moves[0]];
    }
    stall::keep_advances(position, &mut moves);
    moves
}

impl Chooser<Position> for Engine {
    /// Returns the move of [`search_game`](Self::search_game). An only move is returned at once.
    fn choose_move(&mut self, game: &History, limits: Limits<'_>) -> Result<Move, ChooseError> {
        SearchError::mover_in(game)?;
        let mut moves = game.position().legal_moves().into_iter();
        if let (Some(only), None) = (moves.next(), moves.next()) {
            return Ok(only);
        }
        Ok(self.search_game(game, limits)?.best)
    }

    /// Returns the move of [`search`](Self::search), which notices a stall from one call to the
    /// next.
    fn choose_at(&mut self, position: &Position, limits: Limits<'_>) -> Result<Move, ChooseError> {
        Ok(self.search(position, limits)?.best)
    }

    fn release_memory(&mut self) {
        self.table = KeptTable::default();
    }
}
