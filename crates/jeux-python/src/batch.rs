//! Many games stepped by one call.

use std::collections::BTreeMap;

use dames_chinoises as dames;
use game_core::{CompactEncoding, Encoding};
use game_search::BatchError;
use numpy::prelude::*;
use numpy::{Element, PyArray, ndarray::Dimension};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;

use crate::arrays::{self, Matrix, Vector};
use crate::classes::{AnyPosition, BoundGame, Either, Positions, either, map_either};
use crate::error::{check_positive, illegal_move, value_error};

/// Games that are stepped together, each always at a player's move.
///
/// Dice are thrown for you. An episode ends once every return is final, or at the move limit, and
/// its game starts again in the same step. The games depend on the seed and the actions alone.
///
/// The arrays are read-only, and each is made once after a step, when it is first read. A later
/// step leaves them as they are, so they can be kept without a copy. While one thread steps a
/// batch, another that uses it gets a `RuntimeError`.
///
/// Args:
///     position: The start, or several, of which each episode draws one.
///     games: The number of games.
///     seed: Decides the dice, the starts and the openings.
///     threads: The most threads that a step uses, each for at least 2,048 games.
///     move_limit: The number of moves, over all players, after which an episode is truncated.
///     opening: Each episode begins with up to so many random moves.
#[pyclass(module = "jeux")]
pub(crate) struct Batch {
    games: Either<game_search::Batch<dames::Position>, game_search::Batch<puluc::Position>>,
    observation_length: usize,
    /// The number of action indexes, legal or not.
    #[pyo3(get)]
    action_space: usize,
    arrays: Arrays,
}

/// The arrays that have been read since the games last changed.
#[derive(Default)]
struct Arrays {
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
            let batch = map_either!(&position.0, starts => {
                game_search::Batch::from_starts(starts, games, seed)
                    .map_err(batch_error)?
                    .with_early_end(true)
                    .with_threads(threads)
                    .with_move_limit(move_limit)
                    .with_opening(opening)
            });
            Ok(Self {
                games: batch,
                observation_length: either!(&position.0, starts => starts[0].compact_len()),
                action_space: either!(&position.0, starts => starts[0].compact_action_space()),
                arrays: Arrays::default(),
            })
        })
    }

    /// Plays one action in each game.
    ///
    /// Raises:
    ///     TypeError: The actions are not integers.
    ///     ValueError: Their shape is not `[games]`.
    ///     IllegalMoveError: One of them is not legal. No game has changed.
    fn step(this: &Bound<'_, Self>, actions: &Bound<'_, PyAny>) -> PyResult<()> {
        let games = this.try_borrow()?.__len__();
        let actions = read_actions(actions, games)?;
        let batch = &mut *this.try_borrow_mut()?;
        let stepped = this.py().detach(|| either!(&mut batch.games, games => games.step(&actions)));
        stepped.map_err(batch_error)?;
        batch.arrays = Arrays::default();
        Ok(())
    }

    /// Begins a new episode in every game, or in one, which may be given a position to begin from.
    ///
    /// Raises:
    ///     IndexError: There is no such game.
    ///     ValueError: The position is over or of another board, or it comes without a game.
    #[pyo3(signature = (game = None, position = None))]
    fn reset(
        &mut self,
        py: Python<'_>,
        game: Option<usize>,
        position: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<()> {
        either!(&mut self.games, games => match (game, position) {
            (None, None) => py.detach(|| games.reset_all()),
            (None, Some(_)) => return Err(value_error("say which game takes the position")),
            (Some(game), None) => games.reset(game).map_err(batch_error)?,
            (Some(game), Some(position)) => {
                games.reset_to(game, BoundGame::extract(position)?).map_err(batch_error)?;
            }
        });
        self.arrays = Arrays::default();
        Ok(())
    }

    /// What the mover of each game sees: `uint8`, `[games, length]`.
    #[getter]
    fn observations(&mut self, py: Python<'_>) -> PyResult<Matrix<u8>> {
        let shape = [self.__len__(), self.observation_length];
        let bytes = either!(&self.games, games => games.observations());
        cached(py, &mut self.arrays.observations, || arrays::matrix(py, bytes.to_vec(), shape))
    }

    /// The legal actions of each game: `uint16`, `[games, width]`, valid up to `legal_counts`.
    ///
    /// The width is the greatest count at this step. The rest of a row repeats its first action,
    /// so scatter a policy with `np.add.at`: an assignment would overwrite that action's share.
    #[getter]
    fn legal_actions(&mut self, py: Python<'_>) -> PyResult<Matrix<u16>> {
        cached(py, &mut self.arrays.legal_actions, || {
            either!(&self.games, games => {
                let rows = (0..games.len()).map(|game| games.actions(game));
                arrays::padded(py, rows, arrays::first_action)
            })
        })
    }

    /// The number of legal actions in each game, which is at least 1: `int64`, `[games]`.
    #[getter]
    fn legal_counts(&mut self, py: Python<'_>) -> PyResult<Vector<i64>> {
        cached(py, &mut self.arrays.legal_counts, || {
            let counts = either!(&self.games, games => {
                (0..games.len()).map(|game| games.actions(game).len() as i64).collect()
            });
            Ok(arrays::vector(py, counts))
        })
    }

    /// The seat to move in each game: `int64`, `[games]`. `A` to `F` are 0 to 5, `R` 0 and `B` 1.
    ///
    /// A duel of Chinese checkers is between `A` and `D`, so its seats are 0 and 3.
    #[getter]
    fn movers(&mut self, py: Python<'_>) -> PyResult<Vector<i64>> {
        cached(py, &mut self.arrays.movers, || {
            let seats = either!(&self.games, games => {
                games.movers().map(|mover| mover.index() as i64).collect()
            });
            Ok(arrays::vector(py, seats))
        })
    }

    /// Whether the last step ended each game's episode with a result: `bool`, `[games]`.
    #[getter]
    fn terminated(&mut self, py: Python<'_>) -> PyResult<Vector<bool>> {
        cached(py, &mut self.arrays.terminated, || {
            Ok(arrays::vector(py, either!(&self.games, games => ended(games, Option::is_some))))
        })
    }

    /// Whether the last step ended each game's episode at the move limit: `bool`, `[games]`.
    #[getter]
    fn truncated(&mut self, py: Python<'_>) -> PyResult<Vector<bool>> {
        cached(py, &mut self.arrays.truncated, || {
            Ok(arrays::vector(py, either!(&self.games, games => ended(games, Option::is_none))))
        })
    }

    /// The return of each seat in the episodes that the last step ended, and 0 in the other games:
    /// `float32`, `[games, seats]`, with 6 seats in Chinese checkers and 2 in Puluc.
    ///
    /// A truncated episode has the `Position.returns` of its last position.
    #[getter]
    fn returns(&mut self, py: Python<'_>) -> PyResult<Matrix<f32>> {
        cached(py, &mut self.arrays.returns, || either!(&self.games, games => returns(py, games)))
    }

    /// The position of each game.
    fn positions(&self) -> Vec<AnyPosition> {
        either!(&self.games, games => games.positions().map(|position| position.wrap()).collect())
    }

    /// The last position of each episode that the last step ended, by game.
    fn last_positions(&self) -> BTreeMap<usize, AnyPosition> {
        either!(&self.games, games => {
            games.episodes().map(|episode| (episode.game, episode.last.wrap())).collect()
        })
    }

    fn __len__(&self) -> usize {
        either!(&self.games, games => games.len())
    }
}

/// The array in the slot, which is made if there is none. It is read-only, since it is shared by
/// all who read it.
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
    Ok(slot.insert(array).clone_ref(py))
}

/// The actions are copied, since another thread could write to the array during the step.
fn read_actions(actions: &Bound<'_, PyAny>, games: usize) -> PyResult<Vec<u16>> {
    let actions = arrays::integers(actions, "actions")?;
    if actions.shape() != [games] {
        let found = actions.shape();
        return Err(value_error(format!("actions must have the shape [{games}], not {found:?}")));
    }
    let narrow = |(game, &action): (usize, &i64)| {
        u16::try_from(action)
            .map_err(|_| illegal_move(format!("action {action} is not legal in game {game}")))
    };
    actions.as_slice()?.iter().enumerate().map(narrow).collect()
}

fn batch_error(error: BatchError) -> PyErr {
    match error {
        BatchError::Illegal { .. } => illegal_move(error),
        BatchError::NoSuchGame { .. } => PyIndexError::new_err(error.to_string()),
        _ => value_error(error),
    }
}

/// For each game, whether the last step ended an episode whose returns pass the test.
fn ended<G: BoundGame>(
    games: &game_search::Batch<G>,
    test: fn(&Option<[f32; 6]>) -> bool,
) -> Vec<bool> {
    let mut flags = vec![false; games.len()];
    for episode in games.episodes() {
        flags[episode.game] = test(&episode.returns);
    }
    flags
}

fn returns<G: BoundGame>(py: Python<'_>, games: &game_search::Batch<G>) -> PyResult<Matrix<f32>> {
    let seats = G::PLAYERS.len();
    let mut table = vec![0.0; games.len() * seats];
    for episode in games.episodes() {
        let returns = episode.returns.unwrap_or_else(|| Encoding::returns_so_far(&episode.last));
        table[episode.game * seats..][..seats].copy_from_slice(&returns[..seats]);
    }
    arrays::matrix(py, table, [games.len(), seats])
}
