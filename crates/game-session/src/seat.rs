//! Who controls a seat.

use core::fmt;

use game_core::{Localize, keyword_option, text};
use game_search::{Level, MAX_DEPTH, Skill};

/// Who controls a seat (*place*). The seat's [name](crate::Session::name) is kept apart.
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
    /// A program of the caller's, which acts as a person does, through
    /// [`play_as`](crate::Session::play_as). A record does not keep this.
    Program,
    /// The computer at full strength, with this effort for each move.
    Search(Effort),
    /// The computer, playing as a yardstick.
    Yardstick(Yardstick),
    /// The computer, at this point of the dial from 1 to 20.
    Skill(Skill),
}

/// How much a [`Seat::Search`] thinks about each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Effort {
    /// `time=MS`. [`advance`](crate::Session::advance) has no clock, and counts 1,000 nodes for
    /// each millisecond.
    Milliseconds(u64),
    /// `nodes=N`: about this many positions.
    Nodes(u64),
    /// `depth=N`: this many moves ahead, from 1 to [`MAX_DEPTH`].
    Depth(u32),
}

/// A simple player of fixed method (*étalon*), as each game's engine describes it. A game that
/// lacks one seats [`Random`](Self::Random) in its place.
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
    /// Whether the session's own computer plays it, at any setting.
    pub const fn is_computer(self) -> bool {
        !matches!(self, Self::Person | Self::Program)
    }

    /// Reads a seat of any game.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let Some((name, value)) = text.split_once('=') else {
            let people = [("human", Self::Person), ("program", Self::Program)];
            return text::read_keyword(text, &people)
                .or_else(|| text.parse().ok().map(Self::Computer))
                .or_else(|| text.parse().ok().map(Self::Yardstick));
        };
        let effort = match text::trim(name).to_ascii_lowercase().as_str() {
            "level" => return value.parse().ok().map(Self::Computer),
            "skill" => return value.parse().ok().map(Self::Skill),
            "time" => Effort::Milliseconds(text::read_number(value)?),
            "nodes" => Effort::Nodes(text::read_number(value)?),
            "depth" => match text::read_number(value)? {
                depth @ 1..=MAX_DEPTH => Effort::Depth(depth),
                _ => return None,
            },
            _ => return None,
        };
        Some(Self::Search(effort))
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
