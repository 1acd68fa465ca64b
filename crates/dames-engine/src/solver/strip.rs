//! The work of one pass on one strip of a matrix.

use alloc::vec::Vec;

use super::geometry::Geometry;
use super::moves::{Liveness, Moves, Scratch};
use super::subsets::members;
use super::word::{BITS, Word, transpose};

/// 512 columns of one side's matrices.
pub(super) struct Strip {
    /// The losses, then the wins. A cell where two pegs would share a hole counts as won, so that
    /// no move aims for it.
    pub(super) decided: [Vec<Word>; 2],
    /// For each of those, and each square of 512 rows: whether the last pass added to it.
    pub(super) changed: [Vec<bool>; 2],
    /// For each bit of the round that decided a position.
    pub(super) rounds: Vec<Vec<Word>>,
    /// The rows with positions in which the mover must pass.
    pub(super) stuck: Vec<(usize, Word)>,
}

pub(super) const LOST: usize = 0;
pub(super) const WON: usize = 1;

pub(super) struct Worker {
    pub(super) scratch: Scratch,
    pub(super) live: Liveness,
    pub(super) targets: Vec<Word>,
    pub(super) open: Vec<Word>,
    /// The positions that it has decided, as losses and as wins, and those that were won already.
    pub(super) tally: [u64; 3],
}

/// What the work on one side's strips shares.
pub(super) struct Side<'board> {
    pub(super) geometry: &'board Geometry,
    pub(super) moves: Moves<'board>,
    pub(super) own: &'board [u128],
    pub(super) rivals: &'board [u128],
    pub(super) is_goal_filled: bool,
}

/// One half of a round.
#[derive(Clone, Copy)]
pub(super) struct Pass<'rival> {
    pub(super) round: u32,
    /// `WON` or `LOST`.
    pub(super) finds: usize,
    /// By the rival's strip: the other of those two, and which squares of it have changed.
    pub(super) source: &'rival [(Vec<Word>, Vec<bool>)],
}

impl Side<'_> {
    pub(super) fn rows(&self) -> usize {
        self.own.len().next_multiple_of(BITS)
    }

    fn seat_rivals(&self, strip: usize, rival: &mut Vec<Word>) {
        rival.clear();
        rival.resize(self.geometry.places.len(), Word::NONE);
        for (bit, &placing) in self.rivals.iter().skip(strip * BITS).take(BITS).enumerate() {
            members(placing).for_each(|hole| rival[self.geometry.places[hole].opposite].set(bit));
        }
    }

    /// Marks the games that are over, and notes where the mover must pass.
    #[inline(always)]
    pub(super) fn begin(&self, worker: &mut Worker, number: usize, strip: &mut Strip) {
        self.seat_rivals(number, &mut worker.scratch.rival);
        let (rival, goal) = (&worker.scratch.rival, self.geometry.goal);
        let rivals_goal =
            members(goal).fold(0, |set, hole| set | 1 << self.geometry.places[hole].opposite);
        let any_on = |holes: u128| members(holes).fold(Word::NONE, |any, hole| any | rival[hole]);
        let all_on = |holes: u128| members(holes).fold(Word::ALL, |all, hole| all & rival[hole]);
        let everywhere = u128::MAX >> (128 - rival.len());
        let (exists, is_home, has_arrival) =
            (any_on(everywhere), !any_on(everywhere & !rivals_goal), any_on(rivals_goal));
        worker.targets.fill(Word::NONE);
        let [losses, wins] = &mut strip.decided;
        wins.fill(Word::ALL);
        for (row, &own) in self.own.iter().enumerate() {
            let (valid, mut won, mut lost) =
                (exists & !any_on(own), Word::all_if(own & !goal == 0), is_home);
            if self.is_goal_filled {
                won |= Word::all_if(own & goal != 0) & all_on(goal & !own);
                lost |= has_arrival & all_on(rivals_goal & !own);
            }
            (wins[row], losses[row]) = (won | !valid, lost & valid & !won);
            worker.tally[LOST] += losses[row].count();
            worker.tally[2] += (won & valid).count();
            worker.targets[row] = valid;
        }
        let (targets, open) = (&worker.targets[..self.rows()], &mut worker.open[..self.rows()]);
        open.copy_from_slice(targets);
        self.moves.close(&mut worker.scratch, targets, open, &mut worker.live);
        strip.stuck = open.iter().copied().enumerate().filter(|(_, stuck)| stuck.any()).collect();
    }

    /// `other` is this strip's own part of the matrix that the pass does not add to.
    #[inline(always)]
    pub(super) fn advance(
        &self,
        worker: &mut Worker,
        pass: Pass<'_>,
        number: usize,
        strip: &mut Strip,
        other: &[Word],
    ) {
        let (finds_wins, found, changed) =
            (pass.finds == WON, &mut strip.decided[pass.finds], &mut strip.changed[pass.finds]);
        // The games that were won from the start are news too, in the first round.
        changed.fill(finds_wins && pass.round == 1);
        if !pass.source.iter().any(|(_, is_new)| is_new[number]) {
            return;
        }
        let (targets, open) = (&mut worker.targets[..self.rows()], &mut worker.open[..self.rows()]);
        for (square, (source, is_new)) in targets.as_chunks_mut().0.iter_mut().zip(pass.source) {
            // An older loss has already made a win of everything that leads to it.
            if is_new[number] || !finds_wins {
                transpose(&source.as_chunks().0[number], square, !finds_wins);
            } else {
                square.fill(Word::NONE);
            }
        }
        for ((open, &found), &other) in open.iter_mut().zip(&*found).zip(other) {
            *open = !(found | other);
        }
        self.seat_rivals(number, &mut worker.scratch.rival);
        self.moves.close(&mut worker.scratch, targets, open, &mut worker.live);
        for &(row, stuck) in &strip.stuck {
            open[row] &= !(stuck & targets[row]);
        }
        for (row, &open) in open.iter().enumerate() {
            let new = if finds_wins { !(open | found[row] | other[row]) } else { open };
            if new.any() {
                found[row] |= new;
                for bit in members(pass.round.into()) {
                    strip.rounds[bit][row] |= new;
                }
                worker.tally[pass.finds] += new.count();
                changed[row / BITS] = true;
            }
        }
    }
}
