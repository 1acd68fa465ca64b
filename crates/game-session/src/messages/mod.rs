//! What passes between a session and its callers: requests go in, and events, views and refusals
//! come out.

mod event;
mod offer;
mod refusal;
mod request;
mod sentence;
mod view;

pub use event::Event;
pub use offer::{Offer, PendingOffer};
pub use refusal::Refusal;
pub use request::Request;
pub use sentence::Sentence;
pub(crate) use sentence::say;
pub use view::{EventView, OfferView, RefusalView, ResultView, SeatView, View};
