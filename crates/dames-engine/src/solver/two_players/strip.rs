//! A strip of a matrix, and the work that one pass does on it.
//!
//! A strip is 512 columns wide. A *block* is 512 of its rows, and so is square. Block `b` of a
//! side's strip `s`, transposed, is block `s` of the rival's strip `b`.
//!
//! A *placing* is the set of holes that one colour's pegs are on. A *matrix* has a row for each
//! placing of the mover and a column for each placing of the rival. *Round* `n` finds the wins in
//! `n` moves in one *pass*, and then the losses in another. `mod.rs` describes the method, and
//! `moves.rs` defines *target* and *open*.

use alloc::{vec, vec::Vec};

use super::moves::{Moves, Scratch};
use super::word::{WORD_BITS, Word, transpose};
use crate::solver::error::{SolveError, try_filled};
use crate::solver::geometry::Geometry;
use crate::solver::subsets::{HoleBits, MAX_HOLES, members, set_of};
use crate::solver::value::Value;

/// How a position is decided, for the side that is to move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    Win,
    Loss,
}

impl Outcome {
    pub(super) fn opposite(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Loss => Self::Win,
        }
    }
}

/// The positions of a strip that are known to have one outcome.
#[derive(Default)]
pub(super) struct Decided {
    rows: Vec<Word>,
    /// For each block, whether the last pass for this outcome added to it.
    has_changed: Vec<bool>,
}

impl Decided {
    fn new(row_count: usize) -> Result<Self, SolveError> {
        Ok(Self { rows: empty_rows(row_count)?, has_changed: vec![true; row_count / WORD_BITS] })
    }
}

fn empty_rows(row_count: usize) -> Result<Vec<Word>, SolveError> {
    try_filled(row_count, || Word::NONE)
}

/// The positions of one row in which the mover has no move, and so must pass its turn.
struct BlockedRow {
    row: usize,
    columns: Word,
}

/// All that is known about 512 columns of one side's matrix.
pub(super) struct Strip {
    /// A cell that is no position, as where two pegs would share a hole, also counts as a win. No
    /// move of the rival then aims for it.
    wins: Decided,
    losses: Decided,
    /// The number of the round that decided each position, with a list of rows for each of its
    /// bits, from the lowest.
    round_bits: Vec<Vec<Word>>,
    blocked: Vec<BlockedRow>,
}

impl Strip {
    /// Allocates a strip, which must then be [initialised](Side::initialise).
    pub(super) fn new(row_count: usize) -> Result<Self, SolveError> {
        Ok(Self {
            wins: Decided::new(row_count)?,
            losses: Decided::new(row_count)?,
            round_bits: Vec::new(),
            blocked: Vec::new(),
        })
    }

    pub(super) fn decided_mut(&mut self, outcome: Outcome) -> &mut Decided {
        match outcome {
            Outcome::Win => &mut self.wins,
            Outcome::Loss => &mut self.losses,
        }
    }

    /// Makes room for the numbers of rounds to have one more bit.
    pub(super) fn add_round_bit(&mut self) -> Result<(), SolveError> {
        self.round_bits.push(empty_rows(self.wins.rows.len())?);
        Ok(())
    }

    /// Returns the value of a position for its mover, once the solve has ended.
    pub(super) fn value(&self, row: usize, column: usize) -> Value {
        let mut round = 0;
        for (bit, rows) in self.round_bits.iter().enumerate() {
            round |= u32::from(rows[row].has(column)) << bit;
        }
        if self.wins.rows[row].has(column) {
            Value::Win(round)
        } else if self.losses.rows[row].has(column) {
            Value::Loss(round)
        } else {
            Value::Draw
        }
    }
}

/// The numbers of positions that have been decided, in the classes of a [`Census`](crate::Census).
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) wins: u64,
    pub(super) losses: u64,
    pub(super) finished: u64,
}

impl Tally {
    pub(super) fn total(self) -> u64 {
        self.wins + self.losses + self.finished
    }
}

/// The memory of one thread.
pub(super) struct Worker {
    scratch: Scratch,
    /// For each row of the strip in hand, the positions that the mover would like to move to.
    targets: Vec<Word>,
    /// For each row, the positions for which no move to a target has been found.
    open: Vec<Word>,
    pub(super) tally: Tally,
}

impl Worker {
    pub(super) fn new(most_rows: usize) -> Result<Self, SolveError> {
        Ok(Self {
            scratch: Scratch::new(),
            targets: empty_rows(most_rows)?,
            open: empty_rows(most_rows)?,
            tally: Tally::default(),
        })
    }
}

/// One half of a round, for one side.
#[derive(Clone, Copy)]
pub(super) struct Pass<'solve> {
    pub(super) round: u32,
    /// The outcome that the pass looks for.
    pub(super) finds: Outcome,
    /// For each of this side's strips, the positions that have the opposite outcome.
    pub(super) own_opposite: &'solve [Decided],
    /// For each of the rival's strips, the positions that have the opposite outcome for the rival.
    pub(super) rival_opposite: &'solve [Decided],
}

/// What the work on all the strips of one side shares.
pub(super) struct Side<'board> {
    pub(super) geometry: &'board Geometry,
    pub(super) moves: Moves<'board>,
    /// The mover's placing in each row.
    pub(super) own_placings: &'board [HoleBits],
    /// The rival's placing in each column, as the rival sees it.
    pub(super) rival_placings: &'board [HoleBits],
    /// Whether a player also wins once its goal is full, if at least one peg there is its own.
    pub(super) wins_by_filled_goal: bool,
}

impl Side<'_> {
    /// Returns the number of rows in a strip, which is rounded up to whole blocks.
    pub(super) fn row_count(&self) -> usize {
        self.own_placings.len().next_multiple_of(WORD_BITS)
    }

    pub(super) fn strip_count(&self) -> usize {
        self.rival_placings.len().div_ceil(WORD_BITS)
    }

    /// Fills `rival_pegs` with a word for each hole: the columns of this strip in which the rival
    /// has a peg there.
    fn find_rival_pegs(&self, strip_index: usize, rival_pegs: &mut Vec<Word>) {
        rival_pegs.clear();
        rival_pegs.resize(self.geometry.holes.len(), Word::NONE);
        let placings = self.rival_placings.iter().skip(strip_index * WORD_BITS).take(WORD_BITS);
        for (column, &placing) in placings.enumerate() {
            for hole in members(placing) {
                rival_pegs[self.geometry.holes[hole].opposite].set(column);
            }
        }
    }

    /// Marks in a new strip the games that are over, and notes where the mover has no move.
    #[inline(always)]
    pub(super) fn initialise(&self, worker: &mut Worker, strip_index: usize, strip: &mut Strip) {
        self.find_rival_pegs(strip_index, &mut worker.scratch.rival_pegs);
        let rival_pegs = &worker.scratch.rival_pegs;
        let goal = self.geometry.goal;
        let rival_goal = set_of(members(goal).map(|hole| self.geometry.holes[hole].opposite));
        let board = HoleBits::MAX >> (MAX_HOLES - rival_pegs.len());
        // The last strip may have spare columns, in which the rival has no peg at all.
        let used_columns = with_peg_on_any(rival_pegs, board);
        let rival_is_home = !with_peg_on_any(rival_pegs, board & !rival_goal);
        let rival_has_peg_in_goal = with_peg_on_any(rival_pegs, rival_goal);

        worker.targets.fill(Word::NONE);
        strip.wins.rows.fill(Word::ALL);
        for (row, &own) in self.own_placings.iter().enumerate() {
            let valid = used_columns & !with_peg_on_any(rival_pegs, own);
            let mut won = Word::all_if(own & !goal == 0);
            let mut lost = rival_is_home;
            if self.wins_by_filled_goal {
                won |= Word::all_if(own & goal != 0) & with_pegs_on_all(rival_pegs, goal & !own);
                lost |= rival_has_peg_in_goal & with_pegs_on_all(rival_pegs, rival_goal & !own);
            }
            strip.wins.rows[row] = won | !valid;
            strip.losses.rows[row] = lost & valid & !won;
            worker.tally.losses += strip.losses.rows[row].count();
            worker.tally.finished += (won & valid).count();
            worker.targets[row] = valid;
        }

        // When every valid position is a target, the positions that stay open have no move.
        let targets = &worker.targets[..self.row_count()];
        let open = &mut worker.open[..self.row_count()];
        open.copy_from_slice(targets);
        self.moves.close_positions(&mut worker.scratch, targets, open);
        for (row, &columns) in open.iter().enumerate() {
            if columns.any() {
                strip.blocked.push(BlockedRow { row, columns });
            }
        }
    }

    /// Adds to a strip the wins or the losses that one pass finds.
    ///
    /// To find wins, the targets are the rival's losses, and a position with a move to one is won.
    /// To find losses, the targets are the positions that the rival has not won, and a position
    /// with no move to one is lost.
    #[inline(always)]
    pub(super) fn run_pass(
        &self,
        worker: &mut Worker,
        pass: Pass<'_>,
        strip_index: usize,
        strip: &mut Strip,
    ) {
        let finds_wins = pass.finds == Outcome::Win;
        let found = if finds_wins { &mut strip.wins } else { &mut strip.losses };
        // In the first round, the games that were won from the start count as new wins too.
        found.has_changed.fill(finds_wins && pass.round == 1);
        if !pass.rival_opposite.iter().any(|rival_strip| rival_strip.has_changed[strip_index]) {
            return;
        }
        let found_rows = &mut found.rows[..];
        let opposite_rows = &pass.own_opposite[strip_index].rows[..];

        let targets = &mut worker.targets[..self.row_count()];
        read_targets(pass, strip_index, targets);
        let open = &mut worker.open[..self.row_count()];
        for ((open, &found), &opposite) in open.iter_mut().zip(&*found_rows).zip(opposite_rows) {
            *open = !(found | opposite);
        }

        self.find_rival_pegs(strip_index, &mut worker.scratch.rival_pegs);
        self.moves.close_positions(&mut worker.scratch, targets, open);
        // A mover that must pass its turn stays in the same cell.
        for &BlockedRow { row, columns } in &strip.blocked {
            open[row] &= !(columns & targets[row]);
        }

        let count = if finds_wins { &mut worker.tally.wins } else { &mut worker.tally.losses };
        for (row, &open) in open.iter().enumerate() {
            let newly_found =
                if finds_wins { !(open | found_rows[row] | opposite_rows[row]) } else { open };
            if newly_found.any() {
                found_rows[row] |= newly_found;
                for bit in members(pass.round.into()) {
                    strip.round_bits[bit][row] |= newly_found;
                }
                *count += newly_found.count();
                found.has_changed[row / WORD_BITS] = true;
            }
        }
    }
}

/// Fills in the targets of a pass for one strip, from one block of each of the rival's strips.
#[inline(always)]
fn read_targets(pass: Pass<'_>, strip_index: usize, targets: &mut [Word]) {
    let finds_losses = pass.finds == Outcome::Loss;
    let (blocks, _) = targets.as_chunks_mut::<WORD_BITS>();
    for (block, rival_strip) in blocks.iter_mut().zip(pass.rival_opposite) {
        if finds_losses || rival_strip.has_changed[strip_index] {
            let (rival_blocks, _) = rival_strip.rows.as_chunks::<WORD_BITS>();
            transpose(&rival_blocks[strip_index], block, finds_losses);
        } else {
            // These losses are old, so every position that leads to one is already a win.
            block.fill(Word::NONE);
        }
    }
}

/// Returns the columns in which the rival has a peg on at least one of these holes.
#[inline(always)]
fn with_peg_on_any(rival_pegs: &[Word], holes: HoleBits) -> Word {
    let mut columns = Word::NONE;
    for hole in members(holes) {
        columns |= rival_pegs[hole];
    }
    columns
}

/// Returns the columns in which the rival has a peg on every one of these holes.
#[inline(always)]
fn with_pegs_on_all(rival_pegs: &[Word], holes: HoleBits) -> Word {
    let mut columns = Word::ALL;
    for hole in members(holes) {
        columns &= rival_pegs[hole];
    }
    columns
}
