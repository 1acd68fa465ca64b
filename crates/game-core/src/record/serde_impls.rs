//! Stores a record or a history as the text of its record, so that loading it checks every move.

use alloc::string::ToString;

use serde::{Deserialize, Deserializer, Serialize, Serializer, ser::Error};

use super::{Record, check_size};
use crate::{History, Notation, StableHash, support::deserialize_text};

impl<G: Notation> Serialize for Record<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = self.to_text().map_err(Error::custom)?;
        serializer.serialize_str(&text)
    }
}

impl<'de, G: Notation + StableHash> Deserialize<'de> for Record<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize_text(deserializer, str::parse)
    }
}

impl<G: Notation> Serialize for History<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = self.to_string();
        check_size::<G::ParseError>(text.len()).map_err(Error::custom)?;
        serializer.serialize_str(&text)
    }
}

impl<'de, G: Notation + StableHash> Deserialize<'de> for History<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Record::deserialize(deserializer).map(Record::into_history)
    }
}
