//! The controllers of a seat: a person, the caller's program, or the computer at some setting.

use core::fmt;

use game_core::{Localize, keyword_option, text};
use game_search::{Level, MAX_DEPTH, Skill};

/// The controller of a seat (*place*), which chooses its moves. The seat's
/// [name](crate::Session::name) is kept apart.
///
/// `Display` writes what [`Session::read_seat`](crate::Session::read_seat) reads: `human`,
/// `program`, or a computer's setting such as `easy`, `skill=7`, `time=200` or `two-moves`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Seat {
    /// A person, whose choices [`undo`](crate::Session::undo) goes back to.
    Person,
    /// The computer, at this level.
    Computer(Level),
    /// The app's own program, which sends its moves as a person does, through
    /// [`play_as`](crate::Session::play_as). A record does not keep this controller.
    Program,
    /// The computer at full strength, with this effort for each move.
    Search(Effort),
    /// The computer, playing as a yardstick: a simple opponent with a fixed method.
    Yardstick(Yardstick),
    /// The computer, at this skill from 1 to 20.
    Skill(Skill),
}

/// How much a [`Seat::Search`] thinks about each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Effort {
    /// `time=MS`: this many milliseconds. [`advance`](crate::Session::advance) has no clock, so it
    /// searches 1,000 nodes for each millisecond instead.
    Milliseconds(u64),
    /// `nodes=N`: about this many positions.
    Nodes(u64),
    /// `depth=N`: this many moves ahead, from 1 to [`MAX_DEPTH`].
    Depth(u32),
}

/// A simple player with a fixed method (*étalon*), to measure other players against. Each game's
/// engine describes its own. A game that lacks a yardstick seats [`Random`](Self::Random) instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Yardstick {
    /// `random`, in any game.
    Random,
    /// `two-moves`, in Chinese checkers.
    TwoMoves,
    /// `four-ply`, in Chinese checkers.
    FourPly,
    /// `capture`, in Puluc.
    Capture,
}

keyword_option!(
    Yardstick,
    "yardstick",
    "random, two-moves, four-ply or capture",
    Random = "random",
    TwoMoves = "two-moves",
    FourPly = "four-ply",
    Capture = "capture"
);

impl Seat {
    /// Returns whether the session's own computer plays the seat, at any setting.
    pub const fn is_computer(self) -> bool {
        !matches!(self, Self::Person | Self::Program)
    }

    /// Reads a controller from text such as `human` or `skill=7`. Any yardstick is accepted, so the
    /// caller must check that its game has that one.
    pub(crate) fn read(text: &str) -> Option<Self> {
        match text.split_once('=') {
            Some((name, value)) => Self::read_setting(name, value),
            None => Self::read_word(text),
        }
    }

    /// Reads `human`, `program`, a level or a yardstick.
    fn read_word(word: &str) -> Option<Self> {
        let keywords = [("human", Self::Person), ("program", Self::Program)];
        if let Some(seat) = text::read_keyword(word, &keywords) {
            return Some(seat);
        }
        if let Ok(level) = word.parse() {
            return Some(Self::Computer(level));
        }
        word.parse().ok().map(Self::Yardstick)
    }

    /// Reads the two halves of a setting such as `skill=7` or `time=200`.
    fn read_setting(name: &str, value: &str) -> Option<Self> {
        let seat = match text::trim(name).to_ascii_lowercase().as_str() {
            "level" => Self::Computer(value.parse().ok()?),
            "skill" => Self::Skill(value.parse().ok()?),
            "time" => Self::Search(Effort::Milliseconds(text::read_number(value)?)),
            "nodes" => Self::Search(Effort::Nodes(text::read_number(value)?)),
            "depth" => match text::read_number(value)? {
                depth @ 1..=MAX_DEPTH => Self::Search(Effort::Depth(depth)),
                _ => return None,
            },
            _ => return None,
        };
        Some(seat)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Person => f.pad("human"),
            Self::Program => f.pad("program"),
            Self::Computer(level) => level.fmt(f),
            Self::Yardstick(yardstick) => yardstick.fmt(f),
            Self::Skill(skill) => write!(f, "skill={skill}"),
            Self::Search(Effort::Milliseconds(time)) => write!(f, "time={time}"),
            Self::Search(Effort::Nodes(nodes)) => write!(f, "nodes={nodes}"),
            Self::Search(Effort::Depth(depth)) => write!(f, "depth={}", depth.clamp(1, MAX_DEPTH)),
        }
    }
}

impl Localize for Seat {
    fn fmt_french(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person => f.pad("humain"),
            Self::Program => f.pad("programme"),
            Self::Computer(level) => level.fmt_french(f),
            Self::Search(_) | Self::Yardstick(_) | Self::Skill(_) => fmt::Display::fmt(self, f),
        }
    }
}
