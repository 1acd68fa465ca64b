#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

#[macro_use]
mod sentence;

mod any;
mod clock;
mod dice;
mod event;
mod game;
mod games;
mod host;
mod job;
mod narration;
mod offer;
mod own_engine;
mod refusal;
mod request;
mod review;
mod seat;
mod seat_tags;
mod session;
mod task;
mod terminal_words;
mod verdict;
mod view;

pub use any::{AnyMove, AnyPosition};
pub use clock::TimeControl;
pub use event::Event;
pub use game::{GameSession, Next};
pub use game_core::{self, Language, Localize, Player, Ruling};
pub use game_search::{self, Candidate, Chances, Level, Limits, Skill};
pub use host::Host;
pub use job::{Engines, GameJob, Job};
pub use offer::{Offer, PendingOffer};
pub use refusal::Refusal;
pub use request::Request;
pub use review::{FullReview, Grade, JudgedMove, Review, ReviewedMove};
pub use seat::{Effort, Seat, Yardstick};
pub use sentence::Sentence;
pub use session::Session;
pub use task::Answer;
#[allow(deprecated)]
pub use terminal_words::{Command, Phrase};
pub use view::{EventView, OfferView, RefusalView, ResultView, SeatView, View};
pub use {dames_chinoises, puluc};
