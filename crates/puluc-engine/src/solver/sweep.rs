//! Finds the values within a group, by value iteration.
//!
//! A lone piece that runs off the track starts again, so the positions of a group form cycles, and
//! their values depend on each other. Each position therefore gets two bounds. One starts from "Red
//! always wins", and the other from "Blue always wins". A *sweep* works out every position's bounds
//! again from those after its moves, and sweeps are repeated until the bounds meet.
//!
//! A solve spends most of its time here. Everything is inlined, so that it is compiled for the SIMD
//! level that the processor has.
//!
//! A *group* is a set of positions that differ only in where the lone pieces are. `table/group.rs`
//! defines it, with *shape*, *pile*, *lone piece* and *free square*. `side.rs` defines *lane* and
//! *grid*, `moves.rs` defines *exit* and *link*, `set_tables.rs` defines *set*, and `table/mod.rs`
//! defines *layer*.

use alloc::vec;

use fearless_simd::{i32x4, i32x8, prelude::*, u64x4};
use puluc::Dice;

use super::error::{CheckIn, SolveError};
use super::moves::{MAX_WIDTH, THROWS};
use super::set_tables::SetNumber;
use super::side::{BestExits, Bounds, Side};
use crate::table::SURE_WIN;
use crate::table::group::{BLUE, RED};

/// The gap between two bounds at which they count as having met. It is 6e-8 in the chance to win.
const TARGET_GAP: i32 = 8;

/// The widest gap that is accepted once the sweeps run out, since rounding can keep the bounds from
/// meeting. Their middle is then still within 3e-7 of the true chance.
const ACCEPTABLE_GAP: i32 = 64;

/// The most sweeps of one group. If its bounds are still apart, its games count as endless. A group
/// of the default game needs under ten.
const MAX_SWEEPS: u32 = 2000;

/// The number of updates of positions between two chances to cancel. They take a few milliseconds.
/// Dice that seldom capture can keep one job going for a minute, and the caller must be able to
/// cancel it.
const UPDATES_BETWEEN_CHECK_INS: usize = 1 << 18;

/// Returns the index in [`Sweep::grids`] and [`Sweep::exits`] for a colour's moves into a layer.
#[inline(always)]
pub(super) const fn grid_index(colour: usize, layer: usize) -> usize {
    2 * layer + colour
}

/// The working state of some groups of one shape, each in its own lane.
pub(super) struct Sweep<'work, const LANES: usize> {
    pub(super) sides: &'work [Side<'work>; 2],
    /// The number of layers in the table, which is the number of throws in a turn.
    pub(super) layers: usize,
    /// At each [`grid_index`], the grid of the positions that those moves lead to.
    pub(super) grids: [&'work mut [Bounds<LANES>]; 4],
    /// At each [`grid_index`], the best exits among those moves. There is an entry for each
    /// position that they start from, in the order of Red's rows.
    pub(super) exits: [&'work mut [BestExits<LANES>]; 4],
}

/// The positions of a group in which Red has one set.
#[derive(Clone, Copy)]
struct Row<'tables> {
    red_set: usize,
    blue_sets: &'tables [SetNumber],
    /// The number of positions in the rows before it.
    start: usize,
}

/// The indexes of the two grids that one throw and its move connect.
#[derive(Clone, Copy)]
struct ThrowGrids {
    /// The grid that is read.
    after_move: usize,
    /// The grid that is written.
    before_throw: usize,
}

/// Calls a method with [`width`](super::moves::Moves::width) as a constant, so that the loops over
/// the links unroll.
macro_rules! with_constant_width {
    ($width:expr, $sweep:ident.$method:ident $arguments:tt) => {
        match $width {
            1 => $sweep.$method::<S, 1> $arguments,
            2 => $sweep.$method::<S, 2> $arguments,
            3 => $sweep.$method::<S, 3> $arguments,
            4 => $sweep.$method::<S, 4> $arguments,
            5 => $sweep.$method::<S, 5> $arguments,
            _ => $sweep.$method::<S, MAX_WIDTH> $arguments,
        }
    };
}

impl<const LANES: usize> Sweep<'_, LANES> {
    /// Sweeps until the bounds of every position meet. The exits and the captures must have been
    /// read already.
    #[inline(always)]
    pub(super) fn run_until_bounds_meet<S: Simd>(
        &mut self,
        simd: S,
        check_in: CheckIn,
    ) -> Result<(), SolveError> {
        self.reset_bounds();
        let mut row_gaps = vec![2 * SURE_WIN; self.sides[RED].set_count];
        let mut widest_gap = 0;
        let mut updates = 0;
        for _ in 0..MAX_SWEEPS {
            // Blue's moves stay in their row, and Red's lead to a later row unless a piece runs off
            // the track. So when the last row goes first, nearly every move reads fresh bounds.
            widest_gap = 0;
            for (red_set, gap) in row_gaps.iter_mut().enumerate().rev() {
                if *gap > TARGET_GAP {
                    *gap = self.update_row(simd, red_set);
                    widest_gap = widest_gap.max(*gap);
                }
            }
            if widest_gap <= TARGET_GAP {
                break;
            }

            updates += self.exits[RED].len();
            if updates >= UPDATES_BETWEEN_CHECK_INS {
                updates = 0;
                check_in()?;
            }
        }
        if widest_gap <= ACCEPTABLE_GAP { Ok(()) } else { Err(SolveError::Endless) }
    }

    /// Opens the bounds after Red's moves as wide as they go, and fills the extra row and column
    /// with losses. The bounds after Blue's moves are written before they are first read.
    #[inline(always)]
    fn reset_bounds(&mut self) {
        let [red, blue] = self.sides;
        let loss = [[-SURE_WIN; LANES]; 2];
        let unknown = [[SURE_WIN; LANES], [-SURE_WIN; LANES]];
        let stride = blue.set_count + 1;
        let (grids_by_layer, _) = self.grids.as_chunks_mut();
        for [after_red, after_blue] in &mut grids_by_layer[..self.layers] {
            after_red[red.set_count * stride..].fill(loss);
            for red_set in 0..red.set_count {
                after_blue[red_set * stride + blue.set_count] = loss;
                for &blue_set in red.row(red_set) {
                    after_red[red_set * stride + usize::from(blue_set)] = unknown;
                }
            }
        }
    }

    /// Updates one row in every grid, and returns the widest gap between two of its bounds.
    #[inline(always)]
    fn update_row<S: Simd>(&mut self, simd: S, red_set: usize) -> i32 {
        let [red, blue] = self.sides;
        let row = Row { red_set, blue_sets: red.row(red_set), start: red.row_start(red_set) };
        let mut gaps = i32x8::splat(simd, 0);

        // A turn is worked out backwards, from its last throw, which leads into layer 0.
        for layer in 0..self.layers {
            let grids = self.throw_grids(RED, layer);
            gaps = with_constant_width!(red.moves.width(), self.update_red_throw(row, grids, gaps));
            self.negate_if_between_throws(row, grids.before_throw);
        }
        for layer in 0..self.layers {
            let grids = self.throw_grids(BLUE, layer);
            gaps =
                with_constant_width!(blue.moves.width(), self.update_blue_throw(row, grids, gaps));
            self.negate_if_between_throws(row, grids.before_throw);
        }
        gaps.reduce_max()
    }

    /// Returns the grids on either side of the throw by which a colour moves into a layer.
    #[inline(always)]
    fn throw_grids(&self, colour: usize, layer: usize) -> ThrowGrids {
        let is_first_throw = layer + 1 == self.layers;
        let before_throw =
            if is_first_throw { grid_index(1 - colour, 0) } else { grid_index(colour, 1) };
        ThrowGrids { after_move: grid_index(colour, layer), before_throw }
    }

    /// Changes the sign of a row that has just been updated, if its grid is of layer 1.
    ///
    /// An update gives values for the rival of the colour that throws, and a grid holds values for
    /// the colour that has just moved. Between two throws, that is the colour that throws.
    #[inline(always)]
    fn negate_if_between_throws(&mut self, row: Row, grid: usize) {
        if grid >= grid_index(RED, 1) {
            let stride = self.sides[BLUE].set_count + 1;
            let cells = &mut self.grids[grid][row.red_set * stride..];
            for &blue_set in row.blue_sets {
                for bound in cells[usize::from(blue_set)].as_flattened_mut() {
                    *bound = -*bound;
                }
            }
        }
    }

    /// Updates a row's bounds before a throw of Red, and returns `gaps` widened by their gaps.
    /// Red's links lead to other rows, and are the same for every position of this row.
    #[inline(always)]
    fn update_red_throw<S: Simd, const WIDTH: usize>(
        &mut self,
        row: Row,
        grids: ThrowGrids,
        mut gaps: i32x8<S>,
    ) -> i32x8<S> {
        let [red, blue] = self.sides;
        let both_grids = self.grids.get_disjoint_mut([grids.after_move, grids.before_throw]);
        // The two grids are never the same one.
        let Ok([after, before]) = both_grids else { return gaps };
        let stride = blue.set_count + 1;

        // The linked rows all have one length, so that they share a single bounds check.
        let mut linked_rows = [[&after[..stride]; WIDTH]; THROWS];
        for (rows, links) in linked_rows.iter_mut().zip(&red.links::<WIDTH>()[row.red_set]) {
            for (linked_row, &link) in rows.iter_mut().zip(links) {
                *linked_row = &after[usize::from(link) * stride..][..stride];
            }
        }

        let before = &mut before[row.red_set * stride..][..stride];
        let row_exits = &self.exits[grids.after_move][row.start..];
        for (&blue_set, exits) in row.blue_sets.iter().zip(row_exits) {
            let column = usize::from(blue_set);
            let cell = &mut before[column];
            let bounds = bounds_before_throw(gaps.simd, exits, &linked_rows, |row| &row[column]);
            gaps = gaps.max(store_and_measure_gaps(bounds, cell));
        }
        gaps
    }

    /// Updates a row's bounds before a throw of Blue, and returns `gaps` widened by their gaps.
    /// Blue's links lead to other cells of the same row.
    #[inline(always)]
    fn update_blue_throw<S: Simd, const WIDTH: usize>(
        &mut self,
        row: Row,
        grids: ThrowGrids,
        mut gaps: i32x8<S>,
    ) -> i32x8<S> {
        let blue = &self.sides[BLUE];
        let both_grids = self.grids.get_disjoint_mut([grids.after_move, grids.before_throw]);
        // The two grids are never the same one.
        let Ok([after, before]) = both_grids else { return gaps };
        let stride = blue.set_count + 1;
        let links_by_set = blue.links::<WIDTH>();

        // The mask changes no link, and costs less than a bounds check.
        let mask = (stride.next_power_of_two() - 1) as SetNumber;
        let after = &after[row.red_set * stride..][..=mask.into()];

        let before = &mut before[row.red_set * stride..][..stride];
        let row_exits = &self.exits[grids.after_move][row.start..];
        for (&blue_set, exits) in row.blue_sets.iter().zip(row_exits) {
            let links = &links_by_set[usize::from(blue_set)];
            let cell = &mut before[usize::from(blue_set)];
            let follow = |link: SetNumber| &after[usize::from(link & mask)];
            let bounds = bounds_before_throw(gaps.simd, exits, links, follow);
            gaps = gaps.max(store_and_measure_gaps(bounds, cell));
        }
        gaps
    }
}

/// Returns the bounds of a position before a throw, for the rival of the colour that throws.
///
/// For each throw the mover takes the best of its exits and links. The result is the weighted mean
/// of those, negated. `follow` gives the bounds at the end of a link.
#[inline(always)]
fn bounds_before_throw<'grid, S: Simd, Link: Copy, const LANES: usize, const WIDTH: usize>(
    simd: S,
    exits: &BestExits<LANES>,
    links: &[[Link; WIDTH]; THROWS],
    follow: impl Fn(Link) -> &'grid Bounds<LANES>,
) -> i32x8<S> {
    // Starting from half of the divisor makes the final shift round to the nearest.
    let mut sum = i32x8::splat(simd, Dice::TOTAL_WEIGHT as i32 / 2);
    for (throw, weight) in Dice::FACE_WEIGHTS.into_iter().enumerate() {
        let mut best = repeat_to_fill(simd, &exits[throw]);
        for &link in &links[throw] {
            best = best.max(repeat_to_fill(simd, follow(link).as_flattened()));
        }
        sum -= best * weight as i32;
    }
    sum >> Dice::TOTAL_WEIGHT.ilog2()
}

/// Returns a vector that is filled with copies of a list of 1, 2, 4 or 8 numbers.
#[inline(always)]
fn repeat_to_fill<S: Simd>(simd: S, numbers: &[i32]) -> i32x8<S> {
    match *numbers {
        [only] => i32x8::splat(simd, only),
        [first, second] => {
            // This compiles to one load, which `from_ne_bytes` does not.
            let low = if cfg!(target_endian = "little") { first } else { second };
            let high = if cfg!(target_endian = "little") { second } else { first };
            u64x4::splat(simd, u64::from(low as u32) | (u64::from(high as u32) << 32)).bitcast()
        }
        [_, _, _, _] => i32x8::block_splat(i32x4::from_slice(simd, numbers)),
        _ => i32x8::from_slice(simd, numbers),
    }
}

/// Stores bounds in a cell, and returns the gap between the two bounds of each lane. The vector has
/// each gap with both signs, so its greatest element is the widest gap.
#[inline(always)]
fn store_and_measure_gaps<S: Simd, const LANES: usize>(
    bounds: i32x8<S>,
    cell: &mut Bounds<LANES>,
) -> i32x8<S> {
    cell.as_flattened_mut().copy_from_slice(&bounds.to_array()[..2 * LANES]);
    // With fewer than four lanes, a shuffle within each half of the vector will do, and is quicker.
    let swapped = match LANES {
        4 => bounds.rotate_elements_left::<4>(),
        _ => bounds.slide_within_blocks::<LANES>(bounds),
    };
    bounds - swapped
}
