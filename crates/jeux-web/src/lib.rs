//! The rules module: the wasm module that runs on the page's own thread.
//!
//! It is a thin layer over `game-session`, with every rule of both games and no engine. The page
//! calls one class, [`Game`]. Values cross as JSON, whose shapes `app/rules/types.ts` declares.
//!
//! | Word | Meaning |
//! |---|---|
//! | player | The index of a seat |
//! | spot | The name of a hole in Chinese checkers, or the number of a square in Puluc |
//! | path | The spots that a move passes through, from its origin |
//! | entry | A move, a throw, or a ruling such as a resignation |
//! | ply | A point in a game, as the number of entries before it. `game-session` calls it a place |

mod fault;
mod file;
mod game;
mod illegal;
mod link;
mod paths;
mod retry;
mod seats;
mod start;
mod view;

pub use fault::Fault;
pub use game::Game;
