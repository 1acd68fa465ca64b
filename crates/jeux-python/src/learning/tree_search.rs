//! The class `TreeSearch`, which searches with the user's model, and the `Decision` that it gives.

use game_search::{Logits, TreeSettings};
use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};

use super::model::evaluate;
use crate::game::by_player::ByPlayer;
use crate::game::classes::{AnyMove, Position};
use crate::game::positions::Positions;
use crate::game::python_game::PythonGame;
use crate::support::arrays::{self, Vector};
use crate::support::either::{either, map_either};
use crate::support::error::{type_error, value_error};

/// A tree search that your own model guides (Gumbel AlphaZero), for any dice and players.
///
/// The search calls the model with an `Encoded` of leaves, which are the positions that it needs
/// judged. One call has the leaves of all the positions that are being searched. The model returns
/// two arrays, as a tuple or a list:
///
/// - The logits have either the shape of `legal_actions`, or the shape `[leaves, action_space]`.
/// - The values are expected returns, from -1 to 1. With the shape `[leaves]` they are the mover's,
///   and the rivals share the opposite. With the shape `[leaves, players]` the mover's comes first,
///   and the others follow in turn order.
///
/// A value outside -1 to 1 is clamped. A wrong shape or a NaN raises `ValueError`. An exception in
/// the model reaches the caller of the search.
///
/// Args:
///     model: Any callable.
///     simulations: The number of moves that are added to each position's tree. With 0, the model's
///         policy alone chooses the move.
///     candidates: The number of first moves among which the simulations are shared.
///     discount: A return is multiplied by this once for each move until it is earned. A discount a
///         little under 1 makes a winning player hurry, in a game that could go on for ever.
///     value_scale: How much the values that the search finds weigh against the model's policy.
#[pyclass(module = "jeux", frozen)]
pub(crate) struct TreeSearch {
    /// The model that judges the leaves.
    #[pyo3(get)]
    pub(super) model: Py<PyAny>,
    /// The number of moves that are added to each position's tree.
    #[pyo3(get)]
    pub(crate) simulations: u32,
    pub(super) settings: TreeSettings,
}

#[pymethods]
impl TreeSearch {
    #[new]
    #[pyo3(signature = (
        model, simulations = 32, *, candidates = 16, discount = 1.0, value_scale = 0.1
    ))]
    fn new(
        model: Bound<'_, PyAny>,
        simulations: u32,
        candidates: u32,
        discount: f32,
        value_scale: f32,
    ) -> PyResult<Self> {
        if !model.is_callable() {
            return Err(type_error("a callable model", &model));
        }
        let settings = TreeSettings::new(simulations)
            .with_candidates(candidates)
            .with_discount(discount)
            .with_value_scale(value_scale);
        // Making a search for any game checks the settings, so that a bad one is refused here and
        // not at the first move.
        game_search::TreeSearch::<puluc::Position>::new(settings, 0).map_err(value_error)?;
        Ok(Self { model: model.unbind(), simulations, settings })
    }

    /// Searches several positions together, and returns a `Decision` for each.
    ///
    /// Args:
    ///     positions: One position or several. All must have the same board and number of players,
    ///         and a player must be to move in each.
    ///     noise: The scale of the Gumbel noise. At 0 the search returns the best move that it
    ///         found. At 1 it returns a move that is drawn from its improved policy.
    ///     seed: Decides the noise.
    #[pyo3(signature = (positions, *, noise = 0.0, seed = 0))]
    fn run(
        &self,
        py: Python<'_>,
        positions: Positions,
        noise: f32,
        seed: u64,
    ) -> PyResult<Vec<Decision>> {
        either!(&positions, roots => {
            let found = self.search(py, roots, noise, seed)?;
            Ok(Decision::for_each_root(py, roots, found))
        })
    }

    /// Returns the best move that the search finds in one position.
    fn choose(&self, py: Python<'_>, position: &Position) -> PyResult<AnyMove> {
        Ok(map_either!(position.any, root => self.best_moves(py, &[root])?[0]))
    }

    /// Shows the model to Python's garbage collector, because it may refer back to this search.
    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.model)
    }
}

impl TreeSearch {
    /// Returns the best move that a search without noise finds in each position.
    pub(crate) fn best_moves<G: PythonGame>(
        &self,
        py: Python<'_>,
        roots: &[G],
    ) -> PyResult<Vec<G::Action>> {
        let no_noise = 0.0;
        let unused_seed = 0;
        let decisions = self.search(py, roots, no_noise, unused_seed)?;
        Ok(decisions.iter().map(|decision| decision.action).collect())
    }

    /// Runs the Rust search on these positions, and calls the model whenever it has leaves to be
    /// judged. The interpreter's lock is held only for those calls.
    fn search<G: PythonGame>(
        &self,
        py: Python<'_>,
        roots: &[G],
        noise: f32,
        seed: u64,
    ) -> PyResult<Vec<game_search::Decision<G::Action>>> {
        let settings = self.settings.with_noise(noise);
        let mut search = game_search::TreeSearch::new(settings, seed).map_err(value_error)?;
        py.detach(|| search.start(roots)).map_err(value_error)?;
        while let Some(leaves) = search.leaves() {
            let answer = evaluate(self.model.bind(py), leaves)?;
            py.detach(|| search.submit(Logits::Legal(&answer.logits), &answer.values))
                .map_err(value_error)?;
        }
        Ok(search.decisions().to_vec())
    }
}

/// What a `TreeSearch` found in one position.
#[pyclass(module = "jeux", frozen, get_all)]
pub(crate) struct Decision {
    /// The move to play.
    r#move: AnyMove,
    /// The action index of that move.
    action: u16,
    /// The legal actions of the position: `uint16`.
    legal_actions: Vector<u16>,
    /// The probability that the search gave each of the `legal_actions`: `float32`. It improves on
    /// the model's own policy, so it is the target to train that policy on.
    policy: Vector<f32>,
    /// The mover's expected return, from -1 to 1.
    value: f32,
    /// Each player's expected return.
    values: ByPlayer<f32>,
}

impl Decision {
    /// Converts the Rust search's decisions, which are in the order of the positions searched.
    fn for_each_root<G: PythonGame>(
        py: Python<'_>,
        roots: &[G],
        found: Vec<game_search::Decision<G::Action>>,
    ) -> Vec<Self> {
        let mut decisions = Vec::with_capacity(roots.len());
        for (root, decision) in roots.iter().zip(found) {
            decisions.push(Self {
                r#move: G::move_to_any(decision.action),
                action: decision.index,
                legal_actions: arrays::vector(py, decision.actions),
                policy: arrays::vector(py, decision.policy),
                value: decision.value,
                values: ByPlayer::new(root, |player| Some(decision.values[player.index()])),
            });
        }
        decisions
    }
}

#[pymethods]
impl Decision {
    fn __repr__(&self) -> String {
        format!("<jeux.Decision: {}, value {:+.3}>", self.r#move, self.value)
    }
}
