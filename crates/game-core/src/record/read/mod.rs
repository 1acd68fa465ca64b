//! Reads the text of a record, and replays its moves.
//!
//! People type records by hand, so the reader accepts many spellings. It never guesses, though. It
//! keeps to five principles, which `docs/notation.md` explains:
//!
//! 1. A record is plain text, and its brackets are closed.
//! 2. A record holds one game.
//! 3. Move numbers agree with the moves.
//! 4. Text that could change the game is either used or refused.
//! 5. All other text is kept, as a comment or a tag.
//!
//! The work has four steps:
//!
//! | Step | Modules |
//! |---|---|
//! | Cut the text into fields, comments and plain text | [`pieces`], [`fields`] |
//! | Send each piece to the part that reads it | [`reader`] |
//! | Read the header, and check titles and unknown fields | [`header`], [`remarks`] |
//! | Read the moves, check their order, and play them | [`moves`], [`sequence`], [`tree`] |

mod endings;
mod fields;
mod header;
mod keywords;
mod moves;
mod numbering;
mod pieces;
mod reader;
mod remarks;
mod sequence;
mod settings;
mod shapes;
mod span;
mod tokens;
mod tree;

pub(super) use reader::read_record;
