#![doc = include_str!("../README.md")]
#![no_std]

#[cfg(feature = "history")]
extern crate alloc;

mod chain;
mod colour;
mod colour_text;
mod diagram;
mod encoding;
mod error;
mod french;
mod game;
mod kernel;
mod moves;
mod position;
mod rules;
mod seats;

pub use chain::Chain;
pub use colour::Colour;
pub use diagram::Diagram;
pub use error::{IllegalMove, JumpFault, ParseError, SetupError};
pub use game::Reason;
pub use game_core::{self, Game, Outcome, Player, Ranking, text::RulesError};
pub use hexboard::{self, Hole, HoleSet, Symmetry};
#[doc(hidden)]
pub use kernel::{Dispatch, Kernel, Only};
pub use moves::{Hop, Move, MoveIter, MoveList, Moves, Route, RouteHoles, Routes};
pub use position::Position;
pub use rules::{Board, Bounds, Ending, Jumps, Pegs, Rules, Teams};
pub use seats::{SeatIter, Seats};

/// A game in play, with undo, redo, repetitions and a move limit.
#[cfg(feature = "history")]
pub type History = game_core::History<Position>;

/// A saved game (*partie*).
#[cfg(feature = "history")]
pub type Record = game_core::Record<Position>;

#[cfg(feature = "serde")]
game_core::stored_as_text!(Colour, Seats, Rules, Jumps, Ending, Pegs, Board, Teams, Move, Route);
