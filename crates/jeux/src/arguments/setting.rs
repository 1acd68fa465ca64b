//! The options that say how hard the computer thinks.
//!
//! A [`Setting`] describes a player in `play` and `match`. [`ThinkingOptions`] are the flags of
//! `best`, `analyse` and `review`.

use std::{fmt, str::FromStr, time::Duration};

use game_core::text::{self, RulesError};
use game_search::{Level, Limits, MAX_DEPTH, Skill, SystemClock};

use crate::arguments::numbers::{any_number, number_in, thread_count};
use crate::output::language::{parse_localized, say};

/// How a computer player chooses its moves. `Y` is the type of the game's yardsticks, which are
/// simple players to measure others against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting<Y> {
    Level(Level),
    Skill(Skill),
    Search(Effort),
    Yardstick(Y),
}

/// The limit on a search at full strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effort {
    Milliseconds(u64),
    Nodes(u64),
    Depth(u32),
}

impl<Y> Setting<Y> {
    /// Returns the limits on each of the player's moves. A yardstick reads only their seed.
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
        let Some((name, value)) = text.split_once('=') else {
            return read_level_or_yardstick(text);
        };
        match text::trim(name).to_ascii_lowercase().as_str() {
            "level" => Ok(Self::Level(parse_localized(value)?)),
            "skill" => Ok(Self::Skill(parse_localized(value)?)),
            "time" => Ok(Self::Search(Effort::Milliseconds(any_number(value)?))),
            "nodes" => Ok(Self::Search(Effort::Nodes(any_number(value)?))),
            "depth" => {
                let depth = number_in::<1, { MAX_DEPTH as u64 }, _>(value)?;
                Ok(Self::Search(Effort::Depth(depth)))
            }
            _ => Err(say!(
                "what comes before = is level, skill, time, nodes or depth",
                "avant = il faut level, skill, time, nodes ou depth"
            )),
        }
    }
}

/// Reads a setting that is a single word. The refusal says why it is neither kind.
fn read_level_or_yardstick<Y: FromStr<Err = RulesError>>(word: &str) -> Result<Setting<Y>, String> {
    let not_a_level = match parse_localized(word) {
        Ok(level) => return Ok(Setting::Level(level)),
        Err(refusal) => refusal,
    };
    let not_a_yardstick = match parse_localized(word) {
        Ok(yardstick) => return Ok(Setting::Yardstick(yardstick)),
        Err(refusal) => refusal,
    };
    Err(say!(
        "give skill=N, time=MS, nodes=N, depth=N, a level or a yardstick; \
         {not_a_level}; {not_a_yardstick}",
        "donnez skill=N, time=MS, nodes=N, depth=N, un niveau ou un étalon ; \
         {not_a_level} ; {not_a_yardstick}"
    ))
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
pub(crate) struct ThinkingOptions {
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
    #[arg(long, group = "effort", value_name = "N", value_parser = parse_localized::<Skill>)]
    #[arg(allow_negative_numbers = true)]
    skill: Option<Skill>,
    /// Threads for --time and --nodes
    #[arg(long, value_name = "N", value_parser = thread_count, default_value_t = 1)]
    threads: usize,
    /// Chooses between moves that look alike
    #[arg(long, value_name = "S", value_parser = any_number, default_value_t = 0)]
    seed: u64,
}

/// Reads a level, or `skill=N` as `play --level` does.
fn level_or_skill(text: &str) -> Result<Skill, String> {
    match text.split_once('=') {
        Some((name, value)) if text::trim(name).eq_ignore_ascii_case("skill") => {
            parse_localized(value)
        }
        _ => parse_localized::<Level>(text).map(Skill::from),
    }
}

impl ThinkingOptions {
    /// Returns the limits that the options ask for, which are those of `expert` by default.
    pub(crate) fn limits(&self) -> Limits<'static> {
        self.limits_or(Limits::level(Level::Expert))
    }

    /// Returns the limits that the options ask for, or `default` if they name no effort.
    pub(crate) fn limits_or(&self, default: Limits<'static>) -> Limits<'static> {
        let limits = if let Some(effort) = self.effort() {
            effort.limits().with_threads(self.threads)
        } else if let Some(skill) = self.level.or(self.skill) {
            Limits::skill(skill)
        } else {
            default
        };
        limits.with_seed(self.seed)
    }

    /// Returns the effort of `--time` or `--nodes`. A limit of 0 asks for the least effort, and
    /// becomes one node because the engines refuse to analyse with none.
    fn effort(&self) -> Option<Effort> {
        if self.time == Some(0) || self.nodes == Some(0) {
            return Some(Effort::Nodes(1));
        }
        self.time.map(Effort::Milliseconds).or(self.nodes.map(Effort::Nodes))
    }
}
