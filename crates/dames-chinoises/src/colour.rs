//! The six colours of pegs.

use core::fmt;

use game_core::Player;
use hexboard::{Corner, Symmetry};

/// A colour (*couleur*) of pegs, named after its start corner, clockwise from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias = "Color", alias = "Side")]
pub enum Colour {
    /// Starts at the top.
    A,
    /// Starts at the upper right.
    B,
    /// Starts at the lower right.
    C,
    /// Starts at the bottom.
    D,
    /// Starts at the lower left.
    E,
    /// Starts at the upper left.
    F,
}

impl Colour {
    /// Every colour, in the order of play.
    pub const ALL: [Self; 6] = [Self::A, Self::B, Self::C, Self::D, Self::E, Self::F];

    /// Returns the index of this colour in [`ALL`](Self::ALL), which is also its [`Player`] index.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Returns the corner (*maison*) of the large star on this colour's side.
    ///
    /// Its holes are those of the large star, and may lie outside a smaller board. For the holes
    /// where the colour starts and ends on any board, use [`Rules::start`](crate::Rules::start) and
    /// [`Rules::goal`](crate::Rules::goal).
    #[inline]
    pub const fn corner(self) -> Corner {
        Corner::ALL[self.index()]
    }

    /// Returns the colour that faces this one. Each of the two starts in the other's goal.
    ///
    /// ```
    /// use dames_chinoises::Colour;
    ///
    /// assert_eq!(Colour::A.opposite(), Colour::D);
    /// ```
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self.index() + 3) % 6]
    }

    /// Returns the colour whose corner is the image of this colour's corner under a symmetry.
    pub const fn transformed(self, symmetry: Symmetry) -> Self {
        Self::ALL[self.corner().transformed(symmetry).index()]
    }

    /// Returns the rotation that brings this colour's corner to the top, where `A` starts.
    pub const fn viewpoint(self) -> Symmetry {
        Symmetry::rotation(-(self as i32))
    }

    /// Returns the rotation that brings this colour's corner to the bottom, where its player sits.
    pub const fn facing(self) -> Symmetry {
        self.opposite().viewpoint()
    }

    /// Returns the colour that a letter names, in either case.
    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|colour| colour.letter() == letter.to_ascii_uppercase())
    }

    pub(crate) const fn letter(self) -> char {
        (b'A' + self as u8) as char
    }
}

impl From<Colour> for Player {
    #[inline]
    fn from(colour: Colour) -> Self {
        Self::ALL[colour.index()]
    }
}

impl From<Player> for Colour {
    #[inline]
    fn from(player: Player) -> Self {
        Self::ALL[player.index()]
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}
