//! The ways in which a call on a batch can fail.

use game_core::CompactEncoding;

/// The value of [`Batch::MAX_GAMES`](crate::Batch::MAX_GAMES).
pub(super) const MAX_GAMES: usize = 1 << 22;

/// Why a call on a [`Batch`](crate::Batch) was refused. The batch has not changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BatchError {
    /// A start position is a game that is over.
    #[error("a batch cannot start from a game that is over")]
    GameOver,
    /// More than [`Batch::MAX_GAMES`](crate::Batch::MAX_GAMES) games were asked for.
    #[error("a batch holds at most {} games", MAX_GAMES)]
    TooMany,
    /// The number of actions is not the number of games.
    #[error("{found} actions were given for {games} games")]
    ActionCount {
        /// The number of games in the batch.
        games: usize,
        /// The number of actions that were given.
        found: usize,
    },
    /// An action is not legal in its game.
    #[error("action {action} is not legal in game {game}")]
    Illegal {
        /// The game's index in the batch, from 0.
        game: usize,
        /// The action that was given for it.
        action: u16,
    },
    /// No start was given.
    #[error("at least one start is needed")]
    NoStart,
    /// A position's observations or actions differ in size from those of the first position, as
    /// they do on another board.
    #[error("the positions do not share one encoding, as on boards of different sizes")]
    OtherEncoding,
    /// The batch has no game of this number.
    #[error("there is no game {game} in a batch of {games}")]
    NoSuchGame {
        /// The number that was given.
        game: usize,
        /// The number of games in the batch.
        games: usize,
    },
}

impl BatchError {
    /// Checks that all the positions have the encoding of `first`.
    pub(crate) fn check_same_encoding<G: CompactEncoding>(
        first: &G,
        positions: &[G],
    ) -> Result<(), Self> {
        let sizes = |position: &G| [position.compact_len(), position.compact_action_space()];
        if positions.iter().all(|position| sizes(position) == sizes(first)) {
            Ok(())
        } else {
            Err(Self::OtherEncoding)
        }
    }
}
