//! A small neural network that estimates the moves a colour still needs on a crowded board.
//!
//! Its inputs are the holes of the colour's pegs and those of all other pegs, as the colour sees
//! them. A move changes two inputs, so judging each move of a position costs only the last layer.
//! It works in integers, so that every platform plays alike.

use dames_chinoises::{Colour, Hole, Jumps, Move, Position};

use crate::evaluation::MOVE;
use crate::view::{View, away};

/// The number of units in its one hidden layer.
pub const UNITS: usize = 128;

/// The rows of weights: one for an own peg in each hole, one for another's, then these two.
pub const BIAS_ROW: usize = 2 * Hole::COUNT;
/// The weight of each unit in the result.
pub const OUTPUT_ROW: usize = BIAS_ROW + 1;
/// The number of rows.
pub const ROWS: usize = OUTPUT_ROW + 1;

/// The integer that stands for a weight of 1.
pub const ONE: i32 = 512;

type Row = [i16; UNITS];

/// The weights, row by row. A file holds them as little-endian 16-bit integers.
#[derive(Debug)]
#[repr(align(16))]
pub struct Network(pub [Row; ROWS]);

static CLASSIC: Network = Network::from_bytes(include_bytes!("classic.bin"));
static SYMMETRY: Network = Network::from_bytes(include_bytes!("symmetry.bin"));

impl Network {
    const fn from_bytes(bytes: &[u8; 2 * UNITS * ROWS]) -> Self {
        let (mut rows, mut at) = ([[0; UNITS]; ROWS], 0);
        while at < UNITS * ROWS {
            rows[at / UNITS][at % UNITS] = i16::from_le_bytes([bytes[2 * at], bytes[2 * at + 1]]);
            at += 1;
        }
        Self(rows)
    }

    pub(crate) fn fitted_for(jumps: Jumps) -> &'static Self {
        if jumps == Jumps::Classic { &CLASSIC } else { &SYMMETRY }
    }

    /// Calls `visit` with each row that a position selects, for one colour.
    #[inline]
    pub fn visit_inputs(position: &Position, colour: Colour, mut visit: impl FnMut(usize)) {
        let (view, own) = (View::of(colour), position.pegs(colour));
        visit(BIAS_ROW);
        own.iter_unordered().for_each(|peg| visit(view.index(peg)));
        let others = position.occupied() - own;
        others.iter_unordered().for_each(|peg| visit(Hole::COUNT + view.index(peg)));
    }

    fn hidden(&self, position: &Position, colour: Colour) -> Row {
        let mut sums = [0_i16; UNITS];
        Self::visit_inputs(position, colour, |row| {
            for (sum, weight) in sums.iter_mut().zip(&self.0[row]) {
                *sum = sum.wrapping_add(*weight);
            }
        });
        sums
    }

    #[inline]
    fn output(&self, sum_of: impl Fn(usize) -> i16) -> i32 {
        let weights = &self.0[OUTPUT_ROW];
        let term = |unit: usize| i32::from(sum_of(unit).max(0)) * i32::from(weights[unit]);
        let total = (0..UNITS).map(term).fold(0, i32::wrapping_add);
        (total / ONE * MOVE / ONE).max(MOVE / 2)
    }

    /// The moves that a colour needs once it has just moved, times [`MOVE`].
    pub(crate) fn moves_to_go(&self, position: &Position, colour: Colour) -> i32 {
        if position.place(colour).is_some() {
            return 0;
        }
        let sums = self.hidden(position, colour);
        self.output(|unit| sums[unit])
    }

    /// Calls `visit` with each of the mover's moves that is no plain retreat, and with the moves
    /// that it would need after it, times [`MOVE`].
    #[inline]
    pub fn visit_moves(&self, position: &Position, mut visit: impl FnMut(Move, i32)) {
        let Some(mover) = position.mover() else { return };
        let (view, goal) = (View::of(mover), position.rules().goal(mover));
        let (sums, outside) = (self.hidden(position, mover), away(position, mover));
        let is_last = outside.len() == 1;
        position.legal_moves().into_iter().for_each(|candidate| match candidate.ends() {
            None => visit(candidate, self.output(|unit| sums[unit])),
            Some((from, to)) if is_last && outside.contains(from) && goal.contains(to) => {
                visit(candidate, 0);
            }
            Some((from, to)) if view.is_retreat(from, to) && outside.contains(from) => {}
            Some((from, to)) => {
                let (left, taken) = (&self.0[view.index(from)], &self.0[view.index(to)]);
                let moved =
                    |unit: usize| sums[unit].wrapping_sub(left[unit]).wrapping_add(taken[unit]);
                visit(candidate, self.output(moved));
            }
        });
    }

    /// The `N` moves that leave the fewest to go, each with that number, the best first.
    pub(crate) fn best_moves<const N: usize>(
        &self,
        position: &Position,
    ) -> [Option<(Move, i32)>; N] {
        let mut best = [(Move::PASS, i32::MAX); N];
        self.visit_moves(position, |candidate, to_go| {
            if to_go < best[N - 1].1 {
                best[N - 1] = (candidate, to_go);
                for place in (1..N).rev() {
                    if best[place].1 < best[place - 1].1 {
                        best.swap(place, place - 1);
                    }
                }
            }
        });
        best.map(|entry| (entry.1 < i32::MAX).then_some(entry))
    }
}
