//! Weights in floating point, with their gradient and the Adam optimiser's state.

use dames_engine::tuning::{BLOCK_UNITS, Row};

/// The weight of the latest gradient in its running mean: Adam's 1 − β₁.
const MEAN_RATE: f32 = 0.1;

/// The weight of the latest squared gradient in its running mean: Adam's 1 − β₂.
const SQUARE_RATE: f32 = 0.002;

/// A number for each unit of a block.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct FloatRow(pub(super) [f32; BLOCK_UNITS]);

impl FloatRow {
    pub(super) const ZERO: Self = Self([0.0; BLOCK_UNITS]);
}

/// How a kind of weight is stored in integers.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    /// The integer that stands for 1.
    pub(super) one: f32,
    /// The largest weight with which the engine's integers do not overflow.
    pub(super) largest: f32,
}

/// Some rows of weights that are being learnt.
pub(super) struct Matrix {
    pub(super) weights: Vec<FloatRow>,
    /// The gradient of the loss, summed over the samples of the present batch.
    pub(super) gradient: Vec<FloatRow>,
    mean_gradient: Vec<FloatRow>,
    mean_square: Vec<FloatRow>,
    scale: Scale,
}

impl Matrix {
    pub(super) fn new(rows: &[Row], scale: Scale) -> Self {
        let to_floats = |row: &Row| FloatRow(row.0.map(|weight| f32::from(weight) / scale.one));
        let zeros = vec![FloatRow::ZERO; rows.len()];
        Self {
            weights: rows.iter().map(to_floats).collect(),
            gradient: zeros.clone(),
            mean_gradient: zeros.clone(),
            mean_square: zeros,
            scale,
        }
    }

    /// Writes the weights into `rows` as integers that are multiples of `multiple`.
    #[inline(always)]
    pub(super) fn round_into(&self, rows: &mut [Row], multiple: i16) {
        let multiples_in_one = self.scale.one / f32::from(multiple);
        for (row, weights) in rows.iter_mut().zip(&self.weights) {
            for (rounded, weight) in row.0.iter_mut().zip(&weights.0) {
                *rounded = (weight * multiples_in_one).round_ties_even() as i16 * multiple;
            }
        }
    }

    /// Moves each weight one step against its gradient, and clears the gradient.
    #[inline(always)]
    pub(super) fn step(&mut self, rate: f32) {
        let largest = self.scale.largest;
        for row in 0..self.weights.len() {
            let weights = &mut self.weights[row].0;
            let gradient = &mut self.gradient[row].0;
            let mean = &mut self.mean_gradient[row].0;
            let square = &mut self.mean_square[row].0;
            for unit in 0..BLOCK_UNITS {
                // The tiny terms keep the means of idle weights away from slow subnormal numbers.
                let slope = std::mem::take(&mut gradient[unit]) + 1e-15;
                mean[unit] += MEAN_RATE * (slope - mean[unit]);
                square[unit] += SQUARE_RATE * (slope * slope + 1e-6 - square[unit]);
                let moved = weights[unit] - rate * mean[unit] / (square[unit].sqrt() + 0.01);
                weights[unit] = moved.max(-largest).min(largest);
            }
        }
    }
}
