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

    /// The start of a route, where the peg stands.
    #[inline(always)]
    pub(crate) fn starting_at(origin: Hole) -> Self {
        Self::PASS.then(layout::code(origin))
    }

    /// This route with one more hole, which is given by its code.
    #[inline(always)]
    pub(crate) fn then(self, code: u8) -> Self {
        let earlier_holes = self.0 >> 16 << 8;
        let len = self.len().wrapping_add(1);
        Self(u128::from(code) << 120 | earlier_holes | u128::from(len))
    }

    #[inline(always)]
    fn len(self) -> u8 {
        self.0 as u8
    }

    /// Whether the route has lost none of its holes.
    #[inline(always)]
    pub(crate) fn is_whole(self) -> bool {
        self.len() <= Self::MAX_HOLES
    }

    /// The route must be [whole](Self::is_whole).
    #[inline(always)]
    pub(super) fn unpack(self) -> RouteWords {
        RouteWords { words: [0, 0, 0, self.0 & !0xff], len: self.len() }
    }
}
