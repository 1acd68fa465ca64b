//! The trait through which generic code converts one game's values to and from Python.

use dames_chinoises as dames;
use game_core::{CompactEncoding, Notation, Player, StableHash};
use pyo3::prelude::*;
use pyo3::types::PyString;

use super::classes::{AnyMove, AnyPosition, Move, Position, Route};
use crate::support::either::Either;
use crate::support::error::{illegal_move, type_error, value_error};

/// A game that the Python package offers. The position type of each game implements this.
pub(crate) trait PythonGame: CompactEncoding + Notation + StableHash + 'static {
    /// The game's name in Python, which is also the name of its module.
    const MODULE: &'static str;

    fn to_any(self) -> AnyPosition;

    fn move_to_any(action: Self::Action) -> AnyMove;

    /// Returns the position, or `None` if it is of the other game.
    fn from_any(position: AnyPosition) -> Option<Self>;

    /// Returns the move, or `None` if it is of the other game.
    fn move_from_any(action: AnyMove) -> Option<Self::Action>;

    /// Returns the same board with this seated player to play. An observation is always from the
    /// mover's side, so this is how another player's observation is made.
    fn seen_by(&self, player: Player) -> PyResult<Self>;

    /// Returns the position that a Python object holds. Raises `TypeError` if the object is not a
    /// position of this game.
    fn extract_position(object: &Bound<'_, PyAny>) -> PyResult<Self> {
        if let Ok(object) = object.cast::<Position>()
            && let Some(position) = Self::from_any(object.get().any)
        {
            return Ok(position);
        }
        Err(type_error(&format!("a jeux.{}.Position", Self::MODULE), object))
    }

    /// Returns the move that a Python `Move`, `Route` or `str` gives. Raises `IllegalMoveError` if
    /// it is not legal in this position, and `TypeError` for any other object.
    fn extract_legal_move(&self, object: &Bound<'_, PyAny>) -> PyResult<Self::Action> {
        if let Some(text) = text_of_move(object)? {
            return self.read_action(&text).map_err(illegal_move);
        }
        if let Ok(object) = object.cast::<Move>()
            && let Some(action) = Self::move_from_any(object.get().any)
        {
            // Playing the move on a copy checks it.
            let mut copy = *self;
            copy.apply(action).map_err(illegal_move)?;
            return Ok(action);
        }
        Err(type_error(&format!("a jeux.{}.Move or its text", Self::MODULE), object))
    }

    /// Returns the player who has this name. Raises `ValueError` if no such player is seated.
    fn seated_player(&self, name: &str) -> PyResult<Player> {
        if let Some(named) = Self::read_player(name)
            && self.players().any(|seated| seated == named)
        {
            return Ok(named);
        }
        let names = self.player_names().join(", ");
        Err(value_error(format!("the players are {names}, and not {name:?}")))
    }

    /// Returns the letter by which Python knows a player.
    fn name_of(&self, player: Player) -> &'static str {
        Self::PLAYERS[player.index()]
    }

    /// Returns the letters of the seated players, in the order of their seats.
    fn player_names(&self) -> Vec<&'static str> {
        self.players().map(|player| self.name_of(player)).collect()
    }
}

/// Returns the text of a move that was given as a `str` or a `Route`, and `None` for any other
/// object.
pub(crate) fn text_of_move(object: &Bound<'_, PyAny>) -> PyResult<Option<String>> {
    if object.is_instance_of::<PyString>() {
        Ok(Some(object.extract()?))
    } else if let Ok(object) = object.cast::<Route>() {
        Ok(Some(object.get().route.to_string()))
    } else {
        Ok(None)
    }
}

impl PythonGame for dames::Position {
    const MODULE: &'static str = "dames";

    fn to_any(self) -> AnyPosition {
        Either::Dames(self)
    }

    fn move_to_any(action: dames::Move) -> AnyMove {
        Either::Dames(action)
    }

    fn from_any(position: AnyPosition) -> Option<Self> {
        if let Either::Dames(position) = position { Some(position) } else { None }
    }

    fn move_from_any(action: AnyMove) -> Option<dames::Move> {
        if let Either::Dames(action) = action { Some(action) } else { None }
    }

    fn seen_by(&self, player: Player) -> PyResult<Self> {
        if let Ok(position) = self.with_mover(player.into()) {
            return Ok(position);
        }
        // The player is home, and a valid position names such a player as the side to play only
        // when the game is over. So rebuild the board under rules by which it is over.
        let rules = self.rules().with_ending(dames::Ending::FirstHome);
        let rules = rules.with_teams(dames::Teams::default());
        let pegs = self.occupied().iter().filter_map(|hole| Some((hole, self.colour_at(hole)?)));
        Self::from_pegs(pegs, player.into(), rules).map_err(value_error)
    }
}

impl PythonGame for puluc::Position {
    const MODULE: &'static str = "puluc";

    fn to_any(self) -> AnyPosition {
        Either::Puluc(self)
    }

    fn move_to_any(action: puluc::Action) -> AnyMove {
        Either::Puluc(action)
    }

    fn from_any(position: AnyPosition) -> Option<Self> {
        if let Either::Puluc(position) = position { Some(position) } else { None }
    }

    fn move_from_any(action: AnyMove) -> Option<puluc::Action> {
        if let Either::Puluc(action) = action { Some(action) } else { None }
    }

    fn seen_by(&self, player: Player) -> PyResult<Self> {
        let mover = self.side_to_play();
        Ok(if player == mover.into() { *self } else { self.with_mover(mover.opposite()) })
    }
}
