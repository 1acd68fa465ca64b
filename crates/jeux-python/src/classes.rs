//! The Python classes of positions and moves, and the way between them and the games' own types.
//!
//! A Python class cannot be generic. So each base class holds a value of either game and has the
//! methods that both share, and each game's subclass adds its own.

use std::fmt;

use dames_chinoises as dames;
use game_core::{CompactEncoding, Notation, Player, StableHash};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::error::{illegal_move, type_error, value_error};

/// A value that belongs to one of the two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Either<D, P> {
    Dames(D),
    Puluc(P),
}

/// Evaluates the same expression with whichever value an [`Either`] holds.
macro_rules! either {
    ($value:expr, $inner:pat => $body:expr) => {
        match $value {
            $crate::classes::Either::Dames($inner) => $body,
            $crate::classes::Either::Puluc($inner) => $body,
        }
    };
}

/// As [`either`], with the result in an [`Either`] of the same game.
macro_rules! map_either {
    ($value:expr, $inner:pat => $body:expr) => {
        match $value {
            $crate::classes::Either::Dames($inner) => $crate::classes::Either::Dames($body),
            $crate::classes::Either::Puluc($inner) => $crate::classes::Either::Puluc($body),
        }
    };
}

pub(crate) use {either, map_either};

impl<D: fmt::Display, P: fmt::Display> fmt::Display for Either<D, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        either!(self, inner => inner.fmt(f))
    }
}

pub(crate) type AnyPosition = Either<dames::Position, puluc::Position>;
pub(crate) type AnyMove = Either<dames::Move, puluc::Action>;

/// A position of either game, with its rules. It is immutable, hashable and picklable.
///
/// Make one with `jeux.dames.Position` or `jeux.puluc.Position`. `str(position)` is its text, which
/// does not hold its rules, and a notebook shows it as a picture. Players are named by letters: `A`
/// to `F`, or `R` and `B`. Every dict of players is in the order of `players`.
#[pyclass(module = "jeux", subclass, frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct Position(pub(crate) AnyPosition);

/// A position of Chinese checkers (dames chinoises). The constructor gives a start.
///
/// Args:
///     players: From 2 to 6. The default is two, or as many as the rules' teams have.
///     rules: Options as a record writes them, such as `"jumps=symmetry board=star-73"`.
///     seats: The players by name, such as `"BE"`, in place of a number. One seat is solitaire.
///     first: The player who moves first. The default is the first seat.
///
/// Raises:
///     ValueError: The rules cannot be read, or they allow no such start.
#[pyclass(module = "jeux.dames", name = "Position", extends = Position, frozen)]
pub(crate) struct DamesPosition(pub(crate) dames::Position);

/// A position of Puluc. The constructor gives a start, before the first throw.
///
/// A turn is a throw of the dice and then a move. Both are a `Move`, and `play` takes both.
///
/// Args:
///     rules: Options as a record writes them, such as `"throws=2 pieces=3"`.
///     first: The player who throws first, `"R"` or `"B"`.
///
/// Raises:
///     ValueError: The rules or the player cannot be read.
#[pyclass(module = "jeux.puluc", name = "Position", extends = Position, frozen)]
pub(crate) struct PulucPosition(pub(crate) puluc::Position);

/// A move of either game. It is immutable, hashable and picklable, and `str(move)` is its text.
#[pyclass(module = "jeux", subclass, frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct Move(pub(crate) AnyMove);

/// A whole move of Chinese checkers, however many hops it has: `Move("d1-e5")` or `Move("pass")`.
#[pyclass(module = "jeux.dames", name = "Move", extends = Move, frozen)]
pub(crate) struct DamesMove(pub(crate) dames::Move);

/// A move of Puluc, such as `Move("0-3")` or `Move("pass")`, or a throw, such as `Move("3")`.
#[pyclass(module = "jeux.puluc", name = "Move", extends = Move, frozen)]
pub(crate) struct PulucMove(pub(crate) puluc::Action);

/// The holes that a peg visits in one move (trajet), such as `Route("c3-g7-i5")`.
///
/// It can be given wherever a move can, and each of its hops is then checked.
#[pyclass(module = "jeux.dames", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct Route(pub(crate) dames::Route);

impl DamesPosition {
    pub(crate) fn initializer(position: dames::Position) -> PyClassInitializer<Self> {
        PyClassInitializer::from(Position(Either::Dames(position))).add_subclass(Self(position))
    }
}

impl PulucPosition {
    pub(crate) fn initializer(position: puluc::Position) -> PyClassInitializer<Self> {
        PyClassInitializer::from(Position(Either::Puluc(position))).add_subclass(Self(position))
    }
}

impl DamesMove {
    pub(crate) fn initializer(chosen: dames::Move) -> PyClassInitializer<Self> {
        PyClassInitializer::from(Move(Either::Dames(chosen))).add_subclass(Self(chosen))
    }
}

impl PulucMove {
    pub(crate) fn initializer(action: puluc::Action) -> PyClassInitializer<Self> {
        PyClassInitializer::from(Move(Either::Puluc(action))).add_subclass(Self(action))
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

/// A game that Python can reach.
pub(crate) trait BoundGame: CompactEncoding + Notation + StableHash + 'static {
    /// The name of its module in the package.
    const MODULE: &'static str;

    fn wrap(self) -> AnyPosition;

    fn wrap_move(action: Self::Action) -> AnyMove;

    fn unwrap(position: AnyPosition) -> Option<Self>;

    fn unwrap_move(chosen: AnyMove) -> Option<Self::Action>;

    /// The same board with this seated player as the side to play, for its observation.
    fn seen_by(&self, player: Player) -> PyResult<Self>;

    /// The position that a Python object holds, if it is one of this game.
    fn extract(object: &Bound<'_, PyAny>) -> PyResult<Self> {
        let position = object.cast::<Position>().ok().and_then(|any| Self::unwrap(any.get().0));
        position.ok_or_else(|| type_error(&format!("a jeux.{}.Position", Self::MODULE), object))
    }

    /// The legal move that a `Move`, a `Route` or a text gives.
    fn extract_move(&self, object: &Bound<'_, PyAny>) -> PyResult<Self::Action> {
        if let Some(text) = move_text(object)? {
            return self.read_action(&text).map_err(illegal_move);
        }
        let action = object.cast::<Move>().ok().and_then(|any| Self::unwrap_move(any.get().0));
        let Some(action) = action else {
            return Err(type_error(&format!("a jeux.{}.Move or its text", Self::MODULE), object));
        };
        let mut trial = *self;
        trial.apply(action).map_err(illegal_move)?;
        Ok(action)
    }

    /// The seated player that a text names.
    fn seated_player(&self, name: &str) -> PyResult<Player> {
        let player = Self::read_player(name).filter(|&named| self.players().any(|p| p == named));
        player.ok_or_else(|| {
            let names: Vec<&str> = self.players().map(|player| self.name_of(player)).collect();
            value_error(format!("the players are {}, and not {name:?}", names.join(", ")))
        })
    }

    fn name_of(&self, player: Player) -> &'static str {
        Self::PLAYERS[player.index()]
    }
}

/// The text of a move that was given as a `str` or a `Route`.
pub(crate) fn move_text(object: &Bound<'_, PyAny>) -> PyResult<Option<String>> {
    if object.is_instance_of::<PyString>() {
        return object.extract().map(Some);
    }
    Ok(object.cast::<Route>().ok().map(|route| route.get().0.to_string()))
}

impl BoundGame for dames::Position {
    const MODULE: &'static str = "dames";

    fn wrap(self) -> AnyPosition {
        Either::Dames(self)
    }

    fn wrap_move(action: dames::Move) -> AnyMove {
        Either::Dames(action)
    }

    fn unwrap(position: AnyPosition) -> Option<Self> {
        if let Either::Dames(inner) = position { Some(inner) } else { None }
    }

    fn unwrap_move(chosen: AnyMove) -> Option<dames::Move> {
        if let Either::Dames(inner) = chosen { Some(inner) } else { None }
    }

    fn seen_by(&self, player: Player) -> PyResult<Self> {
        if let Ok(position) = self.with_mover(player.into()) {
            return Ok(position);
        }
        // A colour that is home can be the side to play only in a game that this has ended.
        let rules = self.rules().with_ending(dames::Ending::FirstHome);
        let rules = rules.with_teams(dames::Teams::default());
        let pegs = self.occupied().iter().filter_map(|hole| Some((hole, self.colour_at(hole)?)));
        Self::from_pegs(pegs, player.into(), rules).map_err(value_error)
    }
}

impl BoundGame for puluc::Position {
    const MODULE: &'static str = "puluc";

    fn wrap(self) -> AnyPosition {
        Either::Puluc(self)
    }

    fn wrap_move(action: puluc::Action) -> AnyMove {
        Either::Puluc(action)
    }

    fn unwrap(position: AnyPosition) -> Option<Self> {
        if let Either::Puluc(inner) = position { Some(inner) } else { None }
    }

    fn unwrap_move(chosen: AnyMove) -> Option<puluc::Action> {
        if let Either::Puluc(inner) = chosen { Some(inner) } else { None }
    }

    fn seen_by(&self, player: Player) -> PyResult<Self> {
        let own = self.side_to_play();
        Ok(if player == own.into() { *self } else { self.with_mover(own.opposite()) })
    }
}

/// One position or several, all of one game.
pub(crate) struct Positions(pub(crate) Either<Vec<dames::Position>, Vec<puluc::Position>>);

impl FromPyObject<'_, '_> for Positions {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let items: Vec<Bound<'_, PyAny>> = if object.is_instance_of::<Position>() {
            vec![object.to_owned()]
        } else {
            let items = object.try_iter().map_err(|_| type_error("a jeux.Position", &object))?;
            items.collect::<PyResult<_>>()?
        };
        let first = items.first().ok_or_else(|| value_error("give at least one position"))?;
        let first = first.cast::<Position>().map_err(|_| type_error("a jeux.Position", first))?;
        Ok(Self(map_either!(first.get().0, _ => {
            items.iter().map(BoundGame::extract).collect::<PyResult<_>>()?
        })))
    }
}
