//! One stage of a network in floating point: its estimate, and the gradient of that.
//!
//! Few inputs are on, so only their rows are read and only their gradients change.
//!
//! A *stage* is the set of weights that a network uses for one part of the game. It is chosen by
//! the total distance that the colour's pegs have to go. A *block* is a group of 128 hidden units.
//! A *direct* weight links an input straight to the output.

use dames_engine::tuning::{BLOCK_UNITS, INPUTS, MOVE, OUTPUT_ONE, Row, SUM_ONE, Stage, Tempo};

use super::matrix::{FloatRow, Matrix, Scale};

const INPUT_SCALE: Scale = Scale { one: SUM_ONE as f32, largest: 2.0 };
const OUTPUT_SCALE: Scale = Scale { one: OUTPUT_ONE as f32, largest: 2.0 };
const DIRECT_SCALE: Scale = Scale { one: MOVE as f32, largest: 30.0 };

/// The number of hidden units that are handled together. Their sums fit in the processor's
/// registers while the rows of all the inputs are added.
const STRIP: usize = 64;

/// One forward pass of the network, kept until its gradient has been added.
pub(super) struct Pass {
    pub(super) inputs: Vec<u8>,
    pub(super) tempo: Tempo,
    /// The sums of the hidden units, clipped to the range 0 to 1, by block.
    clipped: [FloatRow; 2],
}

impl Pass {
    pub(super) fn new() -> Self {
        Self { inputs: Vec::new(), tempo: Tempo::Waiting, clipped: [FloatRow::ZERO; 2] }
    }
}

struct FloatBlock {
    inputs: Matrix,
    outputs: Matrix,
}

pub(super) struct FloatStage {
    blocks: Vec<FloatBlock>,
    /// The direct weights, cut into rows.
    direct: Matrix,
}

#[inline(always)]
fn strip_of(row: &FloatRow, strip: usize) -> &[f32; STRIP] {
    &row.0.as_chunks().0[strip]
}

#[inline(always)]
fn strip_of_mut(row: &mut FloatRow, strip: usize) -> &mut [f32; STRIP] {
    &mut row.0.as_chunks_mut().0[strip]
}

#[inline(always)]
fn add_to(sums: &mut [f32; STRIP], terms: &[f32; STRIP]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term;
    }
}

impl FloatStage {
    pub(super) fn new(stage: &Stage) -> Self {
        let blocks = stage.blocks.iter().map(|block| FloatBlock {
            inputs: Matrix::new(&block.inputs[..INPUTS], INPUT_SCALE),
            outputs: Matrix::new(&block.outputs, OUTPUT_SCALE),
        });
        let direct: Vec<Row> = stage.direct.as_chunks().0.iter().copied().map(Row).collect();
        Self { blocks: blocks.collect(), direct: Matrix::new(&direct, DIRECT_SCALE) }
    }

    /// Writes the weights into a stage of the same shape. The weights of the hidden layer's inputs
    /// become multiples of `multiple`.
    #[inline(always)]
    pub(super) fn round_into(&self, stage: &mut Stage, multiple: i16) {
        for (floats, block) in self.blocks.iter().zip(&mut stage.blocks) {
            floats.inputs.round_into(&mut block.inputs[..], multiple);
            floats.outputs.round_into(&mut block.outputs, 1);
        }
        let mut direct = [Row::ZERO; 2];
        self.direct.round_into(&mut direct, 1);
        stage.direct.copy_from_slice(direct.map(|row| row.0).as_flattened());
    }

    /// Returns the estimate for the inputs of a pass, in moves.
    #[inline(always)]
    pub(super) fn forward(&self, pass: &mut Pass) -> f32 {
        let mut terms = [0.0; STRIP];
        for (block, clipped) in self.blocks.iter().zip(&mut pass.clipped) {
            for strip in 0..BLOCK_UNITS / STRIP {
                let mut sums = [0.0; STRIP];
                for &input in &pass.inputs {
                    add_to(&mut sums, strip_of(&block.inputs.weights[usize::from(input)], strip));
                }
                let outputs = strip_of(&block.outputs.weights[pass.tempo as usize], strip);
                let clipped = strip_of_mut(clipped, strip);
                for unit in 0..STRIP {
                    clipped[unit] = sums[unit].clamp(0.0, 1.0);
                    terms[unit] += clipped[unit] * clipped[unit] * outputs[unit];
                }
            }
        }

        // Adding in eight lanes lets the compiler use vectors, which it cannot do for one long sum
        // without changing the order of the additions.
        let mut lanes = [0.0; 8];
        for (index, term) in terms.iter().enumerate() {
            lanes[index % 8] += term;
        }
        let direct = pass.inputs.iter().map(|&input| {
            self.direct.weights[usize::from(input) / BLOCK_UNITS].0
                [usize::from(input) % BLOCK_UNITS]
        });
        lanes.iter().sum::<f32>() + direct.sum::<f32>()
    }

    /// Adds the gradient of a pass whose estimate was too high by `error`.
    #[inline(always)]
    pub(super) fn backward(&mut self, pass: &Pass, error: f32) {
        let tempo = pass.tempo as usize;
        for (block, clipped) in self.blocks.iter_mut().zip(&pass.clipped) {
            for strip in 0..BLOCK_UNITS / STRIP {
                let clipped = strip_of(clipped, strip);
                let outputs = strip_of(&block.outputs.weights[tempo], strip);
                let output_gradient = strip_of_mut(&mut block.outputs.gradient[tempo], strip);
                let mut slopes = [0.0; STRIP];
                for unit in 0..STRIP {
                    output_gradient[unit] += error * clipped[unit] * clipped[unit];
                    let slope_of_unit = if clipped[unit] < 1.0 { 2.0 * clipped[unit] } else { 0.0 };
                    slopes[unit] = error * slope_of_unit * outputs[unit];
                }
                for &input in &pass.inputs {
                    let gradient = &mut block.inputs.gradient[usize::from(input)];
                    add_to(strip_of_mut(gradient, strip), &slopes);
                }
            }
        }
        for &input in &pass.inputs {
            let input = usize::from(input);
            self.direct.gradient[input / BLOCK_UNITS].0[input % BLOCK_UNITS] += error;
        }
    }

    /// Moves every weight one step against its gradient.
    #[inline(always)]
    pub(super) fn step(&mut self, rate: f32) {
        for block in &mut self.blocks {
            block.inputs.step(rate);
            block.outputs.step(rate);
        }
        self.direct.step(rate);
    }
}
