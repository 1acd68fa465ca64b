use core::fmt;

use game_core::{Localize, keyword_option};

/// How well an opponent plays (*niveau*), as one of five named points on the dial of
/// [`Skill`](crate::Skill). It is read from its name or its number, 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// 1: a young child can beat it.
    Beginner,
    /// 2: it sees the obvious, and often misses it.
    Easy,
    /// 3: it errs now and then, and looks little ahead.
    Medium,
    /// 4: it seldom errs, and looks a few moves ahead.
    Hard,
    /// 5: full strength.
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
        f.pad(["débutant", "facile", "moyen", "difficile", "expert"][*self as usize])
    }
}

#[cfg(feature = "serde")]
game_core::stored_as_text!(Level);
