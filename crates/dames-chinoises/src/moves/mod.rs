//! A move, a route, and the legal moves of a position.

mod grouped;
mod iter;
mod list;
mod packed;
mod peg;
mod route;
mod routes;
mod set_bits;
mod single;
mod sink;
mod steps;
mod text;

pub use grouped::Moves;
pub use iter::MoveIter;
pub(crate) use list::LIST_ROOM;
pub use list::MoveList;
pub(crate) use packed::PackedRoute;
pub(crate) use peg::PegMoves;
pub use route::{Hop, Route, RouteHoles};
pub use routes::Routes;
pub use single::Move;
pub(crate) use sink::{MoveSink, MoveStore};
