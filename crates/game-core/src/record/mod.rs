//! Games as text that people can read and edit.

mod error;
mod fields;
mod format;
mod header;
mod moves;
mod numbering;
mod pieces;
mod read;
mod remarks;
mod shapes;
mod tags;
mod tree;
mod words;
mod write;

use alloc::string::{String, ToString};
use core::{fmt, str::FromStr};

pub use error::{RecordError, RecordFault};
pub use format::{MAX_RECORD_BYTES, RECORD_FORMAT};
pub use tags::TagError;

use crate::{Game, History, Notation, StableHash, VariationError};
use tags::Tags;

/// A saved game: a [`History`], with any tags and comments.
///
/// `Display` writes it, and reading it replays and checks every move:
///
/// ```text
/// format: 1
/// game: puluc
/// rules: stacks=onward track=9 pieces=5 dice=5,1,2,3,4
/// start: 5/-/-/-/-/-/-/-/-/-/5 R
/// limit: 500
/// tag event: club night
///
/// 1. 3:0-3
/// 2. 2:10-8
/// ```
///
/// Every header line is optional, so a bare list of moves is a record too. A comment belongs to
/// the move that it follows, and goes and comes back with it. A variation stands in parentheses
/// after the move that it replaces, as in `2. n1-m5 (2. n2-m6 3. d2-e6)`. Two records are equal
/// when their histories and tags are.
#[derive(Clone, Debug)]
pub struct Record<G: Game> {
    history: History<G>,
    tags: Tags,
}

impl<G: Game> Record<G> {
    /// A record of this game, with no tags.
    pub fn new(history: History<G>) -> Self {
        Self { history, tags: Tags::default() }
    }

    /// The game.
    pub fn history(&self) -> &History<G> {
        &self.history
    }

    /// The game, to play on.
    pub fn history_mut(&mut self) -> &mut History<G> {
        &mut self.history
    }

    /// The game, without tags or comments.
    pub fn into_history(mut self) -> History<G> {
        self.history.line.remove_all_comments();
        self.history
    }

    /// The comment on the entry that led to a place. Place 0 has the one before the game.
    pub fn comment(&self, place: usize) -> Option<&str> {
        let is_in_game = place <= self.history.entries().len();
        if is_in_game { self.history.line.comment(place) } else { None }
    }

    /// Sets the comment at the history's present place, or removes it if the text is blank.
    /// Its lines are kept, without the blanks around them.
    pub fn set_comment(&mut self, comment: &str) {
        let place = self.history.place();
        self.history.line.remove_comment(place);
        self.history.line.add_comment(place, comment);
    }

    /// As [`History::add_variation`], with a comment on the last action of the line. A blank
    /// comment adds none, and a line that only repeats the main line adds nothing at all.
    ///
    /// # Errors
    ///
    /// Returns the errors of [`History::add_variation`]. Nothing changes.
    pub fn add_variation(
        &mut self,
        place: usize,
        actions: impl IntoIterator<Item = G::Action>,
        comment: &str,
    ) -> Result<(), VariationError<G::Error>> {
        self.history.add_commented_variation(place, actions, comment)
    }

    /// The text of a tag, such as a player's name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(name)
    }

    /// The tags as names and texts, by name.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter()
    }

    /// Sets a tag. Any text is safe: it is escaped when written, and read back whole.
    ///
    /// # Errors
    ///
    /// Returns [`TagError::BadName`], [`TagError::TooLong`] or [`TagError::TooMany`] past the limit
    /// that each states. Nothing changes.
    pub fn set_tag(&mut self, name: &str, text: &str) -> Result<(), TagError> {
        self.tags.set(name, text)
    }
}

/// A record that would be too large to read again is written without padding or move numbers.
impl<G: Notation> fmt::Display for Record<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write::record(f, &self.history, &self.tags, write::Comments::Written)
    }
}

/// Writes the game and its variations as a [`Record`].
impl<G: Notation> fmt::Display for History<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write::record(f, self, &Tags::default(), write::Comments::Omitted)
    }
}

impl<G: Notation> Record<G> {
    /// What `Display` writes, if it can be read again.
    ///
    /// # Errors
    ///
    /// Returns [`RecordFault::TooLarge`] if the text would be larger than [`MAX_RECORD_BYTES`].
    pub fn to_text(&self) -> Result<String, RecordError<G::ParseError>> {
        readable(self.to_string())
    }
}

fn readable<P>(text: String) -> Result<String, RecordError<P>> {
    read::check_size(text.len())?;
    Ok(text)
}

impl<G: Notation + StableHash> Record<G> {
    /// Reads the bytes of a file, in any encoding that [`decode`](crate::text::decode) knows. Where
    /// the header gives neither rules nor a start, the game begins at `default_start`.
    ///
    /// # Errors
    ///
    /// Returns the first [`RecordFault`], with its line, its move number and its text.
    #[cfg(feature = "alloc")]
    pub fn read(bytes: &[u8], default_start: G) -> Result<Self, RecordError<G::ParseError>> {
        read::check_size(bytes.len())?;
        let (history, tags) = read::record(&crate::text::decode(bytes), default_start)?;
        Ok(Self { history, tags })
    }
}

impl<G: Notation + StableHash> FromStr for Record<G> {
    type Err = RecordError<G::ParseError>;

    /// Reads a record. A bare list of moves begins at the usual start under the default rules.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        read::check_size(text.len())?;
        let (history, tags) = read::record(text, G::initial(G::Rules::default()))?;
        Ok(Self { history, tags })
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

#[cfg(feature = "serde")]
mod stored {
    use alloc::string::ToString;

    use serde::{Deserialize, Deserializer, Serialize, Serializer, ser::Error};

    use crate::{History, Notation, Record, StableHash, support::deserialize_text};

    impl<G: Notation> Serialize for Record<G> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.serialize_str(&self.to_text().map_err(Error::custom)?)
        }
    }

    impl<'de, G: Notation + StableHash> Deserialize<'de> for Record<G> {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            deserialize_text(deserializer, str::parse)
        }
    }

    impl<G: Notation> Serialize for History<G> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let text = super::readable::<G::ParseError>(self.to_string());
            serializer.serialize_str(&text.map_err(Error::custom)?)
        }
    }

    impl<'de, G: Notation + StableHash> Deserialize<'de> for History<G> {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            Record::deserialize(deserializer).map(Record::into_history)
        }
    }
}
