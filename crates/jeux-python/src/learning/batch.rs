//! The class `Batch`, which plays a move in each of many games by one call.

use std::collections::BTreeMap;

use dames_chinoises as dames;
use game_core::{CompactEncoding, Encoding};
use game_search::{BatchError, Episode};
use numpy::prelude::*;
use numpy::{Element, PyArray, ndarray::Dimension};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;

use crate::game::classes::AnyPosition;
use crate::game::positions::Positions;
use crate::game::python_game::PythonGame;
use crate::support::arrays::{self, Matrix, Vector};
use crate::support::either::{Either, either, map_either};
use crate::support::error::{check_positive, illegal_move, value_error};

/// The Rust batch of one game, which the Python class wraps.
type Games<G> = game_search::Batch<G>;

/// Many games, in each of which one call of `step` plays a move.
///
/// The batch throws any dice for you, so a player is always to move in every game. An episode is
/// one game from its start to its end. It ends once every player's return (its result, from -1 to
/// 1) is final, or at the move limit, and a new episode begins in the same step. The games depend
/// only on the seed and on your actions.
///
/// The arrays are read-only. Each is built when you first read it after a step. Later steps never
/// change it, so you can keep it without a copy.
///
/// While one thread steps a batch, another thread that uses it gets a `RuntimeError`.
///
/// Args:
///     position: The starting position. If you give several, each episode draws one of them.
///     games: The number of games.
///     seed: Decides the dice, the starts and the openings.
///     threads: The most threads that a step uses. Each thread gets at least 2,048 games.
///     move_limit: An episode is truncated after this many moves by all players together.
///     opening: Each episode begins with up to this many random moves.
#[pyclass(module = "jeux")]
pub(crate) struct Batch {
    games: Either<Games<dames::Position>, Games<puluc::Position>>,
    observation_length: usize,
    /// The number of action indexes, legal or not.
    #[pyo3(get)]
    action_space: usize,
    cache: ArrayCache,
}

/// The arrays that Python has read since the games last changed.
#[derive(Default)]
struct ArrayCache {
    observations: Option<Matrix<u8>>,
    legal_actions: Option<Matrix<u16>>,
    legal_counts: Option<Vector<i64>>,
    movers: Option<Vector<i64>>,
    terminated: Option<Vector<bool>>,
    truncated: Option<Vector<bool>>,
    returns: Option<Matrix<f32>>,
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(signature = (position, games, seed = 0, threads = 1, *, move_limit = None, opening = 0))]
    fn new(
        py: Python<'_>,
        position: Positions,
        games: usize,
        seed: u64,
        threads: usize,
        move_limit: Option<u32>,
        opening: u16,
    ) -> PyResult<Self> {
        let move_limit = move_limit.unwrap_or(u32::MAX);
        check_positive("the number of games", games)?;
        check_positive("the move limit", move_limit)?;
        py.detach(|| {
            let games = map_either!(&position, starts => {
                Games::from_starts(starts, games, seed)
                    .map_err(batch_error)?
                    .with_early_end(true)
                    .with_threads(threads)
                    .with_move_limit(move_limit)
                    .with_opening(opening)
            });
            Ok(Self {
                games,
                observation_length: either!(&position, starts => starts[0].compact_len()),
                action_space: either!(&position, starts => starts[0].compact_action_space()),
                cache: ArrayCache::default(),
            })
        })
    }

    /// Plays one action in each game.
    ///
    /// Raises:
    ///     TypeError: The actions are not integers.
    ///     ValueError: The shape of the actions is not `[games]`.
    ///     IllegalMoveError: One of the actions is not legal. No game has changed.
    fn step(this: &Bound<'_, Self>, actions: &Bound<'_, PyAny>) -> PyResult<()> {
        // Reading the actions can run Python code, so the batch is not borrowed until that is done.
        let game_count = this.try_borrow()?.__len__();
        let actions = read_actions(actions, game_count)?;

        let batch = &mut *this.try_borrow_mut()?;
        let stepped = this.py().detach(|| either!(&mut batch.games, games => games.step(&actions)));
        stepped.map_err(batch_error)?;
        batch.cache = ArrayCache::default();
        Ok(())
    }

    /// Begins a new episode in every game, or in one game.
    ///
    /// Args:
    ///     game: The index of the game to reset. By default, all games are reset.
    ///     position: The position from which that one game begins.
    ///
    /// Raises:
    ///     IndexError: There is no such game.
    ///     ValueError: The position is over, is of another board, or is given without a game.
    #[pyo3(signature = (game = None, position = None))]
    fn reset(
        &mut self,
        py: Python<'_>,
        game: Option<usize>,
        position: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<()> {
        either!(&mut self.games, games => reset(py, games, game, position))?;
        self.cache = ArrayCache::default();
        Ok(())
    }

    /// What the mover of each game sees: `uint8`, `[games, length]`.
    #[getter]
    fn observations(&mut self, py: Python<'_>) -> PyResult<Matrix<u8>> {
        let shape = [self.__len__(), self.observation_length];
        let bytes = either!(&self.games, games => games.observations());
        cached(py, &mut self.cache.observations, || arrays::matrix(py, bytes.to_vec(), shape))
    }

    /// The legal actions of each game: `uint16`, `[games, width]`.
    ///
    /// The width is the largest of the `legal_counts` at this step. A shorter row is padded with
    /// its first action. To copy a policy of this shape into an array with a column for every
    /// action, use `np.add.at`. With an assignment, the padding's probability of 0 would overwrite
    /// that of the first action.
    #[getter]
    fn legal_actions(&mut self, py: Python<'_>) -> PyResult<Matrix<u16>> {
        let make = || either!(&self.games, games => arrays::action_matrix(py, action_rows(games)));
        cached(py, &mut self.cache.legal_actions, make)
    }

    /// The number of legal actions in each game, which is at least 1: `int64`, `[games]`.
    #[getter]
    fn legal_counts(&mut self, py: Python<'_>) -> PyResult<Vector<i64>> {
        let make = || Ok(arrays::vector(py, either!(&self.games, games => legal_counts(games))));
        cached(py, &mut self.cache.legal_counts, make)
    }

    /// The seat that is to move in each game: `int64`, `[games]`.
    ///
    /// In Chinese checkers the seats `A` to `F` are 0 to 5, so two players have the seats 0 and 3.
    /// In Puluc, `R` is 0 and `B` is 1.
    #[getter]
    fn movers(&mut self, py: Python<'_>) -> PyResult<Vector<i64>> {
        let make = || Ok(arrays::vector(py, either!(&self.games, games => movers(games))));
        cached(py, &mut self.cache.movers, make)
    }

    /// Whether the last step ended each game's episode with a result: `bool`, `[games]`.
    #[getter]
    fn terminated(&mut self, py: Python<'_>) -> PyResult<Vector<bool>> {
        cached(py, &mut self.cache.terminated, || {
            let flags = either!(&self.games, games => games_that_ended(games, is_terminated));
            Ok(arrays::vector(py, flags))
        })
    }

    /// Whether the last step ended each game's episode at the move limit: `bool`, `[games]`.
    #[getter]
    fn truncated(&mut self, py: Python<'_>) -> PyResult<Vector<bool>> {
        cached(py, &mut self.cache.truncated, || {
            let flags = either!(&self.games, games => games_that_ended(games, is_truncated));
            Ok(arrays::vector(py, flags))
        })
    }

    /// Each seat's return in the episodes that the last step ended: `float32`, `[games, seats]`.
    ///
    /// The rows of the other games are 0. Chinese checkers has 6 seats, and Puluc has 2. A
    /// truncated episode gets the `Position.returns` of its last position.
    #[getter]
    fn returns(&mut self, py: Python<'_>) -> PyResult<Matrix<f32>> {
        cached(py, &mut self.cache.returns, || either!(&self.games, games => returns(py, games)))
    }

    /// Returns the current position of each game.
    fn positions(&self) -> Vec<AnyPosition> {
        either!(&self.games, games => games.positions().map(|position| position.to_any()).collect())
    }

    /// Returns the last position of each episode that the last step ended, keyed by its game.
    fn last_positions(&self) -> BTreeMap<usize, AnyPosition> {
        either!(&self.games, games => last_positions(games))
    }

    fn __len__(&self) -> usize {
        either!(&self.games, games => games.len())
    }
}

/// Returns the array in a slot of the cache, and first makes it if the slot is empty. The array is
/// made read-only, because everybody who reads it gets the same object.
fn cached<T: Element, D: Dimension>(
    py: Python<'_>,
    slot: &mut Option<Py<PyArray<T, D>>>,
    make: impl FnOnce() -> PyResult<Py<PyArray<T, D>>>,
) -> PyResult<Py<PyArray<T, D>>> {
    if let Some(array) = slot {
        return Ok(array.clone_ref(py));
    }
    let array = make()?;
    array.bind(py).try_readwrite()?.make_nonwriteable();
    *slot = Some(array.clone_ref(py));
    Ok(array)
}

/// Returns a copy of the caller's actions, one for each game. The step must not read the array
/// itself, because another thread could write to it meanwhile.
fn read_actions(object: &Bound<'_, PyAny>, games: usize) -> PyResult<Vec<u16>> {
    let array = arrays::read_integers(object, "actions")?;
    let shape = array.shape();
    if shape != [games] {
        return Err(value_error(format!("actions must have the shape [{games}], not {shape:?}")));
    }
    let mut actions = Vec::with_capacity(games);
    for (game, &action) in array.as_slice()?.iter().enumerate() {
        let Ok(index) = u16::try_from(action) else {
            return Err(illegal_move(format!("action {action} is not legal in game {game}")));
        };
        actions.push(index);
    }
    Ok(actions)
}

/// Returns the Python exception that suits an error of the Rust batch.
fn batch_error(error: BatchError) -> PyErr {
    match error {
        BatchError::Illegal { .. } => illegal_move(error),
        BatchError::NoSuchGame { .. } => PyIndexError::new_err(error.to_string()),
        _ => value_error(error),
    }
}

// The functions below do the work of the methods above, once for both games.

fn reset<G: PythonGame>(
    py: Python<'_>,
    games: &mut Games<G>,
    game: Option<usize>,
    position: Option<&Bound<'_, PyAny>>,
) -> PyResult<()> {
    match (game, position) {
        (None, None) => {
            py.detach(|| games.reset_all());
            Ok(())
        }
        (None, Some(_)) => Err(value_error("say which game takes the position")),
        (Some(game), None) => games.reset(game).map_err(batch_error),
        (Some(game), Some(position)) => {
            games.reset_to(game, G::extract_position(position)?).map_err(batch_error)
        }
    }
}

/// Returns the legal actions of each game in turn.
fn action_rows<G: PythonGame>(games: &Games<G>) -> impl ExactSizeIterator<Item = &[u16]> + Clone {
    (0..games.len()).map(|game| games.actions(game))
}

fn legal_counts<G: PythonGame>(games: &Games<G>) -> Vec<i64> {
    action_rows(games).map(|row| row.len() as i64).collect()
}

fn movers<G: PythonGame>(games: &Games<G>) -> Vec<i64> {
    games.movers().map(|mover| mover.index() as i64).collect()
}

fn is_terminated<G>(episode: &Episode<G>) -> bool {
    episode.returns.is_some()
}

fn is_truncated<G>(episode: &Episode<G>) -> bool {
    episode.returns.is_none()
}

/// Returns, for each game, whether the last step ended an episode in the way that `test` looks for.
fn games_that_ended<G: PythonGame>(games: &Games<G>, test: fn(&Episode<G>) -> bool) -> Vec<bool> {
    let mut flags = vec![false; games.len()];
    for episode in games.episodes() {
        flags[episode.game] = test(episode);
    }
    flags
}

fn returns<G: PythonGame>(py: Python<'_>, games: &Games<G>) -> PyResult<Matrix<f32>> {
    let seats = G::PLAYERS.len();
    let mut table = vec![0.0; games.len() * seats];
    for episode in games.episodes() {
        let by_seat = episode.returns.unwrap_or_else(|| Encoding::returns_so_far(&episode.last));
        let row_start = episode.game * seats;
        table[row_start..row_start + seats].copy_from_slice(&by_seat[..seats]);
    }
    arrays::matrix(py, table, [games.len(), seats])
}

fn last_positions<G: PythonGame>(games: &Games<G>) -> BTreeMap<usize, AnyPosition> {
    games.episodes().map(|episode| (episode.game, episode.last.to_any())).collect()
}
