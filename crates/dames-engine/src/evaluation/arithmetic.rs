//! The vector arithmetic of one block of hidden units.
//!
//! Every function here is inlined into a caller that has chosen the SIMD level.
//!
//! A *block* is a group of 128 hidden units. A *row* has a number for each of them. `network.rs`
//! describes the network.

use fearless_simd::{Level, i16x32, i32x16, prelude::*};

use super::network::{BLOCK_UNITS, Block, MOVE, OUTPUT_ONE, Row, SUM_ONE, Tempo};

const LANES: usize = 32;
const VECTORS_IN_A_ROW: usize = BLOCK_UNITS / LANES;

/// The sum of [`output_after`], divided by this, is in thousandths of a move.
pub(super) const OUTPUT_SCALE: i32 = SUM_ONE as i32 * SUM_ONE as i32 * OUTPUT_ONE as i32 / MOVE;

/// What a move does to the inputs of a network.
#[derive(Clone, Copy)]
pub(super) struct Change {
    /// The input of the hole that the peg leaves.
    pub(super) off: u8,
    /// The input of the hole where the peg lands.
    pub(super) on: u8,
}

/// Returns the best SIMD level that the processor has.
#[inline(always)]
pub(super) fn best_level() -> Level {
    Level::try_detect().unwrap_or(Level::baseline())
}

#[inline(always)]
fn load<S: Simd>(simd: S, row: &Row, vector: usize) -> i16x32<S> {
    i16x32::from_slice(simd, &row.0[vector * LANES..][..LANES])
}

#[inline(always)]
fn store<S: Simd>(values: i16x32<S>, row: &mut Row, vector: usize) {
    values.store_slice(&mut row.0[vector * LANES..][..LANES]);
}

/// Sets `sums` to the sum of the rows of these inputs.
#[inline(always)]
pub(super) fn add_up<S: Simd>(simd: S, block: &Block, inputs: &[u8], sums: &mut Row) {
    let mut totals = [i16x32::splat(simd, 0); VECTORS_IN_A_ROW];
    for &input in inputs {
        for (vector, total) in totals.iter_mut().enumerate() {
            *total += load(simd, &block.inputs[usize::from(input)], vector);
        }
    }
    for (vector, total) in totals.into_iter().enumerate() {
        store(total, sums, vector);
    }
}

/// Returns one vector of the sums after a change.
#[inline(always)]
fn load_after<S: Simd>(
    simd: S,
    block: &Block,
    sums: &Row,
    change: Change,
    vector: usize,
) -> i16x32<S> {
    let off = load(simd, &block.inputs[usize::from(change.off)], vector);
    let on = load(simd, &block.inputs[usize::from(change.on)], vector);
    load(simd, sums, vector) - off + on
}

/// Sets `after` to the sums that `before` becomes by a change.
#[inline(always)]
pub(super) fn apply<S: Simd>(
    simd: S,
    block: &Block,
    before: &Row,
    change: Change,
    after: &mut Row,
) {
    for vector in 0..VECTORS_IN_A_ROW {
        store(load_after(simd, block, before, change, vector), after, vector);
    }
}

/// Returns what the block would add to the estimate after a change, spread over the lanes. Adding
/// up lanes is slow, so the caller does that once for all its blocks.
#[inline(always)]
pub(super) fn output_after<S: Simd>(
    simd: S,
    block: &Block,
    sums: &Row,
    change: Change,
    tempo: Tempo,
) -> i32x16<S> {
    let zero = i16x32::splat(simd, 0);
    let one = i16x32::splat(simd, SUM_ONE);
    let mut total = i32x16::splat(simd, 0);
    for vector in 0..VECTORS_IN_A_ROW {
        let clipped = load_after(simd, block, sums, change, vector).max(zero).min(one);
        let weights = load(simd, &block.outputs[tempo as usize], vector);
        // Each term is `clipped * clipped * weight`. The product `clipped * weight` still fits 16
        // bits, so only the last multiplication needs 32.
        total += (clipped * weights).pairwise_dot_product(clipped);
    }
    total
}
