//! Reads the setting of an engine, such as `easy` or `nodes=1000`, as the command line writes it.

use std::str::FromStr;
use std::time::Duration;

use game_core::text::RulesError;
use game_search::{Analyst, Chooser, Level, Limits, MAX_DEPTH, Skill, SystemClock};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::game::python_game::PythonGame;
use crate::support::error::{type_error, value_error};

/// Names the engine and the yardsticks of a game, for generic code. A yardstick is a simple
/// opponent whose method never changes.
pub(crate) trait GameWithEngine: PythonGame {
    type Engine: Analyst<Self> + Default + Send;
    type Yardstick: Chooser<Self> + FromStr<Err = RulesError> + Copy + Send + Sync;
}

impl GameWithEngine for dames_chinoises::Position {
    type Engine = dames_engine::Engine;
    type Yardstick = dames_engine::Yardstick;
}

impl GameWithEngine for puluc::Position {
    type Engine = puluc_engine::Engine;
    type Yardstick = puluc_engine::Yardstick;
}

/// How the computer chooses its moves: by a search within limits, or as a yardstick.
#[derive(Clone)]
pub(crate) struct Setting {
    /// The text that the setting was read from.
    pub(crate) text: String,
    /// The limits of each search. A yardstick does not search, and uses only their seed.
    pub(crate) limits: Limits<'static>,
    /// Whether the text names a yardstick of either game. The game is not known yet.
    is_yardstick: bool,
}

impl Setting {
    /// Reads a setting from a Python `str`, or from an `int` that is the number of a level.
    pub(crate) fn read(object: &Bound<'_, PyAny>, threads: usize) -> PyResult<Self> {
        let text: String = if object.is_instance_of::<PyString>() {
            object.extract()?
        } else if let Ok(number) = object.extract::<i64>() {
            number.to_string()
        } else {
            return Err(type_error("a setting such as \"easy\" or \"nodes=1000\"", object));
        };
        let is_yardstick = text.parse::<dames_engine::Yardstick>().is_ok()
            || text.parse::<puluc_engine::Yardstick>().is_ok();
        let limits = if is_yardstick {
            Limits::nodes(1)
        } else {
            read_limits(&text).ok_or_else(|| not_a_setting(&text))?
        };
        Ok(Self { text, limits: limits.with_threads(threads), is_yardstick })
    }

    /// Returns the limits for an analysis. Raises `ValueError` if the setting is a yardstick.
    pub(crate) fn analysis_limits(&self) -> PyResult<Limits<'static>> {
        if self.is_yardstick {
            return Err(value_error("a yardstick cannot analyse"));
        }
        Ok(self.limits)
    }

    /// Returns the yardstick that the setting names, or `None` if it asks for a search. Raises
    /// `ValueError` if it names a yardstick of the other game.
    pub(crate) fn yardstick<G: GameWithEngine>(&self) -> PyResult<Option<G::Yardstick>> {
        if !self.is_yardstick {
            return Ok(None);
        }
        match self.text.parse() {
            Ok(yardstick) => Ok(Some(yardstick)),
            Err(cause) => Err(value_error(format!("{}: {cause}", self.text))),
        }
    }
}

/// Returns the limits that a text such as `nodes=1000` gives. A text without `=` is a level.
fn read_limits(text: &str) -> Option<Limits<'static>> {
    let (name, value) = text.split_once('=').unwrap_or(("level", text));
    match name.trim().to_ascii_lowercase().as_str() {
        "level" => Some(Limits::level(value.parse::<Level>().ok()?)),
        "skill" => Some(Limits::skill(value.parse::<Skill>().ok()?)),
        "nodes" => Some(Limits::nodes(value.trim().parse().ok()?)),
        "time" => {
            let milliseconds = value.trim().parse().ok()?;
            Some(Limits::time(Duration::from_millis(milliseconds), &SystemClock))
        }
        "depth" => match value.trim().parse() {
            Ok(depth @ 1..=MAX_DEPTH) => Some(Limits::depth(depth)),
            _ => None,
        },
        _ => None,
    }
}

fn not_a_setting(text: &str) -> PyErr {
    value_error(format!(
        "{text:?} is not a setting: give a level (1 to 5, or beginner, easy, medium, hard or \
         expert), skill=N (1 to 20), nodes=N, time=MS, depth=N (1 to {MAX_DEPTH}), or a \
         yardstick (random; two-moves or four-ply in dames; capture in Puluc)"
    ))
}
