//! The bounds of one call of the alpha-beta search, and the scores that mean a win.

use game_search::MAX_DEPTH;

use crate::evaluation::HOME;

/// A bound above every score.
pub(super) const INFINITY: i32 = HOME + 1;

/// The lowest score that means a win. The higher a winning score is, the sooner the win comes.
pub(super) const DECIDED: i32 = HOME - 2 * MAX_DEPTH as i32;

/// Returns a score as it counts from a position this number of `plies` earlier, when a win or a
/// loss is that much further away. Other scores stay as they are.
#[inline]
pub(super) fn seen_from_earlier(score: i32, plies: i32) -> i32 {
    if score.abs() >= DECIDED { score - score.signum() * plies } else { score }
}

/// Where in the search a position lies, and which of its scores matter.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    /// The plies still to look ahead.
    pub(super) depth: i32,
    /// The plies since the root.
    pub(super) ply: usize,
    /// The score that the mover is sure of elsewhere. Nothing at or below it matters.
    pub(super) alpha: i32,
    /// The score that the rival can hold the mover to. Anything at or above it is a cut-off.
    pub(super) beta: i32,
}

impl Frame {
    /// Returns the frame of the position after a move, which is to be searched to `depth`.
    pub(super) fn for_reply(self, depth: i32) -> Self {
        Self { depth, ply: self.ply + 1, alpha: -self.beta, beta: -self.alpha }
    }

    /// Returns the frame that asks only whether a score beats alpha.
    pub(super) fn with_null_window(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }

    pub(super) fn has_null_window(self) -> bool {
        self.beta - self.alpha == 1
    }
}
