//! Positions of Puluc.

use std::collections::BTreeMap;

use game_core::{Game, Turn};
use puluc::{Colour, Dice, Pile, Position};
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::classes::{AnyMove, AnyPosition, BoundGame, Either, PulucPosition};
use crate::error::value_error;

#[pymethods]
impl PulucPosition {
    #[new]
    #[pyo3(signature = (rules = "", *, first = "R"))]
    fn new(rules: &str, first: &str) -> PyResult<PyClassInitializer<Self>> {
        let rules = rules.parse().map_err(value_error)?;
        let first = first.parse().map_err(value_error)?;
        Ok(Self::initializer(Position::start_with(first, rules)))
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

    /// The score that the mover has to use, or `None` before the throw.
    #[getter]
    fn score(&self) -> Option<u8> {
        self.0.score()
    }

    /// Whether the mover has another throw after this one, as it can with two throws a turn.
    #[getter]
    fn throws_again(&self) -> bool {
        self.0.throws_again()
    }

    /// Each possible throw with its probability. There are none unless `is_chance`.
    fn throws(&self) -> Vec<(AnyMove, f64)> {
        if self.0.turn() != Turn::Chance {
            return Vec::new();
        }
        let probability = |throw| f64::from(self.0.weight(throw)) / f64::from(Dice::TOTAL_WEIGHT);
        self.0.actions().map(|throw| (Either::Puluc(throw), probability(throw))).collect()
    }

    /// The number of pieces on a player's spiral.
    fn waiting(&self, player: &str) -> PyResult<u8> {
        let colour: Colour = player.parse().map_err(value_error)?;
        Ok(self.0.waiting(colour))
    }

    /// What stands on each square of the track: its owner, the owner's pieces, and the prisoners.
    fn piles(&self) -> BTreeMap<u8, (&'static str, u8, u8)> {
        let describe = |pile: Pile| {
            (self.0.name_of(pile.owner().into()), pile.count(pile.owner()), pile.prisoners())
        };
        self.0.piles().map(|(square, pile)| (square, describe(pile))).collect()
    }
}
