//! The class `Record`, which holds a game with its moves, tags and comments.

use std::collections::BTreeMap;

use dames_chinoises as dames;
use game_core::{History, Outcome, Ruling};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString, PyType};

use super::by_player::ByPlayer;
use super::classes::{AnyMove, AnyPosition, Position};
use super::picture::Picture;
use super::python_game::{PythonGame, text_of_move};
use crate::support::either::{Either, either, map_either};
use crate::support::error::{check_positive, illegal_move, type_error, value_error};

pub(crate) type AnyRecord = Either<dames::Record, puluc::Record>;

/// A whole game (partie): its start, its moves, and its tags and comments.
///
/// `str(record)` gives the text that `Record.parse`, the command line and the Rust crates read.
///
/// Args:
///     start: The first position.
///     move_limit: The game stops unfinished after this many moves by all players together.
#[pyclass(module = "jeux", generic, eq)]
#[derive(PartialEq)]
pub(crate) struct Record {
    pub(crate) any: AnyRecord,
}

#[pymethods]
impl Record {
    #[new]
    #[pyo3(signature = (start, move_limit = None))]
    fn new(start: &Position, move_limit: Option<u32>) -> PyResult<Self> {
        Ok(Self { any: map_either!(start.any, start => new_record(start, move_limit)?) })
    }

    /// Returns the record that a text holds. The text may be a `str`, or the `bytes` of a file.
    ///
    /// Args:
    ///     text: The record.
    ///     game: `"dames"` or `"puluc"`.
    ///
    /// Raises:
    ///     ValueError: The record has a fault. The message gives its line.
    #[classmethod]
    fn parse(_class: &Bound<'_, PyType>, text: &Bound<'_, PyAny>, game: &str) -> PyResult<Self> {
        match game {
            dames::Position::MODULE => Ok(Self { any: Either::Dames(read_record(text)?) }),
            puluc::Position::MODULE => Ok(Self { any: Either::Puluc(read_record(text)?) }),
            _ => Err(value_error(format!("the game is \"dames\" or \"puluc\", not {game:?}"))),
        }
    }

    /// The position before any move.
    #[getter]
    fn start(&self) -> AnyPosition {
        map_either!(&self.any, record => *record.history().start())
    }

    /// The position after the moves so far.
    #[getter]
    fn position(&self) -> AnyPosition {
        map_either!(&self.any, record => *record.history().position())
    }

    /// The number of moves so far. Passes count, and throws do not.
    #[getter]
    fn move_count(&self) -> u32 {
        either!(&self.any, record => record.history().move_count())
    }

    /// How the game stands, which is one of four texts.
    ///
    /// - `"in-progress"`: the game goes on.
    /// - `"finished"`: the rules have ended it.
    /// - `"ruled"`: a ruling such as a resignation has ended it.
    /// - `"unfinished"`: it stopped at its move limit, and has no result.
    #[getter]
    fn outcome(&self) -> &'static str {
        either!(&self.any, record => outcome_name(record.history()))
    }

    /// The rank of each player who has finished or left, from 1 for the winner.
    #[getter]
    fn ranks(&self) -> ByPlayer<u8> {
        either!(&self.any, record => ranks(record.history()))
    }

    /// Returns a pair for each move and throw: the position before it, and the move or throw.
    ///
    /// Variations are left out.
    fn steps(&self) -> Vec<(AnyPosition, AnyMove)> {
        either!(&self.any, record => steps(record.history()))
    }

    /// Plays a move or a throw. If a move is given with its route, the record keeps the route.
    ///
    /// Raises:
    ///     IllegalMoveError: The move is not legal, or the game has stopped.
    fn play(&mut self, r#move: &Bound<'_, PyAny>) -> PyResult<()> {
        either!(&mut self.any, record => play(record.history_mut(), r#move))
    }

    /// Takes back the last move or throw, with any resignation after it.
    ///
    /// Returns that move or throw, or `None` if there was none.
    fn undo(&mut self) -> Option<AnyMove> {
        Some(map_either!(&mut self.any, record => record.history_mut().undo()?))
    }

    /// Makes a player resign. The others play on, unless only one side is left.
    ///
    /// Raises:
    ///     ValueError: The player is not playing, or the game is over.
    fn resign(&mut self, player: &str) -> PyResult<()> {
        either!(&mut self.any, record => resign(record.history_mut(), player))
    }

    /// Returns a dict from the name of each tag to its text.
    fn tags(&self) -> BTreeMap<&str, &str> {
        either!(&self.any, record => record.tags().collect())
    }

    /// Sets a tag, which is a named text such as the date or a player's name.
    ///
    /// Raises:
    ///     ValueError: The name is not 1 to 64 letters, digits and hyphens, the text is too long,
    ///         or the record has too many tags.
    fn set_tag(&mut self, name: &str, text: &str) -> PyResult<()> {
        either!(&mut self.any, record => record.set_tag(name, text)).map_err(value_error)
    }

    /// Returns the comment that follows the first `ply` moves, throws and rulings, if there is one.
    ///
    /// The comment at 0 comes before the game.
    fn comment(&self, ply: usize) -> Option<&str> {
        either!(&self.any, record => record.comment(ply))
    }

    /// Sets the comment on the last move. A blank text removes the comment.
    fn set_comment(&mut self, text: &str) {
        either!(&mut self.any, record => record.set_comment(text));
    }

    fn __str__(&self, py: Python<'_>) -> PyResult<String> {
        py.detach(|| either!(&self.any, record => record.to_text().map_err(value_error)))
    }

    fn __repr__(&self) -> String {
        let game = self.game_name();
        format!("<jeux.Record of {game}: {} moves, {}>", self.move_count(), self.outcome())
    }

    /// Tells pickle to rebuild the record by calling `parse` with its text and its game.
    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyAny>, (String, &'static str))> {
        let parse = py.get_type::<Self>().getattr("parse")?;
        Ok((parse, (self.__str__(py)?, self.game_name())))
    }

    /// Returns the latest position as an SVG document. A notebook calls this to show the record.
    fn _repr_svg_(&self) -> PyResult<String> {
        Ok(Picture::new(self.position(), None)?.svg)
    }
}

impl Record {
    fn game_name(&self) -> &'static str {
        match self.any {
            Either::Dames(_) => dames::Position::MODULE,
            Either::Puluc(_) => puluc::Position::MODULE,
        }
    }
}

// The functions below do the work of the methods above, once for both games.

fn new_record<G: PythonGame>(start: G, move_limit: Option<u32>) -> PyResult<game_core::Record<G>> {
    let mut history = History::new(start);
    if let Some(moves) = move_limit {
        check_positive("the move limit", moves)?;
        history = history.with_move_limit(moves);
    }
    Ok(history.into())
}

/// Reads a record from a Python `str` or `bytes`, without the interpreter's lock.
fn read_record<G: PythonGame>(source: &Bound<'_, PyAny>) -> PyResult<game_core::Record<G>> {
    let py = source.py();
    if let Ok(bytes) = source.cast::<PyBytes>() {
        let bytes = bytes.as_bytes();
        let default_start = G::initial(G::Rules::default());
        py.detach(|| game_core::Record::read(bytes, default_start).map_err(value_error))
    } else if let Ok(text) = source.cast::<PyString>() {
        let text = text.to_str()?;
        py.detach(|| text.parse().map_err(value_error))
    } else {
        Err(type_error("a str or bytes", source))
    }
}

fn outcome_name<G: PythonGame>(history: &History<G>) -> &'static str {
    match history.outcome() {
        Outcome::InProgress => "in-progress",
        Outcome::Finished { .. } => "finished",
        Outcome::Ruled { .. } => "ruled",
        _ => "unfinished",
    }
}

fn ranks<G: PythonGame>(history: &History<G>) -> ByPlayer<u8> {
    ByPlayer::new(history.start(), |player| history.rank(player))
}

fn steps<G: PythonGame>(history: &History<G>) -> Vec<(AnyPosition, AnyMove)> {
    history.steps().map(|(before, action)| (before.to_any(), G::move_to_any(action))).collect()
}

fn play<G: PythonGame>(history: &mut History<G>, object: &Bound<'_, PyAny>) -> PyResult<()> {
    // A history keeps the hops of a route only if it is given the move as text.
    if let Some(text) = text_of_move(object)? {
        history.play_text(&text).map_err(illegal_move)?;
        return Ok(());
    }
    let action = history.position().extract_legal_move(object)?;
    history.play(action).map_err(illegal_move)
}

fn resign<G: PythonGame>(history: &mut History<G>, name: &str) -> PyResult<()> {
    let player = history.start().seated_player(name)?;
    history.rule(Ruling::Resign(player)).map_err(value_error)
}
