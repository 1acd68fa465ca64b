//! Solves one job, in memory that a thread keeps from one job to the next.
//!
//! A group is solved together with its mirror image, because that is where the table keeps the
//! positions after Blue's moves.
//!
//! A *group* is a set of positions that differ only in where the lone pieces are. `table/group.rs`
//! defines it, with *shape*, *pile*, *lone piece* and *free square*. `schedule.rs` defines *job*,
//! `side.rs` defines *lane* and *grid*, `moves.rs` defines *exit* and *link*, and `table/index.rs`
//! defines *family*.

use alloc::vec::Vec;

use fearless_simd::{Level, Simd, dispatch};
use puluc::Rules;

use super::error::{CheckIn, SolveError, try_with_capacity};
use super::moves::{MAX_WIDTH, THROWS};
use super::schedule::Job;
use super::side::{SharedTables, Side};
use super::sweep::{Sweep, grid_index};
use crate::table::ValueTable;
use crate::table::group::{BLUE, Group, PileCounts, RED};
use crate::table::index::Family;
use crate::table::subsets::choose_up_to;

/// The most groups that are solved side by side. They have the same moves, and share that work.
const MAX_LANES: usize = 4;

/// The number of `i32`s in a cache line. The grids start on a line, so that no cell lies across
/// two.
const CACHE_LINE: usize = 16;

/// Compiles a step as a function of its own, with the same SIMD level. If all the steps were
/// inlined into one function, their loops would run short of registers.
macro_rules! in_own_function {
    ($simd:ident, $step:expr) => {
        $simd.vectorize(
            #[inline(always)]
            || $step,
        )
    };
}

/// The memory that holds one thread's grids and exits.
#[derive(Default)]
pub(super) struct Workspace {
    buffer: Vec<i32>,
}

impl Workspace {
    /// Returns the most bytes that a job of this family takes.
    pub(super) fn bytes(family: Family, rules: Rules) -> u128 {
        let free_squares = family.free_square_count(rules);
        let set_counts = family.lone.map(|lone| choose_up_to(free_squares, lone.into()) as u128);

        // With one pile, the job's number of pieces and one colour's count decide the other's.
        let red_fillings = family.filling_count(RED, rules);
        let blue_fillings = family.filling_count(BLUE, rules);
        let groups = match family.piles {
            1 => red_fillings.min(blue_fillings),
            _ => red_fillings * blue_fillings,
        };
        let lanes = groups.min(MAX_LANES).next_power_of_two();
        let layers = usize::from(rules.throws());
        let in_buffer = buffer_len(lanes, layers, set_counts, family.group_size(rules));

        // Each side also has lists of its own: its links, and the exits of one row.
        let per_set = THROWS * (MAX_WIDTH + MAX_LANES);
        let in_sides = (set_counts[RED] + set_counts[BLUE]) * per_set as u128;
        (in_buffer + in_sides) * size_of::<i32>() as u128
    }

    /// Solves a job, writes its values to the table, and returns the number of its positions.
    pub(super) fn solve(
        &mut self,
        tables: &SharedTables,
        job: Job,
        check_in: CheckIn,
    ) -> Result<u64, SolveError> {
        let level = Level::try_detect().unwrap_or(Level::baseline());
        dispatch!(level, simd => self.solve_with_simd(simd, tables, job, check_in))
    }

    #[inline(always)]
    fn solve_with_simd<S: Simd>(
        &mut self,
        simd: S,
        tables: &SharedTables,
        job: Job,
        check_in: CheckIn,
    ) -> Result<u64, SolveError> {
        let table = &tables.values;
        let rules = table.rules();
        // Each group is listed as Red sees it and as Blue sees it.
        let groups: Vec<[Group; 2]> = job
            .shape
            .groups(job.stage.pieces.into(), rules)
            .map(|group| [group, group.mirrored(rules)])
            .collect();
        let Some(&[for_red, for_blue]) = groups.first() else { return Ok(0) };

        let sides = [Side::new(RED, for_red, tables), Side::new(BLUE, for_blue, tables)];
        for batch in groups.chunks(MAX_LANES) {
            match batch.len() {
                1 => self.solve_in_lanes::<S, 1>(simd, table, &sides, batch, check_in),
                2 => self.solve_in_lanes::<S, 2>(simd, table, &sides, batch, check_in),
                _ => self.solve_in_lanes::<S, MAX_LANES>(simd, table, &sides, batch, check_in),
            }?;
        }

        let shapes = if for_red.shape == for_blue.shape { 1 } else { 2 };
        Ok((shapes * groups.len() * sides[RED].group_size()) as u64)
    }

    /// Solves up to `LANES` groups at once: reads what their moves lead to, sweeps, and writes.
    #[inline(always)]
    fn solve_in_lanes<S: Simd, const LANES: usize>(
        &mut self,
        simd: S,
        table: &ValueTable,
        sides: &[Side; 2],
        groups: &[[Group; 2]],
        check_in: CheckIn,
    ) -> Result<(), SolveError> {
        // A spare lane repeats the last group.
        let counts: [[PileCounts; LANES]; 2] = [RED, BLUE].map(|colour| {
            core::array::from_fn(|lane| groups[lane.min(groups.len() - 1)][colour].counts)
        });
        let layers = usize::from(table.rules().throws());
        let mut sweep = self.lay_out(sides, layers)?;

        for (colour, side) in sides.iter().enumerate() {
            let starts = side.target_starts(counts[colour]);
            for layer in 0..layers {
                let values = table.layer(layer);
                let grid = grid_index(colour, layer);
                in_own_function!(simd, side.read_exits(values, &starts, sweep.exits[grid]));
                in_own_function!(simd, side.read_captures(values, &starts, sweep.grids[grid]));
            }
        }

        in_own_function!(simd, sweep.run_until_bounds_meet(simd, check_in))?;

        for layer in 0..layers {
            for (colour, side) in sides.iter().enumerate() {
                let grid = &sweep.grids[grid_index(colour, layer)];
                side.write_values(table.layer(layer), counts[colour], grid);
            }
        }
        Ok(())
    }

    /// Divides the buffer into the grids and the exits of a sweep, and first grows it if need be.
    /// They are not cleared, and so hold whatever the last job left there.
    fn lay_out<'work, const LANES: usize>(
        &'work mut self,
        sides: &'work [Side; 2],
        layers: usize,
    ) -> Result<Sweep<'work, LANES>, SolveError> {
        let set_counts = sides.each_ref().map(|side| side.set_count as u128);
        let group_size = sides[RED].group_size();
        let len = buffer_len(LANES, layers, set_counts, group_size as u128) as usize;
        if self.buffer.len() < len {
            // The old buffer is freed first, so that the two never take memory together.
            self.buffer = Vec::new();
            self.buffer = try_with_capacity(len)?;
            self.buffer.resize(len, 0);
        }

        let line_bytes = CACHE_LINE * size_of::<i32>();
        let padding = self.buffer.as_ptr().align_offset(line_bytes).min(CACHE_LINE);
        let (vectors, _) = self.buffer[padding..].as_chunks_mut::<LANES>();

        let grid_count = 2 * layers;
        let cells = cell_count(set_counts) as usize;
        let (for_grids, for_exits) = vectors.split_at_mut(2 * cells * grid_count);
        let (all_bounds, _) = for_grids.as_chunks_mut::<2>();
        let (all_exits, _) = for_exits.as_chunks_mut::<THROWS>();
        let grids = split_in_four(all_bounds, cells);
        let exits = split_in_four(&mut all_exits[..grid_count * group_size], group_size);
        Ok(Sweep { sides, layers, grids, exits })
    }
}

/// Returns the number of cells in a grid, with its extra row and column.
fn cell_count(set_counts: [u128; 2]) -> u128 {
    (set_counts[RED] + 1) * (set_counts[BLUE] + 1)
}

/// Returns the number of `i32`s that the buffer needs. Each colour has a grid and a list of exits
/// for each layer, and there is room to align them.
fn buffer_len(lanes: usize, layers: usize, set_counts: [u128; 2], group_size: u128) -> u128 {
    let bounds = 2 * cell_count(set_counts);
    let exits = THROWS as u128 * group_size;
    let grid_count = 2 * layers;
    (lanes * grid_count) as u128 * (bounds + exits) + CACHE_LINE as u128
}

/// Splits a list into four parts of `len` items. The parts past its end are empty.
fn split_in_four<T>(list: &mut [T], len: usize) -> [&mut [T]; 4] {
    let mut parts = list.chunks_mut(len.max(1));
    core::array::from_fn(|_| parts.next().unwrap_or_default())
}
