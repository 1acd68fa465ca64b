use dames_chinoises::{Colour, Move, Position, Seats};
use game_search::{Level, Limits, Report, SearchError, Searcher, monte_carlo};

use crate::crowd::{Crowd, network::Network};
use crate::evaluation::{self, Judge, MOVE, Weights};
use crate::race::{self, Plan, Race};
use crate::{casual, etiquette};

/// An opponent (*adversaire*) for any number of players and any house rules.
///
/// It never parks a peg in a rival's goal, and it steps back to free a stranger in its own.
///
/// ```
/// use dames_chinoises::{Position, Rules};
/// use dames_engine::{Engine, Level};
///
/// let mut position = Position::start(3, Rules::default())?;
/// position.play(Engine::new().choose(&position, Level::Hard, 1)?)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Engine {
    searcher: Searcher,
    /// By colour: the way home that its last timed search found.
    plans: [Plan; 6],
}

impl Engine {
    /// A new engine, with a table of 3 MiB. Keep it for the whole game.
    pub fn new() -> Self {
        Self::default()
    }

    /// The move of a player of this level. The same seed gives the same move.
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
        let mover = position.mover().ok_or(SearchError::GameOver)?;
        let (glances, limits) = match level {
            Level::Beginner => (Some(1), Limits::depth(1)),
            Level::Easy => (Some(6), Limits::depth(1)),
            Level::Medium => (None, Limits::depth(1)),
            Level::Hard => (None, Limits::nodes(3_000)),
            _ => (None, Limits::nodes(300_000)),
        };
        match glances.and_then(|glances| casual::choose(position, mover, glances, seed)) {
            Some(chosen) => Ok(chosen),
            None => Ok(self.search(position, limits.with_seed(seed))?.best),
        }
    }

    /// The best move within the limits: by alpha-beta for two players, by Monte Carlo search for
    /// more, and by a search for the shortest way home once nobody else is in the way.
    ///
    /// With two players the score is the mover's lead in thousandths of a move, or `WIN` or `-WIN`
    /// once the end is in sight. With more it rises to `WIN` with the chance to finish before the
    /// others. On the way home the line holds the mover's moves alone, the score is minus 1,000
    /// for each, and a timed search begins from the way that the last one found.
    ///
    /// # Errors
    ///
    /// The game is over.
    pub fn search(
        &mut self,
        position: &Position,
        limits: Limits<'_>,
    ) -> Result<Report<Move>, SearchError> {
        self.search_with(position, evaluation::weights_for(position), limits)
    }

    /// As [`search`](Self::search), with weights that are being fitted.
    #[doc(hidden)]
    pub fn search_with(
        &mut self,
        position: &Position,
        weights: &Weights,
        limits: Limits<'_>,
    ) -> Result<Report<Move>, SearchError> {
        let mover = position.mover().ok_or(SearchError::GameOver)?;
        let root_moves = etiquette::allowed_moves(position, mover);
        if race::has_begun(position, mover)
            && let Some(report) = self.race(position, mover, weights, limits)
        {
            return Ok(report);
        }
        let rivals: Seats = position.playing().iter().filter(|&colour| colour != mover).collect();
        let root_moves = &root_moves;
        if rivals.len() > 1 {
            let network = Network::fitted_for(position.rules().jumps());
            monte_carlo(position, &Crowd { network, mover, rivals, root_moves }, limits)
        } else {
            let rival = rivals.iter().next();
            self.searcher.search(position, &Judge { weights, rival, root_moves }, limits)
        }
    }

    fn race(
        &mut self,
        position: &Position,
        mover: Colour,
        weights: &Weights,
        limits: Limits<'_>,
    ) -> Option<Report<Move>> {
        let remembered = &mut self.plans[mover.index()];
        let known = limits.is_timed().then(|| remembered.continued(position, mover)).flatten();
        let (plan, nodes) =
            Race::search((*position, mover), weights, known.unwrap_or_default(), limits);
        remembered.clone_from(&plan);
        let score = -MOVE * plan.moves.len() as i32;
        Report::of_line(plan.moves, score, nodes)
    }
}
