//! The five named levels of play.

use core::fmt;

use game_core::{Localize, keyword_option};

/// How well an opponent plays (*niveau*), by name. Each level is one of the twenty
/// [`Skill`](crate::Skill)s. It can be parsed from its name, or from its number, 1 to 5.
///
/// ```
/// use game_search::Level;
///
/// assert_eq!("hard".parse::<Level>()?, Level::Hard);
/// assert_eq!("4".parse::<Level>()?, Level::Hard);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Level 1. A young child can beat it.
    Beginner,
    /// Level 2. It can see an obvious move, but often misses it.
    Easy,
    /// Level 3. It plays a third to a half of its moves carelessly, and looks little ahead.
    Medium,
    /// Level 4. It looks a few moves ahead. Only in Puluc are some of its moves careless.
    Hard,
    /// Level 5. It plays at full strength.
    Expert,
}

impl Level {
    /// Every level, from the weakest.
    pub const ALL: &[Self] = &[Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Expert];
}

keyword_option!(
    Level,
    "level",
    "1 to 5, or beginner, easy, medium, hard or expert",
    Beginner = "beginner" | "1" | "débutant" | "débutante",
    Easy = "easy" | "2" | "facile",
    Medium = "medium" | "3" | "moyen" | "moyenne",
    Hard = "hard" | "4" | "difficile",
    Expert = "expert" | "5"
);

impl Localize for Level {
    fn fmt_french(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Beginner => "débutant",
            Self::Easy => "facile",
            Self::Medium => "moyen",
            Self::Hard => "difficile",
            Self::Expert => "expert",
        })
    }
}

#[cfg(feature = "serde")]
game_core::stored_as_text!(Level);
