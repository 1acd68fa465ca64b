//! The arithmetic of the hidden layer, at the best SIMD level that the processor has.

use fearless_simd::{Level, dispatch, i16x32, i32x16, prelude::*};

use super::{Change, MOVE, Network, OUTPUT_ONE, Row, SUM_ONE, Tempo, Width};

const LANES: usize = 32;

/// The vectors in a row of each width.
const NARROW: usize = Width::Narrow.units() / LANES;
const FULL: usize = Width::Full.units() / LANES;

/// An output weight of one move, on a unit that is fully on, over the score of one move.
pub(super) const OUTPUT_SCALE: i32 = SUM_ONE as i32 * SUM_ONE as i32 * OUTPUT_ONE as i32 / MOVE;

#[inline(always)]
fn level() -> Level {
    Level::try_detect().unwrap_or(Level::baseline())
}

#[inline(always)]
fn row(network: &Network, input: u8) -> &Row {
    &network.hidden[usize::from(input)]
}

#[inline(always)]
fn load<S: Simd>(simd: S, row: &Row, part: usize) -> i16x32<S> {
    i16x32::from_slice(simd, &row.0[part * LANES..][..LANES])
}

pub(super) fn add_inputs(network: &Network, inputs: &[u8], sums: &mut Row) {
    let used = &mut sums.0[..network.width.units()];
    dispatch!(level(), simd => {
        // A narrow row, or half of a full one, fits in the registers.
        for (half, sums) in used.chunks_exact_mut(NARROW * LANES).enumerate() {
            let mut totals = [i16x32::splat(simd, 0); NARROW];
            for &input in inputs {
                for (part, total) in totals.iter_mut().enumerate() {
                    *total += load(simd, row(network, input), half * NARROW + part);
                }
            }
            for (total, sums) in totals.iter().zip(sums.chunks_exact_mut(LANES)) {
                total.store_slice(sums);
            }
        }
    });
}

#[inline]
pub(super) fn changed(network: &Network, sums: &Row, [off, on]: Change) -> Row {
    let off = row(network, off);
    let on = row(network, on);
    dispatch!(level(), simd => {
        let mut changed = Row([0; _]);
        for part in 0..FULL {
            let moved = load(simd, sums, part) - load(simd, off, part) + load(simd, on, part);
            moved.store_slice(&mut changed.0[part * LANES..][..LANES]);
        }
        changed
    })
}

pub(super) fn add_outputs(
    network: &Network,
    sums: &Row,
    tempo: Tempo,
    changes: &[Change],
    sign: i32,
    scores: &mut [i32],
) {
    let layer = OutputLayer { network, weights: &network.outputs[tempo as usize], sums, sign };
    dispatch!(level(), simd => match network.width {
        Width::Narrow => layer.add::<_, NARROW>(simd, changes, scores),
        Width::Full => layer.add::<_, FULL>(simd, changes, scores),
    });
}

struct OutputLayer<'weights> {
    network: &'weights Network,
    weights: &'weights Row,
    sums: &'weights Row,
    sign: i32,
}

impl OutputLayer<'_> {
    #[inline(always)]
    fn add<S: Simd, const PARTS: usize>(&self, simd: S, changes: &[Change], scores: &mut [i32]) {
        let zero = i16x32::splat(simd, 0);
        let one = i16x32::splat(simd, SUM_ONE);
        // The moves of one peg come together, and share the sums without it.
        let mut lifted = [zero; PARTS];
        let mut lifted_input = None;
        for (score, &[off, on]) in scores.iter_mut().zip(changes) {
            if lifted_input.replace(off) != Some(off) {
                let off = row(self.network, off);
                for (part, lifted) in lifted.iter_mut().enumerate() {
                    *lifted = load(simd, self.sums, part) - load(simd, off, part);
                }
            }
            let on = row(self.network, on);
            let mut total = i32x16::splat(simd, 0);
            for (part, &lifted) in lifted.iter().enumerate() {
                let clipped = (lifted + load(simd, on, part)).max(zero).min(one);
                // A weight times one factor of the square still fits 16 bits.
                total += (clipped * load(simd, self.weights, part)).pairwise_dot_product(clipped);
            }
            *score += self.sign * (total.reduce_sum() / OUTPUT_SCALE);
        }
    }
}
