//! The names that users of the chess crates try first.

use crate::{Colour, Position};

impl Position {
    /// Returns the same as [`side_to_play`](Self::side_to_play). It gives a colour even once the
    /// game is over, where [`mover`](Self::mover) gives `None`.
    #[inline]
    pub const fn side_to_move(&self) -> Colour {
        self.side_to_play()
    }

    /// Returns the same as [`is_over`](Self::is_over).
    #[inline]
    pub const fn is_game_over(&self) -> bool {
        self.is_over()
    }
}
