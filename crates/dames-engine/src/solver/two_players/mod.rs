//! Solves the game of two players by retrograde analysis, which works back from the finished games.
//!
//! The work is done in *rounds* of two *passes*. The first pass of round `n` finds the wins in `n`
//! moves: the positions with a move that leaves the rival lost. The second finds the losses: the
//! positions in which every move leaves the rival winning. Whatever is never decided is a draw.
//!
//! The positions in which one *side* is to move form a matrix of bits. It has a *row* for each
//! placing of the mover's pegs, and a *column* for each placing of the rival's, as the rival sees
//! them. After a move the two swap roles, so the positions after a move are the rival's matrix,
//! transposed.
//!
//! A matrix is stored in [`Strip`]s of 512 columns, so that one [`Word`] holds a row of a strip. A
//! thread works on one strip at a time.
//!
//! A *placing* is the set of holes that one colour's pegs are on.

mod jumps;
mod moves;
mod strip;
mod word;

use alloc::vec::Vec;

use dames_chinoises::Ending;
use fearless_simd::{Level, dispatch};

use super::error::{CheckIn, SolveError};
use super::geometry::Geometry;
use super::scope::Scope;
use super::subsets::{self, HoleBits, choose};
use super::value::{Census, Value};
use super::workers::share_tasks;
use moves::Moves;
use strip::{Decided, Outcome, Pass, Side, Strip, Tally, Worker};
use word::{WORD_BITS, Word};

/// How many bits of a round's number are counted in [`shared_bytes`]. They suffice for wins of up
/// to 63 moves.
const EXPECTED_ROUND_BITS: u32 = 6;

/// The values of a game of two players.
pub(super) struct TwoPlayerTable {
    /// For each side, the strips of its matrix. Side 0 has the more pegs, and two players with
    /// equal numbers share it.
    strips: Vec<Vec<Strip>>,
    pub(super) census: Census,
}

impl TwoPlayerTable {
    /// Returns the value for the side that is to move, from the numbers of the two placings.
    pub(super) fn value(&self, side: usize, own_placing: usize, rival_placing: usize) -> Value {
        let strip = &self.strips[side][rival_placing / WORD_BITS];
        strip.value(own_placing, rival_placing % WORD_BITS)
    }
}

/// The bytes that a solve needs so far, and the most that it may take.
pub(super) struct MemoryUse {
    pub(super) needed: u128,
    pub(super) limit: u64,
}

/// Returns the number of each player's placings, rounded up to whole words.
fn padded_placing_counts(scope: Scope) -> [u128; 2] {
    scope.pegs.map(|pegs| choose(scope.hole_count(), pegs).next_multiple_of(WORD_BITS as u128))
}

/// Returns the bytes that it takes to store one bit for every cell of the matrices.
fn bytes_per_bit(scope: Scope) -> u128 {
    let [rows, columns] = padded_placing_counts(scope);
    rows.saturating_mul(columns / 8 * scope.side_count() as u128)
}

/// Returns the bytes that a solve takes, apart from those of each thread.
pub(super) fn shared_bytes(scope: Scope) -> u128 {
    // A cell has a bit for a win, a bit for a loss, and the bits of its round.
    let matrices = bytes_per_bit(scope).saturating_mul(u128::from(2 + EXPECTED_ROUND_BITS));
    // Each placing also has its set of holes, and an entry in the table of moves for each peg.
    let bytes_per_placing = 32 + 8 * scope.pegs[0] as u128;
    let placings: u128 = padded_placing_counts(scope).iter().sum();
    matrices.saturating_add(placings * bytes_per_placing)
}

/// Returns the bytes that a [`Worker`] takes: two words and a byte for each row, and some tables.
pub(super) fn bytes_per_thread(scope: Scope) -> u128 {
    const JUMP_TABLE_BYTES: u128 = 1 << 18;
    let [first_rows, second_rows] = padded_placing_counts(scope);
    first_rows.max(second_rows) * (2 * size_of::<Word>() as u128 + 1) + JUMP_TABLE_BYTES
}

/// Finds the value of every position of a game of two players.
pub(super) fn solve(
    geometry: &Geometry,
    scope: Scope,
    threads: usize,
    mut memory: MemoryUse,
    check_in: CheckIn<'_>,
) -> Result<TwoPlayerTable, SolveError> {
    let placings: [Vec<HoleBits>; 2] =
        scope.pegs.map(|pegs| subsets::all(geometry.holes.len(), pegs).collect());
    let new_side = |side: usize| Side {
        geometry,
        moves: Moves::new(geometry, scope.pegs[side]),
        own_placings: &placings[side],
        rival_placings: &placings[1 - side],
        wins_by_filled_goal: scope.rules.ending() == Ending::GoalFilled,
    };
    let sides = (0..scope.side_count()).map(new_side).collect();
    let mut analysis = RetrogradeAnalysis::start(sides, threads, check_in)?;

    for round in 1_u32.. {
        // At each power of two, the number of the round needs one more bit.
        if round.is_power_of_two() {
            if round.ilog2() >= EXPECTED_ROUND_BITS {
                memory.needed += bytes_per_bit(scope);
            }
            if memory.needed > memory.limit.into() {
                return Err(SolveError::TooLarge { needed: memory.needed, limit: memory.limit });
            }
            for strip in analysis.strips.iter_mut().flatten() {
                strip.add_round_bit()?;
            }
        }

        let losses_before = analysis.tally().losses;
        analysis.run_pass(round, Outcome::Win, check_in)?;
        analysis.run_pass(round, Outcome::Loss, check_in)?;
        // With no new loss, the next round could find no new win.
        if analysis.tally().losses == losses_before {
            break;
        }
    }

    let tally = analysis.tally();
    let draws = scope.position_count() as u64 - tally.total();
    let census = Census { wins: tally.wins, losses: tally.losses, draws, finished: tally.finished };
    Ok(TwoPlayerTable { strips: analysis.strips, census })
}

/// A solve in progress.
struct RetrogradeAnalysis<'board> {
    sides: Vec<Side<'board>>,
    /// For each side, the strips of its matrix.
    strips: Vec<Vec<Strip>>,
    /// The memory of each thread.
    workers: Vec<Worker>,
    simd_level: Level,
}

impl<'board> RetrogradeAnalysis<'board> {
    /// Allocates the matrices, and marks in them the games that are over.
    fn start(
        sides: Vec<Side<'board>>,
        threads: usize,
        check_in: CheckIn<'_>,
    ) -> Result<Self, SolveError> {
        let simd_level = Level::try_detect().unwrap_or(Level::baseline());
        let most_rows = sides.iter().map(Side::row_count).max().unwrap_or(0);
        let mut workers = Vec::new();
        for _ in 0..threads {
            workers.push(Worker::new(most_rows)?);
        }

        let mut strips = Vec::new();
        for side in &sides {
            let mut own_strips = Vec::new();
            for _ in 0..side.strip_count() {
                own_strips.push(Strip::new(side.row_count())?);
            }
            let work = |worker: &mut Worker, (index, strip): (usize, &mut Strip)| {
                dispatch!(simd_level, _ => side.initialise(worker, index, strip));
            };
            share_tasks(&mut workers, own_strips.iter_mut().enumerate(), work, || check_in(0))?;
            strips.push(own_strips);
        }
        Ok(Self { sides, strips, workers, simd_level })
    }

    /// Returns the number of positions that all the threads have decided.
    fn tally(&self) -> Tally {
        let mut sum = Tally::default();
        for worker in &self.workers {
            sum.wins += worker.tally.wins;
            sum.losses += worker.tally.losses;
            sum.finished += worker.tally.finished;
        }
        sum
    }

    /// Finds the wins or the losses of one round, for each side.
    fn run_pass(
        &mut self,
        round: u32,
        finds: Outcome,
        check_in: CheckIn<'_>,
    ) -> Result<(), SolveError> {
        // A pass writes one outcome and reads the other. What it reads is taken out of the strips
        // for the while, so that every thread can read all of it as it writes its own strip.
        let reads = finds.opposite();
        let take = |strip: &mut Strip| core::mem::take(strip.decided_mut(reads));
        let read_only: Vec<Vec<Decided>> =
            self.strips.iter_mut().map(|strips| strips.iter_mut().map(take).collect()).collect();

        let solved = self.tally().total();
        let simd_level = self.simd_level;
        for (side_index, side) in self.sides.iter().enumerate() {
            // Where the players share one side, that side is its own rival.
            let rival_index = self.sides.len() - 1 - side_index;
            let own_opposite = &read_only[side_index];
            let pass = Pass { round, finds, own_opposite, rival_opposite: &read_only[rival_index] };
            let work = |worker: &mut Worker, (index, strip): (usize, &mut Strip)| {
                dispatch!(simd_level, _ => side.run_pass(worker, pass, index, strip));
            };
            let tasks = self.strips[side_index].iter_mut().enumerate();
            share_tasks(&mut self.workers, tasks, work, || check_in(solved))?;
        }

        let all_strips = self.strips.iter_mut().flatten();
        for (strip, decided) in all_strips.zip(read_only.into_iter().flatten()) {
            *strip.decided_mut(reads) = decided;
        }
        Ok(())
    }
}
