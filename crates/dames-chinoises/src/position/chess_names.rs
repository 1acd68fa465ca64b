//! The names that users of the chess crates try first.

use crate::{Colour, Hole, Position};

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

    /// Returns the same as [`colour_at`](Self::colour_at).
    #[inline]
    pub fn piece_at(&self, hole: Hole) -> Option<Colour> {
        self.colour_at(hole)
    }
}
