//! Serde for holes, symmetries and sets of holes.
//!
//! These are written by hand, because a derive would accept values that are out of range, and would
//! store the private layout of bits.

use core::fmt;

use serde::de::{Error, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Hole, HoleSet, Symmetry};

/// Stores a type as its index in `ALL`. The text says what is expected, for an error to give.
macro_rules! stored_as_index {
    ($type:ty, $expected:literal) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_u8(self.index() as u8)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let index = u8::deserialize(deserializer)?;
                Self::ALL.get(usize::from(index)).copied().ok_or_else(|| {
                    D::Error::invalid_value(Unexpected::Unsigned(index.into()), &$expected)
                })
            }
        }
    };
}

stored_as_index!(Hole, "a hole from 0 to 120");
stored_as_index!(Symmetry, "a symmetry from 0 to 11");

impl Serialize for HoleSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}

impl<'de> Deserialize<'de> for HoleSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(SetVisitor)
    }
}

/// Reads a list of holes straight into a set, which needs no allocator.
struct SetVisitor;

impl<'de> Visitor<'de> for SetVisitor {
    type Value = HoleSet;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of holes")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut holes: A) -> Result<HoleSet, A::Error> {
        let mut set = HoleSet::EMPTY;
        while let Some(hole) = holes.next_element()? {
            set.insert(hole);
        }
        Ok(set)
    }
}
