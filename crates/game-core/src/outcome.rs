//! Whether a game goes on, and how it ended.

use crate::{Game, Player, Ranking, Ruling, Turn};

/// Where a game stands. `R` is the game's [`Reason`](Game::Reason) for ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Outcome<R> {
    /// Play goes on.
    InProgress,
    /// Play stopped at the move limit. This is no result: nobody has won, lost or drawn.
    Unfinished,
    /// The rules ended the game.
    Finished {
        /// The ranks of the players.
        ranking: Ranking,
        /// The rule that ended the game.
        reason: R,
    },
    /// A resignation, a time-out, a departure, an agreed draw or a stop ended the game.
    Ruled {
        /// The ranks of the players.
        ranking: Ranking,
        /// The ruling that ended the game.
        ruling: Ruling,
    },
}

impl<R> Outcome<R> {
    /// Returns the outcome of a position by itself. That is either
    /// [`InProgress`](Self::InProgress) or [`Finished`](Self::Finished), since only a history knows
    /// of rulings and move limits.
    ///
    /// ```
    /// use game_core::Outcome;
    ///
    /// let outcome = Outcome::of(&puluc::Position::default());
    /// assert_eq!(outcome, Outcome::InProgress);
    /// assert_eq!(outcome.winner(), None);
    /// ```
    pub fn of<G: Game<Reason = R>>(position: &G) -> Self {
        match (position.turn(), position.reason()) {
            (Turn::Over(ranking), Some(reason)) => Self::Finished { ranking, reason },
            _ => Self::InProgress,
        }
    }

    /// Returns the player who alone has rank 1, once there is a result. Partners share their rank,
    /// so for the winning team use [`Ranking::by_team`].
    pub fn winner(&self) -> Option<Player> {
        self.ranking()?.winner()
    }

    /// Returns the ranks of the players, if the game has a result.
    pub fn ranking(&self) -> Option<Ranking> {
        match self {
            Self::Finished { ranking, .. } | Self::Ruled { ranking, .. } => Some(*ranking),
            Self::InProgress | Self::Unfinished => None,
        }
    }
}
