//! Games as text that people can read and edit.

mod error;
mod read;
mod tags;
mod words;
mod write;

use alloc::{string::String, vec::Vec};
use core::str::FromStr;

pub use error::{RecordError, RecordFault};
pub use tags::TagError;

use crate::{Game, History, Notation, StableHash, text};
use tags::Tags;

/// The version of the format that this release writes, and the newest that it reads.
pub const RECORD_FORMAT: u32 = 1;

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
/// Every header line is optional, so a bare list of moves is a record too. Comments that were
/// read are written again before the action that followed them. Two records are equal when their
/// histories and tags are.
#[derive(Clone, Debug)]
pub struct Record<G: Game> {
    history: History<G>,
    tags: Tags,
    /// Each with the number of actions before it, which never falls.
    comments: Vec<(usize, String)>,
}

impl<G: Game> Record<G> {
    /// A record of this game, with no tags.
    pub fn new(history: History<G>) -> Self {
        Self { history, tags: Tags::default(), comments: Vec::new() }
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
    pub fn into_history(self) -> History<G> {
        self.history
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

impl<G: Notation + StableHash> Record<G> {
    /// Reads the bytes of a file, in any encoding that [`text::decode`] knows. Where the header
    /// gives neither rules nor a start, the game begins at `default_start`.
    ///
    /// # Errors
    ///
    /// The first fault, with its line, its move number and its text.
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
        Self::read(text.as_bytes(), G::initial(G::Rules::default()))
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
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::{History, Notation, Record, StableHash, support::deserialize_text};

    impl<G: Notation> Serialize for Record<G> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.collect_str(self)
        }
    }

    impl<'de, G: Notation + StableHash> Deserialize<'de> for Record<G> {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            deserialize_text(deserializer, str::parse)
        }
    }

    impl<G: Notation> Serialize for History<G> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.collect_str(self)
        }
    }

    impl<'de, G: Notation + StableHash> Deserialize<'de> for History<G> {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            Record::deserialize(deserializer).map(Record::into_history)
        }
    }
}
