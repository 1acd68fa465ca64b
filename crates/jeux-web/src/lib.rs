//! The wasm module of the page itself: a thin layer over `game-session` that links no engine.
//!
//! Values cross as JSON, whose shapes `app/rules/types.ts` declares. Players are their indexes,
//! and a *spot* is the name of a hole or the number of a square. The page has its own words, so a
//! refusal crosses as a code.

mod board;
mod fault;
mod game;
mod link;
mod moving;
mod opening;
mod retry;
mod review;
mod snapshot;
mod steps;

pub use fault::Fault;
pub use game::Game;

/// The most bytes in a record that the page opens, so that reading one never freezes it.
const MOST_BYTES: usize = 1 << 20;

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}
