//! The methods that the positions of both games share.

use std::hash::{BuildHasher, RandomState};

use game_core::rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use game_core::{CompactEncoding, Encoding, Game, Turn, random};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::arrays::{self, Matrix, Vector};
use crate::by_seat::BySeat;
use crate::classes::{AnyMove, AnyPosition, BoundGame, Position, either, map_either};
use crate::error::{illegal_move, value_error};
use crate::picture::Picture;
use crate::signals::{Signals, interruptible};

#[pymethods]
impl Position {
    /// The name of the game: `"dames"` or `"puluc"`.
    #[getter]
    fn game(&self) -> &'static str {
        either!(&self.0, position => module_of(position))
    }

    /// The text of the rules, with every option.
    #[getter]
    fn rules(&self) -> String {
        either!(&self.0, position => position.rules().to_string())
    }

    /// The names of the players, by seat.
    #[getter]
    fn players<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let names: Vec<&str> = either!(&self.0, position => {
            position.players().map(|player| position.name_of(player)).collect()
        });
        PyTuple::new(py, names)
    }

    /// The player whose turn it is, to throw or to move, or `None` once the game is over.
    #[getter]
    fn mover(&self) -> Option<&'static str> {
        either!(&self.0, position => position.turn_owner().map(|mover| position.name_of(mover)))
    }

    /// Whether the dice are to be thrown next.
    #[getter]
    fn is_chance(&self) -> bool {
        either!(&self.0, position => position.turn() == Turn::Chance)
    }

    /// Whether the rules have ended the game.
    #[getter]
    fn is_over(&self) -> bool {
        either!(&self.0, position => position.is_over())
    }

    /// Whether every return is final: the game is over, or one side alone still plays.
    #[getter]
    fn is_decided(&self) -> bool {
        either!(&self.0, position => position.is_decided())
    }

    /// The rank, from 1, of each player who has earned one. Others may still be playing.
    #[getter]
    fn ranks(&self) -> BySeat<u8> {
        either!(&self.0, position => BySeat::new(position, |player| position.rank_of(player)))
    }

    /// Each player's return, from -1 to 1. It is final for a player who has a rank, and the others
    /// share what is left.
    #[getter]
    fn returns(&self) -> BySeat<f32> {
        either!(&self.0, position => {
            let returns = position.returns_so_far();
            BySeat::new(position, |player| Some(returns[player.index()]))
        })
    }

    /// Every legal move. There is at least one, perhaps the pass, until the game is over.
    ///
    /// While `is_chance`, these are the possible throws, which are not equally likely: see
    /// `random_move`.
    fn legal_moves(&self) -> Vec<AnyMove> {
        either!(&self.0, position => legal_moves(position))
    }

    /// The position after a move, which may be given as its text.
    ///
    /// Raises:
    ///     IllegalMoveError: The move is not legal, and the message says why.
    fn play(&self, r#move: &Bound<'_, PyAny>) -> PyResult<AnyPosition> {
        Ok(map_either!(&self.0, position => position.after(position.extract_move(r#move)?)))
    }

    /// A legal move, each equally likely, or a fair throw of the dice while `is_chance`.
    ///
    /// Without a seed, each call draws afresh.
    ///
    /// Raises:
    ///     ValueError: The game is over.
    #[pyo3(signature = (seed = None))]
    fn random_move(&self, seed: Option<u64>) -> PyResult<AnyMove> {
        let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Ok(map_either!(&self.0, position => {
            random::action(position, &mut rng).ok_or_else(|| value_error("the game is over"))?
        }))
    }

    /// The number of ways to play `depth` more moves. Each throw counts once and uses no depth.
    fn perft(&self, py: Python<'_>, depth: u32) -> PyResult<u64> {
        let count = interruptible(py, |signals| either!(&self.0, at => perft(at, depth, signals)));
        count?.map_err(value_error)
    }

    /// A picture of the board, which shows a legal move if one is given.
    #[pyo3(signature = (r#move = None))]
    fn picture(&self, r#move: Option<&Bound<'_, PyAny>>) -> PyResult<Picture> {
        Picture::new(self.0, r#move)
    }

    /// What a player sees, as a row of `Batch.observations`. The default player is the mover.
    #[pyo3(signature = (player = None))]
    fn observation(&self, py: Python<'_>, player: Option<&str>) -> PyResult<Vector<u8>> {
        either!(&self.0, position => {
            let seen = match player {
                Some(name) => position.seen_by(position.seated_player(name)?)?,
                None => *position,
            };
            let mut bytes = vec![0; seen.compact_len()];
            seen.write_compact(&mut bytes).map_err(value_error)?;
            Ok(arrays::vector(py, bytes))
        })
    }

    /// The number of action indexes, legal or not. It depends on the rules alone.
    #[getter]
    fn action_space(&self) -> usize {
        either!(&self.0, position => position.compact_action_space())
    }

    /// The action index of each of the `legal_moves`, in their order. Throws have none.
    fn legal_actions(&self, py: Python<'_>) -> PyResult<Vector<u16>> {
        Ok(arrays::vector(py, either!(&self.0, position => legal_actions(position))?))
    }

    /// The action index of a legal move.
    ///
    /// Raises:
    ///     IllegalMoveError: The move is not legal, or it is a throw.
    fn action_of(&self, r#move: &Bound<'_, PyAny>) -> PyResult<u16> {
        let index = either!(&self.0, at => at.compact_action_index(at.extract_move(r#move)?));
        index.ok_or_else(|| illegal_move("a throw has no action index"))
    }

    /// The legal move that has this action index.
    ///
    /// Raises:
    ///     IllegalMoveError: No legal move has it.
    fn move_at(&self, action: i128) -> PyResult<AnyMove> {
        Ok(map_either!(&self.0, position => move_at(position, action)?))
    }

    /// The board as rows and columns, for convolutions: each cell has an index into an
    /// observation, or -1 if it is off the board.
    ///
    /// `np.where(grid < 0, 0, observations[:, grid])` lays out many observations at once.
    ///
    /// The grid of Chinese checkers is sheared: a cell's six neighbours are those above, below, to
    /// the left, to the right, above right and below left. The mirror image is the transpose.
    fn grid(&self, py: Python<'_>) -> PyResult<Matrix<i64>> {
        either!(&self.0, position => {
            let [rows, columns] = position.grid_shape();
            let mut cells = vec![-1; rows * columns];
            for byte in 0..position.compact_len() {
                if let Some([row, column]) = position.grid_cell(byte) {
                    cells[row * columns + column] = byte as i64;
                }
            }
            arrays::matrix(py, cells, [rows, columns])
        })
    }

    /// The images of this position whose observations can differ, itself first.
    ///
    /// Each comes with the action indexes that this position's `legal_actions` have in it.
    fn symmetries(&self, py: Python<'_>) -> Vec<(AnyPosition, Vector<u16>)> {
        either!(&self.0, position => {
            let image = |symmetry| {
                let image = position.map_position(symmetry);
                let moves = position.actions().map(|action| position.map_action(action, symmetry));
                let actions = moves.filter_map(|action| image.compact_action_index(action));
                (image.wrap(), arrays::vector(py, actions.collect()))
            };
            position.distinct_symmetries().map(image).collect()
        })
    }

    /// A hash that is the same on every platform and in every release. It leaves out the rules.
    fn stable_hash(&self) -> u64 {
        either!(&self.0, position => position.stable_hash())
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("jeux.{}.Position.parse('{}', '{}')", self.game(), self.__str__(), self.rules())
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Bound<'py, PyAny>, (String, String))> {
        Ok((this.get_type().getattr("parse")?, (this.get().__str__(), this.get().rules())))
    }

    fn _repr_svg_(&self) -> PyResult<String> {
        Ok(Picture::new(self.0, None)?.svg)
    }
}

fn module_of<G: BoundGame>(_: &G) -> &'static str {
    G::MODULE
}

fn legal_moves<G: BoundGame>(position: &G) -> Vec<AnyMove> {
    position.actions().map(G::wrap_move).collect()
}

fn legal_actions<G: BoundGame>(position: &G) -> PyResult<Vec<u16>> {
    let mut room = vec![0; G::ACTION_ROOM];
    Ok(position.compact_actions(&mut room).map_err(value_error)?.to_vec())
}

fn move_at<G: BoundGame>(position: &G, action: i128) -> PyResult<G::Action> {
    let legal = legal_actions(position)?;
    let index = u16::try_from(action).ok().filter(|index| legal.contains(index));
    let chosen = index.and_then(|index| position.compact_action_at(index));
    chosen.ok_or_else(|| illegal_move(format!("action {action} is not legal here")))
}

/// Splits the tree into parts that take a fraction of a second, and polls between them.
fn perft<G: Game>(
    position: &G,
    depth: u32,
    signals: &Signals,
) -> Result<u64, game_core::PerftTooDeep> {
    const DEPTH_OF_A_PART: u32 = 4;
    if depth <= DEPTH_OF_A_PART || depth > game_core::MAX_PERFT_DEPTH {
        return game_core::perft(position, depth);
    }
    let remaining = if position.turn() == Turn::Chance { depth } else { depth - 1 };
    let actions = position.actions().take_while(|_| signals.poll().is_continue());
    actions.map(|action| perft(&position.after(action), remaining, signals)).sum()
}
