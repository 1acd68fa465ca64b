//! The methods of `jeux.dames.Position`, which only positions of Chinese checkers have.

use dames_chinoises::{Colour, HoleSet, Position, Rules, Seats};
use pyo3::prelude::*;
use pyo3::types::PyType;

use super::classes::{AnyPosition, DamesPosition, Route};
use super::python_game::PythonGame;
use crate::support::error::{illegal_move, value_error};

const DEFAULT_PLAYERS: usize = 2;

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
            None => usual_seats(players, rules)?,
        };
        if let Some(players) = players
            && players != seats.len()
        {
            return Err(value_error(format!("the seats {seats} are not for {players} players")));
        }
        let first = match first {
            Some(name) => name.parse().map_err(value_error)?,
            None => seats.iter().next().unwrap_or(Colour::A),
        };
        let start = Position::start_with(seats, first, rules).map_err(value_error)?;
        Ok(Self::initializer(start))
    }

    /// Returns the position that a text describes, under these rules. `str` gives such a text.
    ///
    /// Raises:
    ///     ValueError: The text or the rules cannot be read, or the rules forbid the position.
    #[classmethod]
    #[pyo3(signature = (text, rules = ""))]
    fn parse(_class: &Bound<'_, PyType>, text: &str, rules: &str) -> PyResult<AnyPosition> {
        let rules = rules.parse().map_err(value_error)?;
        Ok(Position::parse(text, rules).map_err(value_error)?.to_any())
    }

    /// Returns the holes of the board, in the order in which `A`'s observation lists them.
    fn holes(&self) -> Vec<String> {
        hole_names(self.position.rules().board().holes())
    }

    /// Returns the holes that hold a player's pegs.
    fn pegs(&self, player: &str) -> PyResult<Vec<String>> {
        let colour = Colour::from(self.position.seated_player(player)?);
        Ok(hole_names(self.position.pegs(colour)))
    }

    /// Returns the holes that a player's pegs must reach.
    fn goal(&self, player: &str) -> PyResult<Vec<String>> {
        let colour = Colour::from(self.position.seated_player(player)?);
        Ok(hole_names(self.position.rules().goal(colour)))
    }

    /// Returns a route for a legal move, with as few hops as possible.
    ///
    /// Raises:
    ///     IllegalMoveError: The move is not legal.
    fn route(&self, r#move: &Bound<'_, PyAny>) -> PyResult<Route> {
        let legal = self.position.extract_legal_move(r#move)?;
        let route = self.position.route(legal).map_err(illegal_move)?;
        Ok(Route { route })
    }

    /// Returns the `route` of every legal move.
    fn routes(&self) -> Vec<Route> {
        self.position.routes().map(|route| Route { route }).collect()
    }
}

/// Returns the usual seats for a number of players. Without a number, it seats the colours of the
/// rules' teams, or two players if there are no teams.
fn usual_seats(players: Option<usize>, rules: Rules) -> PyResult<Seats> {
    let colours_in_teams = rules.teams().seats().len();
    let players = players.unwrap_or(colours_in_teams.max(DEFAULT_PLAYERS));
    Ok(Position::start(players, rules).map_err(value_error)?.seats())
}

fn hole_names(holes: HoleSet) -> Vec<String> {
    holes.iter().map(|hole| hole.to_string()).collect()
}
