//! How the engine tells what moves are worth.
//!
//! In play, the engine keeps *rules of conduct*, which rule out moves that could keep a game from
//! ending (see `behaviour/conduct.rs`). Analysis does not, so every legal move is open to it.

use alloc::vec::Vec;

use dames_chinoises::{Move, Position};
use game_search::{Analysis, Analyst, Candidate, Limits, Query, SearchError};

use super::candidates;
use super::solutions::Allowed;
use super::state::Engine;
use crate::behaviour::dial;
use crate::search::{self, RatedMove, Request};

impl Engine {
    /// Returns the `lines` best moves, the best first. Each comes with its line of play, and with
    /// the chance that the mover or its team finishes first. No earlier call affects the result,
    /// and this call affects no later one.
    ///
    /// It solves a game only at the level `expert`. [`Analyst::analyse_with`] does so wherever that
    /// is quick, and has more options.
    ///
    /// ```
    /// use dames_chinoises::Position;
    /// use dames_engine::{Engine, Limits};
    ///
    /// let best = Engine::new().analyse(&Position::default(), 3, Limits::nodes(1000))?;
    /// assert_eq!(best.len(), 3);
    /// assert!(best[0].chance >= best[2].chance);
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
        let moves = position.legal_moves().to_vec();
        let query = Query::new(limits).with_lines(lines);
        Ok(self.analyse_moves(position, &moves, query, Allowed::by_limits(limits)).candidates)
    }

    /// Does what [`analyse`](Self::analyse) does, for one given move.
    ///
    /// ```
    /// use dames_chinoises::Position;
    /// use dames_engine::{Engine, Limits};
    ///
    /// let step = "d1-e5".parse()?;
    /// let position = Position::default();
    /// let candidate = Engine::new().analyse_move(&position, step, Limits::nodes(1000))?;
    /// assert_eq!(candidate.first, step);
    /// assert!((0.1..0.9).contains(&candidate.chance));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
        if !position.is_legal(chosen) {
            return Err(SearchError::NotLegal);
        }
        let mut analysis =
            self.analyse_moves(position, &[chosen], Query::new(limits), Allowed::by_limits(limits));
        Ok(analysis.candidates.swap_remove(0))
    }

    /// Analyses some legal moves, by a solution if one is `allowed` and by a search otherwise.
    fn analyse_moves(
        &mut self,
        position: &Position,
        moves: &[Move],
        query: Query<'_, Move>,
        allowed: Allowed,
    ) -> Analysis<Move> {
        if let Some(solution) = self.solution.covering(position, allowed, query.limits())
            && let Ok(values) = solution.move_values(position)
        {
            let values = values.into_iter().filter(|(candidate, _)| moves.contains(candidate));
            return candidates::exact(solution, position, values.take(query.lines()));
        }

        let on_update =
            |rated: Vec<RatedMove>| query.update(|| candidates::estimated(position, rated));
        let request = Request {
            position,
            moves,
            wanted: query.lines().min(moves.len()),
            limits: dial::with_nodes_of_skill(query.limits(), position),
            on_update: Some(&on_update),
        };
        candidates::estimated(
            position,
            search::rate_moves(&request, self.table.emptied(), &mut None),
        )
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

    /// Answers a query. Every legal move is open to it, even one that the engine's rules of conduct
    /// forbid in play.
    ///
    /// ```
    /// use dames_chinoises::{Colour, Position, Rules};
    /// use dames_engine::{Analyst, Engine, Limits, Query};
    ///
    /// let position = Position::start(3, Rules::default())?;
    /// let moves = ["d1-e6".parse()?, "c1-e7".parse()?];
    /// let query = Query::new(Limits::nodes(1000)).with_lines(2).among(&moves);
    /// let chances = Engine::new().analyse_with(&position, query)?.chances();
    /// assert!(chances.of(Colour::C) > Some(0.2));
    /// assert!(!chances.is_exact());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn analyse_with(
        &mut self,
        position: &Position,
        query: Query<'_, Move>,
    ) -> Result<Analysis<Move>, SearchError> {
        let moves = query.moves_in(position)?;
        let analysis = self.analyse_moves(position, &moves, query, Allowed::by_query(&query));
        query.update(|| analysis.clone());
        Ok(analysis)
    }
}
