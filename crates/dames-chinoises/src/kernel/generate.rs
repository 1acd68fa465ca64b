//! Counts or gathers the moves of all the mover's pegs.

use fearless_simd::prelude::*;
use hexboard::{Hole, HoleSet, layout};

use super::Source;
use super::board::{Board, Lanes, ahead, behind, is_empty, load, take_lowest};
use super::flood::{Ways, flood};
use crate::moves::PegMoves;
use crate::{Move, Moves};

#[inline(always)]
pub(super) fn count<S: Simd, const GAPS: usize>(simd: S, source: &impl Source) -> usize {
    let (occupied, movers) = source.occupied_and_movers();
    count_on::<S, GAPS>(Board::new(load(simd, occupied)), load(simd, movers))
}

#[inline(always)]
pub(super) fn count_replies<S: Simd, const GAPS: usize>(
    simd: S,
    source: &impl Source,
    moves: &[Move],
) -> u64 {
    let (occupied, movers) = source.occupied_and_movers();
    let (occupied, movers) = (load(simd, occupied), load(simd, movers));
    let mut total = 0;
    for played in moves {
        let change =
            played.ends().map_or(HoleSet::EMPTY, |(from, to)| HoleSet::from(from).with(to));
        total +=
            count_on::<S, GAPS>(Board::new(occupied ^ load(simd, change)), movers).max(1) as u64;
    }
    total
}

#[inline(always)]
fn count_on<S: Simd, const GAPS: usize>(board: Board<S>, movers: Lanes<S>) -> usize {
    let mut total = Lanes::splat(movers.simd, 0);
    for axis in 0..3 {
        total +=
            (movers & ahead(board.empty, axis) | board.empty & ahead(movers, axis)).count_ones();
    }
    let shared = Ways::<S, GAPS>::shared(board);
    let mut waiting = movers & shared.on(board).jump_any(board.empty);
    loop {
        if GAPS == 1 {
            total += count_chains::<S, GAPS, 4>(board, &shared, &mut waiting);
        } else {
            total += count_chains::<S, GAPS, 1>(board, &shared, &mut waiting);
        }
        if is_empty(waiting) {
            return total.reduce_sum() as usize;
        }
    }
}

#[inline(always)]
fn take_pegs<S: Simd, const N: usize>(waiting: &mut Lanes<S>) -> [Lanes<S>; N] {
    let mut pegs = [*waiting; N];
    for vector in &mut pegs {
        *vector = take_lowest(waiting);
    }
    pegs
}

#[inline(always)]
fn count_chains<S: Simd, const GAPS: usize, const N: usize>(
    board: Board<S>,
    shared: &Ways<S, GAPS>,
    waiting: &mut Lanes<S>,
) -> Lanes<S> {
    let mut total = Lanes::splat(waiting.simd, 0);
    for landings in flood::<S, GAPS, N>(board, shared, take_pegs(waiting)) {
        total += landings.count_ones();
    }
    total
}

#[inline(always)]
pub(super) fn fill<S: Simd, const GAPS: usize>(simd: S, source: &impl Source, moves: &mut Moves) {
    if GAPS == 1 {
        fill_by::<S, GAPS, 4>(simd, source, moves)
    } else {
        fill_by::<S, GAPS, 1>(simd, source, moves)
    }
}

#[inline(always)]
fn fill_by<S: Simd, const GAPS: usize, const N: usize>(
    simd: S,
    source: &impl Source,
    moves: &mut Moves,
) {
    let (occupied, movers) = source.occupied_and_movers();
    let (board, mut waiting) = (Board::new(load(simd, occupied)), load(simd, movers));
    let shared = Ways::<S, GAPS>::shared(board);
    let mut can_step = [board.empty; 6];
    for axis in 0..3 {
        (can_step[axis], can_step[axis + 3]) =
            (ahead(board.empty, axis), behind(board.empty, axis));
    }
    let (mut slot, mut total) = (0, 0);
    loop {
        let pegs = take_pegs::<S, N>(&mut waiting);
        let landings = flood(board, &shared, pegs);
        for i in 0..N {
            let mut steps = Lanes::splat(simd, 0);
            for (direction, able) in can_step.into_iter().enumerate() {
                steps |= (pegs[i] & able)
                    .simd_eq(0)
                    .select(Lanes::splat(simd, 0), Lanes::splat(simd, 1 << direction));
            }
            for lane in 0..4 {
                let origin =
                    layout::hole((64 * lane as u32 + pegs[i][lane].trailing_zeros()) as u8);
                let peg =
                    PegMoves { origin, steps: steps[lane] as u8, landings: landings[i][lane] };
                moves.set_group(slot, peg);
                slot += usize::from(pegs[i][lane] != 0);
                total += peg.len();
            }
        }
        if is_empty(waiting) {
            break;
        }
    }
    moves.pegs = slot as u8;
    moves.set_total(total);
}

#[inline(always)]
pub(super) fn landings<S: Simd, const GAPS: usize>(
    simd: S,
    occupied: HoleSet,
    peg: Hole,
) -> HoleSet {
    let board = Board::new(load(simd, occupied));
    let [landings] = flood(board, &Ways::<S, GAPS>::shared(board), [load(simd, peg.into())]);
    layout::set(landings.to_array())
}
