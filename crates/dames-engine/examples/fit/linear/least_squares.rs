//! Linear least squares by the normal equations. It uses only the four operations, which give the
//! same result on every machine.

use dames_engine::tuning::FEATURES;

pub(crate) type Vector = [f64; FEATURES];

/// How many samples' worth each weight is held to its last value, which settles those of holes that
/// are seldom visited.
const INERTIA: f64 = 100.0;

/// One row for each feature, with the right-hand side last.
pub(crate) struct Equations(Vec<[f64; FEATURES + 1]>);

impl Default for Equations {
    fn default() -> Self {
        Self(vec![[0.0; FEATURES + 1]; FEATURES])
    }
}

impl Equations {
    pub(crate) fn add(&mut self, sample: &Vector, target: f64) {
        for (row, &size) in self.0.iter_mut().zip(sample).filter(|(_, size)| **size != 0.0) {
            row.iter_mut().zip(sample).for_each(|(sum, other)| *sum += size * other);
            row[FEATURES] += size * target;
        }
    }

    pub(crate) fn scale(&mut self, factor: f64) {
        self.0.iter_mut().flatten().for_each(|sum| *sum *= factor);
    }

    pub(crate) fn solve(&self, last: &Vector) -> Vector {
        let mut rows = self.0.clone();
        for (feature, row) in rows.iter_mut().enumerate() {
            row[feature] += INERTIA;
            row[FEATURES] += INERTIA * last[feature];
        }
        // The matrix is positive definite, so no pivot is zero.
        for feature in 0..FEATURES {
            let pivot = rows[feature].map(|sum| sum / rows[feature][feature]);
            for row in &mut rows {
                let factor = row[feature];
                row.iter_mut().zip(&pivot).for_each(|(sum, part)| *sum -= factor * part);
            }
            rows[feature] = pivot;
        }
        std::array::from_fn(|feature| rows[feature][FEATURES])
    }
}
