//! What the page shows of a game. `app/rules/types.ts` declares each of these types again.

pub(crate) mod analysis;
pub(crate) mod board;
pub(crate) mod entry;
pub(crate) mod layout;
pub(crate) mod snapshot;
