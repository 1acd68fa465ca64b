#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod any;
mod event;
mod host;
mod refusal;
mod review;
mod seat;
mod session;
mod table;
mod words;

pub use any::{AnyMove, AnyPosition};
pub use event::Event;
pub use game_core::{self, Language, Localize, Player, Ruling};
pub use game_search::{Candidate, Level, Limits};
pub use refusal::Refusal;
pub use review::{Grade, Review, ReviewedMove};
pub use seat::Seat;
pub use session::{Next, Session};
pub use words::{Command, Phrase};
pub use {dames_chinoises, puluc};
