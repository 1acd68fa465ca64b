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
        /// How the players placed.
        ranking: Ranking,
        /// Which rule ended it.
        reason: R,
    },
    /// A resignation, a time-out, a departure, an agreed draw or a stop ended the game.
    Ruled {
        /// How the players placed.
        ranking: Ranking,
        /// Which ruling ended it.
        ruling: Ruling,
    },
}

impl<R> Outcome<R> {
    /// Where a position stands by itself, with no move limit.
    pub fn of<G: Game<Reason = R>>(position: &G) -> Self {
        match (position.turn(), position.reason()) {
            (Turn::Over(ranking), Some(reason)) => Self::Finished { ranking, reason },
            _ => Self::InProgress,
        }
    }

    /// The player who is alone in first place, once there is a result. Partners share their place,
    /// so for teams use [`Ranking::by_team`].
    pub fn winner(&self) -> Option<Player> {
        self.ranking()?.winner()
    }

    /// The result, if there is one.
    pub fn ranking(&self) -> Option<Ranking> {
        match self {
            Self::Finished { ranking, .. } | Self::Ruled { ranking, .. } => Some(*ranking),
            Self::InProgress | Self::Unfinished => None,
        }
    }
}
