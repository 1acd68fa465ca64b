//! The network in floating point, and stochastic gradient descent on it. It uses only the four
//! operations, in a fixed order, which give the same result on every machine.

use dames_chinoises::hexboard::Corner;
use dames_chinoises::{Colour, Hole, Position, Symmetry};
use dames_engine::tuning::{BIAS_ROW, Network, ONE, OUTPUT_ROW, ROWS, UNITS};
use rand::Rng;

/// Larger errors count as this many moves, since they are mostly luck.
const LARGEST_ERROR: f32 = 3.0;

pub(super) struct Learner {
    rows: Vec<[f32; UNITS]>,
    inputs: Vec<usize>,
}

impl Learner {
    /// Random weights, but for one unit that sums distances.
    pub(super) fn new(rng: &mut impl Rng) -> Self {
        let mut noise = |size: f32| size * ((rng.next_u32() >> 8) as f32 / (1 << 23) as f32 - 1.0);
        let size = |row: usize| {
            if row < Hole::COUNT {
                0.2
            } else if row < OUTPUT_ROW {
                0.05
            } else {
                0.1
            }
        };
        let mut rows: Vec<[f32; UNITS]> =
            (0..ROWS).map(|row| std::array::from_fn(|_| noise(size(row)))).collect();
        for (row, hole) in rows.iter_mut().zip(Hole::ALL) {
            row[0] = hole.distance(Corner::Bottom.tip()) as f32 / 3.0;
        }
        (rows[BIAS_ROW][0], rows[OUTPUT_ROW][0]) = (0.0, 0.5);
        Self { rows, inputs: Vec::new() }
    }

    /// Moves the estimate for a colour towards `target`, on the board or on its mirror image.
    pub(super) fn learn(
        &mut self,
        (position, colour, target): (Position, Colour, f32),
        is_mirrored: bool,
        rate: f32,
    ) {
        let mirror = |row: usize| match Hole::from_index(row % Hole::COUNT) {
            Some(hole) if is_mirrored && row < BIAS_ROW => {
                row - hole.index() + hole.transformed(Symmetry::MIRROR).index()
            }
            _ => row,
        };
        self.inputs.clear();
        Network::visit_inputs(&position, colour, |row| self.inputs.push(mirror(row)));
        let mut sums = [0.0; UNITS];
        self.inputs.iter().for_each(|&row| add(&mut sums, &self.rows[row]));
        let (units, outputs) =
            (sums.map(|sum| if sum > 0.0 { sum } else { 0.0 }), self.rows[OUTPUT_ROW]);
        let estimate: f32 = units.iter().zip(&outputs).map(|(unit, weight)| unit * weight).sum();
        let step = rate * (target - estimate).clamp(-LARGEST_ERROR, LARGEST_ERROR);
        let change =
            std::array::from_fn(|at| if units[at] > 0.0 { step * outputs[at] } else { 0.0 });
        self.inputs.iter().for_each(|&row| add(&mut self.rows[row], &change));
        let mut change = units.map(|unit| 0.3 * step * unit);
        // The first unit is so large that its weight would swing.
        change[0] = 0.0;
        add(&mut self.rows[OUTPUT_ROW], &change);
    }

    pub(super) fn rounded(&self) -> Network {
        let round = |weight: f32| (weight * ONE as f32 + 0.5_f32.copysign(weight)) as i16;
        Network(std::array::from_fn(|row| self.rows[row].map(round)))
    }
}

fn add(sums: &mut [f32; UNITS], terms: &[f32; UNITS]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
}
