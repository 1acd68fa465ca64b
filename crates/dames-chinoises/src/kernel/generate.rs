//! Counts or gathers the moves of all the mover's pegs.
//!
//! Nine of the pegs that can jump are flooded side by side: two of each class in two vectors, and
//! one more in the integer registers, which would be idle. Seldom is more than one left, and a
//! vector would be mostly empty, so the rest are flooded one by one.

use fearless_simd::prelude::*;
use hexboard::layout;

use super::board::{Queue, Shape, Surroundings, load, lowest_hole, take_lowest};
use super::dispatch::JumpJob;
use super::flood::{Flood, Floods, flood_alone};
use super::masks::JumpMasks;
use super::word::Lanes;
use crate::landing::LandingMask;
use crate::moves::{Destination, PegMoves, Sink};
use crate::{Move, Moves, Position};

/// Counts the steps and chains under no house rule.
pub(super) struct Count<'a> {
    pub(super) position: &'a Position,
}

impl JumpJob for Count<'_> {
    type Output = usize;

    #[inline(always)]
    fn run<S: Simd, const GAPS: usize>(self, simd: S) -> usize {
        count::<S, GAPS>(simd, self.position)
    }
}

/// Counts the steps and chains under goal lock or no resting.
pub(super) struct CountRestricted<'a> {
    pub(super) position: &'a Position,
}

impl JumpJob for CountRestricted<'_> {
    type Output = usize;

    #[inline(always)]
    fn run<S: Simd, const GAPS: usize>(self, simd: S) -> usize {
        count_restricted::<S, GAPS>(simd, self.position)
    }
}

/// Writes the moves, and returns their number.
pub(super) struct Gather<'a, D> {
    pub(super) position: &'a Position,
    pub(super) destination: &'a mut D,
}

impl<D: Destination> JumpJob for Gather<'_, D> {
    type Output = usize;

    #[inline(always)]
    fn run<S: Simd, const GAPS: usize>(self, simd: S) -> usize {
        gather::<S, GAPS>(simd, self.position, self.destination.sink())
    }
}

/// Gives the moves grouped by peg.
pub(super) struct Group<'a> {
    pub(super) position: &'a Position,
}

impl JumpJob for Group<'_> {
    type Output = Moves;

    #[inline(always)]
    fn run<S: Simd, const GAPS: usize>(self, simd: S) -> Moves {
        let mut moves = Moves::NONE;
        gather::<S, GAPS>(simd, self.position, moves.sink());
        moves
    }
}

/// Finds the move at one index, under no house rule.
pub(super) struct Pick<'a> {
    pub(super) position: &'a Position,
    pub(super) choose: &'a mut dyn FnMut(usize) -> usize,
}

impl JumpJob for Pick<'_> {
    type Output = Option<Move>;

    #[inline(always)]
    fn run<S: Simd, const GAPS: usize>(self, simd: S) -> Option<Move> {
        pick::<S, GAPS>(simd, self.position, self.choose)
    }
}

/// What is known of the mover's chains once the first nine floods have run.
struct Chains<S: Simd, const GAPS: usize> {
    shape: &'static Shape,
    surroundings: Surroundings<Lanes<S>>,
    occupied: [u64; 4],
    movers: Lanes<S>,
    jumpers: Lanes<S>,
    /// Pegs, each with its landings.
    in_vectors: [(Lanes<S>, Lanes<S>); 2],
    ninth: Chain,
    waiting: Queue,
}

/// One peg, or none, with its landings.
#[derive(Clone, Copy)]
struct Chain {
    class: usize,
    peg: u64,
    landings: u64,
}

impl<S: Simd, const GAPS: usize> Chains<S, GAPS> {
    #[cfg_attr(not(unoptimised), inline(always))]
    fn find(simd: S, position: &Position) -> Self {
        // The sets are built here, in vector registers. A wide load of what a caller's narrow
        // stores have just written would stall.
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
        let mut waiting = Queue::new(rest);
        let (class, peg) = waiting.pop();
        let mut floods = (
            (
                Flood::new(surroundings.own, &shared, first),
                Flood::new(surroundings.own, &shared, second),
            ),
            Flood::<_, GAPS>::of_peg(shape, &occupied, class, peg),
        );
        floods.run();
        let vectors = &floods.0;
        let ninth = Chain { class, peg, landings: floods.1.landings() };
        let in_vectors = [(first, vectors.0.landings()), (second, vectors.1.landings())];
        Self { shape, surroundings, occupied, movers, jumpers, in_vectors, ninth, waiting }
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn next_waiting(&mut self) -> Option<Chain> {
        if self.waiting.is_empty() {
            return None;
        }
        let (class, peg) = self.waiting.pop();
        Some(Chain {
            class,
            peg,
            landings: flood_alone::<GAPS>(self.shape, &self.occupied, class, peg),
        })
    }
}

impl Chain {
    #[cfg_attr(not(unoptimised), inline(always))]
    fn with_steps(&self, empty: &[u64; 4], mask: Option<&LandingMask>) -> PegMoves {
        let origin = lowest_hole(self.peg, self.class);
        let mut moves = PegMoves::new(origin, self.landings, empty).unless(self.peg == 0);
        if let Some(mask) = mask {
            moves = moves.within(&mask.around(self.class, self.peg));
        }
        moves
    }
}

#[cfg_attr(not(unoptimised), inline(always))]
fn count<S: Simd, const GAPS: usize>(simd: S, position: &Position) -> usize {
    let mut chains = Chains::<S, GAPS>::find(simd, position);
    let [(_, first), (_, second)] = chains.in_vectors;
    let by_lane =
        chains.surroundings.count_steps(chains.movers) + first.count_ones() + second.count_ones();
    let mut total = by_lane.reduce_sum() as u32 + chains.ninth.landings.count_ones();
    while let Some(chain) = chains.next_waiting() {
        total += chain.landings.count_ones();
    }
    total as usize
}

#[cfg_attr(not(unoptimised), inline(always))]
fn count_restricted<S: Simd, const GAPS: usize>(simd: S, position: &Position) -> usize {
    let mut chains = Chains::<S, GAPS>::find(simd, position);
    let mask = LandingMask::new(position.rules(), position.side_to_play());
    let mut by_lane = mask.count_steps(chains.movers, chains.surroundings.own.empty);
    for (pegs, landings) in chains.in_vectors {
        by_lane += (landings & mask.around_each(pegs)).count_ones();
    }
    let mut total = by_lane.reduce_sum() as u32;
    let mut next = Some(chains.ninth);
    while let Some(Chain { class, peg, landings }) = next {
        total += (landings & mask.around(class, peg)[class % 4]).count_ones();
        next = chains.next_waiting();
    }
    total as usize
}

#[cfg_attr(not(unoptimised), inline(always))]
fn gather<S: Simd, const GAPS: usize>(simd: S, position: &Position, mut sink: impl Sink) -> usize {
    let mut chains = Chains::<S, GAPS>::find(simd, position);
    let mask = LandingMask::if_restricted(position.rules(), position.side_to_play());
    let empty = chains.surroundings.own.empty.to_array();
    let mask = mask.as_ref();
    let [(first, mut first_landings), (second, mut second_landings)] = chains.in_vectors;
    let steps = if let Some(mask) = mask {
        first_landings &= mask.around_each(first);
        second_landings &= mask.around_each(second);
        mask.step_origins(chains.surroundings.own.empty)
    } else {
        chains.surroundings.step_origins()
    };
    // Unlike loops, these keep the vectors in registers and make each class a constant.
    macro_rules! push_each_class {
        ($pegs:ident, $landings:ident; $($class:literal),+) => {
            let targets = steps.targets($pegs, $landings).to_array();
            let pegs = $pegs.to_array();
            $(
                let origin = lowest_hole(pegs[$class], $class);
                sink.push(simd, PegMoves::of_targets(origin, targets[$class]));
            )+
        };
    }
    push_each_class!(first, first_landings; 0, 1, 2, 3);
    push_each_class!(second, second_landings; 0, 1, 2, 3);
    sink.push(simd, chains.ninth.with_steps(&empty, mask));
    while let Some(chain) = chains.next_waiting() {
        sink.push(simd, chain.with_steps(&empty, mask));
    }
    // The walkers are the pegs that have no jump.
    let mut walkers = Queue::new(chains.movers ^ chains.jumpers);
    while !walkers.is_empty() {
        let (class, peg) = walkers.pop();
        sink.push_walker(simd, Chain { class, peg, landings: 0 }.with_steps(&empty, mask));
    }
    sink.finish()
}

/// The move that [`gather`] would give at the index that `choose` picks, under no house rule.
/// It counts the moves of the pegs that cannot jump, and looks at them only if it picks one.
#[cfg_attr(not(unoptimised), inline(always))]
fn pick<S: Simd, const GAPS: usize>(
    simd: S,
    position: &Position,
    choose: &mut dyn FnMut(usize) -> usize,
) -> Option<Move> {
    let mut chains = Chains::<S, GAPS>::find(simd, position);
    let empty = chains.surroundings.own.empty.to_array();
    let walkers = chains.movers ^ chains.jumpers;
    let [(first, first_landings), (second, second_landings)] = chains.in_vectors;
    let pegs = [first.to_array(), second.to_array()];
    let steps = chains.surroundings.step_origins();
    let targets = [
        steps.targets(first, first_landings).to_array(),
        steps.targets(second, second_landings).to_array(),
    ];
    let mut starts = [0; 8];
    let mut in_vectors = 0;
    for (start, targets) in starts.iter_mut().zip(targets.as_flattened()) {
        *start = in_vectors;
        in_vectors += targets.count_ones() as usize;
    }
    // At most 15 pegs, less the one that a vector must have taken if there is a ninth.
    let mut others = [chains.ninth.with_steps(&empty, None); 14];
    let mut len = 1;
    let mut by_jumpers = in_vectors + others[0].len();
    while let Some(chain) = chains.next_waiting() {
        others[len] = chain.with_steps(&empty, None);
        by_jumpers += others[len].len();
        len += 1;
    }
    let total = by_jumpers + chains.surroundings.count_steps(walkers).reduce_sum() as usize;
    let index = choose(total.max(1));
    let mut walkers = Queue::new(walkers);
    if index < in_vectors {
        let slot = starts[1..].iter().filter(|&&start| start <= index).count();
        let origin = lowest_hole(pegs.as_flattened()[slot], slot % 4);
        return Some(
            PegMoves::of_targets(origin, targets.as_flattened()[slot]).get(index - starts[slot]),
        );
    }
    if index >= total {
        return (index == 0).then_some(Move::PASS);
    }
    let mut passed = in_vectors;
    let mut others = others[..len].iter();
    if index >= by_jumpers {
        passed = by_jumpers;
        others = [].iter();
    }
    loop {
        let moves = match others.next() {
            Some(&moves) => moves,
            None => {
                let (class, peg) = walkers.pop();
                PegMoves::new(lowest_hole(peg, class), 0, &empty)
            }
        };
        if index < passed + moves.len() {
            return Some(moves.get(index - passed));
        }
        passed += moves.len();
    }
}
