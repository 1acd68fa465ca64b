//! A review without the chances of each position. Its stored form is fixed, so it cannot gain them.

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
    /// Its number, from 1.
    pub number: u32,
    /// The place before it, to [go to](crate::Session::go_to) and try again.
    pub place: usize,
    /// Who moved.
    pub player: Player,
    /// The move.
    pub played: AnyMove,
    /// The chance with the best move, once any dice were thrown.
    pub before: f64,
    /// The chance after this one. What it lacks is down to skill.
    pub after: f64,
    /// The best move, if this one was worse.
    pub better: Option<AnyMove>,
    /// What the throw added to the chance, against an average one, in a game with dice.
    pub luck: Option<f64>,
}

impl ReviewedMove {
    /// How much it gave away.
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
    /// In the order of play.
    pub moves: Vec<ReviewedMove>,
}

impl Review {
    /// The three moves at most that gave away the most, in the order of play. A good one never
    /// counts.
    pub fn turning_points(&self) -> Vec<ReviewedMove> {
        turning_points(&self.moves, |one| one.before - one.after)
    }
}

impl From<FullReview> for Review {
    fn from(review: FullReview) -> Self {
        Self { moves: review.moves.into_iter().map(ReviewedMove::from).collect() }
    }
}
