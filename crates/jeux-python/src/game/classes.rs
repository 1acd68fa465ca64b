//! Declares the Python classes of positions, moves and routes. Other files add their methods.
//!
//! The base classes `Position` and `Move` hold a value of either game, and have the methods that
//! both games share. Each game has a subclass of both, which holds the same value in that game's
//! own type and adds the methods that only that game has.

use dames_chinoises as dames;
use pyo3::prelude::*;

use crate::support::either::Either;

/// A position of either game. Returned to Python, it becomes an object of its game's subclass.
pub(crate) type AnyPosition = Either<dames::Position, puluc::Position>;

/// A move of either game, or a throw in Puluc. Returned to Python, it becomes an object of its
/// game's subclass.
pub(crate) type AnyMove = Either<dames::Move, puluc::Action>;

/// A position of either game, with its rules. It is immutable, hashable and picklable.
///
/// Make one with `jeux.dames.Position` or `jeux.puluc.Position`. `str(position)` gives its text,
/// which leaves out its rules. A notebook shows it as a picture.
///
/// Players are named by letters: `A` to `F` in Chinese checkers, and `R` and `B` in Puluc. Every
/// dict that is keyed by player follows the order of `players`.
#[pyclass(module = "jeux", subclass, frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct Position {
    pub(crate) any: AnyPosition,
}

/// A position of Chinese checkers (dames chinoises). The constructor gives the start of a game.
///
/// Args:
///     players: The number of players, from 2 to 6. The default is two, or the number of colours
///         in the teams if the rules have teams.
///     rules: House rules as a record writes them, such as `"jumps=symmetry board=star-73"`.
///     seats: The players by name, such as `"BE"`, in place of a number. One seat is solitaire.
///     first: The player who moves first. The default is the first seat.
///
/// Raises:
///     ValueError: The rules cannot be read, or they allow no such start.
#[pyclass(module = "jeux.dames", name = "Position", extends = Position, frozen)]
pub(crate) struct DamesPosition {
    pub(crate) position: dames::Position,
}

/// A position of Puluc. The constructor gives the start of a game, before the first throw.
///
/// A turn is a throw of the dice and then a move. The class `Move` stands for either, and `play`
/// takes either.
///
/// Args:
///     rules: House rules as a record writes them, such as `"throws=2 pieces=3"`.
///     first: The player who throws first, `"R"` or `"B"`.
///
/// Raises:
///     ValueError: The rules or the player cannot be read.
#[pyclass(module = "jeux.puluc", name = "Position", extends = Position, frozen)]
pub(crate) struct PulucPosition {
    pub(crate) position: puluc::Position,
}

/// A move of either game. It is immutable, hashable and picklable, and `str(move)` gives its text.
#[pyclass(module = "jeux", subclass, frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct Move {
    pub(crate) any: AnyMove,
}

/// A move of Chinese checkers, such as `Move("d1-e5")` or `Move("pass")`.
///
/// It is an origin and a destination, however many hops lie between them. A `Route` has the hops.
#[pyclass(module = "jeux.dames", name = "Move", extends = Move, frozen)]
pub(crate) struct DamesMove {
    pub(crate) action: dames::Move,
}

/// A move of Puluc, such as `Move("0-3")` or `Move("pass")`, or a throw, such as `Move("3")`.
#[pyclass(module = "jeux.puluc", name = "Move", extends = Move, frozen)]
pub(crate) struct PulucMove {
    pub(crate) action: puluc::Action,
}

/// The holes that a peg visits in one move (trajet), such as `Route("c3-g7-i5")`.
///
/// Every method that takes a move also takes a route, and then checks each of its hops.
#[pyclass(module = "jeux.dames", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct Route {
    pub(crate) route: dames::Route,
}

impl DamesPosition {
    /// Returns what PyO3 needs to make an object of this class, together with its base class.
    pub(crate) fn initializer(position: dames::Position) -> PyClassInitializer<Self> {
        let base = Position { any: Either::Dames(position) };
        PyClassInitializer::from(base).add_subclass(Self { position })
    }
}

impl PulucPosition {
    /// Returns what PyO3 needs to make an object of this class, together with its base class.
    pub(crate) fn initializer(position: puluc::Position) -> PyClassInitializer<Self> {
        let base = Position { any: Either::Puluc(position) };
        PyClassInitializer::from(base).add_subclass(Self { position })
    }
}

impl DamesMove {
    /// Returns what PyO3 needs to make an object of this class, together with its base class.
    pub(crate) fn initializer(action: dames::Move) -> PyClassInitializer<Self> {
        let base = Move { any: Either::Dames(action) };
        PyClassInitializer::from(base).add_subclass(Self { action })
    }
}

impl PulucMove {
    /// Returns what PyO3 needs to make an object of this class, together with its base class.
    pub(crate) fn initializer(action: puluc::Action) -> PyClassInitializer<Self> {
        let base = Move { any: Either::Puluc(action) };
        PyClassInitializer::from(base).add_subclass(Self { action })
    }
}

impl<'py> IntoPyObject<'py> for AnyPosition {
    type Target = Position;
    type Output = Bound<'py, Position>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        Ok(match self {
            Self::Dames(inner) => Bound::new(py, DamesPosition::initializer(inner))?.into_super(),
            Self::Puluc(inner) => Bound::new(py, PulucPosition::initializer(inner))?.into_super(),
        })
    }
}

impl<'py> IntoPyObject<'py> for AnyMove {
    type Target = Move;
    type Output = Bound<'py, Move>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        Ok(match self {
            Self::Dames(inner) => Bound::new(py, DamesMove::initializer(inner))?.into_super(),
            Self::Puluc(inner) => Bound::new(py, PulucMove::initializer(inner))?.into_super(),
        })
    }
}
