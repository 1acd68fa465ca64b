//! Turns a Python argument into a player that the Rust arena can seat.

use std::ops::ControlFlow;

use game_core::History;
use game_search::arena::Contender;
use game_search::{ChooseError, Limits, chooser_fn};
use pyo3::prelude::*;

use crate::game::python_game::PythonGame;
use crate::learning::tree_search::TreeSearch;
use crate::opponents::engine::Engine;
use crate::opponents::setting::{GameWithEngine, Setting};
use crate::support::signals::Signals;

/// The challenger or the opponent of a match, as Python gave it.
pub(super) enum Player {
    Engine(Setting),
    Search(Py<TreeSearch>),
    /// A callable that takes a position and returns a move.
    Function(Py<PyAny>),
}

impl Player {
    /// Reads an `Engine`, a `TreeSearch` or a callable. Any other object must be a setting.
    pub(super) fn read(object: &Bound<'_, PyAny>) -> PyResult<Self> {
        if let Ok(engine) = object.cast::<Engine>() {
            Ok(Self::Engine(engine.try_borrow()?.setting.clone()))
        } else if let Ok(search) = object.cast::<TreeSearch>() {
            Ok(Self::Search(search.clone().unbind()))
        } else if object.is_callable() {
            Ok(Self::Function(object.clone().unbind()))
        } else {
            let threads = 1;
            Ok(Self::Engine(Setting::read(object, threads)?))
        }
    }

    /// Returns this player as a contender of the Rust arena, which chooses one move at a time.
    ///
    /// An engine calls `on_progress` while it thinks, which is how Ctrl-C can stop a long move.
    pub(super) fn contender<'game, G: GameWithEngine>(
        &'game self,
        signals: &'game Signals,
        on_progress: &'game (dyn Fn(f64) -> ControlFlow<()> + Sync),
    ) -> PyResult<Contender<'game, G>> {
        Ok(match self {
            Self::Engine(setting) => {
                let limits = setting.limits.with_progress(on_progress);
                match setting.yardstick::<G>()? {
                    Some(yardstick) => Contender::new(move || yardstick, limits),
                    None => Contender::new(G::Engine::default, limits),
                }
            }
            Self::Search(search) => python_contender(signals, move |py, position: &G| {
                Ok(search.get().best_moves(py, &[*position])?[0])
            }),
            Self::Function(function) => python_contender(signals, move |py, position: &G| {
                // A function that runs no Python code would never notice Ctrl-C by itself.
                py.check_signals()?;
                let answer = function.bind(py).call1((position.to_any(),))?;
                position.extract_legal_move(&answer)
            }),
        })
    }
}

/// Returns a contender that takes the interpreter's lock and calls `choose` for each move.
fn python_contender<'game, G: PythonGame>(
    signals: &'game Signals,
    choose: impl Fn(Python<'_>, &G) -> PyResult<G::Action> + Copy + Sync + 'game,
) -> Contender<'game, G> {
    let chooser = chooser_fn(move |game: &History<G>, _limits| {
        let chosen = Python::attach(|py| choose(py, game.position()));
        chosen.map_err(|exception| stop_match(signals, exception))
    });
    // A contender must have limits, although this chooser ignores them.
    Contender::new(move || chooser, Limits::nodes(1))
}

/// Stops the whole match, so that Python receives the exception, and returns the chooser's error.
/// That error alone would only make the player lose one game.
pub(super) fn stop_match(signals: &Signals, exception: PyErr) -> ChooseError {
    signals.raise(exception);
    ChooseError::failed("a Python exception stopped the match")
}
