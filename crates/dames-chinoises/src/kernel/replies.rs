//! Counts the replies to each of several moves, for the last two levels of perft.
//!
//! Here a lane holds one of the boards that the moves lead to, and all lanes flood from the same
//! peg. The boards differ in two holes, so the lanes are all busy and end at about the same time.

use fearless_simd::prelude::*;
use hexboard::{Hole, HoleSet, layout};

use super::board::{Scene, load};
use super::flood::{Flood, Floods};
use super::ways::Ways;
use super::word::Lanes;
use crate::{Move, Moves};

/// `repliers` are not the pegs of `moves`. A pass counts.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn count_replies<S: Simd, const GAPS: usize>(
    simd: S,
    occupied: HoleSet,
    moves: &Moves,
    repliers: HoleSet,
) -> u64 {
    let steps = Scene::of_board(simd, occupied).count_steps(load(simd, repliers)).reduce_sum();
    let (mut moves, mut total) = (moves.iter(), 0);
    while moves.len() > 0 {
        let mut boards = [[[0; 4]; 4]; 2];
        for (class, taken) in layout::lanes(occupied).into_iter().enumerate() {
            (boards[0][class], boards[1][class]) = ([taken; 4], [taken; 4]);
        }
        let (mut counts, used) = ([steps; 8], moves.len().min(8));
        for (lane, count) in counts.iter_mut().enumerate() {
            let Some((from, to)) = moves.next().and_then(Move::ends) else { break };
            for code in [layout::code(from), layout::code(to)] {
                boards[lane / 4][usize::from(code / 64)][lane % 4] ^= 1 << (code % 64);
            }
            *count = *count + steps_to(from, repliers) - steps_to(to, repliers);
        }
        let jumps = count_jumps::<S, GAPS>(simd, &boards, repliers);
        for (count, jumps) in counts.iter().zip(jumps.as_flattened()).take(used) {
            total += (count + jumps).max(1);
        }
    }
    total
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn steps_to(hole: Hole, pegs: HoleSet) -> u64 {
    (hole.neighbours() & pegs).len() as u64
}

/// The number of chains on each of eight boards: two sets of four, each given class by class.
#[cfg_attr(not(debug_assertions), inline(always))]
fn count_jumps<S: Simd, const GAPS: usize>(
    simd: S,
    boards: &[[[u64; 4]; 4]; 2],
    pegs: HoleSet,
) -> [[u64; 4]; 2] {
    let mut totals = [Lanes::splat(simd, 0); 2];
    for (class, mut waiting) in layout::lanes(pegs).into_iter().enumerate() {
        let first = Scene::across_boards(simd, &boards[0], class);
        let second = Scene::across_boards(simd, &boards[1], class);
        let shared = [Ways::<_, GAPS>::shared(&first), Ways::shared(&second)];
        while waiting != 0 {
            let peg = Lanes::splat(simd, waiting & waiting.wrapping_neg());
            let mut floods =
                (Flood::new(first.own, &shared[0], peg), Flood::new(second.own, &shared[1], peg));
            floods.run();
            totals[0] += floods.0.landings().count_ones();
            totals[1] += floods.1.landings().count_ones();
            waiting &= waiting - 1;
        }
    }
    [totals[0].to_array(), totals[1].to_array()]
}
