//! A table with a small number for every possible move.

use alloc::{boxed::Box, vec};
use core::ops::{Index, IndexMut};

use dames_chinoises::Move;

/// The number of slots: one for each pair of origin and destination, which take seven bits each.
const SLOTS: usize = 1 << 14;

/// A number for each move of one colour, whatever the position that it is played in.
#[derive(Debug)]
pub(super) struct MoveTable(Box<[i16; SLOTS]>);

/// Returns a different number below [`SLOTS`] for each move. A pass has 0.
#[inline(always)]
pub(super) fn slot_of(played: Move) -> usize {
    played.ends().map_or(0, |(from, to)| from.index() << 7 | to.index()) % SLOTS
}

impl MoveTable {
    pub(super) fn filled_with(value: i16) -> Self {
        Self(vec![value; SLOTS].try_into().expect("there is a value for each slot"))
    }
}

impl Index<Move> for MoveTable {
    type Output = i16;

    #[inline(always)]
    fn index(&self, played: Move) -> &i16 {
        &self.0[slot_of(played)]
    }
}

impl IndexMut<Move> for MoveTable {
    #[inline(always)]
    fn index_mut(&mut self, played: Move) -> &mut i16 {
        &mut self.0[slot_of(played)]
    }
}
