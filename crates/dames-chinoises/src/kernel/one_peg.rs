//! The jumps of a single peg. They need no vectors, and so no choice of SIMD level.
//!
//! The holes fall into four *classes*, by the parities of their two coordinates, and a jump never
//! leaves its class. A class is stored as one `u64`, whose bits are its *cells*: each is a hole or
//! lies off the board. A *landing* is a hole where a jump can end. A jump's *gap* is the number of
//! empty holes between the jumping peg and the peg that it jumps over. `GAPS` is the longest gap
//! that the rules allow, plus one.

use hexboard::{Hole, HoleSet, layout};

use super::board::{Shape, Surroundings, lowest_hole};
use super::dispatch::with_gaps;
use super::flood::flood_alone;
use super::masks::JumpMasks;
use super::word::per_axis;
use crate::{Position, Route, Rules};

/// The most jumps in a shortest chain, which visits no hole of its class twice.
pub(super) const LONGEST_CHAIN: usize = 36;

/// The single jumps that are open to a peg during its move, with its origin empty.
pub(super) struct JumpGraph<const GAPS: usize> {
    masks: JumpMasks<u64, GAPS>,
    /// The empty holes of the peg's class, with the origin among them.
    pub(super) empty: u64,
}

impl<const GAPS: usize> JumpGraph<GAPS> {
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn new(shape: &Shape, occupied: &[u64; 4], origin: Hole) -> Self {
        let surroundings = Surroundings::of_class(shape, occupied, class_of(origin));
        let board = surroundings.own.without(bit_of(origin));
        Self { masks: JumpMasks::shared(&surroundings).completed(board), empty: board.empty }
    }

    /// Returns the cells that are one jump from any of `holes`. They may be occupied or off the
    /// board, and some of `holes` may be among them, so the caller keeps those that it wants.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn one_jump_from(&self, holes: u64) -> u64 {
        let [east, south_east, south_west] = per_axis!(AXIS => self.masks.ends::<AXIS>(holes));
        east | south_east | south_west
    }

    /// Returns the empty holes where one jump from `hole` can land.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn landings_from(&self, hole: Hole) -> u64 {
        self.one_jump_from(bit_of(hole)) & self.empty & !bit_of(hole)
    }

    /// Returns a shortest chain between two holes of the class, if any chain joins them. Of
    /// several, it is the one whose holes come first in the order of the notation.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn shortest_chain(&self, origin: Hole, destination: Hole) -> Option<Route> {
        // Layer `n` holds the holes that are `n` jumps from the destination. Jumps can be reversed,
        // so the layers spread from there until one of them is a single jump from the origin.
        let mut layers = [0; LONGEST_CHAIN];
        let mut depth = 0;
        let mut layer = bit_of(destination);
        let mut unseen = self.empty & !bit_of(origin) & !bit_of(destination);
        let mut next_holes = self.one_jump_from(bit_of(origin));
        while layer & next_holes == 0 {
            layers[depth] = layer;
            depth += 1;
            layer = self.one_jump_from(layer) & unseen;
            unseen ^= layer;
            if layer == 0 {
                return None;
            }
        }

        // The walk back through the layers gives the holes in the order of play.
        let mut route = Route::with_ends(origin, destination, depth + 2);
        for (index, &nearer_layer) in layers[..depth].iter().rev().enumerate() {
            let hole = lowest_hole(next_holes & layer, class_of(origin));
            route.set_hole(index + 1, hole);
            next_holes = self.one_jump_from(bit_of(hole));
            layer = nearer_layer;
        }
        Some(route)
    }

    /// Counts the hops from each of `holes` to the next, and stops at one that is not a legal jump.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn count_leading_jumps(&self, holes: &[Hole]) -> usize {
        let is_jump = |hop: &&[Hole; 2]| {
            let [from, to] = **hop;
            class_of(from) == class_of(to) && self.landings_from(from) & bit_of(to) != 0
        };
        holes.array_windows().take_while(is_jump).count()
    }
}

#[inline(always)]
fn class_of(hole: Hole) -> usize {
    usize::from(layout::code(hole) / 64)
}

/// Returns a hole's bit in the word of its class.
#[inline(always)]
pub(super) fn bit_of(hole: Hole) -> u64 {
    1 << (layout::code(hole) % 64)
}

/// A peg that is lifted from its hole to jump. Goal lock and no resting are left to the caller.
pub(crate) struct MovingPeg {
    occupied: [u64; 4],
    rules: Rules,
    origin: Hole,
}

impl MovingPeg {
    /// Lifts the peg on `origin`, which must hold one.
    #[inline]
    pub(crate) fn new(position: &Position, origin: Hole) -> Self {
        Self { occupied: layout::lanes(position.occupied()), rules: position.rules(), origin }
    }

    /// Returns the holes where the peg's chains can end.
    pub(crate) fn landings(&self) -> HoleSet {
        let shape = Shape::of(self.rules.board());
        let class = class_of(self.origin);
        let peg = bit_of(self.origin);
        let landings = with_gaps!(self.rules.jumps(), {
            flood_alone::<GAPS>(shape, &self.occupied, class, peg)
        });
        self.holes_in_class(landings)
    }

    /// Returns the holes where one more jump can land, once the peg has come to `hole` by jumping.
    pub(crate) fn landings_from(&self, hole: Hole) -> HoleSet {
        let landings = with_gaps!(self.rules.jumps(), self.graph::<GAPS>().landings_from(hole));
        self.holes_in_class(landings)
    }

    /// Returns a shortest chain to `destination`, which must be empty, or `None` if no chain leads
    /// there.
    pub(crate) fn shortest_chain(&self, destination: Hole) -> Option<Route> {
        if class_of(destination) != class_of(self.origin) {
            return None;
        }
        with_gaps!(self.rules.jumps(), {
            self.graph::<GAPS>().shortest_chain(self.origin, destination)
        })
    }

    /// Counts the hops of a route, and stops at one that is not a legal jump. `holes` is the route,
    /// which starts at the peg's origin.
    pub(crate) fn count_leading_jumps(&self, holes: &[Hole]) -> usize {
        with_gaps!(self.rules.jumps(), self.graph::<GAPS>().count_leading_jumps(holes))
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn graph<const GAPS: usize>(&self) -> JumpGraph<GAPS> {
        JumpGraph::new(Shape::of(self.rules.board()), &self.occupied, self.origin)
    }

    /// Returns the holes that some bits stand for in the peg's class.
    #[inline]
    fn holes_in_class(&self, bits: u64) -> HoleSet {
        let mut lanes = [0; 4];
        lanes[class_of(self.origin)] = bits;
        layout::set(lanes)
    }
}
