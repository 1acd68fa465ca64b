//! Look-up tables for the sets of squares that lone pieces stand on.
//!
//! Squares are counted among the free ones alone, so all groups with as many piles share an atlas.
//! A set is known by its [`number`].

use alloc::{vec, vec::Vec};

use puluc::Rules;

use super::{SolveError, with_room};
use crate::table::index::{placements, row_start};
use crate::table::subsets::{choose_up_to, members, number, subsets};

/// The number of a set. Rules with more sets than that would need over 100 GiB.
pub(super) type Set = u16;

pub(super) struct Atlas {
    squares: u32,
    /// The squares of each set.
    members: Vec<u32>,
    /// Each set as it is, then as seen from the other end.
    views: [Vec<Set>; 2],
    /// By square, each set with that square added or taken away.
    toggles: Vec<Set>,
    /// For each set, those that share no square with it.
    apart: Vec<Set>,
    /// For two such sets, the place of the second among those apart from the first.
    columns: Vec<Set>,
    /// By the number of lone blue pieces, where each set's row starts, and where the last ends.
    row_starts: Vec<Vec<u32>>,
    /// See [`Self::renumbered`].
    renumberings: Vec<u32>,
}

/// The number of free squares, and the most lone pieces of a colour.
fn bounds(piles: u32, rules: Rules) -> (u32, u32) {
    (u32::from(rules.track()) - piles, u32::from(rules.pieces()) - piles)
}

fn pile_counts(rules: Rules) -> impl Iterator<Item = u32> {
    0..=rules.pieces().min(rules.track()).into()
}

impl Atlas {
    /// One for each number of piles.
    pub(super) fn all(rules: Rules) -> Result<Vec<Self>, SolveError> {
        pile_counts(rules).map(|piles| Self::new(piles, rules)).collect()
    }

    pub(super) fn bytes_for_all(rules: Rules) -> u128 {
        let bytes = |(squares, most): (u32, u32)| {
            let (sets, n) = (choose_up_to(squares, most) as u128, u128::from(squares));
            let narrow = sets * (2 + n + sets) + placements(squares, [most; 2]);
            let wide = (sets + 1) * (2 + u128::from(most) + (n + 2) * (n + 1));
            2 * narrow + 4 * wide
        };
        pile_counts(rules).map(|piles| bytes(bounds(piles, rules))).sum()
    }

    fn new(piles: u32, rules: Rules) -> Result<Self, SolveError> {
        let (squares, most) = bounds(piles, rules);
        let (all, len) = ((1 << squares) - 1, choose_up_to(squares, most));
        Set::try_from(len).map_err(|_| SolveError::OutOfMemory)?;
        let sets: Vec<u32> = (0..=most).flat_map(|size| subsets(all, size)).collect();
        let mapped = |map: &dyn Fn(u32) -> u32| -> Vec<Set> {
            sets.iter().map(|&set| number(map(set), all) as Set).collect()
        };
        let mirror = |set: u32| set.reverse_bits().unbounded_shr(u32::BITS - squares);
        let row_starts = |blues: u32| {
            let starts = sets.iter().map(|&set| row_start(set, all, blues));
            let end = placements(squares, [most, blues]) as usize;
            starts.chain([end]).map(|start| start as u32).collect()
        };
        let mut renumberings = with_room(len * ((squares + 2) * (squares + 1)) as usize)?;
        for freed in 0..squares + 2 {
            for taken in 0..=squares {
                renumberings.extend(sets.iter().map(|&set| renumber(set, squares, freed, taken)));
            }
        }
        let [apart, columns] = rows_and_columns(&sets, placements(squares, [most; 2]) as usize)?;
        Ok(Self {
            squares,
            views: [mapped(&|set| set), mapped(&mirror)],
            toggles: (0..squares).flat_map(|square| mapped(&|set| set ^ 1 << square)).collect(),
            apart,
            columns,
            row_starts: (0..=most).map(row_starts).collect(),
            renumberings,
            members: sets,
        })
    }

    #[inline(always)]
    pub(super) fn squares_of(&self, set: usize) -> u32 {
        self.members[set]
    }

    /// The number of sets that so many lone pieces can stand on. They come first.
    pub(super) fn sets(&self, lone: u8) -> usize {
        choose_up_to(self.squares, lone.into())
    }

    #[inline(always)]
    fn part<'table, T>(&self, table: &'table [T], part: usize) -> &'table [T] {
        &table[part * self.members.len()..][..self.members.len()]
    }

    /// Red's numbers for the sets as a colour sees them, and the other way about.
    #[inline(always)]
    pub(super) fn view(&self, colour: usize) -> &[Set] {
        &self.views[colour]
    }

    #[inline(always)]
    pub(super) fn toggled(&self, square: u32) -> &[Set] {
        self.part(&self.toggles, square as usize)
    }

    #[inline(always)]
    pub(super) fn row_starts(&self, lone_blues: u8) -> &[u32] {
        &self.row_starts[usize::from(lone_blues)]
    }

    /// The blue sets in a row, in order.
    #[inline(always)]
    pub(super) fn row(&self, red: usize, lone_blues: u8) -> &[Set] {
        let (starts, widest) = (self.row_starts(lone_blues), self.row_starts.len() - 1);
        let len = starts[red + 1] - starts[red];
        &self.apart[self.row_starts[widest][red] as usize..][..len as usize]
    }

    /// The place in a row of each blue set that is in it.
    #[inline(always)]
    pub(super) fn columns(&self, red: usize) -> &[Set] {
        self.part(&self.columns, red)
    }

    /// For each set, twice its number once a pile has left the place before the free square `freed`
    /// and one has come to the free square `taken`. One is added if that square was in the set.
    #[inline(always)]
    pub(super) fn renumbered(&self, freed: Option<u32>, taken: Option<u32>) -> &[u32] {
        let (freed, taken) = (freed.unwrap_or(self.squares + 1), taken.unwrap_or(self.squares));
        self.part(&self.renumberings, (freed * (self.squares + 1) + taken) as usize)
    }
}

/// A `freed` or `taken` past the end stands for none.
fn renumber(set: u32, squares: u32, freed: u32, taken: u32) -> u32 {
    let (is_freed, is_taken) = (freed <= squares, taken < squares);
    let kept = members(set).filter(|&square| square != taken);
    let moved = kept.map(|s| 1 << (s + u32::from(s >= freed) - u32::from(s > taken))).sum();
    let all = (1 << (squares + u32::from(is_freed) - u32::from(is_taken))) - 1;
    2 * number(moved, all) as u32 + (set >> taken & 1)
}

fn rows_and_columns(sets: &[u32], pairs_apart: usize) -> Result<[Vec<Set>; 2], SolveError> {
    let (mut apart, mut columns) = (with_room(pairs_apart)?, with_room(sets.len().pow(2))?);
    let mut row: Vec<Set> = vec![0; sets.len()];
    for &first in sets {
        let mut found: Set = 0;
        columns.extend(sets.iter().enumerate().map(|(set, &second)| {
            let column = found;
            row[usize::from(column)] = set as Set;
            found += Set::from(first & second == 0);
            column
        }));
        apart.extend_from_slice(&row[..found.into()]);
    }
    Ok([apart, columns])
}
