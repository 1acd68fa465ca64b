//! A move, and the legal moves of a position.

use core::{fmt, iter::FusedIterator, str::FromStr};

use game_core::text::{self, Excerpt, MAX_LINE_BYTES};

use crate::{ParseError, bits::Bits};

/// A move (*coup*): an origin and a destination, or a pass.
///
/// A move off the track names the spiral that it reaches. Moves sort by origin, the pass first.
///
/// ```
/// use puluc::Move;
///
/// assert_eq!("8 → 10".parse(), Ok(Move::new(8, 10)));
/// assert_eq!(Move::new(0, 3).to_string(), "0-3");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(Option<(u8, u8)>);

impl Move {
    /// The move of a player whose pieces cannot move. It arises only with homeward stacks.
    pub const PASS: Self = Self(None);

    /// The move between two squares, legal or not.
    #[inline]
    pub const fn new(origin: u8, destination: u8) -> Self {
        Self(Some((origin, destination)))
    }

    /// Whether this is the pass.
    #[inline]
    pub const fn is_pass(self) -> bool {
        self.0.is_none()
    }

    /// The origin and the destination, unless this is the pass.
    #[inline]
    pub const fn ends(self) -> Option<(u8, u8)> {
        self.0
    }

    /// The square that the piece leaves, unless this is the pass.
    #[doc(alias = "from")]
    #[inline]
    pub fn origin(self) -> Option<u8> {
        self.0.map(|(origin, _)| origin)
    }

    /// The square that the piece reaches, unless this is the pass.
    #[doc(alias = "to")]
    #[inline]
    pub fn destination(self) -> Option<u8> {
        self.0.map(|(_, destination)| destination)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some((origin, destination)) => write!(f, "{origin}-{destination}"),
            None => f.write_str("pass"),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if text.len() > MAX_LINE_BYTES {
            return Err(ParseError::TooLong);
        }
        let text = text::content(text);
        if text::is_pass(text) {
            return Ok(Self::PASS);
        }
        let square = |name: &str| match name {
            "" => Err(ParseError::NotAMove),
            _ => text::read_number(name).ok_or_else(|| ParseError::NotASquare(Excerpt::new(name))),
        };
        let mut names = text::places(text);
        match [(); 3].map(|()| names.next()) {
            [Some(from), Some(to), None] => Ok(Self::new(square(from)?, square(to)?)),
            _ => Err(ParseError::NotAMove),
        }
    }
}

/// The legal moves of a position, by rising origin. No list is built.
#[derive(Clone, Copy)]
pub struct Moves {
    /// The squares whose pieces can move.
    pub(crate) origins: Bits,
    /// The squares whose pieces run towards the higher numbers.
    pub(crate) rising: Bits,
    pub(crate) score: u8,
    pub(crate) last_square: u8,
    pub(crate) must_pass: bool,
}

impl Moves {
    pub(crate) const NONE: Self =
        Self { origins: Bits(0), rising: Bits(0), score: 0, last_square: 0, must_pass: false };

    /// The number of moves. A forced pass is one.
    #[inline]
    pub const fn len(&self) -> usize {
        self.origins.0.count_ones() as usize + self.must_pass as usize
    }

    /// Whether there is no move, which is so before the throw and once the game is over.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.origins.0 == 0 && !self.must_pass
    }

    /// Whether a move is among these.
    #[inline]
    pub fn contains(&self, candidate: Move) -> bool {
        candidate.ends().map_or(self.must_pass, |(from, to)| {
            self.origins.contains(from) && self.landing(from) == to
        })
    }

    /// The move that iteration gives at this index.
    #[inline]
    pub fn get(&self, index: usize) -> Option<Move> {
        self.iter().nth(index)
    }

    /// The moves one by one.
    #[inline]
    pub fn iter(&self) -> MoveIter {
        MoveIter(*self)
    }

    /// The moves in a vector of their own.
    ///
    /// ```
    /// use puluc::{Move, Position};
    ///
    /// let mut position = Position::default();
    /// position.throw(2)?;
    /// assert_eq!(position.legal_moves().to_vec(), [Move::new(0, 2)]);
    /// # Ok::<(), puluc::IllegalMove>(())
    /// ```
    #[cfg(feature = "history")]
    #[inline]
    pub fn to_vec(&self) -> alloc::vec::Vec<Move> {
        self.iter().collect()
    }

    /// Where the score takes the mover's piece on a square, blocked or not.
    #[inline]
    pub(crate) fn landing(&self, from: u8) -> u8 {
        // A sign and not a choice, which compiles to a branch that random games mispredict.
        let sign = 2 * (self.rising.0.wrapping_shr(from.into()) & 1) as i32 - 1;
        (i32::from(from) + sign * i32::from(self.score)).max(0).min(self.last_square.into()) as u8
    }
}

impl IntoIterator for Moves {
    type Item = Move;
    type IntoIter = MoveIter;
    #[inline]
    fn into_iter(self) -> MoveIter {
        MoveIter(self)
    }
}

impl IntoIterator for &Moves {
    type Item = Move;
    type IntoIter = MoveIter;
    #[inline]
    fn into_iter(self) -> MoveIter {
        self.iter()
    }
}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self).finish()
    }
}

/// An iterator over [`Moves`].
#[derive(Clone, Debug)]
pub struct MoveIter(Moves);

impl Iterator for MoveIter {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        match self.0.origins.next() {
            Some(from) => Some(Move::new(from, self.0.landing(from))),
            None => core::mem::take(&mut self.0.must_pass).then_some(Move::PASS),
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for MoveIter {}
impl FusedIterator for MoveIter {}
