//! Finds which positions have a move to a target, for 512 placings of the rival at once.
//!
//! With all of the mover's pegs but one fixed, the jumps of that one form a graph that does not
//! depend on where it starts. So each graph is worked out once, for every origin.

use alloc::{vec, vec::Vec};

use super::geometry::Geometry;
use super::subsets::{self, members};
use super::word::Word;

/// The most holes that jumps can join, and the row that stands for a hole already taken.
const LARGEST_CLASS: usize = 37;
const TAKEN: u32 = u32::MAX;

/// A jump between two holes of a class, by their places in it. `from` is the lower.
struct Edge {
    from: usize,
    to: usize,
    over: usize,
    clear: u128,
}

/// Holes that jumps can join.
struct Class {
    holes: Vec<usize>,
    set: u128,
    edges: core::ops::Range<usize>,
    /// By place: one past the last place that it, or a lower one, has a jump to.
    band: Vec<usize>,
}

/// The moves of a side with so many pegs. A row is the number of a placing of them.
pub(super) struct Moves<'board> {
    geometry: &'board Geometry,
    classes: Vec<Class>,
    edges: Vec<Edge>,
    /// Each placing of all pegs but one.
    rests: Vec<u128>,
    /// For each of those, then each hole: the row with the last peg there.
    rows: Vec<u32>,
    /// The origins that share a set of holes where they may stop, with that set.
    origins: Vec<(u128, u128)>,
}

/// The memory of one thread.
pub(super) struct Scratch {
    /// By hole: the placings in which the rival has a peg there.
    pub(super) rival: Vec<Word>,
    /// By edge: where it is open if one of the mover's pegs is jumped, then if one of the rival's
    /// is.
    open_edges: Vec<[Word; 2]>,
    links: Vec<[Word; LARGEST_CLASS]>,
    /// By hole of a class: whether its part of the forest has one target, and whether it has two.
    counts: Vec<[Word; 2]>,
}

impl Scratch {
    pub(super) fn new() -> Self {
        Self {
            rival: Vec::new(),
            open_edges: Vec::new(),
            links: vec![[Word::NONE; LARGEST_CLASS]; LARGEST_CLASS],
            counts: vec![[Word::NONE; 2]; LARGEST_CLASS],
        }
    }
}

impl<'board> Moves<'board> {
    pub(super) fn new(geometry: &'board Geometry, pegs: usize) -> Self {
        let places = &geometry.places;
        let (mut classes, mut edges) = (Vec::new(), Vec::new());
        for parity in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let is_member = |&hole: &usize| {
                (places[hole].hole.hex().q & 1, places[hole].hole.hex().r & 1) == parity
            };
            let holes: Vec<usize> = (0..places.len()).filter(is_member).collect();
            let (first, mut band, mut reach) = (edges.len(), Vec::new(), 0);
            for (from, &hole) in holes.iter().enumerate() {
                for jump in places[hole].jumps.iter().filter(|jump| jump.to > hole) {
                    let to = holes.partition_point(|&other| other < jump.to);
                    edges.push(Edge { from, to, over: jump.over, clear: jump.clear });
                    reach = reach.max(to + 1);
                }
                band.push(reach.max(from + 1));
            }
            let set = holes.iter().fold(0, |set, hole| set | 1 << hole);
            classes.push(Class { holes, set, edges: first..edges.len(), band });
        }
        let rests: Vec<u128> = subsets::all(places.len(), pegs - 1).collect();
        let row = |rest: u128, hole: usize| match rest >> hole & 1 {
            0 => geometry.numbering.number(rest | 1 << hole) as u32,
            _ => TAKEN,
        };
        let rows = rests
            .iter()
            .flat_map(|&rest| (0..places.len()).map(move |hole| row(rest, hole)))
            .collect();
        let mut origins: Vec<(u128, u128)> = Vec::new();
        for (hole, place) in places.iter().enumerate() {
            match origins.iter_mut().find(|(_, stops)| *stops == place.stops) {
                Some((sharing, _)) => *sharing |= 1 << hole,
                None => origins.push((1 << hole, place.stops)),
            }
        }
        Self { geometry, classes, edges, rests, rows, origins }
    }

    /// Clears in `open` each position with a move to one in `targets`. Both are by row.
    #[inline(always)]
    pub(super) fn close(
        &self,
        scratch: &mut Scratch,
        targets: &[Word],
        open: &mut [Word],
        live: &mut Liveness,
    ) {
        scratch.open_edges.clear();
        for edge in &self.edges {
            let clear =
                members(edge.clear).fold(Word::ALL, |clear, hole| clear & !scratch.rival[hole]);
            scratch.open_edges.push([clear, clear & scratch.rival[edge.over]]);
        }
        live.note(targets, open);
        // Steps are cheap and close most positions, which spares most of the jumps.
        let holes = self.geometry.places.len();
        for rows in self.rows.chunks_exact(holes) {
            self.close_by_steps(rows, targets, open, live);
        }
        for (rows, &rest) in self.rows.chunks_exact(holes).zip(&self.rests) {
            let [from_open, to_target] = live.holes(rows);
            for &(origins, stops) in &self.origins {
                for class in &self.classes {
                    let ends = [from_open & origins, to_target & stops];
                    if ends[0] & class.set != 0 && ends[1] & class.set != 0 {
                        self.link(scratch, class, rest);
                        close_by_jumps(scratch, class, (rows, ends), targets, open);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn close_by_steps(
        &self,
        rows: &[u32],
        targets: &[Word],
        open: &mut [Word],
        live: &mut Liveness,
    ) {
        let [from_open, to_target] = live.holes(rows);
        for origin in members(if to_target == 0 { 0 } else { from_open }) {
            let (place, row) = (&self.geometry.places[origin], rows[origin] as usize);
            let landings = place.neighbours & place.stops & to_target;
            if landings != 0 {
                let mut left = open[row];
                for landing in members(landings) {
                    left &= !targets[rows[landing] as usize];
                }
                (open[row], live.0[row]) = (left, live.0[row] & HAS_TARGET | u8::from(left.any()));
            }
        }
    }

    /// Makes a forest with the same components as the jumps, in which `links[k][j]` says that the
    /// higher hole `j` is the parent of `k`. Each hole hands its other links on to its parent.
    #[inline(always)]
    fn link(&self, scratch: &mut Scratch, class: &Class, rest: u128) {
        let links = &mut scratch.links;
        for (from, &end) in class.band.iter().enumerate() {
            links[from][from + 1..end].fill(Word::NONE);
        }
        for (edge, open) in
            self.edges[class.edges.clone()].iter().zip(&scratch.open_edges[class.edges.clone()])
        {
            if edge.clear & rest == 0 {
                links[edge.from][edge.to] = open[usize::from(rest >> edge.over & 1 == 0)];
            }
        }
        for (from, &end) in class.band.iter().enumerate() {
            let (lower, higher) = links.split_at_mut(from + 1);
            let (own, mut has_parent) = (&mut lower[from][..end], Word::NONE);
            for (to, parent) in (from + 1..end).zip(higher) {
                own[to] &= !has_parent;
                let is_parent = own[to];
                has_parent |= is_parent;
                for (theirs, &mine) in parent[to + 1..end].iter_mut().zip(&own[to + 1..]) {
                    *theirs |= is_parent & mine;
                }
            }
        }
    }
}

/// A chain may not end where it began. So each component counts its targets up to two, and an
/// origin that is itself a target needs both.
#[inline(always)]
fn close_by_jumps(
    scratch: &mut Scratch,
    class: &Class,
    (rows, [origins, landings]): (&[u32], [u128; 2]),
    targets: &[Word],
    open: &mut [Word],
) {
    let target = |hole: usize| {
        if landings >> hole & 1 == 1 { targets[rows[hole] as usize] } else { Word::NONE }
    };
    let Scratch { links, counts, .. } = scratch;
    for (count, &hole) in counts.iter_mut().zip(&class.holes) {
        *count = [target(hole), Word::NONE];
    }
    for (from, &end) in class.band.iter().enumerate() {
        let [one, two] = counts[from];
        for (parent, &link) in counts[from + 1..end].iter_mut().zip(&links[from][from + 1..]) {
            *parent = [parent[0] | link & one, parent[1] | link & (two | one & parent[0])];
        }
    }
    for (from, (&end, &hole)) in class.band.iter().zip(&class.holes).enumerate().rev() {
        let [mut one, mut two] = counts[from];
        for (parent, &link) in counts[from + 1..end].iter().zip(&links[from][from + 1..]) {
            (one, two) = (one | link & parent[0], two | link & parent[1]);
        }
        counts[from] = [one, two];
        if origins >> hole & 1 == 1 {
            open[rows[hole] as usize] &= !(two | one & !target(hole));
        }
    }
}

const IS_OPEN: u8 = 1;
const HAS_TARGET: u8 = 2;

/// By row: whether any of its positions is open, and whether any is a target.
#[derive(Default)]
pub(super) struct Liveness(Vec<u8>);

impl Liveness {
    #[inline(always)]
    fn note(&mut self, targets: &[Word], open: &[Word]) {
        self.0.clear();
        for (target, open) in targets.iter().zip(open) {
            self.0.push((IS_OPEN * u8::from(open.any())) | (HAS_TARGET * u8::from(target.any())));
        }
    }

    /// The holes whose rows are open, then those whose rows have targets.
    #[inline(always)]
    fn holes(&self, rows: &[u32]) -> [u128; 2] {
        let mut sets = [0; 2];
        for (rows, shift) in rows.chunks(64).zip([0, 64]) {
            let (mut open, mut targets) = (0_u64, 0_u64);
            for &row in rows.iter().rev() {
                let flags = u64::from(self.0.get(row as usize).copied().unwrap_or(0));
                (open, targets) = (open << 1 | flags & 1, targets << 1 | flags >> 1);
            }
            sets = [sets[0] | u128::from(open) << shift, sets[1] | u128::from(targets) << shift];
        }
        sets
    }
}
