//! Games that a tree search plays against itself.

use dames_chinoises as dames;
use game_search::Logits;
use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};

use crate::classes::{Either, Positions, either, map_either};
use crate::encoded::Samples;
use crate::error::{check_positive, value_error};
use crate::model::evaluate;
use crate::tree_search::TreeSearch;

/// Games that a `TreeSearch` plays against itself side by side, which give `Samples` to train on.
///
/// A game ends once every return is final, or at the move limit, and a new one takes its place.
///
/// Args:
///     search: The search, whose model may be trained between calls of `collect`.
///     position: The start, or several, of which each game draws one.
///     games: The number of games, and so about the number of leaves in a call of the model.
///     seed: Decides the noise, the dice, the starts and the openings.
///     move_limit: The number of moves, over all players, after which a game is truncated.
///     opening: Each game begins with up to so many random moves, which give no samples.
///     noise: The scale of the Gumbel noise, which makes the games differ.
///     symmetries: Whether each sample is followed by its images under `Position.symmetries`.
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
    #[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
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
            Ok(map_either!(&position.0, starts => {
                game_search::SelfPlay::new(starts, games, settings, seed)
                    .map_err(value_error)?
                    .with_move_limit(move_limit)
                    .with_opening(opening)
                    .with_symmetries(symmetries)
            }))
        })?;
        Ok(Self { search: search.unbind(), games })
    }

    /// Plays until the games that have ended hold at least so many samples, and returns them.
    ///
    /// The other games go on at the next call. An exception, from the model or from Ctrl-C, loses
    /// nothing: the next call asks the model about the same leaves.
    fn collect(&mut self, py: Python<'_>, samples: usize) -> PyResult<Py<Samples>> {
        let model = self.search.get().model.bind(py);
        either!(&mut self.games, games => {
            while games.sample_count() < samples.max(1) {
                let answer = evaluate(model, games.leaves())?;
                py.detach(|| games.submit(Logits::Legal(&answer.logits), &answer.values))
                    .map_err(value_error)?;
            }
            Samples::of(py, games.take_samples())
        })
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.search)
    }
}
