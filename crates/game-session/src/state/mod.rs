//! What a session keeps beside its record: the seats, the dice, the clocks and the offers.

mod clocks;
mod dice;
mod offers;
mod seat;
mod time_control;

use game_core::Player;

pub(crate) use clocks::{Clocks, count_moves};
pub(crate) use dice::Dice;
pub(crate) use offers::Offers;
pub use seat::{Effort, Seat, Yardstick};
pub(crate) use time_control::Seconds;
pub use time_control::TimeControl;

/// One value for each seat that a game can have, indexed by [`Player::index`].
pub(crate) type PerPlayer<T> = [T; Player::ALL.len()];
