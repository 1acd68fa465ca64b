//! Counts or gathers the moves of all the mover's pegs.
//!
//! Nine of the pegs that can jump are flooded side by side: two of each class in two vectors, and
//! one more in the integer registers, which would be idle. Seldom is more than one left, and a
//! vector would be mostly empty, so the rest are flooded one by one.

use fearless_simd::prelude::*;
use hexboard::layout;

use super::board::{Queue, Scene, load, lowest_hole, take_lowest};
use super::flood::{Flood, Floods, flood_alone};
use super::ways::Ways;
use super::word::Lanes;
use crate::{Moves, Position, moves::PegMoves};

/// What is known of the mover's chains once the first nine floods have run.
struct Chains<S: Simd, const GAPS: usize> {
    scene: Scene<Lanes<S>>,
    occupied: [u64; 4],
    movers: Lanes<S>,
    jumpers: Lanes<S>,
    /// Pegs, each with its landings.
    in_vectors: [(Lanes<S>, Lanes<S>); 2],
    ninth: Chain,
    waiting: Queue,
}

/// One peg, or none, with its landings.
struct Chain {
    class: usize,
    peg: u64,
    landings: u64,
}

impl<S: Simd, const GAPS: usize> Chains<S, GAPS> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn find(simd: S, position: &Position) -> Self {
        // The sets are built here, in vector registers. A wide load of what a caller's narrow
        // stores have just written would stall.
        let (occupied, movers) = (position.occupied(), position.pegs(position.viewer()));
        let (scene, movers) = (Scene::of_board(simd, occupied), load(simd, movers));
        let (occupied, shared) = (layout::lanes(occupied), Ways::<_, GAPS>::shared(&scene));
        let jumpers = shared.jumpers(scene.own, movers);
        let mut rest = jumpers;
        let (first, second) = (take_lowest(&mut rest), take_lowest(&mut rest));
        let mut waiting = Queue::new(rest);
        let (class, peg) = waiting.pop();
        let mut floods = (
            (Flood::new(scene.own, &shared, first), Flood::new(scene.own, &shared, second)),
            Flood::<_, GAPS>::of_peg(&occupied, class, peg),
        );
        floods.run();
        let (vectors, ninth) = (&floods.0, Chain { class, peg, landings: floods.1.landings() });
        let in_vectors = [(first, vectors.0.landings()), (second, vectors.1.landings())];
        Self { scene, occupied, movers, jumpers, in_vectors, ninth, waiting }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next_waiting(&mut self) -> Option<Chain> {
        if self.waiting.is_empty() {
            return None;
        }
        let (class, peg) = self.waiting.pop();
        Some(Chain { class, peg, landings: flood_alone::<GAPS>(&self.occupied, class, peg) })
    }
}

impl Chain {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn with_steps(&self, empty: &[u64; 4]) -> PegMoves {
        PegMoves::new(lowest_hole(self.peg, self.class), self.landings, empty).unless(self.peg == 0)
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn count<S: Simd, const GAPS: usize>(simd: S, position: &Position) -> usize {
    let mut chains = Chains::<S, GAPS>::find(simd, position);
    let [(_, first), (_, second)] = chains.in_vectors;
    let by_lane =
        chains.scene.count_steps(chains.movers) + first.count_ones() + second.count_ones();
    let mut total = by_lane.reduce_sum() as u32 + chains.ninth.landings.count_ones();
    while let Some(chain) = chains.next_waiting() {
        total += chain.landings.count_ones();
    }
    total as usize
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn gather<S: Simd, const GAPS: usize>(simd: S, position: &Position, moves: &mut Moves) {
    let mut chains = Chains::<S, GAPS>::find(simd, position);
    let (empty, mut writer) = (chains.scene.own.empty.to_array(), moves.writer());
    for (pegs, landings) in chains.in_vectors {
        macro_rules! each_class {
            ($($class:literal),+) => {$(
                let chain = Chain { class: $class, peg: pegs[$class], landings: landings[$class] };
                writer.push(chain.with_steps(&empty));
            )+};
        }
        each_class!(0, 1, 2, 3);
    }
    writer.push(chains.ninth.with_steps(&empty));
    while let Some(chain) = chains.next_waiting() {
        writer.push(chain.with_steps(&empty));
    }
    let mut walkers = Queue::new(chains.movers ^ chains.jumpers);
    while !walkers.is_empty() {
        let (class, peg) = walkers.pop();
        writer.push(Chain { class, peg, landings: 0 }.with_steps(&empty));
    }
    writer.finish();
}
