//! Text for people: its language, its errors, progress bars, and what is safe to show on a
//! terminal.

pub(crate) mod errors;
pub(crate) mod language;
pub(crate) mod progress;
pub(crate) mod report;
pub(crate) mod terminal;
