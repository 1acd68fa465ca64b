//! Finds a shortest route for every move, with one breadth-first search for each peg.
//!
//! The floods have already found where each peg can land. The search therefore knows how many
//! holes it will visit, and where in the list each route belongs.

use core::hint::select_unpredictable;

use fearless_simd::Simd;
use hexboard::layout;

use super::board::Shape;
use super::dispatch::JumpJob;
use super::one_peg::{JumpGraph, LONGEST_CHAIN, bit_of};
use crate::moves::{PackedRoute, PegMoves};
use crate::{Jumps, Moves, Position};

/// A peg's routes start below this place. A larger buffer would cost more to clear than it saves.
const LAST_START: usize = 64;

/// Six steps, a route to every other hole of the class, and a place for routes that are not wanted.
const ROOM_FOR_ONE_PEG: usize = 6 + LONGEST_CHAIN + 1;

/// The routes of some pegs, in the order of their moves.
#[derive(Clone)]
pub(crate) struct RouteBuffer {
    pub(crate) position: Position,
    pub(crate) moves: Moves,
    /// The first peg whose routes have not been written.
    next_peg: usize,
    pub(crate) routes: [PackedRoute; LAST_START + ROOM_FOR_ONE_PEG],
    pub(crate) len: usize,
}

impl RouteBuffer {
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

/// Puts the routes of the next pegs in place of those that a buffer holds.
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
        while slot < buffer.moves.pegs.into() && len < LAST_START {
            let peg = buffer.moves.group(slot);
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

/// Writes the steps and then spare routes, and returns the number of steps.
#[cfg_attr(not(unoptimised), inline(always))]
fn write_steps(peg: PegMoves, room: &mut [PackedRoute; ROOM_FOR_ONE_PEG]) -> usize {
    let start = PackedRoute::starting_at(peg.origin);
    let (codes, steps) = peg.step_codes();
    for (place, code) in room.iter_mut().zip(codes) {
        *place = start.then(code);
    }
    steps
}

/// The holes that a search has visited, called its nodes, in the order of their visits.
struct SearchTree {
    routes: [PackedRoute; LONGEST_CHAIN + 1],
    /// By node: the holes that are first reached by a jump from it.
    children: [u64; LONGEST_CHAIN + 1],
}

/// Writes a route to each of the peg's landings, in the order of their bits.
///
/// A queue of holes would take a loop over the children of each, whose end is hard to predict.
/// Here the queue is a word with a bit for each node, and each turn of the loop visits one hole.
#[cfg_attr(not(unoptimised), inline(always))]
fn write_chains<const GAPS: usize>(
    graph: &JumpGraph<GAPS>,
    peg: PegMoves,
    tree: &mut SearchTree,
    room: &mut [PackedRoute],
) {
    let landings = peg.landings();
    let first_code = 64 * peg.class() as u8;
    let mut unvisited = graph.empty ^ bit_of(peg.origin);
    let children = graph.one_jump_from(bit_of(peg.origin)) & unvisited;
    // A hole is seen when it becomes the child of a node, and visited when it becomes a node.
    let mut unseen = unvisited ^ children;
    tree.routes[0] = PackedRoute::starting_at(peg.origin);
    tree.children[0] = children;
    // These are the nodes that have children left to visit.
    let mut queue: u64 = 1;
    let mut nodes = 1;

    // The inner loop runs again only under a house rule, where a chain may cross holes that are no
    // landings. Its count is known early, so its end does not wait for the search.
    while landings & unvisited != 0 {
        for _ in 0..(landings & unvisited).count_ones() {
            let parent = queue.trailing_zeros() as usize;
            let waiting = tree.children[parent] & unvisited;
            let hole = waiting & waiting.wrapping_neg();
            let route = tree.routes[parent].then(first_code + waiting.trailing_zeros() as u8);
            unvisited ^= hole;
            // The parent leaves the queue with its last child.
            queue &= queue - u64::from(waiting == hole);

            let children = graph.one_jump_from(hole) & unseen;
            unseen ^= children;
            tree.routes[nodes] = route;
            tree.children[nodes] = children;
            queue = select_unpredictable(children == 0, queue, queue | 1 << nodes);
            nodes += 1;

            // A hole where the peg may not stop has its route written to the spare place.
            let rank = (landings & (hole - 1)).count_ones() as usize;
            room[select_unpredictable(landings & hole != 0, rank, LONGEST_CHAIN)] = route;
        }
    }
}
