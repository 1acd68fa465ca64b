//! The rules that take one of a few named values: the jumps, the ending and the number of pegs.
//!
//! Each `keyword_option!` implements `Display` and `FromStr` for a type. The first word of a
//! variant is the one that is printed, and all its words are parsed.

use game_core::keyword_option;

/// The jump rule, which says how far away the peg that is jumped over may be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Jumps {
    /// The peg that is jumped over is a neighbour.
    #[default]
    Classic,
    /// *La symétrie*: up to three empty holes may lie before the peg that is jumped over. As many
    /// must lie behind it, before the landing hole.
    Symmetry,
    /// Jumps are as under [`Symmetry`](Self::Symmetry), with any number of empty holes (the *gap*)
    /// before the peg.
    Unlimited,
}

impl Jumps {
    /// Returns the most empty holes that may lie between the jumping peg and the peg that it jumps
    /// over.
    pub const fn longest_gap(self) -> usize {
        match self {
            Self::Classic => 0,
            Self::Symmetry => 3,
            // A jump with a gap of 5 spans 13 holes, which is the longest line of the star.
            Self::Unlimited => 5,
        }
    }
}

keyword_option!(
    Jumps,
    "jumps",
    "classic, symmetry or unlimited",
    Classic = "classic" | "classique" | "classiques",
    Symmetry = "symmetry" | "symétrie" | "symmetric" | "symétrique",
    Unlimited = "unlimited" | "illimité" | "illimités"
);

/// The rule that says when the game stops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// Play goes on until every colour is home, which ranks everybody.
    #[default]
    AllHome,
    /// The first colour home wins, and the others share second place.
    FirstHome,
    /// The game ends as under [`FirstHome`](Self::FirstHome), but a colour also wins when every
    /// hole of its goal is taken and at least one of those pegs is its own.
    GoalFilled,
}

keyword_option!(
    Ending,
    "ending",
    "all-home, first-home or goal-filled",
    AllHome = "all-home" | "tous-arrivés",
    FirstHome = "first-home" | "premier-arrivé",
    GoalFilled = "goal-filled" | "but-rempli"
);

/// How many pegs (*pions*) a colour starts with. They fill a triangle at the tip of its corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pegs {
    /// Ten pegs in four rows, which fill a corner of the large star.
    #[default]
    Ten,
    /// Fifteen pegs in five rows.
    Fifteen,
    /// Three pegs in two rows.
    Three,
    /// Six pegs in three rows.
    Six,
}

impl Pegs {
    /// Every number of pegs, from the lowest.
    pub const ALL: &[Self] = &[Self::Three, Self::Six, Self::Ten, Self::Fifteen];

    /// Returns the number of pegs, which is also the number of holes in a goal.
    pub const fn count(self) -> usize {
        self.rows() * (self.rows() + 1) / 2
    }

    /// Returns the number of rows in the triangle.
    pub(crate) const fn rows(self) -> usize {
        match self {
            Self::Three => 2,
            Self::Six => 3,
            Self::Ten => 4,
            Self::Fifteen => 5,
        }
    }
}

keyword_option!(Pegs, "pegs", "3, 6, 10 or 15", Ten = "10", Fifteen = "15", Three = "3", Six = "6");
