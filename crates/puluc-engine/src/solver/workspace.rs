//! Solves groups together with their mirrors, to which every move of a lone piece leads.
//!
//! Lone pieces run round, so the values in a group depend on each other. They are found by sweeping
//! two bounds towards each other, one from "Red always wins" and one from "Blue always wins".

use alloc::vec::Vec;

use fearless_simd::{Level, dispatch, i32x4, i32x8, prelude::*};
use puluc::Dice;

use super::SolveError;
use super::choices::{Choices, LANES, THROWS};
use super::schedule::Job;
use crate::table::group::{BLUE, Group, RED, mirror};
use crate::table::subsets::subsets;
use crate::table::{Table, WIN};

/// The bounds have met when they are this near: 6e-8 in the chance to win.
const MET: i32 = 8;

/// Rounding can stop them short of that. This near, their middle is still within 3e-7.
const NEAR_ENOUGH: i32 = 64;

/// A group of the default game needs under a hundred.
const MOST_SWEEPS: u32 = 2000;

/// One position with one side to throw.
#[derive(Clone, Copy)]
struct Row {
    exits: [[i32; LANES]; THROWS],
    /// The place of its own value among the bounds.
    place: u32,
}

#[derive(Default)]
pub(super) struct Workspace {
    /// For each placement, Red's row and then Blue's.
    rows: Vec<Row>,
    /// For each row and throw, the places of the bounds that its moves lead to.
    links: Vec<u32>,
    /// The groups, then their mirrors, then a loss for spare links to point at.
    bounds: Vec<[i32; 2 * LANES]>,
}

impl Workspace {
    /// The most bytes that it takes for each position of a group.
    pub(super) fn bytes_per_placement(pieces: u8) -> usize {
        2 * (size_of::<Row>() + 4 * THROWS * usize::from(pieces) + 4 * 2 * LANES)
    }

    /// Returns the number of positions solved.
    pub(super) fn solve(&mut self, table: &Table, job: Job) -> Result<u64, SolveError> {
        let rules = table.index.rules;
        let groups: Vec<Group> = job.shape.groups(job.pieces.into(), rules).collect();
        let mirrors: Vec<Group> = groups.iter().map(|group| group.mirrored(rules)).collect();
        let level = Level::try_detect().unwrap_or(Level::baseline());
        for (groups, mirrors) in groups.chunks(LANES).zip(mirrors.chunks(LANES)) {
            dispatch!(level, simd => self.solve_lanes(simd, table, [groups, mirrors]))?;
        }
        let sides = if job.shape == job.shape.mirrored(rules) { 1 } else { 2 };
        Ok((sides * groups.len() * table.index.placements(job.shape).len) as u64)
    }

    #[inline(always)]
    fn solve_lanes<S: Simd>(
        &mut self,
        simd: S,
        table: &Table,
        [groups, mirrors]: [&[Group]; 2],
    ) -> Result<(), SolveError> {
        let sides = [Choices::new(table, groups), Choices::new(table, mirrors)];
        let len = table.index.placements(groups[0].shape).len;
        let widths = [sides[0].width(), sides[1].width()];
        self.reset(len, widths)?;
        self.list_choices(simd, table, &groups[0], &sides);
        let mut gap = 2 * WIN;
        for _ in 0..MOST_SWEEPS {
            gap = self.sweep(simd, widths);
            if gap <= MET {
                break;
            }
        }
        if gap > NEAR_ENOUGH {
            return Err(SolveError::Endless);
        }
        for (side, bounds) in sides.iter().zip(self.bounds.chunks_exact(len)) {
            for (lane, start) in side.starts().into_iter().enumerate().take(groups.len()) {
                for (place, pair) in (start..).zip(bounds) {
                    table.set(place, (pair[lane] + pair[lane + LANES]) / 2);
                }
            }
        }
        Ok(())
    }

    fn reset(&mut self, len: usize, widths: [usize; 2]) -> Result<(), SolveError> {
        fn empty<T>(list: &mut Vec<T>, room: usize) -> Result<(), SolveError> {
            list.clear();
            list.try_reserve_exact(room).map_err(|_| SolveError::OutOfMemory)
        }
        let links = len * THROWS * (widths[0] + widths[1]);
        empty(&mut self.rows, 2 * len)?;
        empty(&mut self.links, links)?;
        empty(&mut self.bounds, 2 * len + 1)?;
        self.links.resize(links, u32::try_from(2 * len).map_err(|_| SolveError::OutOfMemory)?);
        let hopeful = core::array::from_fn(|lane| if lane < LANES { WIN } else { -WIN });
        self.bounds.resize(len, hopeful);
        self.bounds.resize(2 * len, hopeful.map(|bound| -bound));
        self.bounds.push([-WIN; 2 * LANES]);
        Ok(())
    }

    /// Lists placements so that every move leads to a later one, unless a piece runs off the track.
    #[inline(always)]
    fn list_choices<S: Simd>(
        &mut self,
        simd: S,
        table: &Table,
        group: &Group,
        sides: &[Choices; 2],
    ) {
        let (rules, shape) = (table.index.rules, group.shape);
        let (free, len) = (table.index.free_squares(shape), self.bounds.len() / 2);
        let mut links = &mut self.links[..];
        for blues in 0..=shape.lone[BLUE] {
            for reds in 0..=shape.lone[RED] {
                for mirrored_blue in subsets(mirror(free, rules), blues.into()) {
                    let blue = mirror(mirrored_blue, rules);
                    for red in subsets(free ^ blue, reds.into()) {
                        let views = [[red, blue], [mirrored_blue, mirror(red, rules)]];
                        for side in 0..2 {
                            let own;
                            (own, links) = links.split_at_mut(THROWS * sides[side].width());
                            let exits = sides[side].list(simd, views[side], side * len, own);
                            // With one side to throw, it is the other that has just moved.
                            let place = (1 - side) * len + sides[1 - side].rank(views[1 - side]);
                            self.rows.push(Row { exits, place: place as u32 });
                        }
                    }
                }
            }
        }
    }

    /// Updates every bound once, from the last row back, and returns the widest gap between two.
    #[inline(always)]
    fn sweep<S: Simd>(&mut self, simd: S, widths: [usize; 2]) -> i32 {
        let mut gap = i32x4::splat(simd, 0);
        let links = self.links.chunks_exact(THROWS * (widths[0] + widths[1]));
        for (rows, links) in self.rows.chunks_exact(2).zip(links).rev() {
            let (red_links, blue_links) = links.split_at(THROWS * widths[0]);
            let (hopeful, fearful) = update(simd, &mut self.bounds, &rows[0], red_links, widths[0]);
            gap = gap.max(fearful - hopeful);
            let (hopeful, fearful) =
                update(simd, &mut self.bounds, &rows[1], blue_links, widths[1]);
            gap = gap.max(hopeful - fearful);
        }
        gap.to_array().into_iter().fold(0, i32::max)
    }
}

/// Returns the new bounds: those that hope for Red, and those that fear for it.
#[inline(always)]
fn update<S: Simd>(
    simd: S,
    bounds: &mut [[i32; 2 * LANES]],
    row: &Row,
    links: &[u32],
    width: usize,
) -> (i32x4<S>, i32x4<S>) {
    let mut sum = i32x8::splat(simd, Dice::TOTAL_WEIGHT as i32 / 2);
    for (throw, weight) in Dice::FACE_WEIGHTS.into_iter().enumerate() {
        let exit = i32x4::load_array(simd, row.exits[throw]);
        let mut best = exit.combine(exit);
        for &link in &links[throw * width..][..width] {
            best = best.max(i32x8::load_array(simd, bounds[link as usize]));
        }
        sum -= best * weight as i32;
    }
    let value = sum >> Dice::TOTAL_WEIGHT.ilog2();
    bounds[row.place as usize] = value.to_array();
    value.split()
}
