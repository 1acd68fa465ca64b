//! The hash of a position.

use core::hash::{Hash, Hasher};

use game_core::mix;

use crate::{Colour, Position};

impl Position {
    /// Returns a hash of the pieces, the mover and the score, but not of the rules. It is the same
    /// on every platform and in every release.
    ///
    /// To compute it elsewhere, let `mix` be the finaliser of SplitMix64:
    ///
    /// 1. Start from `mix(tops << 16 | score << 8 | throws_again << 1 | mover)`, where `tops` has a
    ///    bit for each square that Red holds, and `mover` is 0 for Red and 1 for Blue.
    /// 2. Give each of 32 squares a byte: its red pieces plus 16 times its blue ones.
    /// 3. Read those bytes as four little-endian words, and for each take `mix(hash ^ word)`.
    #[doc(alias = "zobrist_hash")]
    #[inline]
    pub fn stable_hash(&self) -> u64 {
        let turn = u64::from(self.throws_again) << 1 | u64::from(self.turn as u8);
        let red_tops = u64::from(self.tops[Colour::Red.index()]);
        let mut hash = mix(red_tops << 16 | u64::from(self.score) << 8 | turn);
        let (words, _) = self.counts.as_chunks();
        for &bytes in words {
            hash = mix(hash ^ u64::from_le_bytes(bytes));
        }
        hash
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.stable_hash());
    }
}
