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
    /// The place in the buffer of the next route.
    next: usize,
    /// The number of routes that have not been in the buffer.
    unwritten: usize,
}

impl Routes {
    /// Inlined, it would clear the buffer elsewhere and then copy it.
    #[inline(never)]
    pub(crate) fn new(position: &Position, moves: &Moves) -> Self {
        Self { buffer: RouteBuffer::new(position, moves), next: 0, unwritten: moves.len() }
    }

    /// Takes the next route. `write` must write those of the next pegs to the buffer.
    #[inline(always)]
    fn next_with(&mut self, write: impl FnOnce(&mut RouteBuffer)) -> Option<Route> {
        if self.next == self.buffer.len {
            if self.unwritten == 0 {
                return None;
            }
            write(&mut self.buffer);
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
fn write_at_best_level(buffer: &mut RouteBuffer) {
    Kernel::best().refill_routes(buffer);
}

impl<D: Dispatch> Kernel<D> {
    /// What [`Position::routes`] gives in a game that goes on, found at this level.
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

    // Returned through memory, a route would stall the wide loads that copy it.
    #[inline(always)]
    fn next(&mut self) -> Option<Route> {
        self.next_with(write_at_best_level)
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
