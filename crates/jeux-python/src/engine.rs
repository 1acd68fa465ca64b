//! Our own opponents.

use game_core::History;
use game_search::{Analyst, Candidate, Chooser, Limits};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::by_seat::BySeat;
use crate::classes::{AnyMove, BoundGame, Either, Position, map_either};
use crate::error::{type_error, value_error};
use crate::record::Record;
use crate::setting::{Setting, WithEngine};
use crate::signals::interruptible;

/// An opponent and an analyst for both games.
///
/// One thread at a time can use it: another gets a `RuntimeError`.
///
/// Args:
///     setting: A level, from `"beginner"` through `"easy"`, `"medium"` and `"hard"` to
///         `"expert"`, or from 1 to 5. Or `"skill=N"`, from 1 to 20. Or a limit: `"nodes=N"`,
///         `"time=MS"` or `"depth=N"`. Or a yardstick, whose method never changes: `"random"`, in
///         Chinese checkers `"two-moves"` and `"four-ply"`, and in Puluc `"capture"`.
///     threads: The most threads for one search.
#[pyclass(module = "jeux")]
pub(crate) struct Engine {
    pub(crate) setting: Setting,
    threads: usize,
    dames: Box<dames_engine::Engine>,
    puluc: Box<puluc_engine::Engine>,
}

#[pymethods]
impl Engine {
    #[new]
    #[pyo3(signature = (setting, threads = 1))]
    fn new(setting: &Bound<'_, PyAny>, threads: usize) -> PyResult<Self> {
        let setting = Setting::read(setting, threads)?;
        Ok(Self { setting, threads, dames: Box::default(), puluc: Box::default() })
    }

    /// Its move in a position, or at the end of a `Record`.
    ///
    /// The seed decides between moves that look alike. On one thread and without a clock, the same
    /// record and seed give the same move. Given lone positions of Chinese checkers, it remembers
    /// its last moves, so that a game in which it stalls still ends.
    ///
    /// Raises:
    ///     ValueError: The game is over, the dice are not thrown, or the game has no such yardstick.
    #[pyo3(signature = (position, seed = 0))]
    fn choose(&mut self, position: &Bound<'_, PyAny>, seed: u64) -> PyResult<AnyMove> {
        let py = position.py();
        let record = position.cast::<Record>().ok().map(Bound::try_borrow).transpose()?;
        let question = match (&record, position.cast::<Position>()) {
            (Some(record), _) => map_either!(&record.0, game => Question::Game(game.history())),
            (None, Ok(position)) => map_either!(&position.get().0, at => Question::Position(at)),
            (None, Err(_)) => return Err(type_error("a jeux.Position or a jeux.Record", position)),
        };
        match question {
            Either::Dames(question) => question.ask(py, &mut self.dames, &self.setting, seed),
            Either::Puluc(question) => question.ask(py, &mut self.puluc, &self.setting, seed),
        }
    }

    /// The best moves of a position, the best first, each with its chance and what may follow.
    ///
    /// Raises:
    ///     ValueError: The game is over, the dice are not thrown, or the setting is a yardstick.
    #[pyo3(signature = (position, lines = 3, seed = 0))]
    fn analyse(
        &mut self,
        py: Python<'_>,
        position: &Position,
        lines: usize,
        seed: u64,
    ) -> PyResult<Vec<Line>> {
        let limits = self.setting.analysis_limits()?.with_seed(seed);
        match &position.0 {
            Either::Dames(position) => analyse(py, &mut self.dames, position, lines, limits),
            Either::Puluc(position) => analyse(py, &mut self.puluc, position, lines, limits),
        }
    }

    /// Every player's chance to finish first, in any position. Partners have their team's.
    ///
    /// Raises:
    ///     ValueError: The setting is a yardstick.
    fn chances(&mut self, py: Python<'_>, position: &Position) -> PyResult<BySeat<f64>> {
        let limits = self.setting.analysis_limits()?;
        match &position.0 {
            Either::Dames(position) => chances(py, &mut self.dames, position, limits),
            Either::Puluc(position) => chances(py, &mut self.puluc, position, limits),
        }
    }

    /// Raises `ValueError` if the setting is a yardstick of the other game.
    fn _check_game(&self, position: &Position) -> PyResult<()> {
        match position.0 {
            Either::Dames(_) => self.setting.yardstick::<dames_chinoises::Position>().map(drop),
            Either::Puluc(_) => self.setting.yardstick::<puluc::Position>().map(drop),
        }
    }

    fn __repr__(&self) -> String {
        format!("jeux.Engine({:?}, threads={})", self.setting.text, self.threads)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (py.get_type::<Self>(), (&self.setting.text, self.threads)).into_pyobject(py)
    }
}

/// Where a move is wanted.
enum Question<'asker, G: BoundGame> {
    Game(&'asker History<G>),
    Position(&'asker G),
}

impl<G: WithEngine> Question<'_, G> {
    fn ask(
        self,
        py: Python<'_>,
        engine: &mut G::Engine,
        setting: &Setting,
        seed: u64,
    ) -> PyResult<AnyMove> {
        let mut yardstick = setting.yardstick::<G>()?;
        let chooser: &mut (dyn Chooser<G> + Send) = match &mut yardstick {
            Some(yardstick) => yardstick,
            None => engine,
        };
        let chosen = interruptible(py, |signals| {
            let poll = |_| signals.poll();
            let limits = setting.limits.with_seed(seed).with_progress(&poll);
            match self {
                Self::Game(game) => chooser.choose_move(game, limits),
                Self::Position(position) => chooser.choose_at(position, limits),
            }
        });
        Ok(G::wrap_move(chosen?.map_err(value_error)?))
    }
}

fn analyse<G: BoundGame>(
    py: Python<'_>,
    analyst: &mut (impl Analyst<G> + Send),
    position: &G,
    lines: usize,
    limits: Limits<'_>,
) -> PyResult<Vec<Line>> {
    let ranked = interruptible(py, |signals| {
        analyst.rank_moves(position, lines, limits.with_progress(&|_| signals.poll()))
    });
    Ok(ranked?.map_err(value_error)?.into_iter().map(Line::new::<G>).collect())
}

fn chances<G: BoundGame>(
    py: Python<'_>,
    analyst: &mut (impl Analyst<G> + Send),
    position: &G,
    limits: Limits<'_>,
) -> PyResult<BySeat<f64>> {
    let chances = interruptible(py, |signals| {
        analyst.chances(position, limits.with_progress(&|_| signals.poll()))
    });
    let chances = chances?.map_err(value_error)?;
    Ok(BySeat::new(position, |player| chances.of(player)))
}

/// A move as an `Engine` judges it.
#[pyclass(module = "jeux", frozen, get_all)]
pub(crate) struct Line {
    /// The move.
    r#move: AnyMove,
    /// The chance that the mover, or its team, finishes first after it, from 0 to 1.
    chance: f64,
    /// The moves expected, from this one on. In a race they are the mover's alone.
    moves: Vec<AnyMove>,
}

impl Line {
    fn new<G: BoundGame>(candidate: Candidate<G::Action>) -> Self {
        Self {
            r#move: G::wrap_move(candidate.first),
            chance: candidate.chance,
            moves: candidate.line.into_iter().map(G::wrap_move).collect(),
        }
    }
}

#[pymethods]
impl Line {
    fn __repr__(&self) -> String {
        format!("<jeux.Line: {}, chance {:.3}>", self.r#move, self.chance)
    }
}
