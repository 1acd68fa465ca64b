//! The jobs that count the mover's moves, list them, or pick one of them.
//!
//! A *job* is one use of the move generator (the *kernel*), compiled once for each *SIMD level*,
//! which is a set of vector instructions such as AVX2. All of these start from `Chains`, which
//! finds each peg's *landings*: the holes where its chains of jumps can end. It handles up to eight
//! pegs in two vectors, one in each *lane* (a `u64`), a ninth on its own, and any others one by
//! one. A peg is given as its *class*, which is one of the four words of a set of holes, and its
//! bit in that word.

use fearless_simd::prelude::*;

use super::board::lowest_hole;
use super::chains::{Chains, PegLandings};
use super::dispatch::JumpJob;
use super::queue::PegQueue;
use crate::moves::{MoveSink, MoveStore, PegMoves};
use crate::rules::LandingMask;
use crate::{Move, Moves, Position};

/// The most pegs that can jump and are in no vector. A colour has at most 15 pegs, and the vectors
/// take at least one of those that can jump.
const MOST_OTHER_JUMPERS: usize = 14;

/// Counts the steps and chains, when no house rule limits where a move may end.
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

/// Counts the steps and chains under a house rule that limits where a move may end.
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

/// Writes the moves to a flat list, and returns their number.
pub(super) struct WriteList<'a, Store> {
    pub(super) position: &'a Position,
    pub(super) store: &'a mut Store,
}

impl<Store: MoveStore> JumpJob for WriteList<'_, Store> {
    type Output = usize;

    #[inline(always)]
    fn run<S: Simd, const GAPS: usize>(self, simd: S) -> usize {
        write_moves::<S, GAPS>(simd, self.position, self.store.sink())
    }
}

/// Returns the moves grouped by peg.
pub(super) struct GroupByPeg<'a> {
    pub(super) position: &'a Position,
}

impl JumpJob for GroupByPeg<'_> {
    type Output = Moves;

    #[inline(always)]
    fn run<S: Simd, const GAPS: usize>(self, simd: S) -> Moves {
        let mut moves = Moves::NONE;
        write_moves::<S, GAPS>(simd, self.position, moves.sink());
        moves
    }
}

/// Finds the move at one index, when no house rule limits where a move may end.
pub(super) struct Pick<'a> {
    pub(super) position: &'a Position,
    /// Takes the number of moves, and returns the index of the one that is wanted.
    pub(super) choose: &'a mut dyn FnMut(usize) -> usize,
}

impl JumpJob for Pick<'_> {
    type Output = Option<Move>;

    #[inline(always)]
    fn run<S: Simd, const GAPS: usize>(self, simd: S) -> Option<Move> {
        pick::<S, GAPS>(simd, self.position, self.choose)
    }
}

/// Returns the number of the mover's steps and chains, each of which is one set bit.
#[cfg_attr(not(unoptimised), inline(always))]
fn count<S: Simd, const GAPS: usize>(simd: S, position: &Position) -> usize {
    let mut chains = Chains::<S, GAPS>::find(simd, position);
    let [(_, first_landings), (_, second_landings)] = chains.in_vectors;
    let steps = chains.surroundings.count_steps(chains.movers);
    let by_lane = steps + first_landings.count_ones() + second_landings.count_ones();
    let mut total = by_lane.reduce_sum() as u32 + chains.ninth.landings.count_ones();
    while let Some(jumper) = chains.next_waiting() {
        total += jumper.landings.count_ones();
    }
    total as usize
}

/// Does what [`count`] does, for the moves that the house rules allow.
#[cfg_attr(not(unoptimised), inline(always))]
fn count_restricted<S: Simd, const GAPS: usize>(simd: S, position: &Position) -> usize {
    let mut chains = Chains::<S, GAPS>::find(simd, position);
    let mask = LandingMask::new(position.rules(), position.side_to_play());

    let mut by_lane = mask.count_steps(chains.movers, chains.surroundings.own.empty);
    for (pegs, landings) in chains.in_vectors {
        by_lane += (landings & mask.allowed_for_lanes(pegs)).count_ones();
    }

    let mut total = by_lane.reduce_sum() as u32;
    let mut next = Some(chains.ninth);
    while let Some(PegLandings { class, peg, landings }) = next {
        total += (landings & mask.allowed_for_peg(class, peg)[class % 4]).count_ones();
        next = chains.next_waiting();
    }
    total as usize
}

/// Hands the moves of each peg to a sink, and returns their number. The pegs in the vectors come
/// first, then the other pegs that can jump, then those that cannot.
#[cfg_attr(not(unoptimised), inline(always))]
fn write_moves<S: Simd, const GAPS: usize>(
    simd: S,
    position: &Position,
    mut sink: impl MoveSink,
) -> usize {
    let mut chains = Chains::<S, GAPS>::find(simd, position);
    let mask = LandingMask::if_restricted(position.rules(), position.side_to_play());
    let empty = chains.surroundings.own.empty.to_array();
    let mask = mask.as_ref();

    let [(first, mut first_landings), (second, mut second_landings)] = chains.in_vectors;
    let steps = if let Some(mask) = mask {
        first_landings &= mask.allowed_for_lanes(first);
        second_landings &= mask.allowed_for_lanes(second);
        mask.step_origins(chains.surroundings.own.empty)
    } else {
        chains.surroundings.step_origins()
    };

    // Unlike a loop, this macro keeps the vectors in registers and makes each class a constant.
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
    while let Some(jumper) = chains.next_waiting() {
        sink.push(simd, jumper.with_steps(&empty, mask));
    }

    let mut non_jumpers = PegQueue::new(chains.movers ^ chains.jumpers);
    while !non_jumpers.is_empty() {
        let (class, peg) = non_jumpers.pop();
        let non_jumper = PegLandings { class, peg, landings: 0 };
        sink.push_non_jumper(simd, non_jumper.with_steps(&empty, mask));
    }
    sink.finish()
}

/// Returns the move that [`write_moves`] would give at the index that `choose` picks, without
/// writing any. No house rule may limit where a move ends.
///
/// The moves come in three groups: those of the pegs in the vectors, of the other pegs that can
/// jump, and of the pegs that cannot. The last group is only counted, unless the index falls in it.
#[cfg_attr(not(unoptimised), inline(always))]
fn pick<S: Simd, const GAPS: usize>(
    simd: S,
    position: &Position,
    choose: &mut dyn FnMut(usize) -> usize,
) -> Option<Move> {
    let mut chains = Chains::<S, GAPS>::find(simd, position);
    let empty = chains.surroundings.own.empty.to_array();
    let non_jumpers = chains.movers ^ chains.jumpers;

    // Count the first group, and note the index at which the moves of each of its eight pegs start.
    let [(first, first_landings), (second, second_landings)] = chains.in_vectors;
    let pegs = [first.to_array(), second.to_array()];
    let steps = chains.surroundings.step_origins();
    let targets = [
        steps.targets(first, first_landings).to_array(),
        steps.targets(second, second_landings).to_array(),
    ];
    let mut starts = [0; 8];
    let mut vector_moves = 0;
    for (start, targets) in starts.iter_mut().zip(targets.as_flattened()) {
        *start = vector_moves;
        vector_moves += targets.count_ones() as usize;
    }

    // Count the second group, and keep the moves of each of its pegs.
    let mut others = [chains.ninth.with_steps(&empty, None); MOST_OTHER_JUMPERS];
    let mut other_count = 1;
    let mut jumper_moves = vector_moves + others[0].len();
    while let Some(jumper) = chains.next_waiting() {
        others[other_count] = jumper.with_steps(&empty, None);
        jumper_moves += others[other_count].len();
        other_count += 1;
    }

    // With no step or chain, the one move is the pass.
    let total = jumper_moves + chains.surroundings.count_steps(non_jumpers).reduce_sum() as usize;
    let index = choose(total.max(1));
    let mut non_jumpers = PegQueue::new(non_jumpers);
    if index < vector_moves {
        let slot = starts[1..].iter().filter(|&&start| start <= index).count();
        let origin = lowest_hole(pegs.as_flattened()[slot], slot % 4);
        let moves = PegMoves::of_targets(origin, targets.as_flattened()[slot]);
        return Some(moves.get(index - starts[slot]));
    }
    if index >= total {
        return (index == 0).then_some(Move::PASS);
    }

    // Go peg by peg through the group that holds the index.
    let mut skipped = vector_moves;
    let mut others = others[..other_count].iter();
    if index >= jumper_moves {
        skipped = jumper_moves;
        others = [].iter();
    }
    loop {
        let moves = match others.next() {
            Some(&moves) => moves,
            None => {
                let (class, peg) = non_jumpers.pop();
                PegMoves::new(lowest_hole(peg, class), 0, &empty)
            }
        };
        if index < skipped + moves.len() {
            return Some(moves.get(index - skipped));
        }
        skipped += moves.len();
    }
}
