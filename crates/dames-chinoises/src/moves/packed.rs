//! A short route as one number, which the search for routes extends cheaply.
//!
//! A hole's *code* is the byte that gives its bit in a `HoleSet`, and differs from its public
//! index.

use hexboard::{Hole, layout};

use super::route::RouteWords;

/// A route in two registers, so that one more hop costs a few instructions and no loop.
///
/// The lowest byte is the number of holes. The highest is the code of the last hole, and the
/// earlier holes follow downwards. Past [`MAX_HOLES`](Self::MAX_HOLES), the first holes are lost.
#[derive(Clone, Copy)]
pub(crate) struct PackedRoute(u128);

impl PackedRoute {
    pub(crate) const PASS: Self = Self(0);

    const MAX_HOLES: u8 = 15;

    /// Returns a route that holds only its origin.
    #[inline(always)]
    pub(crate) fn starting_at(origin: Hole) -> Self {
        Self::PASS.extended_to(layout::code(origin))
    }

    /// Returns this route with one more hole, which is given by its code.
    #[inline(always)]
    pub(crate) fn extended_to(self, code: u8) -> Self {
        // The holes move down by one byte, and the lowest byte is cleared for the new length.
        let earlier_holes = self.0 >> 16 << 8;
        let len = self.len().wrapping_add(1);
        Self(u128::from(code) << 120 | earlier_holes | u128::from(len))
    }

    #[inline(always)]
    fn len(self) -> u8 {
        self.0 as u8
    }

    /// Returns whether the route has lost none of its holes.
    #[inline(always)]
    pub(crate) fn is_whole(self) -> bool {
        self.len() <= Self::MAX_HOLES
    }

    /// Returns the route in the layout of a [`Route`](super::Route). It must be
    /// [whole](Self::is_whole).
    #[inline(always)]
    pub(super) fn unpack(self) -> RouteWords {
        RouteWords { words: [0, 0, 0, self.0 & !0xff], len: self.len() }
    }
}
