//! Hashes of positions that can be stored and compared across machines.

/// A hash that is the same on every platform and in every release.
pub trait StableHash {
    /// Returns the hash. Equal values hash alike, however they were reached. The hash is not meant
    /// to resist an attacker.
    fn stable_hash(&self) -> u64;
}

/// Scrambles a number, so that similar inputs give unrelated outputs. No two inputs give the same
/// output.
///
/// This is one step of the generator SplitMix64, whose constants these are. It is the same in every
/// release, so a [`StableHash`] can be built on it.
///
/// ```
/// use game_core::{StableHash, mix};
///
/// struct Matches {
///     left: u64,
///     mover: u64,
/// }
///
/// impl StableHash for Matches {
///     fn stable_hash(&self) -> u64 {
///         mix(mix(self.left) ^ self.mover)
///     }
/// }
///
/// let hash = Matches { left: 1, mover: 0 }.stable_hash();
/// assert_ne!(hash, Matches { left: 0, mover: 1 }.stable_hash());
/// ```
#[inline]
pub const fn mix(seed: u64) -> u64 {
    let bits = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
