//! Solves a job: groups together with their mirrors, to which every move of a lone piece leads.

use alloc::vec::Vec;

use fearless_simd::{Level, Simd, dispatch};
use puluc::Rules;

use super::moves::{THROWS, WIDEST};
use super::schedule::Job;
use super::side::Side;
use super::sweep::Sweep;
use super::{CheckIn, SolveError, Tables, with_room};
use crate::table::Table;
use crate::table::group::{BLUE, Group, RED};
use crate::table::index::Family;
use crate::table::subsets::choose_up_to;

/// The most groups that are solved side by side. They have the same moves, and share that work.
const MOST_LANES: usize = 4;

/// The numbers in a cache line. Starting on one, no cell lies across two.
const LINE: usize = 16;

/// Compiles a step as a function of its own, whose loops then keep their registers.
macro_rules! apart {
    ($simd:ident, $step:expr) => {
        $simd.vectorize(
            #[inline(always)]
            || $step,
        )
    };
}

/// The memory of one thread.
#[derive(Default)]
pub(super) struct Workspace {
    numbers: Vec<i32>,
}

/// The numbers for two grids of bounds and two lists of exits, which is one layer.
fn room(lanes: u128, [red_sets, blue_sets]: [u128; 2], placements: u128) -> u128 {
    let (cells, exits) = ((red_sets + 1) * (blue_sets + 1), 2 * placements);
    lanes * (2 * 2 * cells + THROWS as u128 * exits) + LINE as u128
}

impl Workspace {
    /// The most bytes that a job of this family takes.
    pub(super) fn bytes(family: Family, rules: Rules) -> u128 {
        let lone = family.lone.map(u32::from);
        let sets = lone.map(|lone| choose_up_to(family.free(rules), lone) as u128);
        let [red, blue] = [RED, BLUE].map(|colour| family.fillings(colour, rules));
        // With one pile, the number of pieces and one colour's count decide the other's.
        let groups = if family.piles == 1 { red.min(blue) } else { red * blue };
        let lanes = groups.min(MOST_LANES).next_power_of_two() as u128;
        // The sides' own lists: mostly links, and a row of exits.
        let for_each_set = THROWS * (WIDEST + MOST_LANES);
        4 * (room(lanes * u128::from(rules.throws()), sets, family.placements(rules))
            + (sets[RED] + sets[BLUE]) * for_each_set as u128)
    }

    /// Returns the number of positions solved.
    pub(super) fn solve(
        &mut self,
        tables: &Tables,
        job: Job,
        check_in: CheckIn,
    ) -> Result<u64, SolveError> {
        let level = Level::try_detect().unwrap_or(Level::baseline());
        dispatch!(level, simd => self.solve_groups(simd, tables, job, check_in))
    }

    #[inline(always)]
    fn solve_groups<S: Simd>(
        &mut self,
        simd: S,
        tables: &Tables,
        job: Job,
        check_in: CheckIn,
    ) -> Result<u64, SolveError> {
        let (rules, table) = (tables.table.index.rules, &tables.table);
        let groups = job.shape.groups(job.pieces.into(), rules);
        let groups: Vec<[Group; 2]> = groups.map(|group| [group, group.mirrored(rules)]).collect();
        let Some(&[red, blue]) = groups.first() else { return Ok(0) };
        let sides = [Side::new(RED, red, tables), Side::new(BLUE, blue, tables)];
        for groups in groups.chunks(MOST_LANES) {
            match groups.len() {
                1 => self.solve_lanes::<S, 1>(simd, table, &sides, groups, check_in),
                2 => self.solve_lanes::<S, 2>(simd, table, &sides, groups, check_in),
                _ => self.solve_lanes::<S, MOST_LANES>(simd, table, &sides, groups, check_in),
            }?;
        }
        let views = if red.shape == blue.shape { 1 } else { 2 };
        Ok((views * groups.len() * sides[RED].positions()) as u64)
    }

    #[inline(always)]
    fn solve_lanes<S: Simd, const LANES: usize>(
        &mut self,
        simd: S,
        table: &Table,
        sides: &[Side; 2],
        groups: &[[Group; 2]],
        check_in: CheckIn,
    ) -> Result<(), SolveError> {
        // A spare lane repeats the last.
        let counts: [[_; LANES]; 2] = [RED, BLUE].map(|colour| {
            core::array::from_fn(|lane| groups[lane.min(groups.len() - 1)][colour].counts)
        });
        let layers = usize::from(table.index.rules.throws());
        let mut sweep = self.lay_out(sides, layers)?;
        for (colour, side) in sides.iter().enumerate() {
            let starts = side.find_targets(counts[colour]);
            for layer in 0..layers {
                let (values, part) = (table.values(layer), 2 * layer + colour);
                apart!(simd, side.read_exits(values, &starts, sweep.exits[part]));
                apart!(simd, side.read_captures(values, &starts, sweep.grids[part]));
            }
        }
        apart!(simd, sweep.until_bounds_meet(simd, check_in))?;
        for part in 0..2 * layers {
            sides[part % 2].write(table.values(part / 2), counts[part % 2], sweep.grids[part]);
        }
        Ok(())
    }

    /// Everything in it holds what the last job left.
    fn lay_out<'work, const LANES: usize>(
        &'work mut self,
        sides: &'work [Side; 2],
        layers: usize,
    ) -> Result<Sweep<'work, LANES>, SolveError> {
        let (sets, positions) = (sides.each_ref().map(|side| side.sets), sides[RED].positions());
        let len = room((LANES * layers) as u128, sets.map(|sets| sets as u128), positions as u128)
            as usize;
        if self.numbers.len() < len {
            // The old ones go first, so that the two never take memory together.
            self.numbers = Vec::new();
            self.numbers = with_room(len)?;
            self.numbers.resize(len, 0);
        }
        let skip = self.numbers.as_ptr().align_offset(4 * LINE).min(LINE);
        let (lanes, cells) =
            (self.numbers[skip..].as_chunks_mut().0, (sets[RED] + 1) * (sets[BLUE] + 1));
        let (grids, exits) = lanes.split_at_mut(2 * 2 * layers * cells);
        let grids = parts(grids.as_chunks_mut().0, cells);
        let exits = parts(&mut exits.as_chunks_mut().0[..2 * layers * positions], positions);
        Ok(Sweep { sides, layers, grids, exits })
    }
}

/// Those past the end are empty.
fn parts<T>(whole: &mut [T], len: usize) -> [&mut [T]; 4] {
    let mut parts = whole.chunks_mut(len.max(1));
    core::array::from_fn(|_| parts.next().unwrap_or_default())
}
