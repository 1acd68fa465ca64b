//! Positions of Chinese checkers.

use dames_chinoises::{Colour, HoleSet, Position, Rules, Seats};
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::classes::{AnyPosition, BoundGame, DamesPosition, Route};
use crate::error::{illegal_move, value_error};

#[pymethods]
impl DamesPosition {
    #[new]
    #[pyo3(signature = (players = None, rules = "", *, seats = None, first = None))]
    fn new(
        players: Option<usize>,
        rules: &str,
        seats: Option<&str>,
        first: Option<&str>,
    ) -> PyResult<PyClassInitializer<Self>> {
        let rules: Rules = rules.parse().map_err(value_error)?;
        let seats: Seats = match seats {
            Some(names) => names.parse().map_err(value_error)?,
            None => {
                let players = players.unwrap_or(rules.teams().seats().len().max(2));
                Position::start(players, rules).map_err(value_error)?.seats()
            }
        };
        if let Some(players) = players.filter(|&players| players != seats.len()) {
            return Err(value_error(format!("the seats {seats} are not for {players} players")));
        }
        let first = match first {
            Some(name) => name.parse().map_err(value_error)?,
            None => seats.iter().next().unwrap_or(Colour::A),
        };
        Ok(Self::initializer(Position::start_with(seats, first, rules).map_err(value_error)?))
    }

    /// Reads what `str(position)` gives, under these rules.
    ///
    /// Raises:
    ///     ValueError: A text is malformed, or the rules do not allow the position.
    #[classmethod]
    #[pyo3(signature = (text, rules = ""))]
    fn parse(_class: &Bound<'_, PyType>, text: &str, rules: &str) -> PyResult<AnyPosition> {
        let rules = rules.parse().map_err(value_error)?;
        Ok(Position::parse(text, rules).map_err(value_error)?.wrap())
    }

    /// The holes of the board, in the order in which an observation by `A` lists them.
    fn holes(&self) -> Vec<String> {
        names(self.0.rules().board().holes())
    }

    /// The holes that hold a player's pegs.
    fn pegs(&self, player: &str) -> PyResult<Vec<String>> {
        Ok(names(self.0.pegs(self.0.seated_player(player)?.into())))
    }

    /// The holes that a player has to reach.
    fn goal(&self, player: &str) -> PyResult<Vec<String>> {
        Ok(names(self.0.rules().goal(self.0.seated_player(player)?.into())))
    }

    /// A route with as few hops as any for a legal move.
    ///
    /// Raises:
    ///     IllegalMoveError: The move is not legal.
    fn route(&self, r#move: &Bound<'_, PyAny>) -> PyResult<Route> {
        self.0.route(self.0.extract_move(r#move)?).map(Route).map_err(illegal_move)
    }

    /// The `route` of every legal move.
    fn routes(&self) -> Vec<Route> {
        self.0.routes().map(Route).collect()
    }
}

fn names(holes: HoleSet) -> Vec<String> {
    holes.iter().map(|hole| hole.to_string()).collect()
}
