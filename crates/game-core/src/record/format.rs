/// The newest version of the format that this release reads. A record is written in the lowest
/// one that can hold it.
pub const RECORD_FORMAT: u32 = 3;

/// The first format that has rulings.
pub(super) const FORMAT_OF_RULINGS: u32 = 2;

/// The first format that has variations and the ruling `stop`.
pub(super) const FORMAT_OF_VARIATIONS: u32 = 3;

/// The most bytes in a record: 64 MiB.
pub const MAX_RECORD_BYTES: usize = 64 << 20;
