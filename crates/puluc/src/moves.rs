//! A move, and the legal moves of a position.
//!
//! A *spiral* is the square at each end of the track, where a colour's pieces wait to enter. A
//! *score* is the number of squares that a throw lets a piece move.

use core::{fmt, iter::FusedIterator, str::FromStr};

use game_core::text::{self, Excerpt, MAX_LINE_BYTES};

use crate::{ParseError, bit_set::BitSet};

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
    /// The move of a player whose pieces cannot move. It arises only under the house rule
    /// `stacks=homeward`, where piles with prisoners run back to their owner's spiral.
    pub const PASS: Self = Self(None);

    /// Returns the move between two squares, whether or not it is legal.
    #[inline]
    pub const fn new(origin: u8, destination: u8) -> Self {
        Self(Some((origin, destination)))
    }

    /// Returns whether this move is the pass.
    #[inline]
    pub const fn is_pass(self) -> bool {
        self.0.is_none()
    }

    /// Returns the origin and the destination, or `None` for the pass.
    ///
    /// ```
    /// use puluc::Move;
    ///
    /// assert_eq!(Move::new(0, 3).ends(), Some((0, 3)));
    /// assert_eq!(Move::PASS.ends(), None);
    /// ```
    #[inline]
    pub const fn ends(self) -> Option<(u8, u8)> {
        self.0
    }

    /// Returns the square that the piece leaves, or `None` for the pass.
    #[doc(alias = "from")]
    #[inline]
    pub fn origin(self) -> Option<u8> {
        self.0.map(|(origin, _)| origin)
    }

    /// Returns the square that the piece reaches, or `None` for the pass.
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

    /// Reads two squares joined by a dash or an arrow, such as `0-3`, or `pass`.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        if text.len() > MAX_LINE_BYTES {
            return Err(ParseError::TooLong);
        }
        let text = text::content(text);
        if text::is_pass(text) {
            return Ok(Self::PASS);
        }

        let mut words = text::places(text);
        match (words.next(), words.next(), words.next()) {
            (Some(from), Some(to), None) => Ok(Self::new(read_square(from)?, read_square(to)?)),
            _ => Err(ParseError::NotAMove),
        }
    }
}

fn read_square(word: &str) -> Result<u8, ParseError> {
    if word.is_empty() {
        return Err(ParseError::NotAMove);
    }
    text::read_number(word).ok_or_else(|| ParseError::NotASquare(Excerpt::new(word)))
}

/// The legal moves of a position, in the order of their origins. They are kept as a set of squares,
/// so no list is built.
///
/// ```
/// use puluc::{Move, Position};
///
/// let position: Position = "4/-/R/-/-/-/-/-/-/-/5 R 3".parse()?;
/// let moves = position.legal_moves();
/// assert_eq!(moves.len(), 2);
/// assert!(moves.contains(Move::new(2, 5)));
/// assert_eq!(moves.get(0), Some(Move::new(0, 3)));
/// # Ok::<(), puluc::ParseError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Moves {
    /// The squares whose pieces can move.
    pub(crate) origins: BitSet,
    /// The squares whose pieces run towards the higher numbers.
    pub(crate) rising: BitSet,
    pub(crate) score: u8,
    /// The number of Blue's spiral, which no move goes past.
    pub(crate) last_square: u8,
    /// Whether the only move is the pass.
    pub(crate) must_pass: bool,
}

impl Moves {
    /// The moves before the throw, and those of a finished game.
    pub(crate) const NONE: Self =
        Self { origins: BitSet(0), rising: BitSet(0), score: 0, last_square: 0, must_pass: false };

    /// Returns the number of moves. A forced pass counts as one.
    #[inline]
    pub const fn len(&self) -> usize {
        self.origins.0.count_ones() as usize + self.must_pass as usize
    }

    /// Returns whether there is no move, which is so before the throw and once the game is over.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.origins.0 == 0 && !self.must_pass
    }

    /// Returns whether a move is among these.
    #[inline]
    pub fn contains(&self, candidate: Move) -> bool {
        match candidate.ends() {
            Some((from, to)) => self.origins.contains(from) && self.landing(from) == to,
            None => self.must_pass,
        }
    }

    /// Returns the move that iteration gives at this index, or `None` if the index is past the end.
    #[inline]
    pub fn get(&self, index: usize) -> Option<Move> {
        self.iter().nth(index)
    }

    /// Returns an iterator over the moves.
    #[inline]
    pub fn iter(&self) -> MoveIter {
        MoveIter(*self)
    }

    /// Returns the moves in a new vector.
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

    /// Returns the square where the score takes the mover's piece on `from`, whether or not it may
    /// land there.
    #[inline]
    pub(crate) fn landing(&self, from: u8) -> u8 {
        // The direction is worked out as 1 or -1. An `if` would compile to a branch, which random
        // games mispredict.
        let direction = 2 * (self.rising.0.wrapping_shr(from.into()) & 1) as i32 - 1;
        let reached = i32::from(from) + direction * i32::from(self.score);
        reached.max(0).min(self.last_square.into()) as u8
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
        let Self(remaining) = self;
        match remaining.origins.next() {
            Some(from) => Some(Move::new(from, remaining.landing(from))),
            // Clearing the flag makes a forced pass come only once.
            None => core::mem::take(&mut remaining.must_pass).then_some(Move::PASS),
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for MoveIter {}
impl FusedIterator for MoveIter {}
