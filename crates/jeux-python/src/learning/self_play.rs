//! The class `SelfPlay`, which has a tree search play against itself to make training data.

use dames_chinoises as dames;
use game_search::Logits;
use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};

use super::model::evaluate;
use super::samples::Samples;
use super::tree_search::TreeSearch;
use crate::game::positions::Positions;
use crate::game::python_game::PythonGame;
use crate::support::either::{Either, either, map_either};
use crate::support::error::{check_positive, value_error};

/// Many games that a `TreeSearch` plays against itself, which give `Samples` to train on.
///
/// A game ends once every player's return (its result, from -1 to 1) is final, or at the move
/// limit. A new game then takes its place.
///
/// Args:
///     search: The search. You may train its model between calls of `collect`.
///     position: The starting position. If you give several, each game draws one of them.
///     games: The number of games that are played at once. Each call of the model gets about that
///         many leaves.
///     seed: Decides the noise, the dice, the starts and the openings.
///     move_limit: A game is truncated after this many moves by all players together.
///     opening: Each game begins with up to this many random moves, which give no samples.
///     noise: The scale of the Gumbel noise, which makes the games differ from each other.
///     symmetries: Whether each sample is followed by its mirror image, if it has one. See
///         `Position.symmetries`.
#[pyclass(module = "jeux")]
pub(crate) struct SelfPlay {
    search: Py<TreeSearch>,
    games: Either<game_search::SelfPlay<dames::Position>, game_search::SelfPlay<puluc::Position>>,
}

#[pymethods]
impl SelfPlay {
    #[new]
    #[pyo3(signature = (
        search, position, games = 128, seed = 0,
        *, move_limit = 1000, opening = 0, noise = 1.0, symmetries = false
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are keyword arguments in Python")]
    fn new(
        search: Bound<'_, TreeSearch>,
        position: Positions,
        games: usize,
        seed: u64,
        move_limit: u32,
        opening: u16,
        noise: f32,
        symmetries: bool,
    ) -> PyResult<Self> {
        check_positive("the number of games", games)?;
        check_positive("the move limit", move_limit)?;
        let settings = search.get().settings.with_noise(noise);
        let games = search.py().detach(|| -> PyResult<_> {
            Ok(map_either!(&position, starts => {
                game_search::SelfPlay::new(starts, games, settings, seed)
                    .map_err(value_error)?
                    .with_move_limit(move_limit)
                    .with_opening(opening)
                    .with_symmetries(symmetries)
            }))
        })?;
        Ok(Self { search: search.unbind(), games })
    }

    /// Plays until the finished games hold at least this many samples, and returns their samples.
    ///
    /// The unfinished games go on at the next call. An exception from the model or from Ctrl-C
    /// loses nothing, because the next call asks the model about the same leaves.
    fn collect(&mut self, py: Python<'_>, samples: usize) -> PyResult<Py<Samples>> {
        let model = self.search.get().model.bind(py);
        either!(&mut self.games, games => collect(games, model, samples))
    }

    /// Shows the search to Python's garbage collector, because its model may refer back to this.
    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.search)
    }
}

/// Plays on until there are `wanted` samples, or at least one if `wanted` is 0, and takes them.
fn collect<G: PythonGame>(
    games: &mut game_search::SelfPlay<G>,
    model: &Bound<'_, PyAny>,
    wanted: usize,
) -> PyResult<Py<Samples>> {
    let py = model.py();
    while games.sample_count() < wanted.max(1) {
        let answer = evaluate(model, games.leaves())?;
        py.detach(|| games.submit(Logits::Legal(&answer.logits), &answer.values))
            .map_err(value_error)?;
    }
    Samples::from_rust(py, games.take_samples())
}
