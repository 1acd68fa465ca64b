//! Games with their moves, tags and comments.

use std::collections::BTreeMap;

use dames_chinoises as dames;
use game_core::{History, Outcome, Ruling};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyType};

use crate::by_seat::BySeat;
use crate::classes::{
    AnyMove, AnyPosition, BoundGame, Either, Position, either, map_either, move_text,
};
use crate::error::{check_positive, illegal_move, type_error, value_error};
use crate::picture::Picture;

/// A game from its start (partie), with its moves, tags and comments.
///
/// `str(record)` is the text that `Record.parse`, the command line and the Rust crates read.
///
/// Args:
///     start: The first position.
///     move_limit: The number of moves, over all players, after which the game stops unfinished.
#[pyclass(module = "jeux", generic, eq)]
#[derive(PartialEq)]
pub(crate) struct Record(pub(crate) Either<dames::Record, puluc::Record>);

#[pymethods]
impl Record {
    #[new]
    #[pyo3(signature = (start, move_limit = None))]
    fn new(start: &Position, move_limit: Option<u32>) -> PyResult<Self> {
        Ok(Self(map_either!(start.0, start => match move_limit {
            Some(moves) => {
                check_positive("the move limit", moves)?;
                History::new(start).with_move_limit(moves).into()
            }
            None => History::new(start).into(),
        })))
    }

    /// Reads a record of `"dames"` or `"puluc"` from its text, or from the bytes of a file.
    ///
    /// Raises:
    ///     ValueError: The record has a fault, and the message gives its line.
    #[classmethod]
    fn parse(_class: &Bound<'_, PyType>, text: &Bound<'_, PyAny>, game: &str) -> PyResult<Self> {
        match game {
            dames::Position::MODULE => Ok(Self(Either::Dames(read(text)?))),
            puluc::Position::MODULE => Ok(Self(Either::Puluc(read(text)?))),
            _ => Err(value_error(format!("the game is \"dames\" or \"puluc\", not {game:?}"))),
        }
    }

    /// The position before any move.
    #[getter]
    fn start(&self) -> AnyPosition {
        map_either!(&self.0, record => *record.history().start())
    }

    /// The position now.
    #[getter]
    fn position(&self) -> AnyPosition {
        map_either!(&self.0, record => *record.history().position())
    }

    /// The number of moves so far. Passes count, and throws do not.
    #[getter]
    fn move_count(&self) -> u32 {
        either!(&self.0, record => record.history().move_count())
    }

    /// `"in-progress"`, `"finished"` by the rules, `"ruled"` by a resignation or the like, or
    /// `"unfinished"` at the move limit, which is no result.
    #[getter]
    fn outcome(&self) -> &'static str {
        either!(&self.0, record => match record.history().outcome() {
            Outcome::InProgress => "in-progress",
            Outcome::Finished { .. } => "finished",
            Outcome::Ruled { .. } => "ruled",
            _ => "unfinished",
        })
    }

    /// The rank, from 1, of each player who has earned one by finishing or by leaving.
    #[getter]
    fn ranks(&self) -> BySeat<u8> {
        either!(&self.0, record => {
            BySeat::new(record.history().start(), |player| record.history().rank(player))
        })
    }

    /// Each move and throw of the main line, after the position in which it was played.
    fn steps(&self) -> Vec<(AnyPosition, AnyMove)> {
        either!(&self.0, record => steps(record.history()))
    }

    /// Plays a move or a throw. If it is given with its route, the record keeps the route.
    ///
    /// Raises:
    ///     IllegalMoveError: The move is not legal, or the game has stopped.
    fn play(&mut self, r#move: &Bound<'_, PyAny>) -> PyResult<()> {
        either!(&mut self.0, record => play(record.history_mut(), r#move))
    }

    /// Takes back the last move or throw, with any resignation after it, and returns it.
    fn undo(&mut self) -> Option<AnyMove> {
        Some(map_either!(&mut self.0, record => record.history_mut().undo()?))
    }

    /// A player resigns. The others play on, unless one side alone is left.
    ///
    /// Raises:
    ///     ValueError: The player is not playing, or the game is over.
    fn resign(&mut self, player: &str) -> PyResult<()> {
        either!(&mut self.0, record => {
            let player = record.history().start().seated_player(player)?;
            record.history_mut().rule(Ruling::Resign(player)).map_err(value_error)
        })
    }

    /// The tags, by name.
    fn tags(&self) -> BTreeMap<&str, &str> {
        either!(&self.0, record => record.tags().collect())
    }

    /// Sets a tag, such as a player's name.
    ///
    /// Raises:
    ///     ValueError: The name is not 1 to 64 letters, digits and hyphens, or a limit is passed.
    fn set_tag(&mut self, name: &str, text: &str) -> PyResult<()> {
        either!(&mut self.0, record => record.set_tag(name, text)).map_err(value_error)
    }

    /// The comment after so many moves, throws and rulings. The one at 0 is before the game.
    fn comment(&self, ply: usize) -> Option<&str> {
        either!(&self.0, record => record.comment(ply))
    }

    /// Sets the comment on the last move, or removes it if the text is blank.
    fn set_comment(&mut self, text: &str) {
        either!(&mut self.0, record => record.set_comment(text));
    }

    fn __str__(&self, py: Python<'_>) -> PyResult<String> {
        py.detach(|| either!(&self.0, record => record.to_text().map_err(value_error)))
    }

    fn __repr__(&self) -> String {
        format!("<jeux.Record of {}: {} moves, {}>", self.game(), self.move_count(), self.outcome())
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyAny>, (String, &'static str))> {
        Ok((py.get_type::<Self>().getattr("parse")?, (self.__str__(py)?, self.game())))
    }

    fn _repr_svg_(&self) -> PyResult<String> {
        Ok(Picture::new(self.position(), None)?.svg)
    }
}

impl Record {
    fn game(&self) -> &'static str {
        match self.0 {
            Either::Dames(_) => dames::Position::MODULE,
            Either::Puluc(_) => puluc::Position::MODULE,
        }
    }
}

fn read<G: BoundGame>(source: &Bound<'_, PyAny>) -> PyResult<game_core::Record<G>> {
    let py = source.py();
    if let Ok(bytes) = source.cast::<PyBytes>() {
        let bytes = bytes.as_bytes();
        let start = G::initial(G::Rules::default());
        return py.detach(|| game_core::Record::read(bytes, start).map_err(value_error));
    }
    let text = source.cast::<pyo3::types::PyString>();
    let text = text.map_err(|_| type_error("a str or bytes", source))?.to_str()?;
    py.detach(|| text.parse().map_err(value_error))
}

fn steps<G: BoundGame>(history: &History<G>) -> Vec<(AnyPosition, AnyMove)> {
    history.steps().map(|(before, action)| (before.wrap(), G::wrap_move(action))).collect()
}

fn play<G: BoundGame>(history: &mut History<G>, chosen: &Bound<'_, PyAny>) -> PyResult<()> {
    match move_text(chosen)? {
        Some(text) => history.play_text(&text).map(drop).map_err(illegal_move),
        None => history.play(history.position().extract_move(chosen)?).map_err(illegal_move),
    }
}
