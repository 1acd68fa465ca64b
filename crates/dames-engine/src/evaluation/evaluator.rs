//! Chooses the weights that judge a position: a trained network, or plain distances.
//!
//! *Plain distances* are the untrained evaluation, which adds up a cost for each peg by its
//! distance from the goal.

use alloc::{borrow::Cow, vec, vec::Vec};

use dames_chinoises::{Colour, Hole, Position, Rules};

use super::accumulator::Accumulator;
use super::network::{BIAS, Network, Stage, Task, Tempo};
use super::shipped::shipped_network;

/// A network, with the task that it is used for.
#[derive(Clone, Debug)]
pub struct Evaluation<'network> {
    network: Cow<'network, Network>,
    task: Task,
}

impl<'network> Evaluation<'network> {
    /// Returns the evaluation by this network.
    pub fn new(task: Task, network: &'network Network) -> Self {
        Self { network: Cow::Borrowed(network), task }
    }

    /// Returns the evaluation by plain distances, which is a network with no hidden units.
    pub fn untrained(task: Task, rules: Rules) -> Self {
        let direct = distance_weights(rules);
        let stage = Stage { distances: Stage::WHOLE_GAME, blocks: Vec::new(), direct };
        Self { network: Cow::Owned(Network { stages: vec![stage] }), task }
    }

    /// Returns the evaluation by the network that comes with the crate for this position's game. A
    /// puzzle that lacks some pegs has no network, and gets plain distances.
    pub fn shipped(task: Task, position: &Position) -> Self {
        match shipped_network(task, position) {
            Some(network) => Self::new(task, network),
            None => Self::untrained(task, position.rules()),
        }
    }

    /// Returns whether it uses a trained network.
    pub(crate) fn is_trained(&self) -> bool {
        matches!(self.network, Cow::Borrowed(_))
    }

    /// Computes the hidden layer for one colour of a position.
    pub fn accumulator(&self, position: &Position, colour: Colour) -> Accumulator<'_> {
        Accumulator::new(&self.network, self.task, position, colour)
    }

    /// Returns the moves that a colour still needs, in thousandths of a move.
    pub fn estimate(&self, position: &Position, colour: Colour, tempo: Tempo) -> i32 {
        self.accumulator(position, colour).estimate(tempo)
    }
}

/// Returns the weights of plain distances: what each input adds to the estimate.
///
/// A peg's cost grows faster than its distance, so that no peg is left behind. The middle of the
/// board costs less than its sides, because most ladders (*échelles*) are there: lines of spaced
/// pegs that allow long chains of jumps.
pub fn distance_weights(rules: Rules) -> [i16; 256] {
    const PER_STEP: i16 = 140;
    const PER_SQUARED_STEP: i16 = 4;
    const OUTSIDE_THE_GOAL: i16 = 300;
    const PER_HALF_COLUMN_OFF_CENTRE: i16 = 12;

    // Inputs are numbered as colour A sees the board.
    let goal = rules.goal(Colour::A);
    let tip = rules.board().tip(Colour::D);
    let mut weights = [0; 256];
    for (weight, hole) in weights.iter_mut().zip(Hole::ALL) {
        let distance = hole.distance(tip) as i16;
        *weight = (PER_STEP + PER_SQUARED_STEP * distance) * distance;
        if !goal.contains(hole) {
            let (column, _) = hole.hex().doubled();
            *weight += OUTSIDE_THE_GOAL + PER_HALF_COLUMN_OFF_CENTRE * column.abs() as i16;
        }
    }

    // The bias makes the estimate 0 for a colour that is home.
    let cost_at_home: i16 = goal.iter().map(|hole| weights[hole.index()]).sum();
    weights[usize::from(BIAS)] = -cost_at_home;
    weights
}
