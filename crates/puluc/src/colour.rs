//! The two sides, Red and Blue.

use core::{fmt, ops::Not};

use game_core::Player;

/// One of the two sides (*couleur*). It is written `R` or `B`, and in full with `{:#}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias = "Color", alias = "Side")]
pub enum Colour {
    /// Starts on square 0 and runs up.
    Red,
    /// Starts on the last square and runs down.
    Blue,
}

impl Colour {
    /// Both colours.
    pub const ALL: [Self; 2] = [Self::Red, Self::Blue];

    /// Returns the index of this colour in [`ALL`](Self::ALL), which is also its [`Player`] index.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Returns the other colour, as `!colour` does.
    ///
    /// ```
    /// use puluc::Colour;
    ///
    /// assert_eq!(Colour::Red.opposite(), Colour::Blue);
    /// assert_eq!(!Colour::Blue, Colour::Red);
    /// ```
    #[inline]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Red => Self::Blue,
            Self::Blue => Self::Red,
        }
    }

    /// Picks at random the colour that starts (*tirage au sort*), and returns it.
    #[cfg(feature = "rand")]
    pub fn draw(rng: &mut (impl rand::Rng + ?Sized)) -> Self {
        Self::ALL[game_core::random::below(2, rng) as usize]
    }

    pub(crate) const fn letter(self) -> char {
        ['R', 'B'][self.index()]
    }
}

impl Not for Colour {
    type Output = Self;

    /// Returns the other colour.
    #[inline]
    fn not(self) -> Self {
        self.opposite()
    }
}

impl From<Colour> for Player {
    #[inline]
    fn from(colour: Colour) -> Self {
        Self::ALL[colour.index()]
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() { f.pad(["Red", "Blue"][self.index()]) } else { self.letter().fmt(f) }
    }
}
