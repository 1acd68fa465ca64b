use std::{fmt, str::FromStr, time::Duration};

use game_core::text::{self, RulesError};
use game_search::{Level, Limits, MAX_DEPTH, Skill, SystemClock};

use crate::arguments::{any_number, number, threads};
use crate::speech::{parsed, said, say};

/// How a computer player chooses. `Y` is the game's yardsticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting<Y> {
    Level(Level),
    Skill(Skill),
    Search(Effort),
    Yardstick(Y),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effort {
    Milliseconds(u64),
    Nodes(u64),
    Depth(u32),
}

impl<Y> Setting<Y> {
    /// The limits on each of its moves. A yardstick reads only their seed.
    pub(crate) fn limits(&self) -> Limits<'static> {
        match self {
            Self::Level(level) => Limits::level(*level),
            Self::Skill(skill) => Limits::skill(*skill),
            Self::Search(effort) => effort.limits(),
            Self::Yardstick(_) => Limits::nodes(1),
        }
    }
}

impl Effort {
    fn limits(self) -> Limits<'static> {
        match self {
            Self::Milliseconds(time) => Limits::time(Duration::from_millis(time), &SystemClock),
            Self::Nodes(nodes) => Limits::nodes(nodes),
            Self::Depth(depth) => Limits::depth(depth),
        }
    }
}

impl<Y: FromStr<Err = RulesError>> FromStr for Setting<Y> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let level = |name: &str| parsed(name).map(Self::Level);
        let Some((name, value)) = text.split_once('=') else {
            return level(text).or_else(|not_a_level| {
                text.parse().map(Self::Yardstick).map_err(said).map_err(|not_a_yardstick| {
                    say!(
                        "give skill=N, time=MS, nodes=N, depth=N, a level or a yardstick; \
                         {not_a_level}; {not_a_yardstick}",
                        "donnez skill=N, time=MS, nodes=N, depth=N, un niveau ou un étalon ; \
                         {not_a_level} ; {not_a_yardstick}"
                    )
                })
            });
        };
        match text::trim(name).to_ascii_lowercase().as_str() {
            "level" => level(value),
            "skill" => parsed(value).map(Self::Skill),
            "time" => any_number(value).map(Effort::Milliseconds).map(Self::Search),
            "nodes" => any_number(value).map(Effort::Nodes).map(Self::Search),
            "depth" => {
                number::<1, { MAX_DEPTH as u64 }, _>(value).map(Effort::Depth).map(Self::Search)
            }
            _ => Err(say!(
                "what comes before = is level, skill, time, nodes or depth",
                "avant = il faut level, skill, time, nodes ou depth"
            )),
        }
    }
}

impl<Y: fmt::Display> fmt::Display for Setting<Y> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Skill(skill) => write!(f, "skill={skill}"),
            Self::Search(Effort::Milliseconds(time)) => write!(f, "time={time}"),
            Self::Search(Effort::Nodes(nodes)) => write!(f, "nodes={nodes}"),
            Self::Search(Effort::Depth(depth)) => write!(f, "depth={depth}"),
            Self::Yardstick(yardstick) => yardstick.fmt(f),
        }
    }
}

/// How hard to think about each position.
#[derive(clap::Args)]
pub(crate) struct Thinking {
    /// Think for so many milliseconds; 0 is as little as can be
    #[arg(long, group = "effort", value_name = "MS", value_parser = any_number)]
    time: Option<u64>,
    /// Visit so many positions; 0 is as few as can be
    #[arg(long, group = "effort", value_name = "N", value_parser = any_number)]
    nodes: Option<u64>,
    /// 1 to 5, or beginner, easy, medium, hard or expert [default: expert]
    #[arg(long, group = "effort", value_name = "L", value_parser = level_or_skill)]
    level: Option<Skill>,
    /// 1 to 20, where the five levels are 1, 5, 10, 15 and 20
    #[arg(long, group = "effort", value_name = "N", value_parser = parsed::<Skill>)]
    #[arg(allow_negative_numbers = true)]
    skill: Option<Skill>,
    /// Threads for --time and --nodes
    #[arg(long, value_name = "N", value_parser = threads, default_value_t = 1)]
    threads: usize,
    /// Chooses between moves that look alike
    #[arg(long, value_name = "S", value_parser = any_number, default_value_t = 0)]
    seed: u64,
}

/// Reads a level, or `skill=N` as `play --level` does.
fn level_or_skill(text: &str) -> Result<Skill, String> {
    match text.split_once('=') {
        Some((name, value)) if text::trim(name).eq_ignore_ascii_case("skill") => parsed(value),
        _ => parsed::<Level>(text).map(Skill::from),
    }
}

impl Thinking {
    pub(crate) fn limits(&self) -> Limits<'static> {
        self.limits_or(Limits::level(Level::Expert))
    }

    pub(crate) fn limits_or(&self, usual: Limits<'static>) -> Limits<'static> {
        let effort = self.time.map(Effort::Milliseconds).or(self.nodes.map(Effort::Nodes));
        // Programs give 0 for the least effort, where the library's analysis would refuse it.
        let effort = match effort {
            Some(Effort::Milliseconds(0) | Effort::Nodes(0)) => Some(Effort::Nodes(1)),
            other => other,
        };
        let search = effort.map(|effort| effort.limits().with_threads(self.threads));
        let skill = self.level.or(self.skill).map(Limits::skill);
        search.or(skill).unwrap_or(usual).with_seed(self.seed)
    }
}
