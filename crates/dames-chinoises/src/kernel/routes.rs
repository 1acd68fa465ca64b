//! Finds a shortest route for every move, with one breadth-first search for each peg.
//!
//! Move generation has already found each peg's *landings*, the holes where its chains can end. The
//! search therefore knows how many holes it will visit, and where in the list each route belongs.
//!
//! The holes fall into four *classes*, by the parities of their two coordinates, and a jump never
//! leaves its class. A class is stored as one `u64`. A hole's *code* is one byte: 64 times its
//! class, plus its bit in the word of that class.

use core::hint::select_unpredictable;

use fearless_simd::Simd;
use hexboard::layout;

use super::board::Shape;
use super::dispatch::JumpJob;
use super::one_peg::{JumpGraph, LONGEST_CHAIN, bit_of};
use crate::moves::{PackedRoute, PegMoves};
use crate::{Jumps, Moves, Position};

/// A peg's routes start below this index of the buffer. A larger buffer would take more time to
/// initialise than it would save in refills.
const START_LIMIT: usize = 64;

/// The most routes that one peg writes: six steps, a chain to every other hole of its class, and
/// one spare entry that takes the routes which are not wanted.
const ROOM_FOR_ONE_PEG: usize = 6 + LONGEST_CHAIN + 1;

/// The routes of some pegs, in the order of their moves.
#[derive(Clone)]
pub(crate) struct RouteBuffer {
    pub(crate) position: Position,
    pub(crate) moves: Moves,
    /// The first peg whose routes have not been written.
    next_peg: usize,
    pub(crate) routes: [PackedRoute; START_LIMIT + ROOM_FOR_ONE_PEG],
    /// The number of entries of `routes` that are in use.
    pub(crate) len: usize,
}

impl RouteBuffer {
    /// Returns a buffer for the routes of `moves`, with none written yet.
    #[inline(always)]
    pub(crate) fn new(position: &Position, moves: &Moves) -> Self {
        Self {
            position: *position,
            moves: *moves,
            next_peg: 0,
            routes: [PackedRoute::PASS; _],
            len: 0,
        }
    }

    #[inline(always)]
    pub(super) fn jumps(&self) -> Jumps {
        self.position.rules().jumps()
    }
}

/// Replaces the routes in a buffer with those of the next pegs.
pub(super) struct WriteRoutes<'a> {
    pub(super) buffer: &'a mut RouteBuffer,
}

impl JumpJob for WriteRoutes<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd, const GAPS: usize>(self, _: S) {
        let buffer = self.buffer;
        let shape = Shape::of(buffer.position.rules().board());
        let occupied = layout::lanes(buffer.position.occupied());
        let mut tree = SearchTree { routes: [PackedRoute::PASS; _], children: [0; _] };

        let mut slot = buffer.next_peg;
        let mut len = 0;
        while slot < buffer.moves.peg_count.into() && len < START_LIMIT {
            let peg = buffer.moves.peg_moves(slot);
            let room = buffer.routes[len..].first_chunk_mut().expect("the buffer has spare room");
            let steps = write_steps(peg, room);
            if peg.landings() != 0 {
                let graph = JumpGraph::<GAPS>::new(shape, &occupied, peg.origin);
                write_chains(&graph, peg, &mut tree, &mut room[steps..]);
            }
            len += peg.len();
            slot += 1;
        }

        buffer.next_peg = slot;
        // If no peg can move, the one route is the pass, which a new buffer is filled with.
        buffer.len = len.max(1);
    }
}

/// Writes a route for each of the peg's steps, and returns their number. It always writes six
/// entries, and those after the steps have no meaning.
#[cfg_attr(not(unoptimised), inline(always))]
fn write_steps(peg: PegMoves, room: &mut [PackedRoute; ROOM_FOR_ONE_PEG]) -> usize {
    let start = PackedRoute::starting_at(peg.origin);
    let (codes, steps) = peg.step_codes();
    for (route, code) in room.iter_mut().zip(codes) {
        *route = start.extended_to(code);
    }
    steps
}

/// The holes that a search has visited, called its nodes, in the order of their visits.
struct SearchTree {
    /// For each node, the route from the origin to it.
    routes: [PackedRoute; LONGEST_CHAIN + 1],
    /// For each node, the holes that are first reached by a jump from it.
    children: [u64; LONGEST_CHAIN + 1],
}

/// Writes a route to each of the peg's landings, in the order of their bits.
///
/// A queue of holes would take a loop over the children of each, whose end is hard to predict.
/// Here the queue is a word with a bit for each node, and each iteration of the loop visits one
/// hole.
#[cfg_attr(not(unoptimised), inline(always))]
fn write_chains<const GAPS: usize>(
    graph: &JumpGraph<GAPS>,
    peg: PegMoves,
    tree: &mut SearchTree,
    room: &mut [PackedRoute],
) {
    let landings = peg.landings();
    let first_code = 64 * peg.class() as u8;

    // The origin is the first node.
    let mut unvisited = graph.empty ^ bit_of(peg.origin);
    let children = graph.one_jump_from(bit_of(peg.origin)) & unvisited;
    // A hole is seen when it becomes the child of a node, and visited when it becomes a node.
    let mut unseen = unvisited ^ children;
    tree.routes[0] = PackedRoute::starting_at(peg.origin);
    tree.children[0] = children;
    // The queue holds the nodes that have children left to visit.
    let mut queue: u64 = 1;
    let mut node_count = 1;

    // The inner loop knows its count before it starts, so the processor can tell when it ends
    // without waiting for the search's results. The outer loop repeats only under a house rule,
    // where a chain may cross holes that are not among the landings.
    while landings & unvisited != 0 {
        for _ in 0..(landings & unvisited).count_ones() {
            // Visit the lowest unvisited child of the oldest node in the queue.
            let parent = queue.trailing_zeros() as usize;
            let waiting = tree.children[parent] & unvisited;
            let hole = waiting & waiting.wrapping_neg();
            let route =
                tree.routes[parent].extended_to(first_code + waiting.trailing_zeros() as u8);
            unvisited ^= hole;
            // The parent leaves the queue with its last child.
            queue &= queue - u64::from(waiting == hole);

            // The hole becomes a node, and joins the queue if it has children.
            let children = graph.one_jump_from(hole) & unseen;
            unseen ^= children;
            tree.routes[node_count] = route;
            tree.children[node_count] = children;
            queue = select_unpredictable(children == 0, queue, queue | 1 << node_count);
            node_count += 1;

            // The routes stand in the order of their landings. The route to a hole where the peg
            // may not stop goes to the spare entry.
            let index = (landings & (hole - 1)).count_ones() as usize;
            room[select_unpredictable(landings & hole != 0, index, LONGEST_CHAIN)] = route;
        }
    }
}
