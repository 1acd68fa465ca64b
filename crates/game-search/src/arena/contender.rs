//! A player in a match.

use alloc::boxed::Box;
use core::fmt;

use game_core::Game;

use crate::{Chooser, Limits};

/// A function that makes a chooser.
type Factory<'caller, G> = dyn Fn() -> Box<dyn Chooser<G> + 'caller> + Sync + 'caller;

/// A player in a match: a way to make its [`Chooser`], and the limits on each of its moves.
pub struct Contender<'caller, G> {
    make: Box<Factory<'caller, G>>,
    pub(super) limits: Limits<'caller>,
}

impl<'caller, G: Game> Contender<'caller, G> {
    /// Returns a contender that plays within these limits.
    ///
    /// Each thread of the match calls `make` once, and keeps that chooser for all its games. The
    /// arena gives the limits a new seed for each move.
    pub fn new<C: Chooser<G> + 'caller>(
        make: impl Fn() -> C + Sync + 'caller,
        limits: Limits<'caller>,
    ) -> Self {
        Self { make: Box::new(move || Box::new(make())), limits }
    }

    pub(super) fn make_chooser(&self) -> Box<dyn Chooser<G> + 'caller> {
        (self.make)()
    }
}

impl<G> fmt::Debug for Contender<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Contender").field("limits", &self.limits).finish_non_exhaustive()
    }
}
