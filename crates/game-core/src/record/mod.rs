//! Games as text that people can read and edit.

mod error;
mod header;
mod moves;
mod prose;
mod read;
mod tags;
mod words;
mod write;

use alloc::string::{String, ToString};
use core::str::FromStr;

pub use error::{RecordError, RecordFault};
pub use tags::TagError;

use crate::{Game, History, Notation, StableHash, text};
use tags::Tags;

/// The newest version of the format that this release reads. A record is written in the lowest
/// one that can hold it.
pub const RECORD_FORMAT: u32 = 2;

/// The most bytes in a record: 64 MiB.
pub const MAX_RECORD_BYTES: usize = 64 << 20;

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
/// the move that it follows, and goes and comes back with it. Two records are equal when their
/// histories and tags are.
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
        self.history.comments.clear();
        self.history
    }

    /// The comment on the entry that led to a place. Place 0 has the one before the game.
    pub fn comment(&self, place: usize) -> Option<&str> {
        let is_in_game = place <= self.history.entries().len();
        self.history.comments.get(&place).filter(|_| is_in_game).map(String::as_str)
    }

    /// Sets the comment at the history's present place, or removes it if the text is blank.
    /// Its lines are kept, without the blanks around them.
    pub fn set_comment(&mut self, comment: &str) {
        self.history.comments.remove(&self.history.place());
        let comment = comment.replace('\0', "\u{fffd}");
        text::lines(&comment).for_each(|line| add_comment(&mut self.history, line));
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
    /// The name, the length of the text or the number of tags is outside the limits that
    /// [`TagError`] states. Nothing changes.
    pub fn set_tag(&mut self, name: &str, text: &str) -> Result<(), TagError> {
        self.tags.set(name, text)
    }
}

/// Comments at one place share a string, so that their memory stays in step with their text.
fn add_comment<G: Game>(history: &mut History<G>, line: &str) {
    let line = text::trim(line);
    if !line.is_empty() {
        let lines = history.comments.entry(history.place()).or_default();
        lines.extend([if lines.is_empty() { "" } else { "\n" }, line]);
    }
}

impl<G: Notation> Record<G> {
    /// What `Display` writes, if it can be read again.
    ///
    /// # Errors
    ///
    /// The text would be larger than [`MAX_RECORD_BYTES`].
    pub fn to_text(&self) -> Result<String, RecordError<G::ParseError>> {
        readable(self.to_string())
    }
}

fn readable<P>(text: String) -> Result<String, RecordError<P>> {
    let fits = text.len() <= MAX_RECORD_BYTES;
    if fits { Ok(text) } else { Err(RecordError::of_whole(RecordFault::TooLarge)) }
}

impl<G: Notation + StableHash> Record<G> {
    /// Reads the bytes of a file, in any encoding that [`text::decode`] knows. Where the header
    /// gives neither rules nor a start, the game begins at `default_start`.
    ///
    /// # Errors
    ///
    /// The first fault, with its line, its move number and its text.
    #[cfg(feature = "alloc")]
    pub fn read(bytes: &[u8], default_start: G) -> Result<Self, RecordError<G::ParseError>> {
        if bytes.len() > MAX_RECORD_BYTES {
            return Err(RecordError::of_whole(RecordFault::TooLarge));
        }
        read::record(&text::decode(bytes), default_start)
    }
}

impl<G: Notation + StableHash> FromStr for Record<G> {
    type Err = RecordError<G::ParseError>;

    /// Reads a record. A bare list of moves begins at the usual start under the default rules.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.len() > MAX_RECORD_BYTES {
            return Err(RecordError::of_whole(RecordFault::TooLarge));
        }
        read::record(text, G::initial(G::Rules::default()))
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
