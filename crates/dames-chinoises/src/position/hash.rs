use core::hash::{Hash, Hasher};

use game_core::mix;
use hexboard::{Hole, layout};

use crate::{Colour, Position};

/// By colour, then by code. The keys come from public indexes, so the bit layout may change.
static PEG_KEYS: [[u64; 256]; 6] = {
    let mut keys = [[0; 256]; 6];
    let mut pair = 0;
    while pair < 6 * Hole::COUNT {
        keys[pair % 6][layout::code(Hole::ALL[pair / 6]) as usize] = mix(pair as u64);
        pair += 1;
    }
    keys
};

#[inline(always)]
pub(super) fn peg_key(colour: Colour, hole: Hole) -> u64 {
    PEG_KEYS[colour.index()][usize::from(layout::code(hole))]
}

impl Position {
    /// A hash of the pegs, the mover and the finishing order, but not of the rules. It is kept up
    /// move by move, and is the same on every platform and in every release.
    #[doc(alias = "zobrist_hash")]
    #[inline]
    pub fn stable_hash(&self) -> u64 {
        let [a, b, c, d, e, f] = self.places;
        self.pegs_hash ^ mix(u64::from_le_bytes([a, b, c, d, e, f, self.turn as u8, 1]))
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.stable_hash());
    }
}
