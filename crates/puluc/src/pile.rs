//! What stands on one square of the track, and its text.

use core::fmt::{self, Write};
use core::{iter, str::FromStr};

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
/// assert_eq!(pile.owner(), Colour::Blue);
/// assert_eq!(pile.count(Colour::Blue), 2);
/// assert_eq!(pile.prisoners(), 2);
/// # Ok::<(), puluc::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pile {
    pub(crate) owner: Colour,
    /// The number of pieces of each colour, the top piece included.
    pub(crate) counts: [u8; 2],
}

impl Pile {
    /// Returns one piece by itself.
    pub const fn lone(owner: Colour) -> Self {
        let mut counts = [0; 2];
        counts[owner.index()] = 1;
        Self { owner, counts }
    }

    /// Returns a pile with `own` pieces of its owner's, the top one included, and `prisoners` of
    /// the other colour.
    ///
    /// ```
    /// use puluc::{Colour, Pile};
    ///
    /// assert_eq!(Pile::new(Colour::Blue, 1, 2)?.to_string(), "Brr");
    /// # Ok::<(), puluc::SetupError>(())
    /// ```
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

    /// Returns the colour on top, which moves the pile.
    #[inline]
    pub const fn owner(self) -> Colour {
        self.owner
    }

    /// Returns the number of pieces of a colour, the top one included.
    #[inline]
    pub const fn count(self, colour: Colour) -> u8 {
        self.counts[colour.index()]
    }

    /// Returns the number of pieces that are not the owner's (*prisonniers*).
    #[inline]
    pub const fn prisoners(self) -> u8 {
        self.count(self.owner.opposite())
    }

    /// Returns the pieces from the top down. Under the top one, the red come before the blue.
    pub(crate) fn pieces(self) -> impl Iterator<Item = Colour> {
        let mut covered = self.counts;
        covered[self.owner.index()] -= 1;
        let [red, blue] = covered;
        iter::once(self.owner)
            .chain(iter::repeat_n(Colour::Red, red.into()))
            .chain(iter::repeat_n(Colour::Blue, blue.into()))
    }
}

impl fmt::Display for Pile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.owner.letter())?;
        for covered in self.pieces().skip(1) {
            f.write_char(covered.letter().to_ascii_lowercase())?;
        }
        Ok(())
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
        let owner = match letters.next() {
            Some('R') => Colour::Red,
            Some('B') => Colour::Blue,
            _ => return Err(malformed()),
        };

        let mut counts = Self::lone(owner).counts;
        for letter in letters {
            let colour = match letter {
                'r' => Colour::Red,
                'b' => Colour::Blue,
                _ => return Err(malformed()),
            };
            let count = &mut counts[colour.index()];
            *count = count.checked_add(1).ok_or_else(malformed)?;
        }
        Ok(Self::new(owner, counts[owner.index()], counts[owner.opposite().index()])?)
    }
}
