//! One colour's half of a job: its moves, what they read from the table, and what it writes there.
//!
//! The table holds only the positions in which Red has just moved. So each colour sees itself as
//! Red, and Blue works on the mirror images of the groups. In a [`Side`], `RED` in a shape thus
//! means the side's own colour, and `BLUE` means its rival.
//!
//! A *set* is the squares that one colour's lone pieces stand on, and is known by a number. Red and
//! Blue number the sets differently, because they count squares from opposite ends. Here a set has
//! the number that the side itself gives it, unless a comment says otherwise.
//!
//! Three more words are used here and in the sweep:
//!
//! - Up to four groups of one shape are solved at once, each in its own SIMD *lane*.
//! - A *grid* holds the [`Bounds`] of those groups while they are solved. It has a cell for each
//!   pair of a red set and a blue set, both by Red's numbers. Each colour also has one extra set
//!   number, whose cells hold losses for the unused links to lead to.
//! - The *row* of one of a side's sets is the positions of a group in which the side has that set.
//!   In a grid, a row of Red's runs across, and a row of Blue's runs down a column. Both skip the
//!   cells whose two sets share a square, which are not positions.
//!
//! A *group* is a set of positions that differ only in where the lone pieces are. `table/group.rs`
//! defines it, with *shape*, *pile*, *lone piece*, *free square* and *change*. `table/mod.rs`
//! defines *layer*, `schedule.rs` defines *job*, `sweep.rs` defines *sweep*, and `moves.rs` defines
//! *exit* and *link*. `set_tables.rs` says how sets are numbered.

use alloc::{vec, vec::Vec};

use super::moves::{Moves, THROWS};
use super::set_tables::{RenumberedSet, SetNumber, SetTables};
use crate::table::group::{BLUE, Change, Group, PileCounts, RED, Shape};
use crate::table::index::Indexer;
use crate::table::subsets::members;
use crate::table::{Layer, SURE_WIN, ValueTable};

/// Two bounds on the value of a position in each lane. Both are values for the colour that has just
/// moved.
///
/// The first assumes that the real Red wins wherever the result is not yet known, and the second
/// assumes that the real Blue does. So the first is the upper bound after a move of Red, and the
/// lower bound after a move of Blue.
pub(super) type Bounds<const LANES: usize> = [[i32; LANES]; 2];

/// The value of a position's best [exit](super::moves::Exit), for each throw and each lane. It is a
/// loss where a throw has no exit.
pub(super) type BestExits<const LANES: usize> = [[i32; LANES]; THROWS];

/// The tables that all the threads of a solve share.
pub(super) struct SharedTables {
    pub(super) values: ValueTable,
    /// The tables for each number of piles, from none.
    pub(super) set_tables: Vec<SetTables>,
}

impl SharedTables {
    #[inline(always)]
    fn set_tables_for(&self, shape: Shape) -> &SetTables {
        &self.set_tables[shape.pile_count() as usize]
    }
}

/// The shape that a change leads to, with all that is needed to find a position in its groups.
struct Target<'tables> {
    change: Change,
    shape_index: usize,
    set_tables: &'tables SetTables,
    row_starts: &'tables [u32],
    /// For each set before the change, what becomes of it.
    renumbered: &'tables [RenumberedSet],
}

impl<'tables> Target<'tables> {
    #[inline(always)]
    fn new(group: Group, change: Change, tables: &'tables SharedTables) -> Self {
        let before = group.shape;
        let after = group.after(change).shape;
        let freed = change.from.map(|square| before.free_squares_before(square));
        let taken = change.to.and_then(|square| before.free_index(square));
        let set_tables = tables.set_tables_for(after);
        Self {
            change,
            shape_index: tables.values.indexer.shape_index(after),
            set_tables,
            row_starts: set_tables.row_starts(after.lone[BLUE]),
            renumbered: tables.set_tables_for(before).renumbered(freed, taken),
        }
    }
}

/// One colour's moves in the groups of a job.
pub(super) struct Side<'tables> {
    /// The colour that this side really is.
    colour: usize,
    indexer: &'tables Indexer,
    set_tables: &'tables SetTables,
    pub(super) moves: Moves,
    /// A target for each of [`Moves::changes`].
    targets: Vec<Target<'tables>>,
    /// The number of sets that its lone pieces can stand on.
    pub(super) set_count: usize,
    /// The distance in a grid from one of its own sets to the next.
    own_stride: usize,
    /// The distance in a grid from one of the rival's sets to the next.
    rival_stride: usize,
    /// The flat list that [`links`](Self::links) returns in chunks.
    links: Vec<SetNumber>,
}

impl<'tables> Side<'tables> {
    /// Works out the moves of a colour. `group` is any group of the job, as that colour sees it.
    #[inline(always)]
    pub(super) fn new(colour: usize, group: Group, tables: &'tables SharedTables) -> Self {
        let indexer = &tables.values.indexer;
        let set_tables = tables.set_tables_for(group.shape);
        let moves = Moves::new(group.shape, indexer.rules);
        let mut targets = Vec::with_capacity(moves.changes.len());
        for &change in &moves.changes {
            targets.push(Target::new(group, change, tables));
        }

        let [set_count, rival_set_count] = group.shape.lone.map(|lone| set_tables.set_count(lone));
        let own_stride = if colour == RED { rival_set_count + 1 } else { 1 };
        let rival_stride = if colour == RED { 1 } else { set_count + 1 };

        let view = set_tables.view(colour);
        let slots_per_set = THROWS * moves.width();
        let mut links = vec![set_count as SetNumber; set_count * slots_per_set];
        for (&set, slots) in view.iter().zip(links.chunks_exact_mut(slots_per_set)) {
            moves.for_each_link(set_tables, set.into(), |slot, next| slots[slot] = view[next]);
        }

        Self {
            colour,
            indexer,
            set_tables,
            moves,
            targets,
            set_count,
            own_stride,
            rival_stride,
            links,
        }
    }

    /// Returns, for each of its sets and each throw, the sets that its links lead to. All sets have
    /// Red's numbers here. An unused slot leads one past the last set, where a grid holds a loss.
    #[inline(always)]
    pub(super) fn links<const WIDTH: usize>(&self) -> &[[[SetNumber; WIDTH]; THROWS]] {
        let (by_throw, _) = self.links.as_chunks::<WIDTH>();
        let (by_set, _) = by_throw.as_chunks::<THROWS>();
        by_set
    }

    /// Returns its sets in the order in which a grid has them, which makes the best use of the
    /// cache.
    #[inline(always)]
    fn sets_in_grid_order(&self) -> impl Iterator<Item = usize> {
        self.set_tables.view(self.colour)[..self.set_count].iter().map(|&set| set.into())
    }

    /// Returns the rival's set in each position of the row of `set`. Those are the rival's sets
    /// that share no square with `set`.
    #[inline(always)]
    pub(super) fn row(&self, set: usize) -> &'tables [SetNumber] {
        self.set_tables.row(set, self.moves.shape.lone[BLUE])
    }

    /// Returns the number of positions in the rows before that of this set.
    #[inline(always)]
    pub(super) fn row_start(&self, set: usize) -> usize {
        self.set_tables.row_starts(self.moves.shape.lone[BLUE])[set] as usize
    }

    /// Returns the number of positions in each group.
    #[inline(always)]
    pub(super) fn group_size(&self) -> usize {
        self.row_start(self.set_count)
    }

    /// Returns a function that takes a set of the rival, and gives the index of the cell in a grid
    /// where that set meets this side's `set`.
    #[inline(always)]
    fn cell_finder(&self, set: usize) -> impl Fn(SetNumber) -> usize {
        let view = self.set_tables.view(self.colour);
        let first_cell = usize::from(view[set]) * self.own_stride;
        let stride = self.rival_stride;
        move |rival_set: SetNumber| first_cell + usize::from(view[usize::from(rival_set)]) * stride
    }

    #[inline(always)]
    fn group_with(&self, counts: PileCounts) -> Group {
        Group { shape: self.moves.shape, counts }
    }

    /// Returns, for each change and each lane, the index in the table of the first position of the
    /// group that the change leads to. `counts` has the piles of each lane's group.
    #[inline(always)]
    pub(super) fn target_starts<const LANES: usize>(
        &self,
        counts: [PileCounts; LANES],
    ) -> Vec<[usize; LANES]> {
        let mut target_starts = vec![[0; LANES]; self.targets.len()];
        for (starts, target) in target_starts.iter_mut().zip(&self.targets) {
            for (start, counts) in starts.iter_mut().zip(counts) {
                let after = self.group_with(counts).after(target.change);
                *start = self.indexer.group_start(target.shape_index, after);
            }
        }
        target_starts
    }

    /// Reads from the table the values of the best exits of every position. For either colour,
    /// `exits` gets the positions in the order of Red's rows, which is how the sweep visits them.
    #[inline(always)]
    pub(super) fn read_exits<const LANES: usize>(
        &self,
        layer: Layer,
        target_starts: &[[usize; LANES]],
        exits: &mut [BestExits<LANES>],
    ) {
        if self.colour == RED {
            for set in 0..self.set_count {
                let row = &mut exits[self.row_start(set)..self.row_start(set + 1)];
                self.read_exits_of_row(layer, target_starts, set, row);
            }
            return;
        }

        // Each position in a row of Blue's lies in a different row of Red's. So each red row has a
        // write cursor, `next_in_red_row`, which says where in `exits` its next position goes.
        let view = self.set_tables.view(BLUE);
        let [lone_blues, lone_reds] = self.moves.shape.lone;
        let red_rows = self.set_tables.set_count(lone_reds);
        let mut next_in_red_row = self.set_tables.row_starts(lone_blues)[..red_rows].to_vec();
        let mut column = vec![[[0; LANES]; THROWS]; red_rows];
        for set in self.sets_in_grid_order() {
            let red_sets = self.row(set);
            self.read_exits_of_row(layer, target_starts, set, &mut column[..red_sets.len()]);
            for (&red_set, &best) in red_sets.iter().zip(&column) {
                let next = &mut next_in_red_row[usize::from(view[usize::from(red_set)])];
                exits[*next as usize] = best;
                *next += 1;
            }
        }
    }

    /// Reads the values of the best exits of each position in the row of one of its sets.
    #[inline(always)]
    fn read_exits_of_row<const LANES: usize>(
        &self,
        layer: Layer,
        target_starts: &[[usize; LANES]],
        set: usize,
        row_exits: &mut [BestExits<LANES>],
    ) {
        row_exits.as_flattened_mut().as_flattened_mut().fill(-SURE_WIN);
        let rival_sets = self.row(set);
        let origins = self.moves.origins(self.set_tables, set);
        for exit in self.moves.exits.iter().filter(|exit| exit.is_legal(origins)) {
            // Both changes of an exit leave piles on the same squares, so they renumber sets alike.
            let Target { set_tables, renumbered, .. } = self.targets[exit.changes[0]];
            let staying = match exit.vacated {
                Some(square) => self.set_tables.toggled(square)[set].into(),
                None => set,
            };
            let set_after = renumbered[staying].number();

            // Find where the row after the move starts in the table, for each change and lane.
            let mut row_starts = [[0; LANES]; 2];
            for (starts, change) in row_starts.iter_mut().zip(exit.changes) {
                let row_start = self.targets[change].row_starts[set_after] as usize;
                *starts = target_starts[change].map(|group_start| group_start + row_start);
            }

            let columns = set_tables.columns(set_after);
            // The `min` changes nothing, and spares the loop a bounds check.
            let throw = exit.throw.min(THROWS - 1);
            for (best_exits, &rival_set) in row_exits.iter_mut().zip(rival_sets) {
                let rival_after = renumbered[usize::from(rival_set)];
                let starts = row_starts[usize::from(rival_after.had_taken_square())];
                let values = layer.get_each(starts, columns[rival_after.number()].into());
                for (best, value) in best_exits[throw].iter_mut().zip(values) {
                    *best = value.max(*best);
                }
            }
        }
    }

    /// Reads into the grid the value of each capture of one lone piece by another.
    ///
    /// A link that captures leads to a cell whose two sets share one square. That cell is no
    /// position, so it can hold the value of the capture. The sweep then follows a link in the same
    /// way whether or not it captures.
    #[inline(always)]
    pub(super) fn read_captures<const LANES: usize>(
        &self,
        layer: Layer,
        target_starts: &[[usize; LANES]],
        grid: &mut [Bounds<LANES>],
    ) {
        let Some(rivals_left) = self.moves.shape.lone[BLUE].checked_sub(1) else { return };
        for set in self.sets_in_grid_order() {
            let surviving_sets = self.set_tables.row(set, rivals_left);
            let cell_of = self.cell_finder(set);
            for square in members(self.set_tables.squares_of(set)) {
                let change = self.moves.first_capture + square as usize;
                let target = &self.targets[change];
                let with_captured = self.set_tables.toggled(square);
                let starts = target_starts[change];
                let row_start = target.row_starts[target.renumbered[set].number()] as usize;
                for (offset, &survivors) in (row_start..).zip(surviving_sets) {
                    let cell = cell_of(with_captured[usize::from(survivors)]);
                    grid[cell] = [layer.get_each(starts, offset); 2];
                }
            }
        }
    }

    /// Writes to the table the value of each position, which is the middle of its bounds.
    #[inline(always)]
    pub(super) fn write_values<const LANES: usize>(
        &self,
        layer: Layer,
        counts: [PileCounts; LANES],
        grid: &[Bounds<LANES>],
    ) {
        let shape_index = self.indexer.shape_index(self.moves.shape);
        let mut group_starts = [0; LANES];
        for (start, counts) in group_starts.iter_mut().zip(counts) {
            *start = self.indexer.group_start(shape_index, self.group_with(counts));
        }

        for set in self.sets_in_grid_order() {
            let cell_of = self.cell_finder(set);
            for (offset, &rival_set) in (self.row_start(set)..).zip(self.row(set)) {
                let [best_for_red, worst_for_red] = grid[cell_of(rival_set)];
                for (lane, start) in group_starts.into_iter().enumerate() {
                    layer.set(start + offset, (best_for_red[lane] + worst_for_red[lane]) / 2);
                }
            }
        }
    }
}
