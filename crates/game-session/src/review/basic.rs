//! A review that has only the judged moves, and not the chances of each position.
//!
//! Its serde form is fixed, so it cannot gain a field. That is why [`FullReview`] is a separate
//! type.

use alloc::vec::Vec;

use game_core::Player;

use super::full::{FullReview, JudgedMove, turning_points};
use super::grade::Grade;
use crate::any::AnyMove;

/// One move of a [`Review`]. Its chances are the mover's, to finish first, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The move's number, from 1.
    pub number: u32,
    /// The point in the game just before the move. Pass it to [`go_to`](crate::Session::go_to) to
    /// try another move.
    pub place: usize,
    /// The player who moved.
    pub player: Player,
    /// The move.
    pub played: AnyMove,
    /// The chance with the best move, once any dice were thrown.
    pub before: f64,
    /// The chance after this move. Any fall from `before` comes from the choice, and not from luck.
    pub after: f64,
    /// The best move, if this one was worse.
    pub better: Option<AnyMove>,
    /// What the throw added to the chance, against an average one, in a game with dice.
    pub luck: Option<f64>,
}

impl ReviewedMove {
    /// Returns how bad the move was.
    pub fn grade(&self) -> Grade {
        Grade::of_loss(self.before - self.after)
    }
}

impl From<JudgedMove> for ReviewedMove {
    fn from(judged: JudgedMove) -> Self {
        let JudgedMove { number, place, player, played, before, after, better, luck } = judged;
        Self { number, place, player, played, before, after, better, luck }
    }
}

/// The moves of a game, judged (*analyse de la partie*). A [`FullReview`] has every player's chance
/// in each position too.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Review {
    /// The moves in the order of play, until the winner is known.
    pub moves: Vec<ReviewedMove>,
}

impl Review {
    /// Returns the moves that gave away the most, up to three of them, in the order of play. A move
    /// that is graded good is never one of them.
    pub fn turning_points(&self) -> Vec<ReviewedMove> {
        turning_points(&self.moves, |reviewed| reviewed.before - reviewed.after)
    }
}

impl From<FullReview> for Review {
    fn from(review: FullReview) -> Self {
        Self { moves: review.moves.into_iter().map(ReviewedMove::from).collect() }
    }
}
