//! What a review finds.

use alloc::vec::Vec;

use game_core::Player;
use game_search::Chances;

use super::grade::Grade;
use crate::any::AnyMove;

const MOST_TURNING_POINTS: usize = 3;

/// One move of a [`FullReview`]. Its chances are the mover's, to finish first, from 0 to 1. `M` is
/// the game's move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct JudgedMove<M = AnyMove> {
    /// Its number, from 1, which is the index of the [`chances`](FullReview::chances) after it.
    pub number: u32,
    /// The place before it, to [go to](crate::Session::go_to) and try again.
    pub place: usize,
    /// Who moved.
    pub player: Player,
    /// The move.
    pub played: M,
    /// The chance with the best move, once any dice were thrown.
    pub before: f64,
    /// The chance after this move. It is never above `before`.
    pub after: f64,
    /// The best move, if this one was worse.
    pub better: Option<M>,
    /// What the throw added to the chance, against an average one, in a game with dice.
    pub luck: Option<f64>,
}

impl<M> JudgedMove<M> {
    /// How much it gave away.
    pub fn grade(&self) -> Grade {
        Grade::of_loss(self.before - self.after)
    }

    /// The same with its moves as another type, if both can be converted.
    fn try_map<N>(self, convert: impl Fn(M) -> Option<N>) -> Option<JudgedMove<N>> {
        let Self { number, place, player, played, before, after, better, luck } = self;
        let played = convert(played)?;
        let better = match better {
            Some(better) => Some(convert(better)?),
            None => None,
        };
        Some(JudgedMove { number, place, player, played, before, after, better, luck })
    }
}

/// The review of a game (*analyse de la partie*): a judgement of each move, and one chance for each
/// player in each position. `M` is the game's move.
///
/// [`Session::full_review`](crate::Session::full_review) has an example.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct FullReview<M = AnyMove> {
    /// The moves in the order of play, until the winner is known.
    pub moves: Vec<JudgedMove<M>>,
    /// Every player's chance at the start, and then after each move of the whole game.
    ///
    /// A forfeited turn counts as a move. No other ruling does, so a game that ends by resignation
    /// ends with the chances on the board. A player who has left while others play on has 0.
    pub chances: Vec<Chances>,
}

impl<M: Copy> FullReview<M> {
    /// The three moves at most that gave away the most, in the order of play. A good one never
    /// counts.
    pub fn turning_points(&self) -> Vec<JudgedMove<M>> {
        turning_points(&self.moves, |one| one.before - one.after)
    }

    /// Limits it to the moves of one side, such as the [`people`](crate::Session::people). The
    /// chances stay whole.
    #[must_use]
    #[doc(alias = "side")]
    pub fn of_players(mut self, players: &[Player]) -> Self {
        self.moves.retain(|judged| players.contains(&judged.player));
        self
    }
}

impl<M> FullReview<M> {
    pub(crate) fn map<N>(self, convert: impl Fn(M) -> N) -> FullReview<N> {
        self.try_map(|played| Some(convert(played))).expect("every move is converted")
    }

    pub(crate) fn try_map<N>(self, convert: impl Fn(M) -> Option<N>) -> Option<FullReview<N>> {
        let moves = self.moves.into_iter().map(|judged| judged.try_map(&convert));
        Some(FullReview { moves: moves.collect::<Option<_>>()?, chances: self.chances })
    }
}

/// The moves with the greatest losses, in the order that they are given.
pub(super) fn turning_points<T: Copy>(moves: &[T], loss_of: impl Fn(&T) -> f64) -> Vec<T> {
    let loss_at = |index: usize| loss_of(&moves[index]);
    let mut worst: Vec<usize> =
        (0..moves.len()).filter(|&index| Grade::of_loss(loss_at(index)) > Grade::Good).collect();
    worst.sort_by(|&a, &b| loss_at(b).total_cmp(&loss_at(a)));
    worst.truncate(MOST_TURNING_POINTS);
    worst.sort_unstable();
    worst.into_iter().map(|index| moves[index]).collect()
}
