//! The methods of `jeux.Position`, which the positions of both games share.

use std::hash::{BuildHasher, RandomState};

use game_core::rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use game_core::{CompactEncoding, Encoding, Game, MAX_PERFT_DEPTH, PerftTooDeep, Turn, random};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::by_player::ByPlayer;
use super::classes::{AnyMove, AnyPosition, Position};
use super::picture::Picture;
use super::python_game::PythonGame;
use crate::support::arrays::{self, Matrix, Vector};
use crate::support::either::{either, map_either};
use crate::support::error::{illegal_move, value_error};
use crate::support::signals::{Signals, interruptible};

/// A perft of this depth takes a fraction of a second, so it need not check for Ctrl-C.
const UNINTERRUPTED_PERFT_DEPTH: u32 = 4;

/// The value of a cell of `Position.grid` that is not on the board.
const OFF_THE_BOARD: i64 = -1;

#[pymethods]
impl Position {
    /// The name of the game: `"dames"` or `"puluc"`.
    #[getter]
    fn game(&self) -> &'static str {
        either!(&self.any, position => game_name(position))
    }

    /// The rules as text, in the form that the constructors and `parse` read.
    #[getter]
    fn rules(&self) -> String {
        either!(&self.any, position => position.rules().to_string())
    }

    /// The names of the players, in the order of their seats.
    #[getter]
    fn players<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, either!(&self.any, position => position.player_names()))
    }

    /// The player whose turn it is to throw or to move, or `None` once the game is over.
    #[getter]
    fn mover(&self) -> Option<&'static str> {
        either!(&self.any, position => position.turn_owner().map(|mover| position.name_of(mover)))
    }

    /// Whether the dice are to be thrown next.
    #[getter]
    fn is_chance(&self) -> bool {
        either!(&self.any, position => position.turn() == Turn::Chance)
    }

    /// Whether the rules have ended the game.
    #[getter]
    fn is_over(&self) -> bool {
        either!(&self.any, position => position.is_over())
    }

    /// Whether every player's result in `returns` is final, because the game is over or only one
    /// side is left.
    #[getter]
    fn is_decided(&self) -> bool {
        either!(&self.any, position => position.is_decided())
    }

    /// The rank of each player who has one, from 1 for the winner. Others may still be playing.
    #[getter]
    fn ranks(&self) -> ByPlayer<u8> {
        either!(&self.any, position => ByPlayer::new(position, |player| position.rank_of(player)))
    }

    /// Each player's result so far, from -1 for last to 1 for first.
    ///
    /// It is final for a player who has a rank. Those who are still playing count as tied.
    #[getter]
    fn returns(&self) -> ByPlayer<f32> {
        either!(&self.any, position => returns(position))
    }

    /// Returns every legal move. Until the game is over there is at least one, which may be the
    /// pass.
    ///
    /// While `is_chance` is true, it returns the possible throws. Those are not equally likely, so
    /// use `random_move` to draw one.
    fn legal_moves(&self) -> Vec<AnyMove> {
        either!(&self.any, position => legal_moves(position))
    }

    /// Returns the position after a move, which may be given as its text.
    ///
    /// Raises:
    ///     IllegalMoveError: The move is not legal. The message says why.
    fn play(&self, r#move: &Bound<'_, PyAny>) -> PyResult<AnyPosition> {
        Ok(map_either!(&self.any, position => position.after(position.extract_legal_move(r#move)?)))
    }

    /// Returns a random legal move, or a fair throw of the dice while `is_chance` is true.
    ///
    /// Every legal move is equally likely. Without a seed, each call draws afresh.
    ///
    /// Raises:
    ///     ValueError: The game is over.
    #[pyo3(signature = (seed = None))]
    fn random_move(&self, seed: Option<u64>) -> PyResult<AnyMove> {
        let seed = seed.unwrap_or_else(fresh_seed);
        either!(&self.any, position => random_move(position, seed))
    }

    /// Returns the number of ways to play `depth` more moves.
    ///
    /// Each possible throw of the dice counts as one way, and uses up no depth.
    fn perft(&self, py: Python<'_>, depth: u32) -> PyResult<u64> {
        let count = interruptible(
            py,
            |signals| either!(&self.any, position => interruptible_perft(position, depth, signals)),
        )?;
        count.map_err(value_error)
    }

    /// Returns a picture of the board. If a legal move is given, the picture marks it.
    #[pyo3(signature = (r#move = None))]
    fn picture(&self, r#move: Option<&Bound<'_, PyAny>>) -> PyResult<Picture> {
        Picture::new(self.any, r#move)
    }

    /// Returns the board as a player sees it, as one row of `Batch.observations`.
    ///
    /// The default player is the mover.
    #[pyo3(signature = (player = None))]
    fn observation(&self, py: Python<'_>, player: Option<&str>) -> PyResult<Vector<u8>> {
        let bytes = either!(&self.any, position => observation(position, player))?;
        Ok(arrays::vector(py, bytes))
    }

    /// The number of action indexes, legal or not. It depends only on the rules.
    #[getter]
    fn action_space(&self) -> usize {
        either!(&self.any, position => position.compact_action_space())
    }

    /// Returns the action index of each of the `legal_moves`, in the same order.
    ///
    /// A throw has no index, so the array is empty while `is_chance` is true.
    fn legal_actions(&self, py: Python<'_>) -> PyResult<Vector<u16>> {
        let actions = either!(&self.any, position => legal_actions(position))?;
        Ok(arrays::vector(py, actions))
    }

    /// Returns the action index of a legal move.
    ///
    /// Raises:
    ///     IllegalMoveError: The move is not legal, or it is a throw.
    fn action_of(&self, r#move: &Bound<'_, PyAny>) -> PyResult<u16> {
        let index = either!(&self.any, position => {
            position.compact_action_index(position.extract_legal_move(r#move)?)
        });
        index.ok_or_else(|| illegal_move("a throw has no action index"))
    }

    /// Returns the legal move that has this action index.
    ///
    /// Raises:
    ///     IllegalMoveError: No legal move has that index.
    fn move_at(&self, action: i128) -> PyResult<AnyMove> {
        either!(&self.any, position => move_at(position, action))
    }

    /// Returns a layout of the board in rows and columns, for a convolutional network.
    ///
    /// Each cell holds an index into an observation, or -1 if the cell is off the board. To lay out
    /// many observations at once, use `np.where(grid < 0, 0, observations[:, grid])`.
    ///
    /// The hexagonal board of Chinese checkers is sheared to fit the grid. A cell's six neighbours
    /// are those above, below, to the left, to the right, above right and below left. The mirror
    /// image of a position is the transpose of its grid.
    fn grid(&self, py: Python<'_>) -> PyResult<Matrix<i64>> {
        either!(&self.any, position => grid(py, position))
    }

    /// Returns this position, and then its mirror image if that can serve as more training data.
    ///
    /// The mirror image is given only in Chinese checkers with at most two colours still playing,
    /// and is given even if the position is symmetrical. With more colours, a mirror would reverse
    /// the turn order. In Puluc, it would not change the observation.
    ///
    /// Each position comes in a pair with an array of action indexes. Item `i` of the array is the
    /// action that `legal_actions()[i]` of the original becomes in that position.
    fn symmetries(&self, py: Python<'_>) -> Vec<(AnyPosition, Vector<u16>)> {
        either!(&self.any, position => symmetries(py, position))
    }

    /// Returns a hash that is the same on every platform and in every release. It ignores the
    /// rules.
    fn stable_hash(&self) -> u64 {
        either!(&self.any, position => position.stable_hash())
    }

    fn __str__(&self) -> String {
        self.any.to_string()
    }

    fn __repr__(&self) -> String {
        format!("jeux.{}.Position.parse('{}', '{}')", self.game(), self.any, self.rules())
    }

    /// Tells pickle to rebuild the position by calling `parse` with its text and its rules.
    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Bound<'py, PyAny>, (String, String))> {
        let parse = this.get_type().getattr("parse")?;
        let position = this.get();
        Ok((parse, (position.__str__(), position.rules())))
    }

    /// Returns the board as an SVG document. A notebook calls this to show the position.
    fn _repr_svg_(&self) -> PyResult<String> {
        Ok(Picture::new(self.any, None)?.svg)
    }
}

// The functions below do the work of the methods above, once for both games.

fn game_name<G: PythonGame>(_position: &G) -> &'static str {
    G::MODULE
}

fn returns<G: PythonGame>(position: &G) -> ByPlayer<f32> {
    let by_seat = position.returns_so_far();
    ByPlayer::new(position, |player| Some(by_seat[player.index()]))
}

fn legal_moves<G: PythonGame>(position: &G) -> Vec<AnyMove> {
    position.actions().map(G::move_to_any).collect()
}

/// Returns a different seed at each call, from the random keys of the standard library's hasher.
fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}

fn random_move<G: PythonGame>(position: &G, seed: u64) -> PyResult<AnyMove> {
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(seed);
    match random::action(position, &mut generator) {
        Some(action) => Ok(G::move_to_any(action)),
        None => Err(value_error("the game is over")),
    }
}

/// Counts as `game_core::perft` does, but walks the top of the tree itself to check for Ctrl-C.
/// After Ctrl-C it returns a partial count, which [`interruptible`] discards.
fn interruptible_perft<G: Game>(
    position: &G,
    depth: u32,
    signals: &Signals,
) -> Result<u64, PerftTooDeep> {
    // A depth over the limit is passed on too, so that `game_core::perft` refuses it.
    if depth <= UNINTERRUPTED_PERFT_DEPTH || depth > MAX_PERFT_DEPTH {
        return game_core::perft(position, depth);
    }
    let remaining_depth = if position.turn() == Turn::Chance { depth } else { depth - 1 };
    let mut count = 0;
    for action in position.actions() {
        if signals.poll().is_break() {
            break;
        }
        count += interruptible_perft(&position.after(action), remaining_depth, signals)?;
    }
    Ok(count)
}

fn observation<G: PythonGame>(position: &G, player: Option<&str>) -> PyResult<Vec<u8>> {
    let seen = match player {
        Some(name) => position.seen_by(position.seated_player(name)?)?,
        None => *position,
    };
    let mut bytes = vec![0; seen.compact_len()];
    seen.write_compact(&mut bytes).map_err(value_error)?;
    Ok(bytes)
}

fn legal_actions<G: PythonGame>(position: &G) -> PyResult<Vec<u16>> {
    let mut buffer = vec![0; G::ACTION_ROOM];
    Ok(position.compact_actions(&mut buffer).map_err(value_error)?.to_vec())
}

/// The action is an `i128` so that any integer of NumPy's fits. One that is negative or huge is
/// then refused as illegal, and does not overflow.
fn move_at<G: PythonGame>(position: &G, action: i128) -> PyResult<AnyMove> {
    if let Ok(index) = u16::try_from(action)
        && legal_actions(position)?.contains(&index)
        && let Some(legal) = position.compact_action_at(index)
    {
        return Ok(G::move_to_any(legal));
    }
    Err(illegal_move(format!("action {action} is not legal here")))
}

fn grid<G: PythonGame>(py: Python<'_>, position: &G) -> PyResult<Matrix<i64>> {
    let [rows, columns] = position.grid_shape();
    let mut cells = vec![OFF_THE_BOARD; rows * columns];
    for index in 0..position.compact_len() {
        if let Some([row, column]) = position.grid_cell(index) {
            cells[row * columns + column] = index as i64;
        }
    }
    arrays::matrix(py, cells, [rows, columns])
}

fn symmetries<G: PythonGame>(py: Python<'_>, position: &G) -> Vec<(AnyPosition, Vector<u16>)> {
    let mut images = Vec::new();
    for symmetry in position.distinct_symmetries() {
        let image = position.map_position(symmetry);
        let moves = position.actions().map(|action| position.map_action(action, symmetry));
        let indexes = moves.filter_map(|action| image.compact_action_index(action)).collect();
        images.push((image.to_any(), arrays::vector(py, indexes)));
    }
    images
}
