//! The sums of a network's hidden layer for one colour, which follow a game move by move.
//!
//! A *stage* is the set of weights that a network uses for one part of the game. It is chosen by
//! the total distance that the colour's pegs have to go. A *block* is a group of 128 hidden units.
//! A *direct* weight links an input straight to the output. A colour's *tempo* says whether its
//! turn comes soon.

use dames_chinoises::{Colour, Hole, Move, Position};
use fearless_simd::{dispatch, i32x16, prelude::*};

use super::arithmetic::{self, Change, OUTPUT_SCALE, best_level};
use super::network::{BIAS, MOST_BLOCKS, Network, Row, Stage, Task, Tempo, for_each_input};
use super::view::View;

/// The capacity of a list of inputs, which is more than any position turns on.
const MOST_INPUTS: usize = 128;

/// Whose peg a move is made with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    /// The colour that the accumulator is for.
    Own,
    /// Any other colour.
    Other,
}

/// The hidden layer of a network, for one colour in one position.
#[derive(Clone, Debug)]
pub struct Accumulator<'network> {
    /// The sums of the hidden units, by block.
    sums: [Row; MOST_BLOCKS],
    /// The sum of the direct weights.
    direct: i32,
    /// The colour's total distance to go, which decides the stage.
    distance: i32,
    stage: &'network Stage,
    network: &'network Network,
    view: &'static View,
    task: Task,
    colour: Colour,
}

impl<'network> Accumulator<'network> {
    /// Computes the accumulator of a colour from all the pegs of a position.
    pub(super) fn new(
        network: &'network Network,
        task: Task,
        position: &Position,
        colour: Colour,
    ) -> Self {
        let view = View::of(position, colour);
        let distance = view.total_distance(position.pegs(colour));
        let stage = &network.stages[network.stage_index(distance)];

        let mut inputs = [0; MOST_INPUTS];
        let mut input_count = 0;
        let mut direct = 0;
        for_each_input(task, position, colour, |input| {
            inputs[input_count % MOST_INPUTS] = input;
            input_count += 1;
            direct += i32::from(stage.direct[usize::from(input)]);
        });

        let mut sums = [Row::ZERO; MOST_BLOCKS];
        dispatch!(best_level(), simd => {
            for (block, sums) in stage.blocks.iter().zip(&mut sums) {
                arithmetic::add_up(simd, block, &inputs[..input_count], sums);
            }
        });
        Self { sums, direct, distance, stage, network, view, task, colour }
    }

    /// Makes this the accumulator that `before` becomes when a move is played. `after` is the
    /// position after that move, which is needed only when the colour enters another stage.
    #[inline]
    pub(crate) fn follow(&mut self, before: &Self, owner: Owner, played: Move, after: &Position) {
        let gain = if owner == Owner::Own { before.view.gain(played) } else { 0 };
        let distance = before.distance - gain;
        if !before.stage.distances.contains(&distance) {
            *self = Self::new(before.network, before.task, after, before.colour);
            return;
        }

        // The fields are set one by one, which spares a copy of the sums.
        let change = before.change(owner, played);
        self.direct = before.direct_after(change);
        self.distance = distance;
        self.stage = before.stage;
        self.view = before.view;
        self.colour = before.colour;
        dispatch!(best_level(), simd => {
            let rows = before.sums.iter().zip(&mut self.sums);
            for (block, (old_sums, new_sums)) in before.stage.blocks.iter().zip(rows) {
                arithmetic::apply(simd, block, old_sums, change, new_sums);
            }
        });
    }

    /// Returns the moves that the colour still needs, in thousandths of a move.
    pub fn estimate(&self, tempo: Tempo) -> i32 {
        let mut estimate = [0];
        self.estimate_after_each(Owner::Own, &[Move::PASS], tempo, &mut estimate);
        estimate[0]
    }

    /// Writes the colour's estimate after each of these moves into `estimates`.
    ///
    /// All the moves are judged by the present stage, even one that leads into the next.
    pub fn estimate_after_each(
        &self,
        owner: Owner,
        moves: &[Move],
        tempo: Tempo,
        estimates: &mut [i32],
    ) {
        dispatch!(best_level(), simd => {
            for (&candidate, estimate) in moves.iter().zip(estimates) {
                let change = self.change(owner, candidate);
                let hidden = self.output_after(simd, change, tempo).reduce_sum();
                *estimate = self.direct_after(change) + hidden / OUTPUT_SCALE;
            }
        });
    }

    /// Writes the colour's lead after each of its own moves into `leads`. The lead is the rival's
    /// estimate less its own.
    pub(crate) fn lead_after_each(&self, rival: &Self, moves: &[Move], leads: &mut [i32]) {
        dispatch!(best_level(), simd => {
            for (&candidate, lead) in moves.iter().zip(leads) {
                let own_change = self.change(Owner::Own, candidate);
                let rivals_change = rival.change(Owner::Other, candidate);
                let hidden = rival.output_after(simd, rivals_change, Tempo::ToMove)
                    - self.output_after(simd, own_change, Tempo::Waiting);
                let direct = rival.direct_after(rivals_change) - self.direct_after(own_change);
                *lead = direct + hidden.reduce_sum() / OUTPUT_SCALE;
            }
        });
    }

    /// Returns the inputs that a move turns off and on. A pass turns one input off and on again.
    #[inline(always)]
    fn change(&self, owner: Owner, played: Move) -> Change {
        let Some((from, to)) = played.ends() else { return Change { off: BIAS, on: BIAS } };
        let first_input = if owner == Owner::Own { 0 } else { Hole::COUNT as u8 };
        Change { off: first_input + self.view.index(from), on: first_input + self.view.index(to) }
    }

    #[inline(always)]
    fn direct_after(&self, change: Change) -> i32 {
        let weight = |input: u8| i32::from(self.stage.direct[usize::from(input)]);
        self.direct - weight(change.off) + weight(change.on)
    }

    #[inline(always)]
    fn output_after<S: Simd>(&self, simd: S, change: Change, tempo: Tempo) -> i32x16<S> {
        let mut total = i32x16::splat(simd, 0);
        for (block, sums) in self.stage.blocks.iter().zip(&self.sums) {
            total += arithmetic::output_after(simd, block, sums, change, tempo);
        }
        total
    }
}
