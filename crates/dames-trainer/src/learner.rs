//! The network in floating point, and Adam on it. Few inputs are on, so only their rows are
//! touched.

use dames_chinoises::{Colour, Hole, Position, Rules, Symmetry};
use dames_engine::tuning::{
    INPUTS, MOVE, Network, OUTPUT_ONE, Row, SUM_ONE, Task, Tempo, UNITS, Width, distance_weights,
    visit_inputs,
};
use fearless_simd::{Level, dispatch};
use rand::{Rng, RngExt};

/// The samples in one step.
pub(crate) const BATCH: usize = 1024;

/// Larger errors count as this many moves, since they are mostly luck.
const LARGEST_ERROR: f32 = 1.0;

/// The rows after those of the inputs.
const OUTPUTS: usize = INPUTS;
const DIRECT: usize = INPUTS + 2;

type Floats = [f32; UNITS];

/// A position, and what the estimate for a colour should be. In a duel, the rival's is taken off.
#[derive(Clone, Copy)]
pub(crate) struct Sample {
    pub(crate) task: Task,
    pub(crate) position: Position,
    pub(crate) colour: Colour,
    pub(crate) tempo: Tempo,
    /// In moves.
    pub(crate) target: f32,
}

pub(crate) struct Learner {
    width: Width,
    weights: Vec<Floats>,
    gradient: Vec<Floats>,
    /// Running means of the gradient and of its square.
    moments: Vec<[Floats; 2]>,
    /// By input: the one that is its mirror image.
    mirrors: [u8; INPUTS],
}

/// One colour's pass through the network.
struct Pass {
    inputs: Vec<u8>,
    clipped: Floats,
    output_row: usize,
}

/// The integer that stands for 1 in a row, and the largest weight that keeps its sums in range.
fn scale(row: usize) -> (f32, f32) {
    match row {
        ..OUTPUTS => (SUM_ONE.into(), 2.0),
        DIRECT => (MOVE as f32, 30.0),
        _ => (OUTPUT_ONE.into(), 2.0),
    }
}

impl Learner {
    /// Plain distances, and a hidden layer that adds nothing yet.
    pub(crate) fn new(task: Task, rules: Rules, width: Width, rng: &mut impl Rng) -> Self {
        let mut network = Network::zeroed(width);
        let units = width.units();
        for (input, row) in network.hidden.iter_mut().enumerate() {
            let noise: [i16; UNITS] = std::array::from_fn(|_| rng.random_range(-20..=20));
            // The row of an input that is never on stays 0, and takes no room in the file.
            let is_on_board = rules.board().holes().contains(Hole::ALL[input % Hole::COUNT]);
            if is_on_board && (input < Hole::COUNT || task != Task::Race) {
                row.0[..units].copy_from_slice(&noise[..units]);
            }
        }
        network.hidden[INPUTS - 1].0[..units].fill(SUM_ONE / 4);
        network.direct = distance_weights(rules);
        Self::of(&network)
    }

    pub(crate) fn of(network: &Network) -> Self {
        let rows = network.hidden.iter().chain(&network.outputs).chain([&network.direct]);
        let float = |(at, row): (usize, &Row)| row.0.map(|weight| f32::from(weight) / scale(at).0);
        let weights: Vec<Floats> = rows.enumerate().map(float).collect();
        let mirrors = std::array::from_fn(|input| {
            let hole = Hole::ALL[input % Hole::COUNT];
            (input - hole.index() + hole.transformed(Symmetry::MIRROR).index()) as u8
        });
        let (gradient, moments) =
            (vec![[0.0; UNITS]; DIRECT + 1], vec![[[0.0; UNITS]; 2]; DIRECT + 1]);
        Self { width: network.width, weights, gradient, moments, mirrors }
    }

    /// The network in integers, with its hidden weights as multiples of `step`.
    pub(crate) fn rounded(&self, step: i16) -> Network {
        let row = |at: usize| {
            let step = if at < OUTPUTS { step } else { 1 };
            let steps_in_one = scale(at).0 / f32::from(step);
            Row(self.weights[at].map(|weight| (weight * steps_in_one).round() as i16 * step))
        };
        let outputs = [row(OUTPUTS), row(OUTPUTS + 1)];
        let hidden = (0..INPUTS).map(row).collect();
        Network { width: self.width, hidden, outputs, direct: row(DIRECT) }
    }

    /// Takes one step on samples that are each mirrored or not. Returns their mean squared error.
    pub(crate) fn learn(&mut self, samples: &[(Sample, bool)], rate: f32) -> f32 {
        dispatch!(Level::new(), _ => {
            let mut passes = [(); 2].map(|()| Pass { inputs: Vec::new(), clipped: [0.0; UNITS], output_row: 0 });
            let mut squares = 0.0;
            for &(sample, is_mirrored) in samples {
                let mut error = self.forward(&sample, is_mirrored, &mut passes[0]) - sample.target;
                if sample.task == Task::Duel {
                    let rival = Sample { colour: sample.colour.opposite(), tempo: Tempo::Waiting, ..sample };
                    error -= self.forward(&rival, is_mirrored, &mut passes[1]);
                    self.backward(&passes[1], -error.clamp(-LARGEST_ERROR, LARGEST_ERROR));
                }
                self.backward(&passes[0], error.clamp(-LARGEST_ERROR, LARGEST_ERROR));
                squares += error * error;
            }
            self.step(rate);
            squares / samples.len() as f32
        })
    }

    #[inline(always)]
    fn forward(&self, sample: &Sample, is_mirrored: bool, pass: &mut Pass) -> f32 {
        pass.inputs.clear();
        visit_inputs(sample.task, &sample.position, sample.colour, |input| {
            pass.inputs.push(if is_mirrored { self.mirrors[usize::from(input)] } else { input });
        });
        pass.output_row = OUTPUTS + sample.tempo as usize;
        // A part of a row stays in registers while the inputs go by.
        let mut terms = [0.0; 64];
        let used = &mut pass.clipped[..self.width.units()];
        for (part, clipped) in used.as_chunks_mut::<64>().0.iter_mut().enumerate() {
            let mut sums = [0.0_f32; 64];
            for &input in &pass.inputs {
                let weights = &self.weights[usize::from(input)].as_chunks::<64>().0[part];
                (0..64).for_each(|unit| sums[unit] += weights[unit]);
            }
            let outputs = &self.weights[pass.output_row].as_chunks::<64>().0[part];
            for unit in 0..64 {
                clipped[unit] = sums[unit].clamp(0.0, 1.0);
                terms[unit] += clipped[unit] * clipped[unit] * outputs[unit];
            }
        }
        let direct = pass.inputs.iter().map(|&input| self.weights[DIRECT][usize::from(input)]);
        terms.iter().sum::<f32>() + direct.sum::<f32>()
    }

    #[inline(always)]
    fn backward(&mut self, pass: &Pass, error: f32) {
        let used = &pass.clipped[..self.width.units()];
        for (part, clipped) in used.as_chunks::<64>().0.iter().enumerate() {
            let outputs = &self.weights[pass.output_row].as_chunks::<64>().0[part];
            let of_outputs = &mut self.gradient[pass.output_row].as_chunks_mut::<64>().0[part];
            let mut slopes = [0.0; 64];
            for unit in 0..64 {
                of_outputs[unit] += error * clipped[unit] * clipped[unit];
                let slope = if clipped[unit] < 1.0 { 2.0 * clipped[unit] } else { 0.0 };
                slopes[unit] = error * slope * outputs[unit];
            }
            for &input in &pass.inputs {
                let gradient = &mut self.gradient[usize::from(input)].as_chunks_mut::<64>().0[part];
                (0..64).for_each(|unit| gradient[unit] += slopes[unit]);
            }
        }
        pass.inputs.iter().for_each(|&input| self.gradient[DIRECT][usize::from(input)] += error);
    }

    #[inline(always)]
    fn step(&mut self, rate: f32) {
        let rows = self.weights.iter_mut().zip(&mut self.gradient).zip(&mut self.moments);
        for (at, ((weights, gradient), [mean, square])) in rows.enumerate() {
            let largest = scale(at).1;
            for unit in 0..UNITS {
                // The small terms keep idle weights' moments away from slow subnormal numbers.
                let slope = std::mem::take(&mut gradient[unit]) + 1e-15;
                mean[unit] += 0.1 * (slope - mean[unit]);
                square[unit] += 0.002 * (slope * slope + 1e-6 - square[unit]);
                let moved = weights[unit] - rate * mean[unit] / (square[unit].sqrt() + 0.01);
                weights[unit] = moved.clamp(-largest, largest);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use dames_engine::tuning::Evaluation;
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn the_engine_reads_from_the_file_what_was_learnt() {
        let mut rng = crate::Generator::seed_from_u64(1);
        let mut learner = Learner::new(Task::Crowd, Rules::default(), Width::Narrow, &mut rng);
        let (task, position) = (Task::Crowd, Position::start(3, Rules::default()).unwrap());
        let sample =
            |tempo, target| (Sample { task, position, colour: Colour::C, tempo, target }, false);
        let samples = [sample(Tempo::ToMove, 27.0), sample(Tempo::Waiting, 31.0)];
        (0..600).for_each(|step| _ = learner.learn(&samples, 0.003 * (1.0 - step as f32 / 600.0)));
        let network = Network::from_bytes(&learner.rounded(1).to_bytes()).unwrap();
        for (sample, _) in samples {
            let estimate =
                Evaluation::new(task, &network).estimate(&position, Colour::C, sample.tempo);
            assert!((estimate as f32 / MOVE as f32 - sample.target).abs() < 0.5, "{estimate}");
        }
    }
}
