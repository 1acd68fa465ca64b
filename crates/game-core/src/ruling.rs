//! Resignations, time-outs, agreed draws and the other events that the board does not decide.

use crate::Player;

/// An event that the board does not decide (*décision*). It belongs to a game's history, and is
/// never among the legal moves.
///
/// A player who resigns, runs out of time or leaves takes the worst rank that is still free,
/// and so do its partners. Their pieces leave the board and the others play on, unless only one
/// team is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
#[doc(alias = "resignation", alias = "abandon")]
pub enum Ruling {
    /// The player resigns (*abandon*), on any turn.
    Resign(Player),
    /// The player has run out of time.
    TimeOut(Player),
    /// The player leaves the table.
    Leave(Player),
    /// The players who are still in the game agree to share the best free rank (*nulle*).
    Draw,
    /// The mover loses its turn. This counts as one move.
    Forfeit,
    /// Play stops once somebody has finished (*arrêt*). Those still playing share the next rank.
    Stop,
}

impl Ruling {
    /// Returns the player that this ruling takes out of the game, if any.
    pub const fn leaver(self) -> Option<Player> {
        match self {
            Self::Resign(player) | Self::TimeOut(player) | Self::Leave(player) => Some(player),
            Self::Draw | Self::Forfeit | Self::Stop => None,
        }
    }

    /// Returns the word for this ruling in a record, such as `resign`, without any player's name.
    pub const fn keyword(self) -> &'static str {
        match self {
            Self::Resign(_) => "resign",
            Self::TimeOut(_) => "timeout",
            Self::Leave(_) => "leave",
            Self::Draw => "draw",
            Self::Forfeit => "forfeit",
            Self::Stop => "stop",
        }
    }
}

/// Why a [`Ruling`] is refused, or why a move is refused after one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum RulingError {
    /// The game already has its result.
    #[error("the game is over")]
    GameOver,
    /// The seat is empty, or its player has finished or left.
    #[error("that player is not in the game, or already has a rank")]
    NotPlaying(Player),
    /// The game has no way to go on without a player, or after a forfeited turn.
    #[error("this game cannot go on without a player or a turn")]
    Unsupported,
    /// A [`Ruling::Stop`] comes before anybody has finished.
    #[error("a game can be stopped only once somebody has finished")]
    Undecided,
}
