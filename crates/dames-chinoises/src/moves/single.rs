//! One move: an origin and a destination, or the pass.
//!
//! A hole's *code* is the byte that gives its bit in a `HoleSet`, and differs from its public
//! index.

use core::{cmp::Ordering, fmt};

use hexboard::{Hole, Symmetry, layout};

/// A move (*coup*): an origin and a destination, whatever the route between them, or a pass.
///
/// Moves sort by origin, then destination, with the pass first.
///
/// ```
/// use dames_chinoises::Move;
///
/// let step: Move = "D1 → E5".parse()?;
/// assert_eq!(step, Move::new("d1".parse()?, "e5".parse()?));
/// assert_eq!(step.to_string(), "d1-e5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(
    /// The origin's code in the high byte, and the destination's in the low one.
    pub(super) u16,
);

impl Move {
    /// The move of a player whose pegs cannot move.
    pub const PASS: Self = Self(u16::MAX);

    /// Returns the move between two holes, whether or not it is legal.
    ///
    /// ```
    /// use dames_chinoises::{Hole, Move};
    ///
    /// assert_eq!(Move::new(Hole::D1, Hole::E5).to_string(), "d1-e5");
    /// ```
    #[inline]
    pub const fn new(origin: Hole, destination: Hole) -> Self {
        Self((layout::code(origin) as u16) << 8 | layout::code(destination) as u16)
    }

    /// Returns whether this move is the pass.
    #[inline]
    pub const fn is_pass(self) -> bool {
        self.0 == Self::PASS.0
    }

    /// Returns the origin and the destination, or `None` for the pass.
    ///
    /// ```
    /// use dames_chinoises::{Hole, Move};
    ///
    /// assert_eq!(Move::new(Hole::D1, Hole::E5).ends(), Some((Hole::D1, Hole::E5)));
    /// assert_eq!(Move::PASS.ends(), None);
    /// ```
    #[inline]
    pub const fn ends(self) -> Option<(Hole, Hole)> {
        let origin = (self.0 >> 8) as u8;
        let destination = self.0 as u8;
        if self.is_pass() { None } else { Some((layout::hole(origin), layout::hole(destination))) }
    }

    /// Returns the codes of the origin and the destination. The codes of the pass belong to no
    /// hole.
    #[inline(always)]
    pub(crate) const fn codes(self) -> [u8; 2] {
        self.0.to_be_bytes()
    }

    /// Returns the hole that the peg leaves, or `None` for the pass.
    #[doc(alias = "from")]
    #[inline]
    pub fn origin(self) -> Option<Hole> {
        self.ends().map(|(origin, _)| origin)
    }

    /// Returns the hole where the peg stops, or `None` for the pass.
    #[doc(alias = "to")]
    #[inline]
    pub fn destination(self) -> Option<Hole> {
        self.ends().map(|(_, destination)| destination)
    }

    /// Returns the image of this move under a symmetry of the star. The pass is its own image.
    #[inline]
    #[must_use]
    pub fn transformed(self, symmetry: Symmetry) -> Self {
        self.ends().map_or(self, |(from, to)| {
            Self::new(from.transformed(symmetry), to.transformed(symmetry))
        })
    }
}

impl Ord for Move {
    fn cmp(&self, other: &Self) -> Ordering {
        self.ends().cmp(&other.ends())
    }
}

impl PartialOrd for Move {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.ends() {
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
