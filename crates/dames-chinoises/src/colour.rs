use core::{fmt, iter::FusedIterator, str::FromStr};

use game_core::Player;
use game_core::text::{self, Excerpt};
use hexboard::{Corner, Symmetry};

use crate::{ParseError, SetupError};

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

    /// The place of this colour in [`ALL`](Self::ALL), which is also its [`Player`] index.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The corner (*maison*) of the large star on this colour's side.
    ///
    /// Its holes are those of the large star, and may lie outside a smaller board. For the holes
    /// where the colour starts and ends on any board, use [`Rules::start`](crate::Rules::start) and
    /// [`Rules::goal`](crate::Rules::goal).
    #[inline]
    pub const fn corner(self) -> Corner {
        Corner::ALL[self.index()]
    }

    /// The colour that faces it.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self.index() + 3) % 6]
    }

    /// The colour whose corner is the image of this one's.
    pub const fn transformed(self, symmetry: Symmetry) -> Self {
        Self::ALL[self.corner().transformed(symmetry).index()]
    }

    /// The rotation that brings this colour's corner to the top, where `A` starts.
    pub const fn viewpoint(self) -> Symmetry {
        Symmetry::rotation(-(self as i32))
    }

    /// The rotation that brings this colour's corner to the bottom, where its player sits.
    pub const fn facing(self) -> Symmetry {
        self.opposite().viewpoint()
    }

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

impl FromStr for Colour {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let colour = text::trim(text).parse().ok().and_then(Self::from_letter);
        colour.ok_or_else(|| ParseError::NotAColour(Excerpt::new(text)))
    }
}

/// The colours at a game, written as their letters.
///
/// ```
/// use dames_chinoises::{Colour, Seats};
///
/// assert_eq!(Seats::for_players(3)?.to_string(), "ACE");
/// assert_eq!("e, b".parse::<Seats>()?, Seats::from_iter([Colour::B, Colour::E]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Seats(u8);

impl Seats {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const TWO: Self = Self(0b001001);
    pub(crate) const ALL: Self = Self(0b111111);

    /// The usual seats: `AD`, `ACE`, `ABDE`, `ABCDE` or `ABCDEF`.
    ///
    /// # Errors
    ///
    /// Returns [`SetupError::PlayerCount`] if the number of players is not 2 to 6.
    pub const fn for_players(players: usize) -> Result<Self, SetupError> {
        match players {
            2 => Ok(Self::TWO),
            3 => Ok(Self(0b010101)),
            4 => Ok(Self(0b011011)),
            5 => Ok(Self(0b011111)),
            6 => Ok(Self::ALL),
            _ => Err(SetupError::PlayerCount(players)),
        }
    }

    /// Whether the colour is seated.
    #[inline]
    pub const fn contains(self, colour: Colour) -> bool {
        self.0 >> colour.index() & 1 == 1
    }

    /// The number of colours.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no colour.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The colours, from `A` to `F`.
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

    /// The first of these colours clockwise after `colour`, or else `colour` itself.
    #[inline(always)]
    pub(crate) const fn after(self, colour: Colour) -> Colour {
        static NEXT: [[Colour; 6]; 64] = {
            let mut next = [Colour::ALL; 64];
            let mut pair = 0;
            while pair < 64 * 6 {
                let seats = pair / 6;
                let from = pair % 6;
                let ahead = (seats << 6 | seats | 1 << (from + 6)) >> (from + 1);
                next[seats][from] = Colour::ALL[(from + 1 + ahead.trailing_zeros() as usize) % 6];
                pair += 1;
            }
            next
        };
        NEXT[self.0 as usize % 64][colour.index()]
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
        self.iter().try_for_each(|colour| write!(f, "{colour}"))
    }
}

impl fmt::Debug for Seats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl FromStr for Seats {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut letters = text.chars().filter(|&character| !text::is_separator(character));
        letters.try_fold(Self::NONE, |seats, letter| match Colour::from_letter(letter) {
            None => Err(ParseError::not_a_colour(letter)),
            Some(colour) if seats.contains(colour) => Err(ParseError::RepeatedColour(colour)),
            Some(colour) => Ok(seats.with(colour)),
        })
    }
}
