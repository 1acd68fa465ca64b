//! Solves the game of one player, by a breadth-first search back from the goal.
//!
//! A *placing* is the set of holes that one colour's pegs are on. The placings in the goal have
//! distance 0. The placings from which one move leads to them have distance 1, and so on, until a
//! step finds no new placing.

use alloc::{vec, vec::Vec};
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use fearless_simd::{Level, dispatch};

use super::error::{CheckIn, SolveError, try_filled};
use super::geometry::{Geometry, Jump};
use super::scope::Scope;
use super::subsets::{self, HoleBits, MAX_HOLES, choose, members, set_of};
use super::value::{Census, Value};
use super::workers::share_tasks;

/// The number of placings that a thread takes at a time.
const PLACINGS_PER_TASK: usize = 1 << 18;

/// The number of placings in each word of a list that has a bit for each placing.
const PLACINGS_PER_WORD: usize = u32::BITS as usize;

/// The distance of a placing from which no way to the goal has been found.
const UNREACHED: u8 = u8::MAX;

/// Returns the bytes that a solve takes: a byte and two bits for each placing, and some for the
/// tables of jumps.
pub(super) fn bytes(scope: Scope) -> u128 {
    const JUMP_TABLE_BYTES: u128 = 1 << 17;
    let placings = scope.position_count();
    placings + placings / 4 + JUMP_TABLE_BYTES
}

/// The values of a game of one player.
pub(super) struct SolitaireTable {
    /// For each placing, the fewest moves that bring it to the goal.
    distances: Vec<u8>,
    pub(super) census: Census,
}

impl SolitaireTable {
    pub(super) fn value(&self, placing: usize) -> Value {
        match self.distances[placing] {
            UNREACHED => Value::Draw,
            moves => Value::Win(moves.into()),
        }
    }
}

/// Finds the distance of every placing of this many pegs.
pub(super) fn solve(
    geometry: &Geometry,
    pegs: usize,
    threads: usize,
    check_in: CheckIn<'_>,
) -> Result<SolitaireTable, SolveError> {
    let placing_count = choose(geometry.holes.len(), pegs) as usize;
    let search = Search::new(geometry, pegs, placing_count)?;
    let finished = search.mark_placings_in_goal();

    let mut distances = try_filled(placing_count, || UNREACHED)?;
    let mut has_distance = try_filled(placing_count.div_ceil(PLACINGS_PER_WORD), || 0)?;
    let simd_level = Level::try_detect().unwrap_or(Level::baseline());
    // The threads need no memory of their own.
    let mut workers = vec![(); threads];
    let mut solved = 0;
    for distance in 0..UNREACHED {
        let newly_solved = search.assign_distance(distance, &mut distances, &mut has_distance);
        if newly_solved == 0 {
            break;
        }
        solved += newly_solved;

        let tasks = distances.chunks(PLACINGS_PER_TASK).enumerate();
        let work = |_: &mut (), (task, distances): (usize, &[u8])| {
            let first_placing = task * PLACINGS_PER_TASK;
            dispatch!(simd_level, _ => search.expand_all_at(distance, first_placing, distances));
        };
        share_tasks(&mut workers, tasks, work, || check_in(solved))?;
    }

    let draws = placing_count as u64 - solved;
    let census = Census { wins: solved - finished, losses: 0, draws, finished };
    Ok(SolitaireTable { distances, census })
}

/// What the threads of the search share.
struct Search<'board> {
    geometry: &'board Geometry,
    pegs: usize,
    /// For each hole, the holes that a peg there can jump over.
    jumpable: Vec<HoleBits>,
    /// For each hole, and each hole that can be jumped from there, that jump.
    jumps: Vec<[Jump; MAX_HOLES]>,
    /// For each hole, the holes from which the rules let a move end there.
    allowed_origins: Vec<HoleBits>,
    /// A bit for each placing that the search has reached.
    reached: Vec<AtomicU32>,
}

impl<'board> Search<'board> {
    fn new(
        geometry: &'board Geometry,
        pegs: usize,
        placing_count: usize,
    ) -> Result<Self, SolveError> {
        let hole_count = geometry.holes.len();
        let mut jumpable = vec![0; hole_count];
        let mut jumps = vec![[Jump::default(); MAX_HOLES]; hole_count];
        let mut allowed_origins = vec![0; hole_count];
        for (hole, info) in geometry.holes.iter().enumerate() {
            for stop in members(info.stops) {
                allowed_origins[stop] |= 1 << hole;
            }
            for &jump in &info.jumps {
                jumpable[hole] |= 1 << jump.over;
                jumps[hole][jump.over] = jump;
            }
        }
        let reached = try_filled(placing_count.div_ceil(PLACINGS_PER_WORD), || AtomicU32::new(0))?;
        Ok(Self { geometry, pegs, jumpable, jumps, allowed_origins, reached })
    }

    /// Marks the placings that have every peg in the goal, and returns how many there are.
    fn mark_placings_in_goal(&self) -> u64 {
        let goal: Vec<usize> = members(self.geometry.goal).collect();
        for chosen in subsets::all(goal.len(), self.pegs) {
            let placing = set_of(members(chosen).map(|index| goal[index]));
            self.mark_reached(self.geometry.numbering.number_of(placing));
        }
        choose(goal.len(), self.pegs) as u64
    }

    /// Gives `distance` to the placings that have been reached and have no distance yet, and
    /// returns how many there are. `has_distance` has a bit for each placing.
    fn assign_distance(&self, distance: u8, distances: &mut [u8], has_distance: &mut [u32]) -> u64 {
        let mut count = 0;
        let words = has_distance.iter_mut().zip(&self.reached);
        for ((has_distance, reached), distances) in
            words.zip(distances.chunks_mut(PLACINGS_PER_WORD))
        {
            let newly_reached = reached.load(Relaxed) & !*has_distance;
            for bit in members(newly_reached.into()) {
                distances[bit] = distance;
            }
            *has_distance |= newly_reached;
            count += u64::from(newly_reached.count_ones());
        }
        count
    }

    #[inline(always)]
    fn is_reached(&self, number: usize) -> bool {
        let word = self.reached[number / PLACINGS_PER_WORD].load(Relaxed);
        (word >> (number % PLACINGS_PER_WORD)) & 1 == 1
    }

    #[inline(always)]
    fn mark_reached(&self, number: usize) {
        let bit = 1 << (number % PLACINGS_PER_WORD);
        self.reached[number / PLACINGS_PER_WORD].fetch_or(bit, Relaxed);
    }

    /// [Expands](Self::expand) the placings that have this distance, in a part of the table that
    /// starts at `first_placing`.
    #[inline(always)]
    fn expand_all_at(&self, distance: u8, first_placing: usize, distances: &[u8]) {
        for (run, distances) in distances.chunks(64).enumerate() {
            // Few placings match, so 64 are compared at a time with no branch.
            let mut matches: u64 = 0;
            for &other in distances.iter().rev() {
                matches = (matches << 1) | u64::from(other == distance);
            }
            for bit in members(matches.into()) {
                self.expand(first_placing + 64 * run + bit);
            }
        }
    }

    /// Marks the placings from which one move leads to this one, and their mirror images.
    #[inline(always)]
    fn expand(&self, number: usize) {
        let numbering = &self.geometry.numbering;
        let placing = numbering.set_at(number, self.pegs);
        // A placing and its mirror image have the same distance, so one does the work for both.
        if self.mirrored(placing) < placing {
            return;
        }

        for hole in members(placing) {
            let others = placing ^ (1 << hole);
            // A placing's number is a sum with a term for each peg, which depends on how many pegs
            // are on lower holes. The terms of the other pegs start as if the origin were below
            // them all. The origins come in rising order, so a peg's term changes once, when an
            // origin passes it.
            let mut terms_of_others: usize = members(others)
                .enumerate()
                .map(|(pegs_below, peg)| numbering.term(pegs_below + 1, peg))
                .sum();
            let mut not_passed = others;
            let mut passed = 0;
            for origin in members(self.origins_of(hole, others)) {
                while (not_passed.trailing_zeros() as usize) < origin {
                    let peg = not_passed.trailing_zeros() as usize;
                    terms_of_others += numbering.term(passed, peg);
                    terms_of_others -= numbering.term(passed + 1, peg);
                    not_passed &= not_passed - 1;
                    passed += 1;
                }

                let number_before = terms_of_others + numbering.term(passed, origin);
                if !self.is_reached(number_before) {
                    self.mark_reached(number_before);
                    self.mark_reached(numbering.number_of(self.mirrored(others | (1 << origin))));
                }
            }
        }
    }

    /// Returns the holes from which the peg on `hole` can have come, when the other pegs are on
    /// `others`. Any step or jump can be made backwards, so this follows the moves from `hole`.
    #[inline(always)]
    fn origins_of(&self, hole: usize, others: HoleBits) -> HoleBits {
        let mut visited: HoleBits = 1 << hole;
        let mut to_visit = visited;
        while to_visit != 0 {
            let from = to_visit.trailing_zeros() as usize;
            to_visit &= to_visit - 1;
            for over in members(self.jumpable[from] & others) {
                // The remainder changes nothing, and costs less than a bounds check.
                let jump = &self.jumps[from][over % MAX_HOLES];
                let is_clear = jump.clear & others == 0;
                let new_landing = (HoleBits::from(is_clear) << jump.to) & !visited;
                visited |= new_landing;
                to_visit |= new_landing;
            }
        }

        let by_jumps = visited ^ (1 << hole);
        let by_steps = self.geometry.holes[hole].neighbours & !others;
        (by_jumps | by_steps) & self.allowed_origins[hole]
    }

    /// Returns a placing with left and right swapped.
    #[inline(always)]
    fn mirrored(&self, placing: HoleBits) -> HoleBits {
        set_of(members(placing).map(|hole| self.geometry.holes[hole].mirror))
    }
}
