#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod any;
mod generic_session;
mod host;
mod messages;
mod review;
mod session;
mod state;
mod tags;
mod terminal_words;
mod thinking;

pub use any::{AnyMove, AnyPosition};
pub use game_core::{self, Language, Localize, Player, Ruling};
pub use game_search::{self, Candidate, Chances, Level, Limits, Skill};
pub use generic_session::{GameSession, Next};
pub use host::Host;
pub use messages::{
    Event, EventView, Offer, OfferView, PendingOffer, Refusal, RefusalView, Request, ResultView,
    SeatView, Sentence, View,
};
pub use review::{FullReview, Grade, JudgedMove, Review, ReviewedMove};
pub use session::Session;
pub use state::{Effort, Seat, TimeControl, Yardstick};
#[allow(deprecated)]
pub use terminal_words::{Command, Phrase};
pub use thinking::{Answer, Engines, GameJob, Job};
pub use {dames_chinoises, puluc};
