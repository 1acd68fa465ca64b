#![doc = include_str!("../README.md")]
#![no_std]

#[cfg(feature = "history")]
extern crate alloc;

mod action;
mod bit_set;
mod colour;
mod colour_text;
mod diagram;
mod dice;
mod effect;
mod encoding;
mod error;
mod french;
mod game;
mod moves;
mod pile;
mod position;
mod rules;

pub use action::Action;
pub use colour::Colour;
pub use diagram::Diagram;
pub use dice::Dice;
#[cfg(feature = "rand")]
pub use dice::Roll;
pub use effect::Effect;
pub use encoding::Symmetry;
pub use error::{IllegalMove, ParseError, SetupError};
pub use game::Reason;
pub use game_core::{self, Game, Outcome, Player, Ranking, text::RulesError};
pub use moves::{Move, MoveIter, Moves};
pub use pile::Pile;
pub use position::Position;
pub use rules::{Rules, Stacks};

/// A game in play, with undo, redo, repetitions and a move limit.
#[cfg(feature = "history")]
pub type History = game_core::History<Position>;

/// A saved game (*partie*).
#[cfg(feature = "history")]
pub type Record = game_core::Record<Position>;

#[cfg(feature = "serde")]
game_core::stored_as_text!(Colour, Rules, Stacks, Dice, Move, Action, Pile);
