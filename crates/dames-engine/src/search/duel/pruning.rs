//! Decides which moves a duel searches less deeply, or not at all.
//!
//! All margins are in thousandths of a move.

use super::frame::{DECIDED, Frame};
use crate::evaluation::HOME;

/// How much a search may raise a move's static score, for each further move of depth.
const FUTILITY_MARGIN: i32 = 120;

/// A move is searched one move less deeply each time that it looks this much worse than the best.
const GAP_PER_REDUCTION: i32 = 140;

/// How much more a move may gain than it did when it was last scored.
const PREDICTION_MARGIN: i32 = 330;

/// From this depth on every advance is scored, which keeps the remembered gains fresh.
const THOROUGH_DEPTH: i32 = 7;

/// A move that is further below alpha than this counts as if it were this far below.
const LARGEST_SHORTFALL: i32 = 2000;

/// Returns how much worse a move with this static score looks than it would need to. That is its gap
/// to the best static score, plus half of what it falls short of alpha.
#[inline]
pub(super) fn gap_for_reduction(score: i32, top_score: i32, alpha: i32) -> i32 {
    top_score - score + (alpha - score).clamp(0, LARGEST_SHORTFALL) / 2
}

/// How far the static scores are trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pruning {
    /// The scores come from a trained network.
    Network,
    /// The scores come from plain distances. Those see no ladders, so the margins are wider.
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

    /// Returns how much less deeply to try a move that looks worse than the best by `gap`, when
    /// `tried` other moves have gone before it.
    #[inline]
    pub(super) fn reduction(self, gap: i32, tried: usize) -> i32 {
        let Some(factor) = self.margin_factor() else { return 0 };
        let for_gap = gap.clamp(0, HOME) / (factor * GAP_PER_REDUCTION);
        let for_lateness = tried.max(1).ilog2() as i32 / 2;
        for_gap + for_lateness
    }

    /// Returns the score that a move must be expected to beat if it is to go through the network.
    /// With `None`, every advance goes through it.
    #[inline]
    pub(super) fn scoring_threshold(self, frame: Frame) -> Option<i32> {
        if self != Self::Network || frame.depth >= THOROUGH_DEPTH || frame.alpha.abs() >= DECIDED {
            return None;
        }
        Some(frame.alpha - FUTILITY_MARGIN * (frame.depth - 1) - PREDICTION_MARGIN)
    }
}
