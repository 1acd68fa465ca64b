//! Iterates over the routes of all legal moves, which the kernel writes a few pegs at a time.
//!
//! A *route* lists the holes that a peg visits in one move. The *kernel* is the SIMD move
//! generator. It packs each route into a `u128`, and a route too long for that is searched for
//! again here.

use core::{fmt, iter::FusedIterator};

use super::route::RouteWords;
use crate::kernel::{Dispatch, Kernel, RouteBuffer};
use crate::{Moves, Position, Route};

/// An iterator over the legal moves of a position, each with a shortest [`Route`].
///
/// [`Position::routes`] makes one. It allocates nothing, and does not borrow the position.
#[derive(Clone)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Routes {
    buffer: RouteBuffer,
    /// The index in the buffer of the next route.
    next: usize,
    /// The number of routes that have not been written to the buffer yet.
    unwritten: usize,
}

impl Routes {
    /// Returns the iterator for a position and its legal moves. If this function were inlined, it
    /// would clear the buffer elsewhere and then copy it.
    #[inline(never)]
    pub(crate) fn new(position: &Position, moves: &Moves) -> Self {
        Self { buffer: RouteBuffer::new(position, moves), next: 0, unwritten: moves.len() }
    }

    /// Returns the next route. When the buffer runs out, `refill` must write the routes of the next
    /// pegs to it.
    #[inline(always)]
    fn next_with(&mut self, refill: impl FnOnce(&mut RouteBuffer)) -> Option<Route> {
        if self.next == self.buffer.len {
            if self.unwritten == 0 {
                return None;
            }
            refill(&mut self.buffer);
            self.next = 0;
            self.unwritten -= self.buffer.len;
        }

        let packed = self.buffer.routes[self.next];
        self.next += 1;
        let words = if packed.is_whole() { packed.unpack() } else { self.long_route() };
        Some(Route::from_words(words))
    }

    /// Searches again for the route just taken, which was too long to be packed.
    #[cold]
    fn long_route(&self) -> RouteWords {
        let RouteBuffer { position, moves, .. } = &self.buffer;
        let chosen = moves.get(moves.len() - self.len() - 1).expect("each route has a move");
        position.route(chosen).expect("the move is legal").to_words()
    }
}

#[cfg_attr(not(precompiled), inline)]
fn refill_at_best_level(buffer: &mut RouteBuffer) {
    Kernel::best().refill_routes(buffer);
}

impl<D: Dispatch> Kernel<D> {
    /// Returns what [`Position::routes`] gives, found at this level. The game must not be over.
    pub fn routes(self, position: &Position) -> impl Iterator<Item = Route> {
        let mut routes = Routes::new(position, &self.moves(position));
        core::iter::from_fn(
            #[inline(always)]
            move || routes.next_with(|buffer| self.refill_routes(buffer)),
        )
    }
}

impl Iterator for Routes {
    type Item = Route;

    // If a call returned the route through memory, the wide loads that copy it would stall.
    #[inline(always)]
    fn next(&mut self) -> Option<Route> {
        self.next_with(refill_at_best_level)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.buffer.len - self.next + self.unwritten;
        (len, Some(len))
    }
}

impl ExactSizeIterator for Routes {}
impl FusedIterator for Routes {}

impl fmt::Debug for Routes {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
