//! Matches between engines, tree searches and Python functions.

use std::ops::ControlFlow;

use game_core::History;
use game_search::arena::{Arena, Contender, PlayedGame, Sprt};
use game_search::{ChooseError, Limits, TreeSettings, chooser_fn};
use pyo3::prelude::*;

use crate::classes::{BoundGame, Either, Position, map_either};
use crate::engine::Engine;
use crate::error::{check_positive, value_error};
use crate::record::Record;
use crate::score::Score;
use crate::setting::{Setting, WithEngine};
use crate::signals::{Signals, interruptible};
use crate::tree_search::TreeSearch;

/// The most games whose leaves go to the challenger's model in one call.
const GAMES_AT_ONCE: u32 = 256;

/// Plays a match, and returns the challenger's `Score`.
///
/// The opponent takes every other seat. The games come in rounds: each has one random opening and
/// one series of dice, and the challenger plays it from each seat or team. The first to finish wins.
///
/// A player is an `Engine` or its setting, a `TreeSearch`, or a function from a position to a move.
/// A `TreeSearch` that is the challenger plays many games at once. An exception from a function or
/// a model, or an illegal move, ends the match and is raised.
///
/// Args:
///     challenger: The player to rate.
///     opponent: The player to rate it against.
///     position: The start.
///     games: The number of games.
///     seed: Decides the openings, the dice, and the engines' choice between like moves.
///     threads: The number of games played at once, if both players are engines.
///     opening: The random moves that each player begins with.
///     move_limit: The moves of each player after which a game is unfinished.
///     sprt: Two leads in Elo, such as `(0, 20)`. The match stops once a sequential test accepts one.
///     records: Whether to keep each game's record in the score.
#[pyfunction]
#[pyo3(signature = (
    challenger, opponent, position, games = 100, seed = 0, threads = 1,
    *, opening = 2, move_limit = 1000, sprt = None, records = false
))]
#[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
pub(crate) fn arena(
    challenger: &Bound<'_, PyAny>,
    opponent: &Bound<'_, PyAny>,
    position: &Position,
    games: u64,
    seed: u64,
    threads: usize,
    opening: u16,
    move_limit: u32,
    sprt: Option<[f64; 2]>,
    records: bool,
) -> PyResult<Score> {
    check_positive("the number of games", games)?;
    check_positive("the move limit", move_limit)?;
    let py = challenger.py();
    let terms = Match {
        challenger: Player::read(challenger)?,
        opponent: Player::read(opponent)?,
        games,
        seed,
        threads,
        opening,
        move_limit,
        sprt: sprt.map(|[low, high]| Sprt::new(low, high)).transpose().map_err(value_error)?,
        keeps_records: records,
    };
    let played = interruptible(py, |signals| -> PyResult<_> {
        Ok(map_either!(position.0, start => terms.play(start, signals)?))
    });
    match played?? {
        Either::Dames(played) => played.into_score(py, Either::Dames),
        Either::Puluc(played) => played.into_score(py, Either::Puluc),
    }
}

enum Player {
    Engine(Setting),
    Search(Py<TreeSearch>),
    Function(Py<PyAny>),
}

impl Player {
    fn read(object: &Bound<'_, PyAny>) -> PyResult<Self> {
        if let Ok(engine) = object.cast::<Engine>() {
            Ok(Self::Engine(engine.try_borrow()?.setting.clone()))
        } else if let Ok(search) = object.cast::<TreeSearch>() {
            Ok(Self::Search(search.clone().unbind()))
        } else if object.is_callable() {
            Ok(Self::Function(object.clone().unbind()))
        } else {
            Setting::read(object, 1).map(Self::Engine)
        }
    }

    fn contender<'game, G: WithEngine>(
        &'game self,
        signals: &'game Signals,
        poll: &'game (dyn Fn(f64) -> ControlFlow<()> + Sync),
    ) -> PyResult<Contender<'game, G>> {
        Ok(match self {
            Self::Engine(setting) => {
                let limits = setting.limits.with_progress(poll);
                match setting.yardstick::<G>()? {
                    Some(yardstick) => Contender::new(move || yardstick, limits),
                    None => Contender::new(G::Engine::default, limits),
                }
            }
            Self::Search(search) => python_contender(signals, move |py, position: &G| {
                Ok(search.get().decide(py, &[*position], 0.0, 0)?[0].action)
            }),
            Self::Function(function) => python_contender(signals, move |py, position: &G| {
                py.check_signals()?;
                position.extract_move(&function.bind(py).call1((position.wrap(),))?)
            }),
        })
    }
}

/// An exception stops the match, where the arena would only make the player forfeit one game.
fn python_contender<'game, G: BoundGame>(
    signals: &'game Signals,
    choose: impl Fn(Python<'_>, &G) -> PyResult<G::Action> + Copy + Sync + 'game,
) -> Contender<'game, G> {
    let chooser = chooser_fn(move |game: &History<G>, _| {
        Python::attach(|py| choose(py, game.position())).map_err(|error| stop(signals, error))
    });
    Contender::new(move || chooser, Limits::nodes(1))
}

fn stop(signals: &Signals, error: PyErr) -> ChooseError {
    signals.raise(error);
    ChooseError::failed("a Python exception stopped the match")
}

struct Match {
    challenger: Player,
    opponent: Player,
    games: u64,
    seed: u64,
    threads: usize,
    opening: u16,
    move_limit: u32,
    sprt: Option<Sprt>,
    keeps_records: bool,
}

impl Match {
    fn play<G: WithEngine>(&self, start: G, signals: &Signals) -> PyResult<Played<G>> {
        let mut arena = Arena::new(start)
            .map_err(value_error)?
            .with_games(self.games)
            .with_seed(self.seed)
            .with_opening(self.opening.into())
            .with_move_limit(self.move_limit)
            .with_stop(signals.stop_flag());
        if let Some(sprt) = self.sprt {
            arena = arena.with_sprt(sprt);
        }
        let mut games = Vec::new();
        let on_game = |game: &PlayedGame<G>| {
            if self.keeps_records {
                games.push(game.clone());
            }
            signals.poll()
        };
        let poll = |_| signals.poll();
        let opponent = self.opponent.contender(signals, &poll)?;
        let score = match (&self.challenger, &self.opponent) {
            (Player::Search(search), _) => {
                let search = search.get();
                let room = TreeSettings::MAX_SIMULATIONS / (search.simulations + 1);
                let choose = |positions: &[G]| {
                    let found = Python::attach(|py| search.decide(py, positions, 0.0, 0));
                    let found = found.map_err(|error| stop(signals, error))?;
                    Ok(found.into_iter().map(|decision| decision.action).collect())
                };
                arena.run_batched(room.min(GAMES_AT_ONCE) as usize, choose, &opponent, on_game)
            }
            (Player::Engine(_), Player::Engine(_)) => {
                let challenger = self.challenger.contender(signals, &poll)?;
                let arena = arena.with_threads(self.threads);
                signals.watch(|| arena.run(&challenger, &opponent, on_game))?
            }
            // Python code stays on the caller's thread, whose settings it may rely on.
            _ => arena.run(&self.challenger.contender(signals, &poll)?, &opponent, on_game),
        };
        Ok(Played { score: score.map_err(value_error)?, games })
    }
}

struct Played<G: BoundGame> {
    score: game_search::arena::Score,
    games: Vec<PlayedGame<G>>,
}

impl<G: BoundGame> Played<G> {
    fn into_score(
        mut self,
        py: Python<'_>,
        wrap: fn(game_core::Record<G>) -> Either<dames_chinoises::Record, puluc::Record>,
    ) -> PyResult<Score> {
        // Other threads may have ended games after the verdict, which the score leaves out.
        self.games.sort_by_key(PlayedGame::number);
        self.games.truncate(self.score.games() as usize);
        let record_of = |game: &PlayedGame<G>| {
            let mut record = game.record();
            let seat = game.history().start().name_of(game.challenger_seat());
            record.set_tag("challenger-seat", seat).map_err(value_error)?;
            Py::new(py, Record(wrap(record)))
        };
        Score::new(py, &self.score, self.games.iter().map(record_of).collect::<PyResult<_>>()?)
    }
}
