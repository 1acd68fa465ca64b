//! The value of every position in which Red has just moved. Those of Blue are their mirrors.
//!
//! Layer 0 has the positions at the end of its turn. With two throws, layer 1 has those between
//! them.

pub(crate) mod group;
pub(crate) mod index;
pub(crate) mod subsets;

use alloc::{collections::TryReserveError, vec::Vec};
use core::sync::atomic::{AtomicI32, Ordering};

use puluc::{Colour, Position, Rules};

use group::Group;
use index::Index;

/// A value is the chance to win less the chance to lose, times this. Integers give the same
/// result on every machine, and sixteen of them still add up within an `i32`.
pub(crate) const SURE_WIN: i32 = 1 << 26;

pub(crate) struct Table {
    pub(crate) index: Index,
    /// Threads write distinct groups, and take a lock before they read another's.
    values: Vec<AtomicI32>,
}

impl Table {
    /// Every value starts as a win, which is right for the positions that end the game.
    pub(crate) fn new(rules: Rules) -> Result<Self, TryReserveError> {
        let (index, mut values) = (Index::new(rules), Vec::new());
        let len = index.len * usize::from(rules.throws());
        values.try_reserve_exact(len)?;
        values.resize_with(len, || AtomicI32::new(SURE_WIN));
        Ok(Self { index, values })
    }

    #[inline(always)]
    pub(crate) fn values(&self, layer: usize) -> Values<'_> {
        Values(&self.values[layer * self.index.len..][..self.index.len])
    }

    /// Red's value in a position where it has just moved.
    pub(crate) fn value(&self, position: &Position) -> i32 {
        let (group, placement) = Group::of(position);
        self.values(usize::from(position.side_to_play() == Colour::Red))
            .get(self.index.place(group, placement))
    }
}

/// A view that stays in registers, where a `Table` would be read again after each atomic access.
#[derive(Clone, Copy)]
pub(crate) struct Values<'table>(&'table [AtomicI32]);

impl Values<'_> {
    #[inline(always)]
    fn get(self, place: usize) -> i32 {
        self.0[place].load(Ordering::Relaxed)
    }

    /// The value so far past each start.
    #[inline(always)]
    pub(crate) fn get_each<const N: usize>(self, starts: [usize; N], offset: usize) -> [i32; N] {
        let mut values = [0; N];
        for (value, start) in values.iter_mut().zip(starts) {
            *value = self.get(start + offset);
        }
        values
    }

    #[inline(always)]
    pub(crate) fn set(self, place: usize, value: i32) {
        self.0[place].store(value, Ordering::Relaxed);
    }
}
