//! A neural network that estimates the moves a colour still needs.
//!
//! Its inputs are the holes of the colour's pegs and those of all other pegs, as the colour sees
//! them. A move changes two inputs, so the sums of the one hidden layer are kept up move by move.
//! It works in integers, so that every platform plays alike.

mod layer;
mod shipped;
mod stored;
#[cfg(test)]
mod tests;

use alloc::{vec, vec::Vec};

use dames_chinoises::{Colour, Hole, Position, Rules, Seats};

use crate::view::View;

/// The worth of one move, in scores.
pub const MOVE: i32 = 1000;

/// The most hidden units. Each is the square of its sum, once that is clipped to 0 to 1.
pub const UNITS: usize = 256;

/// The integer that stands for 1 in a sum.
pub const SUM_ONE: i16 = 255;

/// The integer that stands for one move in an output weight, which stays within twice that.
pub const OUTPUT_ONE: i16 = 63;

/// The inputs: an own peg on each hole, another's on each hole, and one that is always on.
pub const INPUTS: usize = 2 * Hole::COUNT + 1;
const BIAS: u8 = INPUTS as u8 - 1;

/// A weight or a sum for each hidden unit.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub struct Row(pub [i16; UNITS]);

/// How many hidden units a network has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Width {
    /// Half of [`UNITS`], which is enough for a small game. The rest of each row is 0.
    Narrow,
    /// [`UNITS`].
    Full,
}

impl Width {
    /// The width with so many units, if there is one.
    pub fn of_units(units: usize) -> Option<Self> {
        [Self::Narrow, Self::Full].into_iter().find(|width| width.units() == units)
    }

    /// The number of units.
    pub const fn units(self) -> usize {
        match self {
            Self::Narrow => UNITS / 2,
            Self::Full => UNITS,
        }
    }
}

/// The weights.
#[derive(Clone, Debug)]
pub struct Network {
    /// How much of each row is in use.
    pub width: Width,
    /// For each of the [`INPUTS`], what it adds to the sums.
    pub hidden: Vec<Row>,
    /// By [`Tempo`], what each unit adds to the estimate.
    pub outputs: [Row; 2],
    /// By input, what it adds to the estimate directly, in thousandths of a move.
    pub direct: Row,
}

impl Network {
    /// A network whose weights are all 0.
    pub fn zeroed(width: Width) -> Self {
        let zeros = Row([0; UNITS]);
        Self { width, hidden: vec![zeros; INPUTS], outputs: [zeros; 2], direct: zeros }
    }
}

/// Whether a colour is about to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tempo {
    /// It is.
    ToMove,
    /// It has just moved.
    Waiting,
}

impl Tempo {
    /// The one that fits a colour better, just after the mover's turn.
    pub fn after_move(playing: Seats, mover: Colour, colour: Colour) -> Self {
        let turns_until = |other: Colour| (other.index() + 5 - mover.index()) % 6;
        let wait = playing.iter().filter(|&other| turns_until(other) < turns_until(colour)).count();
        if 2 * wait + 1 < playing.len() { Self::ToMove } else { Self::Waiting }
    }
}

/// What a network is trained for. Each has one for classic jumps and one for long ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// One colour's way home, with the other pegs left out.
    Race,
    /// Two who face each other. Only the difference between their estimates has a meaning.
    Duel,
    /// Three to six.
    Crowd,
}

/// The input that a move turns off, and the one that it turns on.
pub(crate) type Change = [u8; 2];

/// The hidden layer for one colour in one position.
#[derive(Clone)]
pub(crate) struct Sums {
    hidden: Row,
    direct: i32,
}

/// A network in use, or plain distances for a puzzle that none was trained on.
#[derive(Clone, Debug)]
pub struct Evaluation<'weights> {
    network: Option<&'weights Network>,
    direct: Row,
    task: Task,
}

/// Calls `visit` with each input that is on for a colour.
#[inline(always)]
pub fn visit_inputs(task: Task, position: &Position, colour: Colour, mut visit: impl FnMut(u8)) {
    let (view, own) = (View::of(position, colour), position.pegs(colour));
    visit(BIAS);
    own.iter_unordered().for_each(|peg| visit(view.index(peg)));
    if task != Task::Race {
        let others = position.occupied() - own;
        others.iter_unordered().for_each(|peg| visit(Hole::COUNT as u8 + view.index(peg)));
    }
}

/// Direct weights that need no training. They grow faster than distance, so that no peg is left
/// behind, and favour the middle of the board, where the ladders (*échelles*) are.
pub fn distance_weights(rules: Rules) -> Row {
    let (tip, goal) = (rules.board().tip(Colour::D), rules.goal(Colour::A));
    let mut weights = Row([0; UNITS]);
    for (weight, hole) in weights.0.iter_mut().zip(Hole::ALL) {
        let (distance, aside) = (hole.distance(tip) as i16, hole.hex().doubled().0.abs() as i16);
        let outside = if goal.contains(hole) { 0 } else { 300 + 12 * aside };
        *weight = (140 + 4 * distance) * distance + outside;
    }
    let at_home = goal.iter().map(|hole| weights.0[hole.index()]);
    weights.0[usize::from(BIAS)] = -at_home.sum::<i16>();
    weights
}

impl<'weights> Evaluation<'weights> {
    /// The evaluation by these weights.
    pub fn new(task: Task, network: &'weights Network) -> Self {
        Self { network: Some(network), direct: network.direct, task }
    }

    /// The evaluation by plain distances.
    pub fn untrained(task: Task, rules: Rules) -> Self {
        Self { network: None, direct: distance_weights(rules), task }
    }

    /// The best that there is for a position.
    pub fn shipped(task: Task, position: &Position) -> Self {
        match Network::shipped(task, position) {
            Some(network) => Self::new(task, network),
            None => Self::untrained(task, position.rules()),
        }
    }

    pub(crate) fn is_trained(&self) -> bool {
        self.network.is_some()
    }

    /// The moves that a colour still needs, times [`MOVE`].
    pub fn estimate(&self, position: &Position, colour: Colour, tempo: Tempo) -> i32 {
        self.output(&self.sums(position, colour), tempo)
    }

    pub(crate) fn sums(&self, position: &Position, colour: Colour) -> Sums {
        let (mut inputs, mut len, mut direct) = ([0; 128], 0, 0);
        visit_inputs(self.task, position, colour, |input| {
            (inputs[len % 128], len) = (input, len + 1);
            direct += i32::from(self.direct.0[usize::from(input)]);
        });
        let mut hidden = Row([0; UNITS]);
        if let Some(network) = self.network {
            layer::add_inputs(network, &inputs[..len], &mut hidden);
        }
        Sums { hidden, direct }
    }

    /// The sums after a move.
    #[inline]
    pub(crate) fn changed(&self, sums: &Sums, change: Change) -> Sums {
        let hidden = match self.network {
            Some(network) => layer::changed(network, &sums.hidden, change),
            None => sums.hidden,
        };
        Sums { hidden, direct: sums.direct + self.direct_change(change) }
    }

    pub(crate) fn output(&self, sums: &Sums, tempo: Tempo) -> i32 {
        let mut estimate = [0];
        self.add_outputs(sums, tempo, &[[BIAS; 2]], 1, &mut estimate);
        estimate[0]
    }

    /// Adds to each score `sign` times the estimate after its change.
    #[inline]
    pub(crate) fn add_outputs(
        &self,
        sums: &Sums,
        tempo: Tempo,
        changes: &[Change],
        sign: i32,
        scores: &mut [i32],
    ) {
        for (score, &change) in scores.iter_mut().zip(changes) {
            *score += sign * (sums.direct + self.direct_change(change));
        }
        if let Some(network) = self.network {
            layer::add_outputs(network, &sums.hidden, tempo, changes, sign, scores);
        }
    }

    #[inline]
    fn direct_change(&self, [off, on]: Change) -> i32 {
        i32::from(self.direct.0[usize::from(on)]) - i32::from(self.direct.0[usize::from(off)])
    }
}
