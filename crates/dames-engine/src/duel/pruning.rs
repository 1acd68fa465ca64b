//! Which moves a duel searches less deeply, or not at all. Margins are in thousandths of a move.

use super::{DECIDED, Frame};
use crate::children::HOME;

/// A move that looks this much worse than alpha, for each further move of depth, is not searched.
const FUTILITY: i32 = 120;

/// A move is searched one move less deeply for each such gap to the best-looking one.
const GAP_PER_REDUCTION: i32 = 140;

/// How much more a move may gain than it did when it was last judged.
const PREDICTION_MARGIN: i32 = 400;

/// From this depth on every move is judged, which keeps the remembered gains fresh.
const THOROUGH_DEPTH: i32 = 5;

/// How far the static evaluation is trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pruning {
    Network,
    /// Plain distances see no ladder, so their margins are wider.
    Distances,
    /// Every advance is searched in full.
    #[cfg(test)]
    Nothing,
}

impl Pruning {
    /// What the margins are multiplied by, if anything is pruned.
    #[inline]
    fn caution(self) -> Option<i32> {
        match self {
            Self::Network => Some(1),
            Self::Distances => Some(3),
            #[cfg(test)]
            Self::Nothing => None,
        }
    }

    /// Whether a move with this static evaluation cannot reach alpha.
    #[inline]
    pub(super) fn is_futile(self, score: i32, frame: Frame) -> bool {
        let Some(caution) = self.caution() else { return false };
        frame.alpha < DECIDED && score + caution * FUTILITY * (frame.depth - 1) <= frame.alpha
    }

    /// How much less deeply to try a move that looks so much worse than the best, after so many
    /// others.
    #[inline]
    pub(super) fn reduction(self, gap: i32, tried: usize) -> i32 {
        let Some(caution) = self.caution() else { return 0 };
        gap.min(HOME) / caution / GAP_PER_REDUCTION + (tried.max(1).ilog2() as i32) / 2
    }

    /// The score that a move must be expected to beat if it is to be judged at all.
    #[inline]
    pub(super) fn prediction_bar(self, frame: Frame) -> Option<i32> {
        if self != Self::Network || frame.depth >= THOROUGH_DEPTH || frame.alpha.abs() >= DECIDED {
            return None;
        }
        Some(frame.alpha - FUTILITY * (frame.depth - 1) - PREDICTION_MARGIN)
    }
}
