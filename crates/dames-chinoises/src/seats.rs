//! The set of colours that sit at a game, and the order of their turns.

use core::{fmt, iter::FusedIterator};

use crate::Colour;

/// A set of colours, such as those that sit at a game. It is written as their letters.
///
/// ```
/// use dames_chinoises::{Colour, Seats};
///
/// assert_eq!(Seats::for_players(3)?.to_string(), "ACE");
/// assert_eq!("e, b".parse::<Seats>()?, Seats::from_iter([Colour::B, Colour::E]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Seats(
    /// A bit for each colour, with `A` in the lowest.
    u8,
);

/// For each set of seats and each colour, the next seated colour clockwise. If no other colour is
/// seated, it is the colour itself.
static NEXT_COLOUR: [[Colour; 6]; 64] = {
    let mut next = [Colour::ALL; 64];
    let mut entry = 0;
    while entry < 64 * 6 {
        let seats: usize = entry / 6;
        let colour = entry % 6;
        // The seats are laid out twice, so that the search can pass `F`. It stops at the latest
        // when it comes back to the colour.
        let two_rounds = seats << 6 | seats | 1 << (colour + 6);
        let skipped = (two_rounds >> (colour + 1)).trailing_zeros() as usize;
        next[seats][colour] = Colour::ALL[(colour + 1 + skipped) % 6];
        entry += 1;
    }
    next
};

impl Seats {
    pub(crate) const NONE: Self = Self(0);
    /// The usual seats for two: `A` and `D`.
    pub(crate) const TWO: Self = Self(0b001001);
    /// The usual seats for three: `A`, `C` and `E`.
    pub(crate) const THREE: Self = Self(0b010101);
    /// The usual seats for four: `A`, `B`, `D` and `E`.
    pub(crate) const FOUR: Self = Self(0b011011);
    /// The usual seats for five: all but `F`.
    pub(crate) const FIVE: Self = Self(0b011111);
    pub(crate) const ALL: Self = Self(0b111111);

    /// Returns whether the colour is in the set.
    #[inline]
    pub const fn contains(self, colour: Colour) -> bool {
        self.0 >> colour.index() & 1 == 1
    }

    /// Returns the number of colours.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Returns whether the set has no colour.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Returns the colours, from `A` to `F`.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Colour> + Clone {
        self.into_iter()
    }

    #[inline]
    pub(crate) const fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    pub(crate) const fn with(self, colour: Colour) -> Self {
        Self(self.0 | 1 << colour.index())
    }

    pub(crate) const fn without(self, colour: Colour) -> Self {
        Self(self.0 & !(1 << colour.index()))
    }

    /// Returns the first of these colours clockwise after `colour`. If there is no other, it
    /// returns `colour` itself.
    #[inline(always)]
    pub(crate) const fn after(self, colour: Colour) -> Colour {
        NEXT_COLOUR[self.0 as usize % 64][colour.index()]
    }
}

/// An iterator over the colours of [`Seats`], from `A` to `F`.
#[derive(Clone, Debug)]
pub struct SeatIter(Seats);

impl Iterator for SeatIter {
    type Item = Colour;

    #[inline]
    fn next(&mut self) -> Option<Colour> {
        let Self(seats) = self;
        // An empty set has eight trailing zeros, which is past the last colour.
        let colour = *Colour::ALL.get(seats.0.trailing_zeros() as usize)?;
        *seats = seats.without(colour);
        Some(colour)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for SeatIter {}
impl FusedIterator for SeatIter {}

impl IntoIterator for Seats {
    type Item = Colour;
    type IntoIter = SeatIter;

    #[inline]
    fn into_iter(self) -> SeatIter {
        SeatIter(self)
    }
}

impl IntoIterator for &Seats {
    type Item = Colour;
    type IntoIter = SeatIter;

    #[inline]
    fn into_iter(self) -> SeatIter {
        SeatIter(*self)
    }
}

impl FromIterator<Colour> for Seats {
    fn from_iter<I: IntoIterator<Item = Colour>>(colours: I) -> Self {
        colours.into_iter().fold(Self::NONE, Self::with)
    }
}

impl fmt::Display for Seats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for colour in self {
            write!(f, "{colour}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Seats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
