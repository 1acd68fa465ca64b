//! What the two-player search caches about each move, whatever the position that it is played in.
//!
//! The positions of one search are much alike. A move that gained little in one of them gains
//! little in the next, so most moves need not go through the network at all. And a move that the
//! network underrated in one is likely to be underrated in the next.
//!
//! A move's *static score* is the evaluation of the position after it, with no search. Its *gain*
//! is that score less the static score of a pass. A *surprise* is a move's searched score less its
//! static score, and its *correction* is a running mean of its surprises. All are in thousandths of
//! a move. A *retreat* is a move that goes back a row or more and away from the goal, and an
//! *advance* is any other move.

use dames_chinoises::{Move, Position};

use super::frame::{DECIDED, Frame};
use super::node::Node;
use crate::evaluation::{ScoredMove, ScoredMoves, View};
use crate::search::move_table::MoveTable;

/// The gain that marks a move as never scored. It is above every threshold, so the move gets
/// scored.
const UNKNOWN: i16 = i16::MAX;

/// The gain that marks a retreat. It is below every threshold, so the move is left out.
const RETREAT: i16 = i16::MIN;

/// The cap on the size of a surprise, in either direction.
const LARGEST_SURPRISE: i32 = 400;

/// The depth, in plies, beyond which a deeper search has no more effect on a correction.
const MOST_TRUSTED_DEPTH: i32 = 4;

/// The divisor of the running mean. A search of `n` plies beyond a move shifts its correction by
/// `n / CORRECTION_INERTIA` of the way to the new surprise.
const CORRECTION_INERTIA: i32 = 16;

/// The records of one side's moves.
#[derive(Debug)]
pub(super) struct MoveRecords {
    /// The static score that each move last had, less that of a pass in the same position.
    gains: MoveTable,
    /// A running mean of how far searches have found each move better than its static score.
    corrections: MoveTable,
}

impl MoveRecords {
    pub(super) fn new() -> Self {
        Self { gains: MoveTable::filled_with(UNKNOWN), corrections: MoveTable::filled_with(0) }
    }

    /// Lists and scores the advances that are expected to score above the `threshold`, or all the
    /// advances if there is none. Returns the best score that is expected of those left out.
    #[inline]
    pub(super) fn score_promising_moves(
        &mut self,
        node: &Node,
        threshold: Option<i32>,
        moves: &mut ScoredMoves,
    ) -> Option<i32> {
        let Some(score_of_pass) = node.score_move(Move::PASS) else {
            node.score_listed(moves.list_advances(&node.position));
            return None;
        };

        let mut best_gain_left_out = RETREAT;
        if let Some(threshold) = threshold {
            best_gain_left_out =
                self.list_gaining(&node.position, threshold - score_of_pass, moves);
        }
        let can_only_retreat = moves.is_empty() && best_gain_left_out == RETREAT;
        if threshold.is_none() || can_only_retreat {
            moves.list_advances(&node.position);
        }

        node.score_listed(moves);
        for ScoredMove { played, score } in moves.iter() {
            let gain = (score - score_of_pass).clamp(i32::from(RETREAT) + 1, UNKNOWN.into());
            self.gains[played] = gain as i16;
        }
        (best_gain_left_out > RETREAT).then(|| score_of_pass + i32::from(best_gain_left_out))
    }

    /// Lists the advances that last gained more than `least_gain`, and those that were never
    /// scored. Returns the best gain of the other advances, or [`RETREAT`] if there is none.
    #[inline]
    fn list_gaining(
        &mut self,
        position: &Position,
        least_gain: i32,
        moves: &mut ScoredMoves,
    ) -> i16 {
        let least_gain = least_gain.clamp(RETREAT.into(), i32::from(UNKNOWN) - 1) as i16;
        let view = View::of(position, position.side_to_play());
        let mut best_left_out = RETREAT;
        moves.list_matching(position, |candidate| {
            let gain = &mut self.gains[candidate];
            if *gain == UNKNOWN && view.is_retreat(candidate) {
                *gain = RETREAT;
            }
            let is_listed = *gain > least_gain;
            best_left_out = best_left_out.max(if is_listed { RETREAT } else { *gain });
            is_listed
        });
        best_left_out
    }

    /// Returns a move with its static score corrected by what searches have found about it.
    #[inline]
    pub(super) fn corrected(&self, choice: ScoredMove) -> ScoredMove {
        let ends_the_game = choice.score.abs() >= DECIDED;
        let correction = if ends_the_game { 0 } else { self.corrections[choice.played] };
        ScoredMove { score: choice.score + i32::from(correction), ..choice }
    }

    /// Notes that a move with this static score was searched within `frame`, and got `searched`.
    #[inline]
    pub(super) fn learn(&mut self, choice: ScoredMove, frame: Frame, searched: i32) {
        if searched.abs() >= DECIDED || choice.score.abs() >= DECIDED {
            return;
        }
        let surprise = (searched - choice.score).clamp(-LARGEST_SURPRISE, LARGEST_SURPRISE);
        // Outside the window a score is only a bound, and tells nothing about the other direction.
        let is_upper_bound = searched <= frame.alpha;
        let is_lower_bound = searched >= frame.beta;
        if (is_upper_bound && surprise >= 0) || (is_lower_bound && surprise <= 0) {
            return;
        }
        let correction = &mut self.corrections[choice.played];
        let trust = (frame.depth - 1).min(MOST_TRUSTED_DEPTH);
        *correction += ((surprise - i32::from(*correction)) * trust / CORRECTION_INERTIA) as i16;
    }
}
