//! One colour's part in the groups of a shape, and what it reads from the table and writes to it.
//!
//! Each colour sees itself as Red, so Blue works on the mirrors of the groups.

use alloc::{vec, vec::Vec};

use super::Tables;
use super::atlas::{Atlas, Set};
use super::moves::{Moves, THROWS};
use crate::table::group::{BLUE, Change, Group, RED};
use crate::table::index::Index;
use crate::table::subsets::members;
use crate::table::{SURE_WIN, Values};

/// For each lane, a value that hopes for Red, then one that fears for it.
pub(super) type Bounds<const LANES: usize> = [[i32; LANES]; 2];

/// For each throw and lane, the value of the best [exit](super::moves::Exit).
pub(super) type Exits<const LANES: usize> = [[i32; LANES]; THROWS];

/// The groups that a change leads to.
struct Target<'tables> {
    change: Change,
    shape_number: usize,
    atlas: &'tables Atlas,
    row_starts: &'tables [u32],
    /// What becomes of each set, as [`Atlas::renumbered`] gives it.
    sets: &'tables [u32],
}

pub(super) struct Side<'tables> {
    colour: usize,
    index: &'tables Index,
    atlas: &'tables Atlas,
    pub(super) moves: Moves,
    /// One for each of the moves' changes.
    targets: Vec<Target<'tables>>,
    /// The number of its sets.
    pub(super) sets: usize,
    /// The distance in a grid between two of its own sets, then two of the other colour's.
    strides: [usize; 2],
    links: Vec<Set>,
}

impl<'tables> Side<'tables> {
    /// Any group of the shape will do, as that colour sees it.
    #[inline(always)]
    pub(super) fn new(colour: usize, group: Group, tables: &'tables Tables) -> Self {
        let (index, atlases) = (&tables.table.index, &tables.atlases);
        let (shape, moves) = (group.shape, Moves::new(group.shape, index.rules));
        let atlas = &atlases[shape.all_piles().count_ones() as usize];
        let mut targets = Vec::with_capacity(moves.changes.len());
        for &change in &moves.changes {
            let after = group.after(change).shape;
            let there = &atlases[after.all_piles().count_ones() as usize];
            let freed = change.from.map(|square| shape.free_below(square));
            targets.push(Target {
                change,
                shape_number: index.shape_number(after),
                atlas: there,
                row_starts: there.row_starts(after.lone[BLUE]),
                sets: atlas.renumbered(freed, change.to.and_then(|to| shape.free_number(to))),
            });
        }
        let [sets, others] = shape.lone.map(|lone| atlas.sets(lone));
        let strides = if colour == RED { [others + 1, 1] } else { [1, sets + 1] };
        let (view, each) = (atlas.view(colour), THROWS * moves.width());
        let mut links = vec![sets as Set; sets * each];
        for (&set, links) in view.iter().zip(links.chunks_exact_mut(each)) {
            moves.link(atlas, set.into(), |after, place| links[place] = view[after]);
        }
        Self { colour, index, atlas, moves, targets, sets, strides, links }
    }

    /// For each of its sets and each throw, the sets that its moves lead to, all by Red's numbers.
    /// Spare links lead one past the last set, where there is a loss.
    #[inline(always)]
    pub(super) fn links<const WIDTH: usize>(&self) -> &[[[Set; WIDTH]; THROWS]] {
        self.links.as_chunks().0.as_chunks().0
    }

    /// Its sets in the order of Red's numbers, which keeps to the same lines of a grid for longer.
    #[inline(always)]
    fn in_order(&self) -> impl Iterator<Item = usize> {
        self.atlas.view(self.colour)[..self.sets].iter().map(|&set| set.into())
    }

    /// The other colour's sets that share no square with this one.
    #[inline(always)]
    pub(super) fn row(&self, set: usize) -> &'tables [Set] {
        self.atlas.row(set, self.moves.shape.lone[BLUE])
    }

    /// The number of positions in the rows before this one.
    #[inline(always)]
    pub(super) fn row_start(&self, set: usize) -> usize {
        self.atlas.row_starts(self.moves.shape.lone[BLUE])[set] as usize
    }

    /// The number of positions in each group.
    #[inline(always)]
    pub(super) fn positions(&self) -> usize {
        self.row_start(self.sets)
    }

    /// For one of its sets, a function from the other colour's to their cell in a grid.
    #[inline(always)]
    fn cells(&self, set: usize) -> impl Fn(Set) -> usize {
        let (view, [own_stride, stride]) = (self.atlas.view(self.colour), self.strides);
        let first = usize::from(view[set]) * own_stride;
        move |other: Set| first + usize::from(view[usize::from(other)]) * stride
    }

    #[inline(always)]
    fn group(&self, counts: [u64; 2]) -> Group {
        Group { shape: self.moves.shape, counts }
    }

    /// For each change, where the group that it leads to starts in each lane.
    #[inline(always)]
    pub(super) fn find_targets<const LANES: usize>(
        &self,
        counts: [[u64; 2]; LANES],
    ) -> Vec<[usize; LANES]> {
        let mut starts = vec![[0; LANES]; self.targets.len()];
        for (starts, target) in starts.iter_mut().zip(&self.targets) {
            for (start, counts) in starts.iter_mut().zip(counts) {
                let after = self.group(counts).after(target.change);
                *start = self.index.start(target.shape_number, after);
            }
        }
        starts
    }

    /// Fills in the exits of each position, in the order of Red's rows.
    #[inline(always)]
    pub(super) fn read_exits<const LANES: usize>(
        &self,
        table: Values,
        starts: &[[usize; LANES]],
        exits: &mut [Exits<LANES>],
    ) {
        if self.colour == RED {
            for set in 0..self.sets {
                let row = &mut exits[self.row_start(set)..self.row_start(set + 1)];
                self.read_row_of_exits(table, starts, set, row);
            }
            return;
        }
        // Blue's rows are Red's columns, so each one gives the next position of some red rows.
        let (view, [own, others]) = (self.atlas.view(BLUE), self.moves.shape.lone);
        let mut places = self.atlas.row_starts(own)[..self.atlas.sets(others)].to_vec();
        let mut column = vec![[[0; LANES]; THROWS]; places.len()];
        for set in self.in_order() {
            let row = self.row(set);
            self.read_row_of_exits(table, starts, set, &mut column[..row.len()]);
            for (&other, &best) in row.iter().zip(&column) {
                let place = &mut places[usize::from(view[usize::from(other)])];
                exits[*place as usize] = best;
                *place += 1;
            }
        }
    }

    #[inline(always)]
    fn read_row_of_exits<const LANES: usize>(
        &self,
        table: Values,
        starts: &[[usize; LANES]],
        set: usize,
        best: &mut [Exits<LANES>],
    ) {
        best.as_flattened_mut().as_flattened_mut().fill(-SURE_WIN);
        let (row, runners) = (self.row(set), self.moves.runners(self.atlas, set));
        for exit in self.moves.exits.iter().filter(|exit| exit.is_legal(runners)) {
            let Target { atlas, sets, .. } = self.targets[exit.changes[0]];
            let left = exit.leaves.map_or(set, |square| self.atlas.toggled(square)[set].into());
            let after = sets[left] as usize / 2;
            let mut rows = [[0; LANES]; 2];
            for (row, change) in rows.iter_mut().zip(exit.changes) {
                let row_start = self.targets[change].row_starts[after] as usize;
                *row = starts[change].map(|start| start + row_start);
            }
            // The `min` changes nothing, and spares the loop a bounds check.
            let (columns, throw) = (atlas.columns(after), exit.throw.min(THROWS - 1));
            for (best, &other) in best.iter_mut().zip(row) {
                let other = sets[usize::from(other)] as usize;
                let values = table.get_each(rows[other % 2], columns[other / 2].into());
                for (best, value) in best[throw].iter_mut().zip(values) {
                    *best = value.max(*best);
                }
            }
        }
    }

    /// Fills each cell where its set and the other colour's share one square, with the value of
    /// its capture there. So a link serves a whole row, whether or not the move captures.
    #[inline(always)]
    pub(super) fn read_captures<const LANES: usize>(
        &self,
        table: Values,
        starts: &[[usize; LANES]],
        grid: &mut [Bounds<LANES>],
    ) {
        let Some(others_left) = self.moves.shape.lone[BLUE].checked_sub(1) else { return };
        for set in self.in_order() {
            let (row, cell) = (self.atlas.row(set, others_left), self.cells(set));
            for square in members(self.atlas.squares_of(set)) {
                let change = self.moves.first_capture + square as usize;
                let (target, with_prey) = (&self.targets[change], self.atlas.toggled(square));
                let (starts, after) = (starts[change], target.sets[set] as usize / 2);
                for (place, &other) in (target.row_starts[after] as usize..).zip(row) {
                    grid[cell(with_prey[usize::from(other)])] = [table.get_each(starts, place); 2];
                }
            }
        }
    }

    /// Stores the middle of each position's bounds.
    #[inline(always)]
    pub(super) fn write<const LANES: usize>(
        &self,
        table: Values,
        counts: [[u64; 2]; LANES],
        grid: &[Bounds<LANES>],
    ) {
        let shape_number = self.index.shape_number(self.moves.shape);
        let mut starts = [0; LANES];
        for (start, counts) in starts.iter_mut().zip(counts) {
            *start = self.index.start(shape_number, self.group(counts));
        }
        for set in self.in_order() {
            let cell = self.cells(set);
            for (place, &other) in (self.row_start(set)..).zip(self.row(set)) {
                let [hopeful, fearful] = grid[cell(other)];
                for (lane, start) in starts.into_iter().enumerate() {
                    table.set(start + place, (hopeful[lane] + fearful[lane]) / 2);
                }
            }
        }
    }
}
