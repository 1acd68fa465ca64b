use core::fmt::{self, Write};
use core::str::FromStr;

use game_core::text::{self, Excerpt};

use crate::{Colour, ParseError, SetupError};

/// What stands on a track square: a lone piece, or a pile (*pile*) with prisoners.
///
/// The order inside a pile never affects play, so it is an owner and a count of each colour.
///
/// ```
/// use puluc::{Colour, Pile};
///
/// let pile: Pile = "Brrb".parse()?;
/// assert_eq!((pile.owner(), pile.count(Colour::Blue), pile.prisoners()), (Colour::Blue, 2, 2));
/// # Ok::<(), puluc::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pile {
    pub(crate) owner: Colour,
    /// By colour, the top piece included.
    pub(crate) counts: [u8; 2],
}

impl Pile {
    /// One piece by itself.
    pub const fn lone(owner: Colour) -> Self {
        Self { owner, counts: [1 - owner as u8, owner as u8] }
    }

    /// A pile with `own` pieces of its owner's, the top one included, and `prisoners` others.
    ///
    /// # Errors
    ///
    /// Returns [`SetupError::ImpossiblePile`] if `own` is 0, or is above 1 with no prisoner. No
    /// move brings such a pile about.
    pub const fn new(owner: Colour, own: u8, prisoners: u8) -> Result<Self, SetupError> {
        if own == 0 || (own > 1 && prisoners == 0) {
            return Err(SetupError::ImpossiblePile);
        }
        let mut counts = [prisoners; 2];
        counts[owner.index()] = own;
        Ok(Self { owner, counts })
    }

    /// The colour on top, which moves it.
    #[inline]
    pub const fn owner(self) -> Colour {
        self.owner
    }

    /// The number of pieces of a colour, the top one included.
    #[inline]
    pub const fn count(self, colour: Colour) -> u8 {
        self.counts[colour.index()]
    }

    /// The number of pieces that are not the owner's (*prisonniers*).
    #[inline]
    pub const fn prisoners(self) -> u8 {
        self.count(self.owner.opposite())
    }

    /// The pieces from the top down, with red before blue under the top one.
    pub(crate) fn pieces(self) -> impl Iterator<Item = Colour> {
        let below = move |colour: Colour| {
            let count = self.count(colour) - u8::from(colour == self.owner);
            core::iter::repeat_n(colour, count.into())
        };
        core::iter::once(self.owner).chain(Colour::ALL.into_iter().flat_map(below))
    }
}

impl fmt::Display for Pile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.owner.letter())?;
        self.pieces().skip(1).try_for_each(|piece| f.write_char(['r', 'b'][piece.index()]))
    }
}

impl fmt::Debug for Pile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Pile {
    type Err = ParseError;

    /// Reads the top piece as a capital, then those below it in lower case, in any order.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let malformed = || ParseError::NotAPile(Excerpt::new(text::trim(text)));
        let mut letters = text.chars().filter(|&character| !text::is_blank(character));
        let top = letters.next();
        let owner = Colour::ALL.into_iter().find(|colour| Some(colour.letter()) == top);
        let mut pile = Self::lone(owner.ok_or_else(malformed)?);
        for letter in letters {
            let count = &mut pile.counts["rb".find(letter).ok_or_else(malformed)?];
            *count = count.checked_add(1).ok_or_else(malformed)?;
        }
        Ok(Self::new(pile.owner, pile.count(pile.owner), pile.prisoners())?)
    }
}
