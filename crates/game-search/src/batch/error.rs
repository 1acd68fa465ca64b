use game_core::CompactEncoding;

pub(super) const MAX_GAMES: usize = 1 << 22;

/// Why a [`Batch`](crate::Batch) did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BatchError {
    /// The start has no move to make.
    #[error("a batch cannot start from a game that is over")]
    GameOver,
    /// There are too many games.
    #[error("a batch holds at most {} games", MAX_GAMES)]
    TooMany,
    /// The actions are not one for each game.
    #[error("{found} actions were given for {games} games")]
    ActionCount {
        /// The games in the batch.
        games: usize,
        /// The actions given.
        found: usize,
    },
    /// An action is not among those of its game.
    #[error("action {action} is not legal in game {game}")]
    Illegal {
        /// The game's place in the batch, from 0.
        game: usize,
        /// The index that was given for it.
        action: u16,
    },
    /// No start was given.
    #[error("at least one start is needed")]
    NoStart,
    /// A position has other sizes of observations and actions than the first, as it has on another
    /// board.
    #[error("the positions do not share one encoding, as on boards of different sizes")]
    OtherEncoding,
    /// The batch has no game of this number.
    #[error("there is no game {game} in a batch of {games}")]
    NoSuchGame {
        /// The number that was given.
        game: usize,
        /// The games in the batch.
        games: usize,
    },
}

impl BatchError {
    /// Checks that all the positions have the encoding of `model`.
    pub(crate) fn check_sizes<G: CompactEncoding>(model: &G, positions: &[G]) -> Result<(), Self> {
        let sizes = |position: &G| [position.compact_len(), position.compact_action_space()];
        if positions.iter().all(|position| sizes(position) == sizes(model)) {
            Ok(())
        } else {
            Err(Self::OtherEncoding)
        }
    }
}
