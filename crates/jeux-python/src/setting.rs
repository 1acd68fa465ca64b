//! How one of our own players chooses, in the words of the command line.

use std::str::FromStr;
use std::time::Duration;

use game_core::text::RulesError;
use game_search::{Analyst, Chooser, Level, Limits, MAX_DEPTH, Skill, SystemClock};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::classes::BoundGame;
use crate::error::{type_error, value_error};

/// A game with its own players.
pub(crate) trait WithEngine: BoundGame {
    type Engine: Analyst<Self> + Default + Send;
    type Yardstick: Chooser<Self> + FromStr<Err = RulesError> + Copy + Send + Sync;
}

impl WithEngine for dames_chinoises::Position {
    type Engine = dames_engine::Engine;
    type Yardstick = dames_engine::Yardstick;
}

impl WithEngine for puluc::Position {
    type Engine = puluc_engine::Engine;
    type Yardstick = puluc_engine::Yardstick;
}

/// A setting, with the text that it was read from.
#[derive(Clone)]
pub(crate) struct Setting {
    pub(crate) text: String,
    /// A yardstick takes only its seed from them.
    pub(crate) limits: Limits<'static>,
    is_yardstick: bool,
}

impl Setting {
    /// Reads a `str`, or the number of a level.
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
        let limits = if is_yardstick { Limits::nodes(1) } else { read_limits(&text)? };
        Ok(Self { text, limits: limits.with_threads(threads), is_yardstick })
    }

    pub(crate) fn analysis_limits(&self) -> PyResult<Limits<'static>> {
        if self.is_yardstick {
            Err(value_error("a yardstick cannot analyse"))
        } else {
            Ok(self.limits)
        }
    }

    /// The yardstick that it names, if it names one. That of another game is an error.
    pub(crate) fn yardstick<G: WithEngine>(&self) -> PyResult<Option<G::Yardstick>> {
        if !self.is_yardstick {
            return Ok(None);
        }
        self.text.parse().map(Some).map_err(|cause| value_error(format!("{}: {cause}", self.text)))
    }
}

fn read_limits(text: &str) -> PyResult<Limits<'static>> {
    let (name, value) = text.split_once('=').unwrap_or(("level", text));
    let number = value.trim().parse::<u64>().ok();
    let limits = match name.trim().to_ascii_lowercase().as_str() {
        "level" => value.parse::<Level>().ok().map(Limits::level),
        "skill" => value.parse::<Skill>().ok().map(Limits::skill),
        "nodes" => number.map(Limits::nodes),
        "time" => number.map(|time| Limits::time(Duration::from_millis(time), &SystemClock)),
        "depth" => match value.trim().parse() {
            Ok(depth @ 1..=MAX_DEPTH) => Some(Limits::depth(depth)),
            _ => None,
        },
        _ => None,
    };
    limits.ok_or_else(|| {
        value_error(format!(
            "{text:?} is not a setting: give a level (1 to 5, or beginner, easy, medium, hard or \
             expert), skill=N (1 to 20), nodes=N, time=MS, depth=N (1 to {MAX_DEPTH}), or a \
             yardstick (random; two-moves or four-ply in dames; capture in Puluc)"
        ))
    })
}
