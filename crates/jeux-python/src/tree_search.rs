//! The tree search that a Python model drives.

use game_search::{Logits, TreeSettings};
use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};

use crate::arrays::{self, Vector};
use crate::by_seat::BySeat;
use crate::classes::{AnyMove, BoundGame, Position, Positions, either, map_either};
use crate::error::{type_error, value_error};
use crate::model::evaluate;

/// A tree search for your own model (Gumbel AlphaZero), with dice and any number of players.
///
/// The model is called with an `Encoded` that holds the leaves of all the searches at once, and
/// returns a pair of arrays, as a tuple or a list:
///
/// - the logits, with the shape of `legal_actions`, or `[leaves, action_space]`;
/// - the values from -1 to 1, either `[leaves]` for the mover, whose rivals share the opposite, or
///   `[leaves, players]` with the mover's first and the others' in turn order.
///
/// A value outside -1 to 1 is clamped. A wrong shape or a NaN raises `ValueError`, and the model's
/// own exceptions pass through.
///
/// Args:
///     model: Any callable.
///     simulations: The moves added to each tree. With none, the model's policy chooses alone.
///     candidates: The number of the root's moves that share the simulations.
///     discount: Multiplies a return for each move until it is earned. A little under 1 makes a
///         winner hurry in a game that could go on for ever.
///     value_scale: How much the values found weigh against the model's policy.
#[pyclass(module = "jeux", frozen)]
pub(crate) struct TreeSearch {
    /// The model that evaluates the leaves.
    #[pyo3(get)]
    pub(crate) model: Py<PyAny>,
    /// The number of moves added to each tree.
    #[pyo3(get)]
    pub(crate) simulations: u32,
    pub(crate) settings: TreeSettings,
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
        // A bad setting is refused now, and not at the first search. Any game serves to check it.
        game_search::TreeSearch::<puluc::Position>::new(settings, 0).map_err(value_error)?;
        Ok(Self { model: model.unbind(), simulations, settings })
    }

    /// Searches positions side by side, and returns a decision for each.
    ///
    /// Args:
    ///     positions: They share one board and one number of players, and each has a move to make.
    ///     noise: The scale of the Gumbel noise. At 0 the move is the best one found, and at 1 it
    ///         is a sample of the improved policy.
    ///     seed: Decides the noise.
    #[pyo3(signature = (positions, *, noise = 0.0, seed = 0))]
    fn run(
        &self,
        py: Python<'_>,
        positions: Positions,
        noise: f32,
        seed: u64,
    ) -> PyResult<Vec<Decision>> {
        either!(&positions.0, roots => {
            let decisions = roots.iter().zip(self.decide(py, roots, noise, seed)?);
            Ok(decisions.map(|(root, decision)| Decision::new(py, root, decision)).collect())
        })
    }

    /// The best move that the search finds in one position.
    fn choose(&self, py: Python<'_>, position: &Position) -> PyResult<AnyMove> {
        Ok(map_either!(position.0, root => self.decide(py, &[root], 0.0, 0)?[0].action))
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.model)
    }
}

impl TreeSearch {
    pub(crate) fn decide<G: BoundGame>(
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
    /// The legal actions: `uint16`.
    legal_actions: Vector<u16>,
    /// The improved policy, to train on: `float32`, beside `legal_actions`.
    policy: Vector<f32>,
    /// The mover's expected return, from -1 to 1.
    value: f32,
    /// Every player's expected return.
    values: BySeat<f32>,
}

impl Decision {
    fn new<G: BoundGame>(
        py: Python<'_>,
        root: &G,
        found: game_search::Decision<G::Action>,
    ) -> Self {
        Self {
            values: BySeat::new(root, |player| Some(found.values[player.index()])),
            r#move: G::wrap_move(found.action),
            action: found.index,
            legal_actions: arrays::vector(py, found.actions),
            policy: arrays::vector(py, found.policy),
            value: found.value,
        }
    }
}

#[pymethods]
impl Decision {
    fn __repr__(&self) -> String {
        format!("<jeux.Decision: {}, value {:+.3}>", self.r#move, self.value)
    }
}
