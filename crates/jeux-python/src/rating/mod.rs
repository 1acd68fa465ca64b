//! Rating one player against another by a match.

pub(crate) mod arena;
mod player;
pub(crate) mod score;
