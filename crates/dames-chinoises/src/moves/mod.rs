//! A move, a route, and the legal moves of a position.

mod grouped;
mod iter;
mod list;
mod packed;
mod peg;
mod route;
mod routes;

use core::{cmp::Ordering, fmt, str::FromStr};

use hexboard::{Hole, Symmetry, layout};

pub use grouped::Moves;
pub use iter::MoveIter;
pub(crate) use list::LIST_ROOM;
pub use list::MoveList;
pub(crate) use packed::PackedRoute;
pub(crate) use peg::{Destination, PegMoves, Sink};
pub use route::{Hop, Route, RouteHoles};
pub use routes::Routes;

use crate::ParseError;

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
    u16,
);

impl Move {
    /// The move of a player whose pegs cannot move.
    pub const PASS: Self = Self(u16::MAX);

    /// The move between two holes, legal or not.
    #[inline]
    pub const fn new(origin: Hole, destination: Hole) -> Self {
        Self((layout::code(origin) as u16) << 8 | layout::code(destination) as u16)
    }

    /// Whether this is the pass.
    #[inline]
    pub const fn is_pass(self) -> bool {
        self.0 == Self::PASS.0
    }

    /// The origin and the destination, unless this is the pass.
    #[inline]
    pub const fn ends(self) -> Option<(Hole, Hole)> {
        let origin = (self.0 >> 8) as u8;
        let destination = self.0 as u8;
        if self.is_pass() { None } else { Some((layout::hole(origin), layout::hole(destination))) }
    }

    /// The codes of the origin and the destination. Those of the pass are no hole's.
    #[inline(always)]
    pub(crate) const fn codes(self) -> [u8; 2] {
        self.0.to_be_bytes()
    }

    /// The hole that the peg leaves, unless this is the pass.
    #[doc(alias = "from")]
    #[inline]
    pub fn origin(self) -> Option<Hole> {
        self.ends().map(|(origin, _)| origin)
    }

    /// The hole where the peg stops, unless this is the pass.
    #[doc(alias = "to")]
    #[inline]
    pub fn destination(self) -> Option<Hole> {
        self.ends().map(|(_, destination)| destination)
    }

    /// The image of this move under a symmetry of the star.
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

impl FromStr for Move {
    type Err = ParseError;

    /// Reads `d1-e5` or `pass`. For a text that may be a route, use
    /// [`Position::read_move`](crate::Position::read_move), which checks every hop.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let route: Route = text.parse()?;
        if route.holes().len() > 2 { Err(ParseError::RouteAsMove) } else { Ok(route.to_move()) }
    }
}
