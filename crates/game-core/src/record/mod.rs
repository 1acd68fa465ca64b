//! Saved games, as text that people can read and edit.
//!
//! This file has the public type. [`read`] and [`mod@write`] convert it from and to text.

mod error;
mod format;
mod french;
mod read;
#[cfg(feature = "serde")]
mod serde_impls;
mod tags;
mod write;

use alloc::string::{String, ToString};
use core::{fmt, str::FromStr};

pub use error::{RecordError, RecordFault};
pub use format::{MAX_RECORD_BYTES, RECORD_FORMAT};
pub use tags::TagError;

use crate::{Game, History, Notation, StableHash, VariationError};
use read::read_record;
use tags::Tags;
use write::{Comments, write_record};

/// A saved game (*partie*): a [`History`], with any tags and comments.
///
/// `to_string` writes a record, and `parse` reads one. Reading replays and checks every move.
///
/// ```
/// use game_core::Record;
///
/// let text = "\
/// format: 1
/// game: puluc
/// rules: stacks=onward track=9 pieces=5 dice=5,1,2,3,4
/// start: 5/-/-/-/-/-/-/-/-/-/5 R
/// limit: 500
/// tag event: club night
///
/// 1. 3:0-3
/// 2. 2:10-8
/// ";
/// let record: Record<puluc::Position> = text.parse()?;
/// assert_eq!(record.history().move_count(), 2);
/// assert_eq!(record.tag("event"), Some("club night"));
/// assert_eq!(record.to_string(), text);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Every header line is optional, so a bare list of moves is a record too. A comment belongs to
/// the move that it follows, and is undone and redone with that move. A variation stands in
/// parentheses after the move that it replaces, as in `2. n1-m5 (2. n2-m6 3. d2-e6)`.
///
/// Two records are equal when their histories and their tags are equal. Comments do not count.
#[derive(Clone, Debug)]
pub struct Record<G: Game> {
    history: History<G>,
    tags: Tags,
}

impl<G: Game> Record<G> {
    /// Returns a record of this game, with no tags.
    ///
    /// ```
    /// use dames_chinoises::{History, Position, Record};
    ///
    /// let mut game = History::new(Position::default());
    /// game.play_text("d1-e5")?;
    /// assert!(Record::new(game).to_string().ends_with("1. d1-e5\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(history: History<G>) -> Self {
        Self { history, tags: Tags::default() }
    }

    /// Returns the game.
    pub fn history(&self) -> &History<G> {
        &self.history
    }

    /// Returns the game, so that you can play on or move about in it.
    pub fn history_mut(&mut self) -> &mut History<G> {
        &mut self.history
    }

    /// Returns the game, and drops the tags and comments.
    pub fn into_history(mut self) -> History<G> {
        self.history.main_line.remove_all_comments();
        self.history
    }

    /// Returns the comment on the entry that led to a [ply](History#plies), if there is one. The
    /// comment at ply 0 is the one that stands before the first move.
    pub fn comment(&self, ply: usize) -> Option<&str> {
        let is_in_game = ply <= self.history.entries().len();
        if is_in_game { self.history.main_line.comment(ply) } else { None }
    }

    /// Sets the comment at the history's current ply, or removes it if the text is blank. A comment
    /// may have several lines. Blank lines are dropped, and so are the blanks around the others.
    ///
    /// ```
    /// let mut record: dames_chinoises::Record = "d1-e5".parse()?;
    /// record.set_comment("A usual opening.");
    /// assert_eq!(record.comment(1), Some("A usual opening."));
    /// assert!(record.to_string().ends_with("1. d1-e5\n# A usual opening.\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_comment(&mut self, comment: &str) {
        let ply = self.history.place();
        self.history.main_line.remove_comment(ply);
        self.history.main_line.add_comment(ply, comment);
    }

    /// Adds a line of actions from a ply, as [`History::add_variation`] does, with a comment on its
    /// last action. A blank comment is left out. A line that only repeats the main line adds
    /// nothing, not even its comment.
    ///
    /// # Errors
    ///
    /// Returns [`VariationError::NoSuchPlace`] if the ply is past the end of the game,
    /// [`VariationError::Play`] if an action cannot be played, and [`VariationError::TooLarge`] if
    /// there is no room for the line. Nothing changes.
    pub fn add_variation(
        &mut self,
        ply: usize,
        actions: impl IntoIterator<Item = G::Action>,
        comment: &str,
    ) -> Result<(), VariationError<G::Error>> {
        self.history.add_commented_variation(ply, actions, comment)
    }

    /// Returns the text of the tag with this name, in either case, if the record has it.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(name)
    }

    /// Returns the name and the text of each tag, in order of name. The names are in lower case.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter()
    }

    /// Adds a tag, or replaces its text. Any text is safe, because it is escaped when it is
    /// written, and read back whole.
    ///
    /// ```
    /// let mut record: dames_chinoises::Record = "d1-e5".parse()?;
    /// record.set_tag("Event", "Table #3")?;
    ///
    /// let reopened: dames_chinoises::Record = record.to_string().parse()?;
    /// assert_eq!(reopened.tag("event"), Some("Table #3"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`TagError::BadName`] if the name is not allowed, [`TagError::TooLong`] if the text
    /// is too long, and [`TagError::TooMany`] if there is no room for another tag. Nothing changes.
    pub fn set_tag(&mut self, name: &str, text: &str) -> Result<(), TagError> {
        self.tags.set(name, text)
    }
}

impl<G: Notation> Record<G> {
    /// Returns what `to_string` does, but only if that text is small enough to be read again.
    ///
    /// # Errors
    ///
    /// Returns [`RecordFault::TooLarge`] if the text would be larger than [`MAX_RECORD_BYTES`].
    pub fn to_text(&self) -> Result<String, RecordError<G::ParseError>> {
        let text = self.to_string();
        check_size(text.len())?;
        Ok(text)
    }
}

impl<G: Notation + StableHash> Record<G> {
    /// Reads a record from the bytes of a file, in any encoding that
    /// [`decode`](crate::text::decode) knows. If the header gives neither rules nor a start, the
    /// game begins at `default_start`.
    ///
    /// ```
    /// use dames_chinoises::{Position, Record};
    ///
    /// let windows_1252 = b"1. d1-e5 {d\xe9but} 2. n1-m5";
    /// let record = Record::read(windows_1252, Position::default())?;
    /// assert_eq!(record.history().move_count(), 2);
    /// assert_eq!(record.comment(1), Some("début"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns a [`RecordError`] for the first [`RecordFault`] in the record, with its line, its
    /// move number and its text.
    #[cfg(feature = "alloc")]
    pub fn read(bytes: &[u8], default_start: G) -> Result<Self, RecordError<G::ParseError>> {
        check_size(bytes.len())?;
        let (history, tags) = read_record(&crate::text::decode(bytes), default_start)?;
        Ok(Self { history, tags })
    }
}

impl<G: Notation + StableHash> FromStr for Record<G> {
    type Err = RecordError<G::ParseError>;

    /// Reads a record. A bare list of moves begins at the usual start under the default rules.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        check_size(text.len())?;
        let (history, tags) = read_record(text, G::initial(G::Rules::default()))?;
        Ok(Self { history, tags })
    }
}

/// Writes the record. If the text would be too large to read again, its move numbers and the space
/// after each `#` are left out.
impl<G: Notation> fmt::Display for Record<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_record(f, &self.history, &self.tags, Comments::Written)
    }
}

/// Writes the game and its variations as a [`Record`] that has no tags or comments.
impl<G: Notation> fmt::Display for History<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_record(f, self, &Tags::default(), Comments::Omitted)
    }
}

impl<G: Game> From<History<G>> for Record<G> {
    fn from(history: History<G>) -> Self {
        Self::new(history)
    }
}

impl<G: Game> PartialEq for Record<G> {
    fn eq(&self, other: &Self) -> bool {
        self.history == other.history && self.tags == other.tags
    }
}

impl<G: Game> Eq for Record<G> {}

/// Refuses a record of more than [`MAX_RECORD_BYTES`].
fn check_size<P>(bytes: usize) -> Result<(), RecordError<P>> {
    if bytes > MAX_RECORD_BYTES {
        return Err(RecordError::in_whole_record(RecordFault::TooLarge));
    }
    Ok(())
}
