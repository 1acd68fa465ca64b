//! Playing strength as a number from 1 to 20.

use core::{fmt, str::FromStr};

use game_core::{Localize, text};

use super::level::Level;

/// How well an opponent plays (*force*), from 1 to 20. Its steps are about even in Elo, and the
/// five [`Level`]s are the skills 1, 5, 10, 15 and 20.
///
/// ```
/// use game_search::{Level, Limits, Skill};
///
/// let skill = Skill::new(7)?;
/// assert!(Skill::from(Level::Easy) < skill && skill < Skill::from(Level::Medium));
/// assert_eq!(Limits::skill("15".parse()?).as_level(), Some(Level::Hard));
/// assert!(Skill::new(21).is_err());
/// # Ok::<(), game_search::SkillError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "u8", into = "u8"))]
#[doc(alias = "strength", alias = "difficulty", alias = "elo")]
pub struct Skill(u8);

/// The error for a number or a text that is not a [`Skill`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("skill must be a whole number from 1 to 20")]
#[non_exhaustive]
pub struct SkillError;

impl Localize for SkillError {
    fn fmt_french(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad("la force (skill) doit être un nombre entier de 1 à 20")
    }
}

impl Skill {
    /// The lowest skill, 1, which is [`Level::Beginner`].
    pub const MIN: Self = Self(1);

    /// The highest skill, 20, which is [`Level::Expert`].
    pub const MAX: Self = Self(20);

    /// Returns the skill with this number.
    ///
    /// # Errors
    ///
    /// Returns [`SkillError`] unless the number is from 1 to 20.
    pub const fn new(number: u8) -> Result<Self, SkillError> {
        if Self::MIN.0 <= number && number <= Self::MAX.0 {
            Ok(Self(number))
        } else {
            Err(SkillError)
        }
    }

    /// Returns every skill, from the lowest.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (Self::MIN.0..=Self::MAX.0).map(Self)
    }

    /// Returns its number, from 1 to 20.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// Returns the level that has this skill, if there is one.
    pub const fn level(self) -> Option<Level> {
        match self.0 {
            1 => Some(Level::Beginner),
            5 => Some(Level::Easy),
            10 => Some(Level::Medium),
            15 => Some(Level::Hard),
            20 => Some(Level::Expert),
            _ => None,
        }
    }

    pub(crate) const fn of_level(level: Level) -> Self {
        match level {
            Level::Beginner => Self(1),
            Level::Easy => Self(5),
            Level::Medium => Self(10),
            Level::Hard => Self(15),
            Level::Expert => Self(20),
        }
    }

    /// Returns the node budget at this skill, for a search that does not set its own. The five
    /// named levels (skills 1, 5, 10, 15 and 20) each get ten times the nodes of the level below.
    /// Each skill gets about 1.6 times the nodes of the one below, except that the first step is
    /// larger: from 10 nodes at skill 1 to 25 at skill 2.
    pub(crate) const fn default_nodes(self) -> u64 {
        const NODES_WITHIN_LEVEL: [u64; 5] = [10, 16, 25, 40, 63];
        match self.0 {
            1 => 10,
            number => NODES_WITHIN_LEVEL[number as usize % 5] * 10_u64.pow(number as u32 / 5),
        }
    }
}

impl From<Level> for Skill {
    fn from(level: Level) -> Self {
        Self::of_level(level)
    }
}

impl From<Skill> for u8 {
    fn from(skill: Skill) -> Self {
        skill.get()
    }
}

impl TryFrom<u8> for Skill {
    type Error = SkillError;

    fn try_from(number: u8) -> Result<Self, SkillError> {
        Self::new(number)
    }
}

/// Writes its number.
impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Skill {
    type Err = SkillError;

    /// Reads its number. Blanks around it are ignored.
    fn from_str(number: &str) -> Result<Self, SkillError> {
        Self::new(text::trim(number).parse().map_err(|_| SkillError)?)
    }
}
