//! One player: a breadth-first search back from the goal, over every placing of the pegs.

use alloc::{vec, vec::Vec};
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use fearless_simd::{Level, dispatch};

use super::geometry::{Geometry, Jump};
use super::subsets::{self, members};
use super::{Census, CheckIn, Scope, SolveError, Value, filled, workers};

/// The placings that a thread takes at a time.
const TASK: usize = 1 << 18;

const UNREACHED: u8 = u8::MAX;

pub(super) fn bytes(scope: Scope) -> u128 {
    scope.positions() + scope.positions() / 4 + (1 << 17)
}

pub(super) struct Solitaire {
    /// By placing: the fewest moves to the goal.
    distances: Vec<u8>,
    pub(super) census: Census,
}

impl Solitaire {
    pub(super) fn value(&self, placing: usize) -> Value {
        let distance = Some(self.distances[placing]).filter(|&moves| moves != UNREACHED);
        distance.map_or(Value::Draw, |moves| Value::Win(moves.into()))
    }
}

struct Search<'board> {
    geometry: &'board Geometry,
    pegs: usize,
    /// By hole: the holes that it can jump over, the jump over each, and the origins that may stop
    /// on it.
    pivots: Vec<u128>,
    jumps: Vec<[Jump; 128]>,
    sources: Vec<u128>,
    /// A bit for each placing that has been reached.
    seen: Vec<AtomicU32>,
}

impl Search<'_> {
    #[inline(always)]
    fn mirrored(&self, set: u128) -> u128 {
        members(set).fold(0, |image, hole| image | 1 << self.geometry.places[hole].mirror)
    }

    #[inline(always)]
    fn mark(&self, number: usize) {
        self.seen[number / 32].fetch_or(1 << (number % 32), Relaxed);
    }

    /// Where the peg on a hole can have come from. Steps and jumps are the same both ways.
    #[inline(always)]
    fn origins(&self, hole: usize, rest: u128) -> u128 {
        let (mut reached, mut waiting): (u128, u128) = (1 << hole, 1 << hole);
        while waiting != 0 {
            let from = waiting.trailing_zeros() as usize;
            waiting &= waiting - 1;
            for over in members(self.pivots[from] & rest) {
                let jump = &self.jumps[from][over % 128];
                let landing = u128::from(jump.clear & rest == 0) << jump.to & !reached;
                (reached, waiting) = (reached | landing, waiting | landing);
            }
        }
        (reached ^ 1 << hole | self.geometry.places[hole].neighbours & !rest) & self.sources[hole]
    }

    /// Marks the placings one move before this one, and their mirror images.
    #[inline(always)]
    fn expand(&self, number: usize) {
        let numbering = &self.geometry.numbering;
        let set = numbering.set(number, self.pegs);
        if self.mirrored(set) < set {
            return;
        }
        for hole in members(set) {
            let rest = set ^ 1 << hole;
            // The origins come in order, so the rest's part of the number changes a peg at a time.
            let mut base: usize =
                members(rest).enumerate().map(|(place, peg)| numbering.term(place + 1, peg)).sum();
            let (mut above, mut place) = (rest, 0);
            for origin in members(self.origins(hole, rest)) {
                while (above.trailing_zeros() as usize) < origin {
                    let peg = above.trailing_zeros() as usize;
                    base = base + numbering.term(place, peg) - numbering.term(place + 1, peg);
                    (above, place) = (above & (above - 1), place + 1);
                }
                let before = base + numbering.term(place, origin);
                if self.seen[before / 32].load(Relaxed) >> (before % 32) & 1 == 0 {
                    self.mark(before);
                    self.mark(numbering.number(self.mirrored(rest | 1 << origin)));
                }
            }
        }
    }
}

pub(super) fn solve(
    geometry: &Geometry,
    pegs: usize,
    threads: usize,
    check_in: CheckIn<'_>,
) -> Result<Solitaire, SolveError> {
    let (places, level) = (&geometry.places, Level::try_detect().unwrap_or(Level::baseline()));
    let total = subsets::choose(places.len(), pegs) as usize;
    let (mut pivots, mut sources) = (vec![0; places.len()], vec![0; places.len()]);
    let mut jumps = vec![[Jump { over: 0, to: 0, clear: 0 }; 128]; places.len()];
    for (hole, place) in places.iter().enumerate() {
        members(place.stops).for_each(|stop| sources[stop] |= 1 << hole);
        for &jump in &place.jumps {
            (pivots[hole], jumps[hole][jump.over]) = (pivots[hole] | 1 << jump.over, jump);
        }
    }
    let seen = filled(total.div_ceil(32), || AtomicU32::new(0))?;
    let search = Search { geometry, pegs, pivots, jumps, sources, seen };
    let goal: Vec<usize> = members(geometry.goal).collect();
    for chosen in subsets::all(goal.len(), pegs) {
        search.mark(
            geometry.numbering.number(members(chosen).fold(0, |set, at| set | 1 << goal[at])),
        );
    }
    let (mut distances, mut settled) =
        (filled(total, || UNREACHED)?, filled(total.div_ceil(32), || 0_u32)?);
    let (mut solved, mut workers) = (0, vec![(); threads]);
    for distance in 0..UNREACHED {
        let before = solved;
        for ((settled, seen), distances) in
            settled.iter_mut().zip(&search.seen).zip(distances.chunks_mut(32))
        {
            let new = seen.load(Relaxed) & !*settled;
            members(new.into()).for_each(|bit| distances[bit] = distance);
            (*settled, solved) = (*settled | new, solved + u64::from(new.count_ones()));
        }
        if solved == before {
            break;
        }
        let expand = |(): &mut (), (task, distances): (usize, &[u8])| {
            dispatch!(level, _ => for (run, distances) in distances.chunks(64).enumerate() {
                let hits = distances.iter().rev().fold(0_u64, |hits, &other| hits << 1 | u64::from(other == distance));
                for bit in members(hits.into()) {
                    search.expand(task * TASK + 64 * run + bit);
                }
            });
        };
        workers::share(&mut workers, distances.chunks(TASK).enumerate(), expand, || {
            check_in(solved)
        })?;
    }
    let finished = subsets::choose(goal.len(), pegs) as u64;
    Ok(Solitaire {
        distances,
        census: Census {
            wins: solved - finished,
            losses: 0,
            draws: total as u64 - solved,
            finished,
        },
    })
}
