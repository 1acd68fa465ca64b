//! Floods from all the mover's pegs that can jump. Counting, listing and picking start from here.
//!
//! Nine pegs are flooded side by side: two of each class in two vectors, and one more in the
//! integer registers, which would otherwise be idle. Seldom does more than one peg remain after
//! those nine. A third vector would be mostly empty, so any remaining pegs are flooded one by one.
//!
//! A *flood* is a flood fill that finds a peg's *landings*: the holes where its chains of jumps can
//! end. The holes fall into four *classes*, by the parities of their two coordinates, and a jump
//! never leaves its class. A vector has four *lanes*, each a `u64` with a bit for every hole of one
//! class, so it floods from four pegs at once.

use fearless_simd::prelude::*;
use hexboard::layout;

use super::board::{Shape, Surroundings, load, lowest_hole};
use super::flood::{Flood, Floods, flood_alone};
use super::masks::JumpMasks;
use super::queue::{PegQueue, take_lowest};
use super::word::Lanes;
use crate::Position;
use crate::moves::PegMoves;
use crate::rules::LandingMask;

/// What is known of the mover's chains once the first nine floods have run.
pub(super) struct Chains<S: Simd, const GAPS: usize> {
    shape: &'static Shape,
    pub(super) surroundings: Surroundings<Lanes<S>>,
    occupied: [u64; 4],
    /// All the mover's pegs.
    pub(super) movers: Lanes<S>,
    /// The mover's pegs that have at least one jump.
    pub(super) jumpers: Lanes<S>,
    /// Two vectors with at most one peg in each lane, each paired with the landings of its pegs.
    pub(super) in_vectors: [(Lanes<S>, Lanes<S>); 2],
    /// The peg that was flooded in the integer registers.
    pub(super) ninth: PegLandings,
    /// The pegs that can jump and have not been flooded yet.
    waiting: PegQueue,
}

impl<S: Simd, const GAPS: usize> Chains<S, GAPS> {
    /// Finds the mover's pegs that can jump, and floods from the first nine.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn find(simd: S, position: &Position) -> Self {
        // The sets are built here, in vector registers. If a caller built them, it would write them
        // with narrow stores, and the wide loads that follow would stall.
        let occupied = position.occupied();
        let movers = position.pegs(position.side_to_play());
        let shape = Shape::of(position.rules().board());
        let surroundings = Surroundings::of_board(simd, shape, occupied);
        let movers = load(simd, movers);
        let occupied = layout::lanes(occupied);

        let shared = JumpMasks::<_, GAPS>::shared(&surroundings);
        let jumpers = shared.jumpers(surroundings.own, movers);
        let mut rest = jumpers;
        let first = take_lowest(&mut rest);
        let second = take_lowest(&mut rest);
        let mut waiting = PegQueue::new(rest);
        let (class, peg) = waiting.pop();

        let mut floods = (
            (
                Flood::new(surroundings.own, &shared, first),
                Flood::new(surroundings.own, &shared, second),
            ),
            Flood::<_, GAPS>::of_peg(shape, &occupied, class, peg),
        );
        floods.run();

        let ((first_flood, second_flood), ninth_flood) = &floods;
        let ninth = PegLandings { class, peg, landings: ninth_flood.landings() };
        let in_vectors = [(first, first_flood.landings()), (second, second_flood.landings())];
        Self { shape, surroundings, occupied, movers, jumpers, in_vectors, ninth, waiting }
    }

    /// Floods from the next peg that is still waiting, if there is one.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn next_waiting(&mut self) -> Option<PegLandings> {
        if self.waiting.is_empty() {
            return None;
        }
        let (class, peg) = self.waiting.pop();
        let landings = flood_alone::<GAPS>(self.shape, &self.occupied, class, peg);
        Some(PegLandings { class, peg, landings })
    }
}

/// One peg, with the holes of its class where its chains can end.
#[derive(Clone, Copy)]
pub(super) struct PegLandings {
    pub(super) class: usize,
    /// The peg's bit, or 0 if there is no peg.
    pub(super) peg: u64,
    pub(super) landings: u64,
}

impl PegLandings {
    /// Returns all the moves of the peg: its chains, and its steps into `empty` holes. If there is
    /// a mask, the moves that it forbids are left out.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn with_steps(&self, empty: &[u64; 4], mask: Option<&LandingMask>) -> PegMoves {
        let origin = lowest_hole(self.peg, self.class);
        let mut moves = PegMoves::new(origin, self.landings, empty).cleared_if(self.peg == 0);
        if let Some(mask) = mask {
            moves = moves.within(&mask.allowed_for_peg(self.class, self.peg));
        }
        moves
    }
}
