//! The public [`Engine`], which joins the searches, the solutions and the rules of behaviour.

mod analysis;
mod candidates;
mod play;
mod solutions;
mod state;
mod table;

pub use state::Engine;
