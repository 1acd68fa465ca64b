//! The versions of the record format, and the limit on a record's size.

/// The newest version of the record format that this release reads. A record is written in the
/// lowest version that can hold it.
pub const RECORD_FORMAT: u32 = 3;

/// The format that has only moves, throws, tags and comments.
pub(super) const FIRST_FORMAT: u32 = 1;

/// The first format that has rulings.
pub(super) const FORMAT_WITH_RULINGS: u32 = 2;

/// The first format that has variations and the ruling `stop`.
pub(super) const FORMAT_WITH_VARIATIONS: u32 = 3;

/// The largest size of a record in bytes, which is 64 MiB.
pub const MAX_RECORD_BYTES: usize = MAX_RECORD_MEBIBYTES * 1024 * 1024;

pub(super) const MAX_RECORD_MEBIBYTES: usize = 64;
