//! Counts the replies to each of several moves, for the last two levels of perft.
//!
//! Here a lane holds one of the boards that the moves lead to, and all lanes flood from the same
//! peg. The boards differ in two holes, so the lanes are all busy and end at about the same time.

use fearless_simd::prelude::*;
use hexboard::{Hole, HoleSet, layout};

use super::board::{Shape, Surroundings, load};
use super::dispatch::JumpJob;
use super::flood::{Flood, Floods};
use super::masks::JumpMasks;
use super::word::Lanes;
use crate::landing::LandingMask;
use crate::{Colour, Move, Moves, Position};

/// Counts the replies of a colour that is not the mover. A pass counts.
pub(super) struct CountReplies<'a> {
    pub(super) position: &'a Position,
    pub(super) moves: &'a Moves,
    pub(super) replier: Colour,
}

impl JumpJob for CountReplies<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<S: Simd, const GAPS: usize>(self, simd: S) -> u64 {
        count_replies::<S, GAPS>(simd, self.position, self.moves, self.replier)
    }
}

#[cfg_attr(not(unoptimised), inline(always))]
fn count_replies<S: Simd, const GAPS: usize>(
    simd: S,
    position: &Position,
    moves: &Moves,
    replier: Colour,
) -> u64 {
    let occupied = position.occupied();
    let repliers = position.pegs(replier);
    let shape = Shape::of(position.rules().board());
    let mask = LandingMask::if_restricted(position.rules(), replier);
    let surroundings = Surroundings::of_board(simd, shape, occupied);
    let mask = mask.as_ref();
    let steps = match mask {
        Some(mask) => mask.count_steps(load(simd, repliers), surroundings.own.empty),
        None => surroundings.count_steps(load(simd, repliers)),
    };
    let steps = steps.reduce_sum();
    let mut moves = moves.iter();
    let mut total = 0;
    while moves.len() > 0 {
        let mut boards = [[[0; 4]; 4]; 2];
        for (class, taken) in layout::lanes(occupied).into_iter().enumerate() {
            boards[0][class] = [taken; 4];
            boards[1][class] = [taken; 4];
        }
        let mut counts = [steps; 8];
        let used = moves.len().min(8);
        for (lane, count) in counts.iter_mut().enumerate() {
            let Some((from, to)) = moves.next().and_then(Move::ends) else { break };
            for code in [layout::code(from), layout::code(to)] {
                boards[lane / 4][usize::from(code / 64)][lane % 4] ^= 1 << (code % 64);
            }
            *count = *count + steps_to(from, repliers, mask) - steps_to(to, repliers, mask);
        }
        let jumps = count_jumps::<S, GAPS>(simd, shape, &boards, repliers, mask);
        for (count, jumps) in counts.iter().zip(jumps.as_flattened()).take(used) {
            total += (count + jumps).max(1);
        }
    }
    total
}

#[cfg_attr(not(unoptimised), inline(always))]
fn steps_to(hole: Hole, pegs: HoleSet, mask: Option<&LandingMask>) -> u64 {
    let pegs = if let Some(mask) = mask { mask.admitted(hole, pegs) } else { pegs };
    (hole.neighbours() & pegs).len() as u64
}

/// The number of chains on each of eight boards: two sets of four, each given class by class.
#[cfg_attr(not(unoptimised), inline(always))]
fn count_jumps<S: Simd, const GAPS: usize>(
    simd: S,
    shape: &Shape,
    boards: &[[[u64; 4]; 4]; 2],
    pegs: HoleSet,
    mask: Option<&LandingMask>,
) -> [[u64; 4]; 2] {
    let mut totals = [Lanes::splat(simd, 0); 2];
    for (class, mut waiting) in layout::lanes(pegs).into_iter().enumerate() {
        let first = Surroundings::across_boards(simd, shape, &boards[0], class);
        let second = Surroundings::across_boards(simd, shape, &boards[1], class);
        let shared = [JumpMasks::<_, GAPS>::shared(&first), JumpMasks::shared(&second)];
        while waiting != 0 {
            let bit = waiting & waiting.wrapping_neg();
            let peg = Lanes::splat(simd, bit);
            let mut floods =
                (Flood::new(first.own, &shared[0], peg), Flood::new(second.own, &shared[1], peg));
            floods.run();
            let mut landings = [floods.0.landings(), floods.1.landings()];
            if let Some(mask) = mask {
                let allowed = mask.around(class, bit)[class];
                landings = [landings[0] & allowed, landings[1] & allowed];
            }
            totals[0] += landings[0].count_ones();
            totals[1] += landings[1].count_ones();
            waiting &= waiting - 1;
        }
    }
    [totals[0].to_array(), totals[1].to_array()]
}
