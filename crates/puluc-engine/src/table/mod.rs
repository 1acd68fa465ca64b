//! The table that holds a solution: one value for each position.
//!
//! It stores only the positions in which Red has just moved. A position in which Blue has just
//! moved is looked up as its mirror image, which swaps the colours and the ends of the track.
//!
//! The table has one *layer* for each throw of a turn. Layer 0 holds the positions at the end of
//! Red's turn. With two throws a turn, layer 1 holds the positions between Red's two throws.

pub(crate) mod group;
pub(crate) mod index;
pub(crate) mod subsets;

use alloc::{collections::TryReserveError, vec::Vec};
use core::sync::atomic::{AtomicI32, Ordering};

use puluc::{Colour, Position, Rules};

use group::Group;
use index::Indexer;

/// The value of a certain win. A value is the chance to win less the chance to lose, times this.
///
/// Integers give the same result on every machine, and a sum over the sixteen ways that the dice
/// can fall still fits an `i32`.
pub(crate) const SURE_WIN: i32 = 1 << 26;

/// Red's value in every position in which Red has just moved.
pub(crate) struct ValueTable {
    pub(crate) indexer: Indexer,
    /// The layers, one after another. Relaxed access is enough, because threads write different
    /// groups, and take a lock before they read a group that another thread wrote.
    values: Vec<AtomicI32>,
}

impl ValueTable {
    /// Allocates a table in which every value is a win. That is already right for the positions in
    /// which Red's move has ended the game, so the solver skips them.
    pub(crate) fn new(rules: Rules) -> Result<Self, TryReserveError> {
        let indexer = Indexer::new(rules);
        let len = indexer.len * usize::from(rules.throws());
        let mut values = Vec::new();
        values.try_reserve_exact(len)?;
        values.resize_with(len, || AtomicI32::new(SURE_WIN));
        Ok(Self { indexer, values })
    }

    #[inline(always)]
    pub(crate) fn rules(&self) -> Rules {
        self.indexer.rules
    }

    #[inline(always)]
    pub(crate) fn layer(&self, layer: usize) -> Layer<'_> {
        Layer { values: &self.values[layer * self.indexer.len..][..self.indexer.len] }
    }

    /// Returns Red's value in a position in which Red has just moved.
    pub(crate) fn value(&self, position: &Position) -> i32 {
        let is_between_throws = position.side_to_play() == Colour::Red;
        let (group, lone_squares) = Group::of(position);
        let index = self.indexer.index_of(group, lone_squares);
        self.layer(usize::from(is_between_throws)).get(index)
    }
}

/// One layer of a [`ValueTable`].
///
/// The solver's loops take this by value so that it stays in registers. The fields of a table would
/// be read again after each atomic access.
#[derive(Clone, Copy)]
pub(crate) struct Layer<'table> {
    values: &'table [AtomicI32],
}

impl Layer<'_> {
    #[inline(always)]
    fn get(self, index: usize) -> i32 {
        self.values[index].load(Ordering::Relaxed)
    }

    /// Returns the value at `start + offset` for each of the starts.
    #[inline(always)]
    pub(crate) fn get_each<const N: usize>(self, starts: [usize; N], offset: usize) -> [i32; N] {
        let mut values = [0; N];
        for (value, start) in values.iter_mut().zip(starts) {
            *value = self.get(start + offset);
        }
        values
    }

    #[inline(always)]
    pub(crate) fn set(self, index: usize, value: i32) {
        self.values[index].store(value, Ordering::Relaxed);
    }
}
