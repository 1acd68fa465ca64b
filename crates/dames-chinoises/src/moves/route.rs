//! The route of a move, and the hops that it is made of.

use core::{fmt, iter::FusedIterator, ops::Range};

use hexboard::{Hex, Hole, layout};

use crate::Move;

/// The hole that fills the unused slots of a route, so that equal routes compare equal.
pub(super) const UNUSED: Hole = layout::hole(0);

/// The holes that a peg visits in one move (*trajet*), such as `c3-g7-i5`. A pass visits none.
///
/// [`Position::routes`](crate::Position::routes) gives one for every legal move,
/// [`Position::route`](crate::Position::route) finds one for a single move, and
/// [`Position::check_route`](crate::Position::check_route) checks one hop by hop.
///
/// ```
/// use dames_chinoises::{Hole, Move, Route};
///
/// let route: Route = "b1-d1-f4".parse()?;
/// assert_eq!(route.holes(), [Hole::B1, Hole::D1, Hole::F4]);
/// assert_eq!(route.to_move(), Move::new(Hole::B1, Hole::F4));
/// assert!(route.is_jump());
/// # Ok::<(), dames_chinoises::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[doc(alias = "path", alias = "trajet")]
pub struct Route {
    /// The holes fill the last `len` slots, because a packed route can be stored there with no
    /// shift.
    slots: [Hole; Self::MAX_HOLES],
    len: u8,
}

impl Route {
    /// The most holes in a route. One that visits no hole twice has at most 37.
    pub const MAX_HOLES: usize = 64;

    pub(crate) const PASS: Self = Self { slots: [UNUSED; Self::MAX_HOLES], len: 0 };

    /// Returns the route through these holes. There must be none, or from 2 to
    /// [`MAX_HOLES`](Self::MAX_HOLES).
    #[inline]
    pub(super) fn from_slice(holes: &[Hole]) -> Self {
        let mut route = Self { len: holes.len() as u8, ..Self::PASS };
        route.slots[Self::MAX_HOLES - holes.len()..].copy_from_slice(holes);
        route
    }

    /// Returns a route of `len` holes. Those between its ends must still be [set](Self::set_hole).
    #[inline(always)]
    pub(crate) fn with_ends(origin: Hole, destination: Hole, len: usize) -> Self {
        let mut route = Self { len: len as u8, ..Self::PASS };
        route.set_hole(0, origin);
        route.set_hole(len - 1, destination);
        route
    }

    /// Sets the hole at an index, where the origin is at 0.
    #[inline(always)]
    pub(crate) fn set_hole(&mut self, index: usize, hole: Hole) {
        self.slots[Self::MAX_HOLES - usize::from(self.len) + index] = hole;
    }

    /// Returns the route as words. The compiler keeps words in registers, and an array in memory.
    #[inline(always)]
    pub(super) fn to_words(self) -> RouteWords {
        let mut words = [0; 4];
        for (word, holes) in words.iter_mut().zip(self.slots.as_chunks::<16>().0) {
            *word = u128::from_le_bytes(holes.map(layout::code));
        }
        RouteWords { words, len: self.len }
    }

    /// Reverses [`to_words`](Self::to_words).
    #[inline(always)]
    pub(super) fn from_words(RouteWords { words, len }: RouteWords) -> Self {
        let mut route = Self { len, ..Self::PASS };
        for (holes, word) in route.slots.as_chunks_mut::<16>().0.iter_mut().zip(words) {
            for (hole, code) in holes.iter_mut().zip(&word.to_le_bytes()) {
                *hole = layout::hole(*code);
            }
        }
        route
    }

    /// Adds a hole at the end. There must be room, as there is in a route that visits no hole
    /// twice.
    pub(crate) fn push(&mut self, hole: Hole) {
        self.slots.copy_within(1.., 0);
        self.slots[Self::MAX_HOLES - 1] = hole;
        self.len += 1;
    }

    /// Removes the last hole and returns it. The route must not be empty.
    pub(crate) fn pop(&mut self) -> Hole {
        let last = self.slots[Self::MAX_HOLES - 1];
        self.slots.copy_within(..Self::MAX_HOLES - 1, 1);
        self.slots[0] = UNUSED;
        self.len -= 1;
        last
    }

    /// Returns the origin, each landing on the way, and the destination.
    #[inline]
    pub fn holes(&self) -> &[Hole] {
        &self.slots[Self::MAX_HOLES - usize::from(self.len)..]
    }

    /// Returns the step, or each jump of the chain. A pass has no hop. A chain may jump over one
    /// peg twice, in different directions.
    ///
    /// ```
    /// use dames_chinoises::{Hole, Route};
    ///
    /// let route: Route = "b1-d1-f4".parse()?;
    /// let jumped: Vec<Hole> = route.hops().filter_map(|hop| hop.over).collect();
    /// assert_eq!(jumped, [Hole::C1, Hole::E5]);
    /// # Ok::<(), dames_chinoises::ParseError>(())
    /// ```
    #[inline]
    pub fn hops(&self) -> impl DoubleEndedIterator<Item = Hop> + ExactSizeIterator + Clone + use<> {
        let route = *self;
        (1..route.holes().len()).map(move |index| {
            let holes = route.holes();
            Hop::between(holes[index - 1], holes[index])
        })
    }

    /// Returns whether the move is made by jumping. It is `false` for a step and for a pass.
    #[inline]
    pub fn is_jump(&self) -> bool {
        match *self.holes() {
            [] => false,
            [origin, destination] => !origin.neighbours().contains(destination),
            _ => true,
        }
    }

    /// Returns the move from the first hole to the last, which is what a position plays.
    ///
    /// ```
    /// use dames_chinoises::Route;
    ///
    /// let route: Route = "b1-d1-f4".parse()?;
    /// assert_eq!(route.to_move().to_string(), "b1-f4");
    /// # Ok::<(), dames_chinoises::ParseError>(())
    /// ```
    #[inline]
    pub fn to_move(&self) -> Move {
        match *self.holes() {
            [origin, .., destination] => Move::new(origin, destination),
            _ => Move::PASS,
        }
    }
}

/// A [`Route`] with sixteen slots in each word, at one byte for each hole.
pub(super) struct RouteWords {
    pub(super) words: [u128; 4],
    pub(super) len: u8,
}

/// One straight part of a [`Route`]: a step (*pas*) or a single jump (*saut*).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Hop {
    /// The hole that the peg leaves.
    pub from: Hole,
    /// The hole where it lands.
    pub to: Hole,
    /// The hole midway, which holds the peg that is jumped over. It is `None` for a step, and for
    /// a hop of an illegal route that has no such hole.
    pub over: Option<Hole>,
}

impl Hop {
    /// Returns the hop between two holes, with the hole midway if they have one in line.
    #[inline]
    fn between(from: Hole, to: Hole) -> Self {
        let offset = to.hex() - from.hex();
        let is_straight = offset.q == 0 || offset.r == 0 || offset.s() == 0;
        let is_even = offset.q % 2 == 0 && offset.r % 2 == 0;
        let over = if is_straight && is_even && from != to {
            Hole::at(from.hex() + Hex::new(offset.q / 2, offset.r / 2))
        } else {
            None
        };
        Self { from, to, over }
    }
}

/// An iterator over the holes of a [`Route`], from the origin to the destination.
#[derive(Clone, Debug)]
pub struct RouteHoles {
    route: Route,
    indexes: Range<usize>,
}

impl Iterator for RouteHoles {
    type Item = Hole;

    #[inline]
    fn next(&mut self) -> Option<Hole> {
        self.indexes.next().map(|index| self.route.holes()[index])
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indexes.size_hint()
    }
}

impl DoubleEndedIterator for RouteHoles {
    #[inline]
    fn next_back(&mut self) -> Option<Hole> {
        self.indexes.next_back().map(|index| self.route.holes()[index])
    }
}

impl ExactSizeIterator for RouteHoles {}
impl FusedIterator for RouteHoles {}

impl IntoIterator for Route {
    type Item = Hole;
    type IntoIter = RouteHoles;

    #[inline]
    fn into_iter(self) -> RouteHoles {
        RouteHoles { route: self, indexes: 0..self.len.into() }
    }
}

impl IntoIterator for &Route {
    type Item = Hole;
    type IntoIter = RouteHoles;

    #[inline]
    fn into_iter(self) -> RouteHoles {
        (*self).into_iter()
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((origin, landings)) = self.holes().split_first() else {
            return Move::PASS.fmt(f);
        };
        write!(f, "{origin}")?;
        for landing in landings {
            write!(f, "-{landing}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
