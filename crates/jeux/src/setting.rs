use std::{fmt, str::FromStr, time::Duration};

use game_core::text;
use game_search::{Level, Limits, MAX_DEPTH, SystemClock};

use crate::arguments::{any_number, number};

/// How a computer player chooses. `Y` is the game's yardsticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting<Y> {
    Level(Level),
    Search(Effort),
    Yardstick(Y),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effort {
    Milliseconds(u64),
    Nodes(u64),
    Depth(u32),
}

impl Effort {
    pub(crate) fn limits(self, seed: u64, threads: usize) -> Limits<'static> {
        let limits = match self {
            Self::Milliseconds(time) => Limits::time(Duration::from_millis(time), &SystemClock),
            Self::Nodes(nodes) => Limits::nodes(nodes),
            Self::Depth(depth) => Limits::depth(depth),
        };
        limits.with_seed(seed).with_threads(threads)
    }
}

impl<Y: FromStr<Err: fmt::Display>> FromStr for Setting<Y> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let level = |name: &str| name.parse().map(Self::Level).map_err(|error| error.to_string());
        let Some((name, value)) = text.split_once('=') else {
            return level(text).or_else(|not_a_level| {
                text.parse().map(Self::Yardstick).map_err(|not_a_yardstick| {
                    format!("give time=MS, nodes=N, depth=N, a level or a yardstick; {not_a_level}; {not_a_yardstick}")
                })
            });
        };
        match text::trim(name).to_ascii_lowercase().as_str() {
            "level" => level(value),
            "time" => any_number(value).map(Effort::Milliseconds).map(Self::Search),
            "nodes" => any_number(value).map(Effort::Nodes).map(Self::Search),
            "depth" => {
                number::<1, { MAX_DEPTH as u64 }, _>(value).map(Effort::Depth).map(Self::Search)
            }
            _ => Err("what comes before = is level, time, nodes or depth".into()),
        }
    }
}

impl<Y: fmt::Display> fmt::Display for Setting<Y> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Search(Effort::Milliseconds(time)) => write!(f, "time={time}"),
            Self::Search(Effort::Nodes(nodes)) => write!(f, "nodes={nodes}"),
            Self::Search(Effort::Depth(depth)) => write!(f, "depth={depth}"),
            Self::Yardstick(yardstick) => yardstick.fmt(f),
        }
    }
}
