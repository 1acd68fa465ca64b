//! Decides which moves the two-player search (the *duel*) searches less deeply, or not at all.
//!
//! Depths are in plies. Scores and margins are in thousandths of a move: a score of 1,000 means
//! that the mover is one move nearer home than its rival.
//!
//! A move's *static score* is the evaluation of the position after it, with no search. Its *gain*
//! is that score less the static score of a pass. The search caches each move's latest gain, and
//! predicts from it the move's static score in other positions (see `move_records.rs`). A *retreat*
//! is a move that goes back a row or more and away from the goal, and an *advance* is any other
//! move.

use super::frame::{DECIDED, Frame};
use crate::evaluation::HOME;

/// The most by which a search is expected to raise a move's static score, for each ply that it
/// looks beyond that move. A move that would not beat alpha even then is skipped.
const FUTILITY_MARGIN: i32 = 120;

/// The gap that costs a move one ply of search depth. Twice this gap costs two plies, and so on.
/// `gap_for_reduction` says what the gap is.
const GAP_PER_REDUCTION: i32 = 140;

/// The most by which a move's gain is expected to exceed its cached gain.
const PREDICTION_MARGIN: i32 = 330;

/// The remaining depth at or above which the network scores every advance, whatever its cached
/// gain. That keeps the cache up to date.
const THOROUGH_DEPTH: i32 = 7;

/// The cap on a move's shortfall, which is how far its static score is below alpha.
const LARGEST_SHORTFALL: i32 = 2000;

/// Returns the gap that decides how much a move's search depth is reduced. It is how far the move's
/// static `score` is below `top_score`, the best in the position, plus half of its shortfall from
/// `alpha`.
#[inline]
pub(super) fn gap_for_reduction(score: i32, top_score: i32, alpha: i32) -> i32 {
    top_score - score + (alpha - score).clamp(0, LARGEST_SHORTFALL) / 2
}

/// How far the static scores are trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pruning {
    /// The scores come from a trained network.
    Network,
    /// The scores come from the pegs' distances to the goal alone. They overlook the chains of
    /// jumps that a move prepares, so they are less accurate and the margins are wider.
    Distances,
    /// Every advance is searched in full.
    #[cfg(test)]
    Nothing,
}

impl Pruning {
    /// Returns what the margins are multiplied by, or `None` if nothing is pruned.
    #[inline]
    fn margin_factor(self) -> Option<i32> {
        match self {
            Self::Network => Some(1),
            Self::Distances => Some(3),
            #[cfg(test)]
            Self::Nothing => None,
        }
    }

    /// Returns whether a move with this static score is too far below alpha to be searched.
    #[inline]
    pub(super) fn is_futile(self, score: i32, frame: Frame) -> bool {
        let Some(factor) = self.margin_factor() else { return false };
        let margin = factor * FUTILITY_MARGIN * (frame.depth - 1);
        frame.alpha < DECIDED && score + margin <= frame.alpha
    }

    /// Returns the plies by which to reduce the search of a move with this `gap`, when `tried`
    /// other moves have been searched before it.
    #[inline]
    pub(super) fn reduction(self, gap: i32, tried: usize) -> i32 {
        let Some(factor) = self.margin_factor() else { return 0 };
        let for_gap = gap.clamp(0, HOME) / (factor * GAP_PER_REDUCTION);
        let for_lateness = tried.max(1).ilog2() as i32 / 2;
        for_gap + for_lateness
    }

    /// Returns the threshold that a move's predicted static score must exceed for the network to
    /// compute its real one. A move at or below it would be futile even if the prediction were too
    /// low by `PREDICTION_MARGIN`. Returns `None` if the network must score every advance.
    #[inline]
    pub(super) fn scoring_threshold(self, frame: Frame) -> Option<i32> {
        if self != Self::Network || frame.depth >= THOROUGH_DEPTH || frame.alpha.abs() >= DECIDED {
            return None;
        }
        Some(frame.alpha - FUTILITY_MARGIN * (frame.depth - 1) - PREDICTION_MARGIN)
    }
}
