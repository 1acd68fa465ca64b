//! The methods of `jeux.puluc.Position`, which only positions of Puluc have.

use std::collections::BTreeMap;

use game_core::{Game, Turn};
use puluc::{Colour, Dice, Position};
use pyo3::prelude::*;
use pyo3::types::PyType;

use super::classes::{AnyMove, AnyPosition, PulucPosition};
use super::python_game::PythonGame;
use crate::support::error::value_error;

#[pymethods]
impl PulucPosition {
    #[new]
    #[pyo3(signature = (rules = "", *, first = "R"))]
    fn new(rules: &str, first: &str) -> PyResult<PyClassInitializer<Self>> {
        let rules = rules.parse().map_err(value_error)?;
        let first = first.parse().map_err(value_error)?;
        Ok(Self::initializer(Position::start_with(first, rules)))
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

    /// The score of the dice that the mover must move by, or `None` before the throw.
    #[getter]
    fn score(&self) -> Option<u8> {
        self.position.score()
    }

    /// Whether the mover has a second throw to come in this turn, under the rule `throws=2`.
    #[getter]
    fn throws_again(&self) -> bool {
        self.position.throws_again()
    }

    /// Returns each possible throw with its probability. The list is empty unless `is_chance`.
    fn throws(&self) -> Vec<(AnyMove, f64)> {
        if self.position.turn() != Turn::Chance {
            return Vec::new();
        }
        let mut throws = Vec::new();
        for throw in self.position.actions() {
            let weight = self.position.weight(throw);
            let probability = f64::from(weight) / f64::from(Dice::TOTAL_WEIGHT);
            throws.push((Position::move_to_any(throw), probability));
        }
        throws
    }

    /// Returns the number of pieces that wait on a player's spiral.
    fn waiting(&self, player: &str) -> PyResult<u8> {
        let colour: Colour = player.parse().map_err(value_error)?;
        Ok(self.position.waiting(colour))
    }

    /// Returns a dict from each occupied square of the track to what stands on it.
    ///
    /// Each value is a tuple of the player on top, the number of that player's pieces, and the
    /// number of prisoners.
    fn piles(&self) -> BTreeMap<u8, (&'static str, u8, u8)> {
        let mut piles = BTreeMap::new();
        for (square, pile) in self.position.piles() {
            let owner = self.position.name_of(pile.owner().into());
            piles.insert(square, (owner, pile.count(pile.owner()), pile.prisoners()));
        }
        piles
    }
}
