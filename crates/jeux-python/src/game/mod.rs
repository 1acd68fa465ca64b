//! The classes for playing a game: positions, moves, pictures and records.

pub(crate) mod by_player;
pub(crate) mod classes;
mod dames;
mod moves;
pub(crate) mod picture;
mod position;
pub(crate) mod positions;
mod puluc;
pub(crate) mod python_game;
pub(crate) mod record;
