use dames_chinoises::{Move, Position, Seats};
use game_search::{Level, Limits, Report, SearchError, Searcher, monte_carlo};

use crate::crowd::{Crowd, network::Network};
use crate::evaluation::{self, Judge, MOVE, Weights};
use crate::race::{self, Plan, Race};
use crate::{casual, etiquette, progress::Progress, view::View};

/// An opponent (*adversaire*) for any number of players and any house rules.
///
/// It never parks a peg in a rival's goal, and it steps back to free a stranger in its own.
///
/// Keep one engine for a whole game. When it has chosen four moves in a row that brought a colour
/// no nearer, it advances whatever that costs, so that a stand-off ends. So a seed repeats a whole
/// game from a new engine, and a used engine may answer one position differently.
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
    /// By colour: the way home that its last search found.
    plans: [Plan; 6],
    progress: [Progress; 6],
}

impl Engine {
    /// A new engine, with a table of 3 MiB.
    pub fn new() -> Self {
        Self::default()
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
        let mover = position.mover().ok_or(SearchError::GameOver)?;
        let (glances, limits) = match level {
            Level::Beginner => (Some(1), Limits::depth(1)),
            Level::Easy => (Some(6), Limits::depth(1)),
            Level::Medium => (None, Limits::depth(1)),
            Level::Hard => (None, Limits::nodes(3_000)),
            _ => (None, Limits::nodes(300_000)),
        };
        match glances.and_then(|glances| casual::choose(position, mover, glances, seed)) {
            Some(chosen) => {
                self.progress[mover.index()].note(position, mover, chosen);
                Ok(chosen)
            }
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
        let mover = position.mover().ok_or(SearchError::GameOver)?;
        let is_stalled = self.progress[mover.index()].is_stalled(position, mover);
        let report = self.think(position, evaluation::weights_for(position), is_stalled, limits)?;
        self.progress[mover.index()].note(position, mover, report.best);
        Ok(report)
    }

    /// As [`search`](Self::search), with weights that are being fitted.
    #[doc(hidden)]
    pub fn search_with(
        &mut self,
        position: &Position,
        weights: &Weights,
        limits: Limits<'_>,
    ) -> Result<Report<Move>, SearchError> {
        self.think(position, weights, false, limits)
    }

    fn think(
        &mut self,
        position: &Position,
        weights: &Weights,
        is_stalled: bool,
        limits: Limits<'_>,
    ) -> Result<Report<Move>, SearchError> {
        let mover = position.mover().ok_or(SearchError::GameOver)?;
        if race::has_begun(position, mover) {
            let remembered = &mut self.plans[mover.index()];
            // Otherwise the result must not depend on earlier searches.
            let may_recall = limits.is_timed() || is_stalled;
            let known = may_recall.then(|| remembered.continued(position, mover)).flatten();
            let (plan, nodes) =
                Race::search((*position, mover), weights, known.unwrap_or_default(), limits);
            remembered.clone_from(&plan);
            let score = -MOVE * plan.moves.len() as i32;
            if let Some(report) = Report::of_line(plan.moves, score, nodes) {
                return Ok(report);
            }
        }
        let mut root_moves = etiquette::allowed_moves(position, mover);
        if is_stalled {
            etiquette::prefer(&mut root_moves, |candidate| View::of(mover).gain(candidate) > 0);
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
}
