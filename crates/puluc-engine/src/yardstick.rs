//! Simple players to measure other players against.

use alloc::vec::Vec;

use game_core::{keyword_option, random, random::seeded};
use game_search::{ChooseError, Chooser, Limits, SearchError};
use puluc::{Action, History, Move, Position};

/// A simple player whose method never changes, to measure others against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Yardstick {
    /// Plays any legal move. Its name is `random`.
    Random,
    /// Captures whenever it can, and otherwise plays any legal move. Its name is `capture`.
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
    /// Returns its move. The seed decides between the moves that it likes equally.
    ///
    /// ```
    /// use puluc::{Move, Position, Rules};
    /// use puluc_engine::Yardstick;
    ///
    /// let position = Position::parse("4/-/-/R/-/B/-/-/-/-/4 R 2", Rules::default())?;
    /// assert_eq!(Yardstick::Capture.choose(&position, 1)?, Move::new(3, 5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`SearchError::NotThrown`] or [`SearchError::GameOver`] if it is no player's turn.
    pub fn choose(self, position: &Position, seed: u64) -> Result<Move, SearchError> {
        SearchError::mover_of(position)?;
        let is_capture = |&candidate: &Move| {
            let mut child = *position;
            child.play_unchecked(candidate).captured() > 0
        };
        let mut moves: Vec<Move> = position.legal_moves().into_iter().collect();
        if self == Self::Capture && moves.iter().any(is_capture) {
            moves.retain(is_capture);
        }
        let index = random::below(moves.len() as u32, &mut seeded(position, seed));
        Ok(moves[index as usize])
    }
}

impl Chooser<Position> for Yardstick {
    /// Returns the move of [`choose`](Self::choose). It ignores all the limits but the seed.
    fn choose_move(&mut self, game: &History, limits: Limits<'_>) -> Result<Action, ChooseError> {
        SearchError::mover_in(game)?;
        Ok(self.choose(game.position(), limits.seed())?.into())
    }
}
