use alloc::vec::Vec;

use game_core::{keyword_option, random, random::seeded};
use game_search::{ChooseError, Chooser, Limits, SearchError};
use puluc::{Action, History, Move, Position};

/// A simple player whose method never changes, to measure others against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Yardstick {
    /// `random`: any legal move.
    Random,
    /// `capture`: a capture whenever there is one, and otherwise any legal move.
    Capture,
}

keyword_option!(
    Yardstick,
    "yardstick",
    "random or capture",
    Random = "random",
    Capture = "capture"
);

impl Yardstick {
    /// Its move. The seed decides between those that it likes equally.
    ///
    /// # Errors
    ///
    /// The dice are not thrown, or the game is over.
    pub fn choose(self, position: &Position, seed: u64) -> Result<Move, SearchError> {
        SearchError::mover_of(position)?;
        let captures = |candidate: &Move| { *position }.play_unchecked(*candidate).captured() > 0;
        let mut moves: Vec<Move> = position.legal_moves().into_iter().collect();
        if self == Self::Capture && moves.iter().any(captures) {
            moves.retain(captures);
        }
        Ok(moves[random::below(moves.len() as u32, &mut seeded(position, seed)) as usize])
    }
}

impl Chooser<Position> for Yardstick {
    /// The move of [`choose`](Self::choose). Of the limits, only the seed counts.
    fn choose_move(&mut self, game: &History, limits: Limits<'_>) -> Result<Action, ChooseError> {
        SearchError::mover_in(game)?;
        Ok(self.choose(game.position(), limits.seed())?.into())
    }
}
