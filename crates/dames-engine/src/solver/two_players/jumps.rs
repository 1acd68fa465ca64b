//! Finds which positions have a chain of jumps to a target, for all 512 columns at once.
//!
//! When all the mover's pegs but one are fixed, the jumps of that last peg form an undirected graph
//! on the holes. The graph does not depend on where the peg starts, and the peg can reach exactly
//! the other holes of its connected component. So the components are worked out once, and serve
//! every origin.
//!
//! The graph differs from one column to the next, since the rival's pegs differ. Each fact about it
//! is therefore a [`Word`], with a bit for each column in which that fact holds.
//!
//! The caller marks the *targets*, and the *open* positions for which a move to one is still
//! sought. `moves.rs` says more of those, and `mod.rs` describes the rows, columns and strips.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use super::word::Word;
use crate::solver::geometry::Geometry;
use crate::solver::subsets::{HoleBits, contains, members, set_of};

/// The most holes that a [`Class`] has on any board.
const MAX_CLASS_SIZE: usize = 37;

/// The holes where some moves may start, and the holes where they may end.
#[derive(Clone, Copy)]
pub(super) struct MoveEnds {
    pub(super) origins: HoleBits,
    pub(super) landings: HoleBits,
}

/// A jump between two nodes of a class, in either direction.
struct Edge {
    lower: usize,
    higher: usize,
    /// The hole that must have a peg.
    over: usize,
    /// The holes that must be empty.
    clear: HoleBits,
}

/// The holes that jumps can join. A jump changes each coordinate of a peg by an even number, so a
/// board has four classes. A *node* is a hole's index within its class.
struct Class {
    /// The hole of each node.
    holes: Vec<usize>,
    /// The same holes as a set.
    hole_bits: HoleBits,
    /// The class's part of [`JumpGraph::edges`].
    edges: Range<usize>,
    /// For each node, one past the highest node that it or any lower node can jump to. No link from
    /// the node goes further, so the loops over its links stop there.
    link_ends: Vec<usize>,
}

/// All the jumps that a board allows.
pub(super) struct JumpGraph {
    classes: Vec<Class>,
    edges: Vec<Edge>,
}

/// The columns in which some nodes hold at least one target, and those in which they hold two.
#[derive(Clone, Copy)]
struct TargetCount {
    at_least_one: Word,
    at_least_two: Word,
}

/// The memory that one thread needs to follow jumps.
pub(super) struct JumpScratch {
    /// For each edge, the columns in which the rival's pegs allow it. The first word applies if a
    /// fixed peg is on the hole that is jumped. The second applies if the rival must supply that
    /// peg.
    usable_columns: Vec<[Word; 2]>,
    /// `links[lower][higher]` has the columns in which those two nodes are linked.
    links: Vec<[Word; MAX_CLASS_SIZE]>,
    /// A count for each node.
    counts: Vec<TargetCount>,
}

impl JumpScratch {
    pub(super) fn new() -> Self {
        let no_targets = TargetCount { at_least_one: Word::NONE, at_least_two: Word::NONE };
        Self {
            usable_columns: Vec::new(),
            links: vec![[Word::NONE; MAX_CLASS_SIZE]; MAX_CLASS_SIZE],
            counts: vec![no_targets; MAX_CLASS_SIZE],
        }
    }
}

impl JumpGraph {
    pub(super) fn new(geometry: &Geometry) -> Self {
        let mut graph = Self { classes: Vec::new(), edges: Vec::new() };
        for parities in [[0, 0], [0, 1], [1, 0], [1, 1]] {
            let is_in_class = |&hole: &usize| {
                let hex = geometry.holes[hole].hole.hex();
                [hex.q & 1, hex.r & 1] == parities
            };
            graph.add_class(geometry, (0..geometry.holes.len()).filter(is_in_class).collect());
        }
        graph
    }

    /// Adds the class of these holes, with all the jumps among them.
    fn add_class(&mut self, geometry: &Geometry, holes: Vec<usize>) {
        let first_edge = self.edges.len();
        let mut link_ends = Vec::new();
        let mut link_end = 0;
        for (lower, &hole) in holes.iter().enumerate() {
            for jump in geometry.holes[hole].jumps.iter().filter(|jump| jump.to > hole) {
                let higher = holes.partition_point(|&other| other < jump.to);
                self.edges.push(Edge { lower, higher, over: jump.over, clear: jump.clear });
                link_end = link_end.max(higher + 1);
            }
            link_ends.push(link_end.max(lower + 1));
        }
        let hole_bits = set_of(holes.iter().copied());
        let edges = first_edge..self.edges.len();
        self.classes.push(Class { holes, hole_bits, edges, link_ends });
    }

    /// Works out which jumps the rival's pegs allow in each column. It is called once for a strip,
    /// before [`close_by_jumps`](Self::close_by_jumps).
    #[inline(always)]
    pub(super) fn find_usable_columns(&self, rival_pegs: &[Word], scratch: &mut JumpScratch) {
        scratch.usable_columns.clear();
        for edge in &self.edges {
            let mut unblocked = Word::ALL;
            for hole in members(edge.clear) {
                unblocked &= !rival_pegs[hole];
            }
            scratch.usable_columns.push([unblocked, unblocked & rival_pegs[edge.over]]);
        }
    }

    /// Removes from `open` the positions in which the last peg has a chain of jumps, between these
    /// `ends`, to one of the `targets`. The mover's other pegs are on `fixed`, and `rows` has the
    /// row for each hole of the last peg.
    #[inline(always)]
    pub(super) fn close_by_jumps(
        &self,
        scratch: &mut JumpScratch,
        fixed: HoleBits,
        ends: MoveEnds,
        rows: &[u32],
        targets: &[Word],
        open: &mut [Word],
    ) {
        for class in &self.classes {
            if ends.origins & class.hole_bits != 0 && ends.landings & class.hole_bits != 0 {
                self.link_by_jumps(scratch, class, fixed);
                class.reduce_to_forest(&mut scratch.links);
                class.close_components(scratch, ends, rows, targets, open);
            }
        }
    }

    /// Links the nodes of a class wherever one jump joins them.
    #[inline(always)]
    fn link_by_jumps(&self, scratch: &mut JumpScratch, class: &Class, fixed: HoleBits) {
        let links = &mut scratch.links;
        for (node, &end) in class.link_ends.iter().enumerate() {
            links[node][node + 1..end].fill(Word::NONE);
        }
        let edges = &self.edges[class.edges.clone()];
        for (edge, usable) in edges.iter().zip(&scratch.usable_columns[class.edges.clone()]) {
            if edge.clear & fixed == 0 {
                let needs_rival_peg = !contains(fixed, edge.over);
                links[edge.lower][edge.higher] = usable[usize::from(needs_rival_peg)];
            }
        }
    }
}

impl Class {
    /// Turns the links into a forest that has the same components.
    ///
    /// From the lowest node up, each node keeps only its link to the nearest higher node, which is
    /// its parent. It hands its other links on to that parent.
    #[inline(always)]
    fn reduce_to_forest(&self, links: &mut [[Word; MAX_CLASS_SIZE]]) {
        for (node, &end) in self.link_ends.iter().enumerate() {
            let (up_to_node, higher_nodes) = links.split_at_mut(node + 1);
            let own_links = &mut up_to_node[node][..end];
            let mut has_parent = Word::NONE;
            for (higher, higher_links) in (node + 1..end).zip(higher_nodes) {
                own_links[higher] &= !has_parent;
                let is_parent = own_links[higher];
                has_parent |= is_parent;

                let inherited_links = &mut higher_links[higher + 1..end];
                for (inherited, &own) in inherited_links.iter_mut().zip(&own_links[higher + 1..]) {
                    *inherited |= is_parent & own;
                }
            }
        }
    }

    /// Closes each origin whose tree in the forest holds a target on another hole.
    ///
    /// A chain may not end where it began. Each tree therefore counts its targets up to two, and an
    /// origin that is itself a target needs both.
    #[inline(always)]
    fn close_components(
        &self,
        scratch: &mut JumpScratch,
        ends: MoveEnds,
        rows: &[u32],
        targets: &[Word],
        open: &mut [Word],
    ) {
        let targets_on = |hole: usize| {
            if contains(ends.landings, hole) { targets[rows[hole] as usize] } else { Word::NONE }
        };
        let JumpScratch { links, counts, .. } = scratch;
        for (count, &hole) in counts.iter_mut().zip(&self.holes) {
            *count = TargetCount { at_least_one: targets_on(hole), at_least_two: Word::NONE };
        }

        // Going up, each node adds its count to its parent's. A root ends with that of its tree.
        for (node, &end) in self.link_ends.iter().enumerate() {
            let own = counts[node];
            let parents = counts[node + 1..end].iter_mut().zip(&links[node][node + 1..]);
            for (parent, &is_parent) in parents {
                let two_together = own.at_least_two | (own.at_least_one & parent.at_least_one);
                parent.at_least_one |= is_parent & own.at_least_one;
                parent.at_least_two |= is_parent & two_together;
            }
        }

        // Going down, each node takes the count of the whole tree from its parent.
        for (node, (&end, &hole)) in self.link_ends.iter().zip(&self.holes).enumerate().rev() {
            let mut tree = counts[node];
            for (parent, &is_parent) in counts[node + 1..end].iter().zip(&links[node][node + 1..]) {
                tree.at_least_one |= is_parent & parent.at_least_one;
                tree.at_least_two |= is_parent & parent.at_least_two;
            }
            counts[node] = tree;
            if contains(ends.origins, hole) {
                let has_other_target = tree.at_least_two | (tree.at_least_one & !targets_on(hole));
                open[rows[hole] as usize] &= !has_other_target;
            }
        }
    }
}
