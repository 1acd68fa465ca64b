//! The result of a review: the judged moves, and every player's chance in each position.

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
    /// The move's number, from 1. It is also the index of the [`chances`](FullReview::chances)
    /// after the move.
    pub number: u32,
    /// The point in the game just before the move. Pass it to [`go_to`](crate::Session::go_to) to
    /// try another move.
    pub place: usize,
    /// The player who moved.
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
    /// Returns how bad the move was.
    pub fn grade(&self) -> Grade {
        Grade::of_loss(self.before - self.after)
    }

    /// Converts the move and the better move to another type, or returns `None` if that fails.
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
    /// A forfeited turn counts as a move. A resignation, a time-out or any other ruling does not,
    /// so a game that ends by resignation ends with the chances on the board. A player who has left
    /// while others play on has 0.
    pub chances: Vec<Chances>,
}

impl<M: Copy> FullReview<M> {
    /// Returns the moves that gave away the most, up to three of them, in the order of play. A move
    /// that is graded good is never one of them.
    pub fn turning_points(&self) -> Vec<JudgedMove<M>> {
        turning_points(&self.moves, |judged| judged.before - judged.after)
    }

    /// Keeps only the moves of some players, such as the [`people`](crate::Session::people). The
    /// [`chances`](Self::chances) are all kept.
    #[must_use]
    #[doc(alias = "side")]
    pub fn of_players(mut self, players: &[Player]) -> Self {
        self.moves.retain(|judged| players.contains(&judged.player));
        self
    }
}

impl<M> FullReview<M> {
    /// Converts every move to another type.
    pub(crate) fn map<N>(self, convert: impl Fn(M) -> N) -> FullReview<N> {
        self.try_map(|played| Some(convert(played))).expect("every move is converted")
    }

    /// Converts every move to another type, or returns `None` if one cannot be converted.
    pub(crate) fn try_map<N>(self, convert: impl Fn(M) -> Option<N>) -> Option<FullReview<N>> {
        let moves = self.moves.into_iter().map(|judged| judged.try_map(&convert));
        Some(FullReview { moves: moves.collect::<Option<_>>()?, chances: self.chances })
    }
}

/// Returns the moves with the greatest losses, in their original order.
pub(super) fn turning_points<T: Copy>(moves: &[T], loss_of: impl Fn(&T) -> f64) -> Vec<T> {
    let loss_at = |index: usize| loss_of(&moves[index]);
    let mut worst: Vec<usize> =
        (0..moves.len()).filter(|&index| Grade::of_loss(loss_at(index)) > Grade::Good).collect();
    worst.sort_by(|&left, &right| loss_at(right).total_cmp(&loss_at(left)));
    worst.truncate(MOST_TURNING_POINTS);
    worst.sort_unstable();
    worst.into_iter().map(|index| moves[index]).collect()
}
