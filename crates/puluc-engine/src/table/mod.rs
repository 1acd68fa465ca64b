//! The value of every position in which Red has just moved. Those of Blue are their mirrors.

pub(crate) mod group;
pub(crate) mod index;
pub(crate) mod subsets;

use alloc::{collections::TryReserveError, vec::Vec};
use core::sync::atomic::{AtomicI32, Ordering};

use puluc::{Position, Rules};

use group::Group;
use index::Index;

/// A value is the chance to win less the chance to lose, times this. Integers give the same
/// result on every machine, and sixteen of them still add up within an `i32`.
pub(crate) const WIN: i32 = 1 << 26;

pub(crate) struct Table {
    pub(crate) index: Index,
    /// Threads write distinct groups, and take a lock before they read another's.
    values: Vec<AtomicI32>,
}

impl Table {
    /// Every value starts as a win, which is right for the positions that end the game.
    pub(crate) fn new(rules: Rules) -> Result<Self, TryReserveError> {
        let (index, mut values) = (Index::new(rules), Vec::new());
        values.try_reserve_exact(index.len)?;
        values.resize_with(index.len, || AtomicI32::new(WIN));
        Ok(Self { index, values })
    }

    #[inline(always)]
    pub(crate) fn get(&self, place: usize) -> i32 {
        self.values[place].load(Ordering::Relaxed)
    }

    #[inline(always)]
    pub(crate) fn set(&self, place: usize, value: i32) {
        self.values[place].store(value, Ordering::Relaxed);
    }

    /// Red's value in a position where Blue is to throw.
    pub(crate) fn value(&self, position: &Position) -> i32 {
        let (group, placement) = Group::of(position);
        let free = self.index.free_squares(group.shape);
        self.get(
            self.index.start(&group) + self.index.placements(group.shape).rank(placement, free),
        )
    }
}
