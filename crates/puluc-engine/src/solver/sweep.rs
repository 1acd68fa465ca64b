//! Lone pieces run round, so the values in a group depend on each other. They are found by sweeping
//! two bounds towards each other, one from "Red always wins" and one from "Blue always wins".

use alloc::vec;

use fearless_simd::{i32x4, i32x8, prelude::*, u64x4};
use puluc::Dice;

use super::atlas::Set;
use super::moves::{THROWS, WIDEST};
use super::side::{Bounds, Exits, Side};
use super::{CheckIn, SolveError};
use crate::table::SURE_WIN;
use crate::table::group::{BLUE, RED};

/// The bounds have met when they are this near: 6e-8 in the chance to win.
const MET: i32 = 8;

/// Rounding can stop them short of that. This near, their middle is still within 3e-7.
const NEAR_ENOUGH: i32 = 64;

/// A group of the default game needs under ten.
const MOST_SWEEPS: u32 = 2000;

/// A few milliseconds' worth. Dice that seldom capture can keep a job going for a minute.
const UPDATES_BETWEEN_CHECKS: usize = 1 << 18;

/// Groups of one shape, side by side in lanes.
pub(super) struct Sweep<'work, const LANES: usize> {
    pub(super) sides: &'work [Side<'work>; 2],
    /// The throws in a turn. The lists below have a part for each colour in each layer of the
    /// table.
    pub(super) layers: usize,
    /// By the colour that has just moved, a row for each red set with a cell for each blue one.
    /// One more row and one more column hold losses.
    pub(super) grids: [&'work mut [Bounds<LANES>]; 4],
    /// By the colour to throw and the layer that its move leads to, for each position in the order
    /// of Red's rows.
    pub(super) exits: [&'work mut [Exits<LANES>]; 4],
}

/// Calls a method with a width as a constant, so that its loops unroll.
macro_rules! with_width {
    ($width:expr, $sweep:ident.$method:ident $arguments:tt) => {
        match $width {
            1 => $sweep.$method::<S, 1> $arguments,
            2 => $sweep.$method::<S, 2> $arguments,
            3 => $sweep.$method::<S, 3> $arguments,
            4 => $sweep.$method::<S, 4> $arguments,
            5 => $sweep.$method::<S, 5> $arguments,
            _ => $sweep.$method::<S, WIDEST> $arguments,
        }
    };
}

impl<const LANES: usize> Sweep<'_, LANES> {
    /// The grids must hold the captures already.
    #[inline(always)]
    pub(super) fn until_bounds_meet<S: Simd>(
        &mut self,
        simd: S,
        check_in: CheckIn,
    ) -> Result<(), SolveError> {
        self.reset();
        let (mut gaps, mut widest) = (vec![2 * SURE_WIN; self.sides[RED].sets], 0);
        let mut updates = 0;
        for _ in 0..MOST_SWEEPS {
            widest = 0;
            // Blue's moves stay in their row, and Red's lead to a later one unless a piece runs off
            // the track. So in this order, only those moves read a bound of the sweep before.
            for (set, gap) in gaps.iter_mut().enumerate().rev().filter(|(_, gap)| **gap > MET) {
                *gap = self.update_row(simd, set);
                widest = widest.max(*gap);
            }
            if widest <= MET {
                break;
            }
            updates += self.exits[RED].len();
            if updates >= UPDATES_BETWEEN_CHECKS {
                updates = 0;
                check_in()?;
            }
        }
        if widest <= NEAR_ENOUGH { Ok(()) } else { Err(SolveError::Endless) }
    }

    #[inline(always)]
    fn reset(&mut self) {
        let ([red, blue], loss) = (self.sides, [[-SURE_WIN; LANES]; 2]);
        let stride = blue.sets + 1;
        for [after_red, after_blue] in &mut self.grids.as_chunks_mut().0[..self.layers] {
            after_red[red.sets * stride..].fill(loss);
            for set in 0..red.sets {
                after_blue[set * stride + blue.sets] = loss;
                for &other in red.row(set) {
                    after_red[set * stride + usize::from(other)] =
                        [[SURE_WIN; LANES], [-SURE_WIN; LANES]];
                }
            }
        }
    }

    /// Returns the widest gap between two bounds in the row.
    #[inline(always)]
    fn update_row<S: Simd>(&mut self, simd: S, set: usize) -> i32 {
        let ([red, blue], mut gap) = (self.sides, i32x8::splat(simd, 0));
        let row = Row { set, others: red.row(set), start: red.row_start(set) };
        // A turn is worked out backwards: each step reads the grid that its move leads to.
        for layer in 0..self.layers {
            let parts = self.parts(RED, layer);
            gap = with_width!(red.moves.width(), self.red_throws(row, parts, gap));
            self.turn_round(row, parts);
        }
        for layer in 0..self.layers {
            let parts = self.parts(BLUE, layer);
            gap = with_width!(blue.moves.width(), self.blue_throws(row, parts, gap));
            self.turn_round(row, parts);
        }
        gap.reduce_max()
    }

    /// The grid after a colour's move into a layer, then the grid before its throw.
    #[inline(always)]
    fn parts(&self, colour: usize, layer: usize) -> [usize; 2] {
        [2 * layer + colour, if layer + 1 == self.layers { 1 - colour } else { 2 + colour }]
    }

    /// Between its two throws, the colour that has just moved is the one to throw.
    #[inline(always)]
    fn turn_round(&mut self, row: Row, [_, before]: [usize; 2]) {
        if before >= 2 {
            let cells = &mut self.grids[before][row.set * (self.sides[BLUE].sets + 1)..];
            for &other in row.others {
                cells[usize::from(other)]
                    .as_flattened_mut()
                    .iter_mut()
                    .for_each(|bound| *bound = -*bound);
            }
        }
    }

    #[inline(always)]
    fn red_throws<S: Simd, const WIDTH: usize>(
        &mut self,
        row: Row,
        parts: [usize; 2],
        mut gap: i32x8<S>,
    ) -> i32x8<S> {
        let ([red, blue], Ok([after_red, before])) =
            (self.sides, self.grids.get_disjoint_mut(parts))
        else {
            return gap;
        };
        let stride = blue.sets + 1;
        // Rows of one length share a single bounds check.
        let mut linked = [[&after_red[..stride]; WIDTH]; THROWS];
        for (rows, links) in linked.iter_mut().zip(&red.links::<WIDTH>()[row.set]) {
            for (row, &link) in rows.iter_mut().zip(links) {
                *row = &after_red[usize::from(link) * stride..][..stride];
            }
        }
        let before = &mut before[row.set * stride..][..stride];
        for (&other, exits) in row.others.iter().zip(&self.exits[parts[0]][row.start..]) {
            let (other, cell) = (usize::from(other), &mut before[usize::from(other)]);
            let bounds = before_throw(gap.simd, exits, &linked, |row| &row[other]);
            gap = gap.max(store(bounds, cell));
        }
        gap
    }

    #[inline(always)]
    fn blue_throws<S: Simd, const WIDTH: usize>(
        &mut self,
        row: Row,
        parts: [usize; 2],
        mut gap: i32x8<S>,
    ) -> i32x8<S> {
        let ([_, blue], Ok([after_blue, before])) =
            (self.sides, self.grids.get_disjoint_mut(parts))
        else {
            return gap;
        };
        let (stride, links) = (blue.sets + 1, blue.links::<WIDTH>());
        // The mask changes no link, and costs less than a bounds check.
        let mask = (stride.next_power_of_two() - 1) as Set;
        let after_blue = &after_blue[row.set * stride..][..=mask.into()];
        let before = &mut before[row.set * stride..][..stride];
        for (&other, exits) in row.others.iter().zip(&self.exits[parts[0]][row.start..]) {
            let (links, cell) = (&links[usize::from(other)], &mut before[usize::from(other)]);
            let bounds =
                before_throw(gap.simd, exits, links, |link| &after_blue[usize::from(link & mask)]);
            gap = gap.max(store(bounds, cell));
        }
        gap
    }
}

#[derive(Clone, Copy)]
struct Row<'atlas> {
    set: usize,
    others: &'atlas [Set],
    start: usize,
}

/// The bounds before a throw, for the colour that has just moved.
#[inline(always)]
fn before_throw<'grid, S: Simd, Link: Copy, const LANES: usize, const WIDTH: usize>(
    simd: S,
    exits: &Exits<LANES>,
    links: &[[Link; WIDTH]; THROWS],
    follow: impl Fn(Link) -> &'grid Bounds<LANES>,
) -> i32x8<S> {
    let mut sum = i32x8::splat(simd, Dice::TOTAL_WEIGHT as i32 / 2);
    for (throw, weight) in Dice::FACE_WEIGHTS.into_iter().enumerate() {
        let mut best = repeated(simd, &exits[throw]);
        for &link in &links[throw] {
            best = best.max(repeated(simd, follow(link).as_flattened()));
        }
        sum -= best * weight as i32;
    }
    sum >> Dice::TOTAL_WEIGHT.ilog2()
}

/// Fills a vector with 1, 2, 4 or 8 numbers.
#[inline(always)]
fn repeated<S: Simd>(simd: S, numbers: &[i32]) -> i32x8<S> {
    match *numbers {
        [one] => i32x8::splat(simd, one),
        [a, b] => {
            // This compiles to one load, which `from_ne_bytes` does not.
            let (low, high) = if cfg!(target_endian = "little") { (a, b) } else { (b, a) };
            u64x4::splat(simd, u64::from(low as u32) | u64::from(high as u32) << 32).bitcast()
        }
        [_, _, _, _] => i32x8::block_splat(i32x4::from_slice(simd, numbers)),
        _ => i32x8::from_slice(simd, numbers),
    }
}

/// Returns the gap between the bounds, once with each sign.
#[inline(always)]
fn store<S: Simd, const LANES: usize>(bounds: i32x8<S>, cell: &mut Bounds<LANES>) -> i32x8<S> {
    cell.as_flattened_mut().copy_from_slice(&bounds.to_array()[..2 * LANES]);
    // A shuffle within halves is the quicker.
    let swapped = match LANES {
        4 => bounds.rotate_elements_left::<4>(),
        _ => bounds.slide_within_blocks::<LANES>(bounds),
    };
    bounds - swapped
}
