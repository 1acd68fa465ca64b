//! Counts the replies to each of several moves, for the last two levels of perft.
//!
//! Here each lane of a vector holds one of the boards that the moves lead to, and all lanes flood
//! from the same peg. Each board differs from the parent position in only two holes, so the floods
//! are much alike, and end at about the same time with no lane left idle.
//!
//! A *flood* is a flood fill that finds a peg's *landings*: the holes where its chains of jumps can
//! end. The holes fall into four *classes*, by the parities of their two coordinates, and a jump
//! never leaves its class. A class is stored as one `u64`. A *lane* is one of the four `u64` words
//! of a SIMD vector.

use fearless_simd::prelude::*;
use hexboard::{Hole, HoleSet, layout};

use super::board::{Shape, Surroundings, load};
use super::dispatch::JumpJob;
use super::flood::{Flood, Floods};
use super::masks::JumpMasks;
use super::word::Lanes;
use crate::rules::LandingMask;
use crate::{Colour, Move, Moves, Position};

/// The number of boards that are flooded together, in two vectors.
const BATCH: usize = 8;

/// The pegs of a batch of boards, indexed by vector, then by class, then by lane.
type Boards = [[[u64; 4]; 4]; 2];

/// Counts the replies of a colour that is not the mover. A forced pass counts as one reply.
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

/// Returns the total number of the replier's moves after each of `moves`, a batch at a time.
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

    // The replier's steps are counted once, and then corrected for the two holes of each move.
    let steps = match mask {
        Some(mask) => mask.count_steps(load(simd, repliers), surroundings.own.empty),
        None => surroundings.count_steps(load(simd, repliers)),
    };
    let steps = steps.reduce_sum();

    let mut moves = moves.iter();
    let mut total = 0;
    while moves.len() > 0 {
        let mut boards: Boards = [[[0; 4]; 4]; 2];
        for (class, pegs) in layout::lanes(occupied).into_iter().enumerate() {
            boards[0][class] = [pegs; 4];
            boards[1][class] = [pegs; 4];
        }

        // Play one move on each board. A board with no move, or with the pass, stays as it is.
        let mut step_counts = [steps; BATCH];
        let batch_len = moves.len().min(BATCH);
        for (board, count) in step_counts.iter_mut().enumerate() {
            let Some((from, to)) = moves.next().and_then(Move::ends) else { break };
            for code in [layout::code(from), layout::code(to)] {
                boards[board / 4][usize::from(code / 64)][board % 4] ^= 1 << (code % 64);
            }
            *count = *count + count_steps_into(from, repliers, mask)
                - count_steps_into(to, repliers, mask);
        }

        let chain_counts = count_chains::<S, GAPS>(simd, shape, &boards, repliers, mask);
        for (steps, chains) in step_counts.iter().zip(chain_counts.as_flattened()).take(batch_len) {
            total += (steps + chains).max(1);
        }
    }
    total
}

/// Returns the number of `pegs` that could step into a hole if it were empty.
#[cfg_attr(not(unoptimised), inline(always))]
fn count_steps_into(hole: Hole, pegs: HoleSet, mask: Option<&LandingMask>) -> u64 {
    let pegs = if let Some(mask) = mask { mask.pegs_allowed_on(hole, pegs) } else { pegs };
    (hole.neighbours() & pegs).len() as u64
}

/// Returns the number of chains that `pegs` have on each board, indexed by vector and then by lane.
#[cfg_attr(not(unoptimised), inline(always))]
fn count_chains<S: Simd, const GAPS: usize>(
    simd: S,
    shape: &Shape,
    boards: &Boards,
    pegs: HoleSet,
    mask: Option<&LandingMask>,
) -> [[u64; 4]; 2] {
    let mut totals = [Lanes::splat(simd, 0); 2];
    for (class, mut waiting) in layout::lanes(pegs).into_iter().enumerate() {
        let first = Surroundings::across_boards(simd, shape, &boards[0], class);
        let second = Surroundings::across_boards(simd, shape, &boards[1], class);
        let shared = [JumpMasks::<_, GAPS>::shared(&first), JumpMasks::shared(&second)];

        while waiting != 0 {
            // The lowest waiting peg is flooded on all the boards at once.
            let bit = waiting & waiting.wrapping_neg();
            let peg = Lanes::splat(simd, bit);
            let mut floods =
                (Flood::new(first.own, &shared[0], peg), Flood::new(second.own, &shared[1], peg));
            floods.run();

            let (first_flood, second_flood) = &floods;
            let mut landings = [first_flood.landings(), second_flood.landings()];
            if let Some(mask) = mask {
                let allowed = mask.allowed_for_peg(class, bit)[class];
                landings = [landings[0] & allowed, landings[1] & allowed];
            }
            totals[0] += landings[0].count_ones();
            totals[1] += landings[1].count_ones();
            waiting &= waiting - 1;
        }
    }
    [totals[0].to_array(), totals[1].to_array()]
}
