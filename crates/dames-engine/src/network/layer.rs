//! The arithmetic of the hidden layer, at the best SIMD level that the processor has.

use fearless_simd::{Level, dispatch, i16x32, i32x16, prelude::*};

use super::{Change, INPUTS, MOVE, Network, OUTPUT_ONE, Row, SUM_ONE, Tempo, UNITS};

const LANES: usize = 32;

/// An output weight of one move, on a unit that is fully on, over the score of one move.
const OUTPUT_SCALE: i32 = SUM_ONE as i32 * SUM_ONE as i32 * OUTPUT_ONE as i32 / MOVE;

#[inline(always)]
fn level() -> Level {
    Level::try_detect().unwrap_or(Level::baseline())
}

#[inline(always)]
fn row(network: &Network, input: u8) -> &Row {
    &network.hidden[usize::from(input).min(INPUTS - 1)]
}

#[inline(always)]
fn load<S: Simd>(simd: S, row: &Row, part: usize) -> i16x32<S> {
    i16x32::from_slice(simd, &row.0[part * LANES..][..LANES])
}

pub(super) fn add_inputs(network: &Network, inputs: &[u8], sums: &mut Row) {
    dispatch!(level(), simd => {
        // Half of a row fits in the registers.
        for (half, sums) in sums.0.chunks_exact_mut(UNITS / 2).enumerate() {
            let mut totals = [i16x32::splat(simd, 0); UNITS / 2 / LANES];
            for &input in inputs {
                for (part, total) in totals.iter_mut().enumerate() {
                    *total += load(simd, row(network, input), half * (UNITS / 2 / LANES) + part);
                }
            }
            for (total, sums) in totals.iter().zip(sums.chunks_exact_mut(LANES)) {
                total.store_slice(sums);
            }
        }
    });
}

pub(super) fn apply(network: &Network, [off, on]: Change, sums: &mut Row) {
    let (off, on) = (row(network, off), row(network, on));
    dispatch!(level(), simd => {
        for part in 0..UNITS / LANES {
            let moved = load(simd, sums, part) - load(simd, off, part) + load(simd, on, part);
            moved.store_slice(&mut sums.0[part * LANES..][..LANES]);
        }
    });
}

pub(super) fn add_outputs(
    network: &Network,
    sums: &Row,
    tempo: Tempo,
    changes: &[Change],
    sign: i32,
    scores: &mut [i32],
) {
    let weights = &network.outputs[tempo as usize];
    dispatch!(level(), simd => {
        let (zero, one) = (i16x32::splat(simd, 0), i16x32::splat(simd, SUM_ONE));
        // The moves of one peg come together, and share the sums without it.
        let (mut lifted, mut lifted_input) = (*sums, None);
        for (score, &[off, on]) in scores.iter_mut().zip(changes) {
            if lifted_input.replace(off) != Some(off) {
                for part in 0..UNITS / LANES {
                    (load(simd, sums, part) - load(simd, row(network, off), part)).store_slice(&mut lifted.0[part * LANES..][..LANES]);
                }
            }
            let (on, mut total) = (row(network, on), i32x16::splat(simd, 0));
            for part in 0..UNITS / LANES {
                let sum = load(simd, &lifted, part) + load(simd, on, part);
                let clipped = sum.max(zero).min(one);
                // A weight times one factor of the square still fits 16 bits.
                total += (clipped * load(simd, weights, part)).pairwise_dot_product(clipped);
            }
            *score += sign * (total.reduce_sum() / OUTPUT_SCALE);
        }
    });
}
