//! Finds which positions of a strip have a move to a target, for all 512 columns at once.
//!
//! A move changes only the mover's placing, so it goes from one row to another in the same column.
//! The caller marks some positions as *targets* and some as *open*. An open position is *closed* as
//! soon as a move is found from it to a target.
//!
//! The moves are taken one *fixed set* at a time, which is a placing of all the mover's pegs but
//! one. Each hole where the last peg could stand then gives a row, and that peg's moves link those
//! rows to each other.
//!
//! A *placing* is the set of holes that one colour's pegs are on. A *strip* is a matrix of
//! positions, with a row for each placing of the mover and a column for each of 512 placings of the
//! rival. A *word* holds a bit for each column. `mod.rs` describes the method.

use alloc::vec::Vec;

use super::jumps::{JumpGraph, JumpScratch, MoveEnds};
use super::word::Word;
use crate::solver::geometry::Geometry;
use crate::solver::subsets::{self, HoleBits, contains, members};

/// Stands for the row of a hole that one of the fixed pegs is on.
const NO_ROW: u32 = u32::MAX;

/// The moves of a side that has a given number of pegs.
pub(super) struct Moves<'board> {
    geometry: &'board Geometry,
    jumps: JumpGraph,
    fixed_sets: Vec<HoleBits>,
    /// For each fixed set and then each hole, the row in which the last peg is on that hole.
    rows: Vec<u32>,
    /// The holes of the board, grouped so that the rules let the moves from all the origins of a
    /// group end on the same holes. Only house rules make more than one group.
    allowed_ends: Vec<MoveEnds>,
}

/// The memory that one thread needs to find moves.
pub(super) struct Scratch {
    /// For each hole, the columns in which the rival has a peg there. The caller fills it in.
    pub(super) rival_pegs: Vec<Word>,
    row_flags: RowFlags,
    jumps: JumpScratch,
}

impl Scratch {
    pub(super) fn new() -> Self {
        Self { rival_pegs: Vec::new(), row_flags: RowFlags::default(), jumps: JumpScratch::new() }
    }
}

impl<'board> Moves<'board> {
    pub(super) fn new(geometry: &'board Geometry, pegs: usize) -> Self {
        let hole_count = geometry.holes.len();
        let fixed_sets: Vec<HoleBits> = subsets::all(hole_count, pegs - 1).collect();
        let mut rows = Vec::with_capacity(fixed_sets.len() * hole_count);
        for &fixed in &fixed_sets {
            for hole in 0..hole_count {
                if contains(fixed, hole) {
                    rows.push(NO_ROW);
                } else {
                    rows.push(geometry.numbering.number_of(fixed | (1 << hole)) as u32);
                }
            }
        }

        let mut allowed_ends: Vec<MoveEnds> = Vec::new();
        for (hole, info) in geometry.holes.iter().enumerate() {
            match allowed_ends.iter_mut().find(|group| group.landings == info.stops) {
                Some(group) => group.origins |= 1 << hole,
                None => allowed_ends.push(MoveEnds { origins: 1 << hole, landings: info.stops }),
            }
        }
        Self { geometry, jumps: JumpGraph::new(geometry), fixed_sets, rows, allowed_ends }
    }

    /// Removes from `open` each position that has a move to one of the `targets`. Both lists have a
    /// word for each row.
    #[inline(always)]
    pub(super) fn close_positions(
        &self,
        scratch: &mut Scratch,
        targets: &[Word],
        open: &mut [Word],
    ) {
        self.jumps.find_usable_columns(&scratch.rival_pegs, &mut scratch.jumps);
        scratch.row_flags.fill(targets, open);
        let hole_count = self.geometry.holes.len();

        // Steps are cheap and close most positions, which saves most of the work on jumps.
        for rows in self.rows.chunks_exact(hole_count) {
            self.close_by_steps(rows, targets, open, &mut scratch.row_flags);
        }

        for (rows, &fixed) in self.rows.chunks_exact(hole_count).zip(&self.fixed_sets) {
            let useful = scratch.row_flags.useful_ends(rows);
            for allowed in &self.allowed_ends {
                let ends = MoveEnds {
                    origins: useful.origins & allowed.origins,
                    landings: useful.landings & allowed.landings,
                };
                self.jumps.close_by_jumps(&mut scratch.jumps, fixed, ends, rows, targets, open);
            }
        }
    }

    /// Closes the positions of one fixed set in which the last peg can step to a target. `rows` has
    /// the row for each hole of that peg.
    ///
    /// A step on to a rival's peg needs no test, because such a cell is never a target.
    #[inline(always)]
    fn close_by_steps(
        &self,
        rows: &[u32],
        targets: &[Word],
        open: &mut [Word],
        row_flags: &mut RowFlags,
    ) {
        let useful = row_flags.useful_ends(rows);
        if useful.landings == 0 {
            return;
        }
        for origin in members(useful.origins) {
            let info = &self.geometry.holes[origin];
            let row = rows[origin] as usize;
            let landings = info.neighbours & info.stops & useful.landings;
            if landings != 0 {
                let mut still_open = open[row];
                for landing in members(landings) {
                    still_open &= !targets[rows[landing] as usize];
                }
                open[row] = still_open;
                row_flags.set_open(row, still_open.any());
            }
        }
    }
}

/// For each row, whether any of its positions is open, and whether any is a target. With these,
/// most rows can be skipped without reading their words.
#[derive(Default)]
struct RowFlags {
    flags: Vec<u8>,
}

impl RowFlags {
    const HAS_OPEN: u8 = 1;
    const HAS_TARGET: u8 = 2;

    #[inline(always)]
    fn fill(&mut self, targets: &[Word], open: &[Word]) {
        self.flags.clear();
        for (targets, open) in targets.iter().zip(open) {
            let open_flag = Self::HAS_OPEN * u8::from(open.any());
            let target_flag = Self::HAS_TARGET * u8::from(targets.any());
            self.flags.push(open_flag | target_flag);
        }
    }

    #[inline(always)]
    fn set_open(&mut self, row: usize, has_open: bool) {
        let open_flag = Self::HAS_OPEN * u8::from(has_open);
        self.flags[row] = (self.flags[row] & Self::HAS_TARGET) | open_flag;
    }

    /// Returns the ends that a move must have to close anything: an origin whose row has an open
    /// position, and a landing whose row has a target. `rows` has the row for each hole.
    #[inline(always)]
    fn useful_ends(&self, rows: &[u32]) -> MoveEnds {
        let mut ends = MoveEnds { origins: 0, landings: 0 };
        // The sets are built in halves, because shifting 64 bits is quicker than shifting 128.
        for (half, shift) in rows.chunks(64).zip([0, 64]) {
            let mut origins: u64 = 0;
            let mut landings: u64 = 0;
            for &row in half.iter().rev() {
                // `NO_ROW` is past the end of the list, and so has no flags.
                let flags = u64::from(self.flags.get(row as usize).copied().unwrap_or(0));
                origins = (origins << 1) | (flags & u64::from(Self::HAS_OPEN));
                landings = (landings << 1) | (flags / u64::from(Self::HAS_TARGET));
            }
            ends.origins |= HoleBits::from(origins) << shift;
            ends.landings |= HoleBits::from(landings) << shift;
        }
        ends
    }
}
