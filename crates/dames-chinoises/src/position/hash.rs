//! The Zobrist hash of a position.

use core::hash::{Hash, Hasher};

use game_core::mix;
use hexboard::{Hole, layout};

use crate::{Colour, Position};

/// The key of each peg, indexed by its colour and then by the code of its hole (the hole's bit in a
/// `HoleSet`). A key's value comes from the hole's index in the notation, from 0 to 120, so it
/// stays the same if the codes change.
static PEG_KEYS: [[u64; 256]; 6] = {
    let mut keys = [[0; 256]; 6];
    let mut entry = 0;
    while entry < 6 * Hole::COUNT {
        let colour = entry % 6;
        let code = layout::code(Hole::ALL[entry / 6]);
        keys[colour][code as usize] = mix(entry as u64);
        entry += 1;
    }
    keys
};

#[inline(always)]
pub(super) fn peg_key(colour: Colour, hole: Hole) -> u64 {
    PEG_KEYS[colour.index()][usize::from(layout::code(hole))]
}

impl Position {
    /// Returns a hash of the pegs, the mover and the finishing order, but not of the rules. Each
    /// move updates it cheaply, and it is the same on every platform and in every release.
    ///
    /// ```
    /// use dames_chinoises::Position;
    ///
    /// // Both players go out and come back.
    /// let mut position = Position::default();
    /// for text in ["d1-e5", "n1-m5", "e5-d1", "m5-n1"] {
    ///     position.play(text.parse()?)?;
    /// }
    /// assert_eq!(position.stable_hash(), Position::default().stable_hash());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "zobrist_hash")]
    #[inline]
    pub fn stable_hash(&self) -> u64 {
        // The last byte is 1 so that this word differs from every number that is mixed to make a
        // peg's key.
        let [a, b, c, d, e, f] = self.finishing_places;
        self.pegs_hash ^ mix(u64::from_le_bytes([a, b, c, d, e, f, self.turn as u8, 1]))
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.stable_hash());
    }
}
