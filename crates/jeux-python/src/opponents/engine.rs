//! The class `Engine`, which chooses moves and analyses positions in both games.

use game_core::History;
use game_search::{Analyst, Candidate, Chooser, Limits};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::setting::{GameWithEngine, Setting};
use crate::game::by_player::ByPlayer;
use crate::game::classes::{AnyMove, Position};
use crate::game::python_game::PythonGame;
use crate::game::record::Record;
use crate::support::either::{Either, map_either};
use crate::support::error::{type_error, value_error};
use crate::support::signals::interruptible;

/// A computer player for both games, which can also analyse positions.
///
/// Only one thread can use an engine at a time. Another thread gets a `RuntimeError`.
///
/// Args:
///     setting: How the engine plays. It is one of these:
///
///         - A level: `"beginner"`, `"easy"`, `"medium"`, `"hard"` or `"expert"`, or 1 to 5.
///         - A skill, from `"skill=1"` to `"skill=20"`.
///         - A limit on the search: `"nodes=N"`, `"time=MS"` or `"depth=N"`.
///         - A yardstick, which is a simple opponent whose method never changes: `"random"`,
///           `"two-moves"` and `"four-ply"` in Chinese checkers, `"random"` and `"capture"` in
///           Puluc.
///     threads: The most threads that one search uses.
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

    /// Returns the engine's move in a position, or at the end of a `Record`.
    ///
    /// The seed decides between moves that seem equally good. On one thread and with no time limit,
    /// the same record and seed always give the same move.
    ///
    /// In Chinese checkers the engine must know its earlier moves, to notice that it makes no
    /// progress and so bring the game to an end. A record has those moves. If you pass positions,
    /// the engine remembers its own last moves instead.
    ///
    /// Raises:
    ///     ValueError: The game is over, the dice have not been thrown, or the setting is a
    ///         yardstick of the other game.
    #[pyo3(signature = (position, seed = 0))]
    fn choose(&mut self, position: &Bound<'_, PyAny>, seed: u64) -> PyResult<AnyMove> {
        let py = position.py();
        if let Ok(record) = position.cast::<Record>() {
            let record = record.try_borrow()?;
            let situation = map_either!(&record.any, game => Situation::Game(game.history()));
            self.choose_in(py, situation, seed)
        } else if let Ok(position) = position.cast::<Position>() {
            let situation = map_either!(&position.get().any, alone => Situation::Position(alone));
            self.choose_in(py, situation, seed)
        } else {
            Err(type_error("a jeux.Position or a jeux.Record", position))
        }
    }

    /// Returns a `Line` for each of the best moves of a position, with the best first.
    ///
    /// Raises:
    ///     ValueError: The game is over, the dice have not been thrown, or the setting is a
    ///         yardstick.
    #[pyo3(signature = (position, lines = 3, seed = 0))]
    fn analyse(
        &mut self,
        py: Python<'_>,
        position: &Position,
        lines: usize,
        seed: u64,
    ) -> PyResult<Vec<Line>> {
        let limits = self.setting.analysis_limits()?.with_seed(seed);
        match &position.any {
            Either::Dames(position) => analyse(py, &mut self.dames, position, lines, limits),
            Either::Puluc(position) => analyse(py, &mut self.puluc, position, lines, limits),
        }
    }

    /// Returns each player's chance to finish first, from 0 to 1.
    ///
    /// The position may be before a throw, or at the end of the game. Partners each get the chance
    /// of their team.
    ///
    /// Raises:
    ///     ValueError: The setting is a yardstick.
    fn chances(&mut self, py: Python<'_>, position: &Position) -> PyResult<ByPlayer<f64>> {
        let limits = self.setting.analysis_limits()?;
        match &position.any {
            Either::Dames(position) => chances(py, &mut self.dames, position, limits),
            Either::Puluc(position) => chances(py, &mut self.puluc, position, limits),
        }
    }

    /// Raises `ValueError` if the setting is a yardstick that this position's game does not have.
    fn _check_game(&self, position: &Position) -> PyResult<()> {
        match position.any {
            Either::Dames(_) => self.setting.yardstick::<dames_chinoises::Position>().map(drop),
            Either::Puluc(_) => self.setting.yardstick::<puluc::Position>().map(drop),
        }
    }

    fn __repr__(&self) -> String {
        format!("jeux.Engine({:?}, threads={})", self.setting.text, self.threads)
    }

    /// Tells pickle to rebuild the engine by calling its class with the same arguments.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let arguments = (&self.setting.text, self.threads);
        (py.get_type::<Self>(), arguments).into_pyobject(py)
    }
}

/// What an engine is given to choose a move from: a whole game, or a position without its past.
enum Situation<'caller, G: PythonGame> {
    Game(&'caller History<G>),
    Position(&'caller G),
}

type AnySituation<'caller> =
    Either<Situation<'caller, dames_chinoises::Position>, Situation<'caller, puluc::Position>>;

impl Engine {
    /// Chooses a move with the engine of the situation's game.
    fn choose_in(
        &mut self,
        py: Python<'_>,
        situation: AnySituation<'_>,
        seed: u64,
    ) -> PyResult<AnyMove> {
        match situation {
            Either::Dames(situation) => {
                choose(py, &mut *self.dames, &self.setting, situation, seed)
            }
            Either::Puluc(situation) => {
                choose(py, &mut *self.puluc, &self.setting, situation, seed)
            }
        }
    }
}

/// Returns the move of the setting's yardstick if it names one, and otherwise that of the engine.
fn choose<G: GameWithEngine>(
    py: Python<'_>,
    engine: &mut G::Engine,
    setting: &Setting,
    situation: Situation<'_, G>,
    seed: u64,
) -> PyResult<AnyMove> {
    let mut yardstick = setting.yardstick::<G>()?;
    let chooser: &mut (dyn Chooser<G> + Send) = match &mut yardstick {
        Some(yardstick) => yardstick,
        None => engine,
    };
    let chosen = interruptible(py, |signals| {
        let on_progress = |_| signals.poll();
        let limits = setting.limits.with_seed(seed).with_progress(&on_progress);
        match situation {
            Situation::Game(game) => chooser.choose_move(game, limits),
            Situation::Position(position) => chooser.choose_at(position, limits),
        }
    })?;
    Ok(G::move_to_any(chosen.map_err(value_error)?))
}

fn analyse<G: PythonGame>(
    py: Python<'_>,
    analyst: &mut (impl Analyst<G> + Send),
    position: &G,
    lines: usize,
    limits: Limits<'_>,
) -> PyResult<Vec<Line>> {
    let candidates = interruptible(py, |signals| {
        analyst.rank_moves(position, lines, limits.with_progress(&|_| signals.poll()))
    })?;
    let candidates = candidates.map_err(value_error)?;
    Ok(candidates.into_iter().map(Line::new::<G>).collect())
}

fn chances<G: PythonGame>(
    py: Python<'_>,
    analyst: &mut (impl Analyst<G> + Send),
    position: &G,
    limits: Limits<'_>,
) -> PyResult<ByPlayer<f64>> {
    let chances = interruptible(py, |signals| {
        analyst.chances(position, limits.with_progress(&|_| signals.poll()))
    })?;
    let chances = chances.map_err(value_error)?;
    Ok(ByPlayer::new(position, |player| chances.of(player)))
}

/// One move that `Engine.analyse` has judged, with the play that it expects to follow.
#[pyclass(module = "jeux", frozen, get_all)]
pub(crate) struct Line {
    /// The move.
    r#move: AnyMove,
    /// The chance, from 0 to 1, that the mover or its team finishes first after this move.
    chance: f64,
    /// The moves that the engine expects, beginning with this one. Once the sides have passed each
    /// other in Chinese checkers, the list has only the mover's own moves.
    moves: Vec<AnyMove>,
}

impl Line {
    fn new<G: PythonGame>(candidate: Candidate<G::Action>) -> Self {
        Self {
            r#move: G::move_to_any(candidate.first),
            chance: candidate.chance,
            moves: candidate.line.into_iter().map(G::move_to_any).collect(),
        }
    }
}

#[pymethods]
impl Line {
    fn __repr__(&self) -> String {
        format!("<jeux.Line: {}, chance {:.3}>", self.r#move, self.chance)
    }
}
