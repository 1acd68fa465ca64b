//! The board and its rules of movement, in the form that the solvers use.
//!
//! The holes of the board are numbered from 0 with no gaps. Every colour sees the board from its
//! own corner, as colour A does, so one [`Geometry`] serves both players.
//!
//! A *placing* is the set of holes that one colour's pegs are on.

use alloc::vec::Vec;

use dames_chinoises::hexboard::{Direction, Symmetry};
use dames_chinoises::{Colour, Hole, HoleSet, Position, Rules};

use super::subsets::{HoleBits, Numbering, set_of};

/// One jump from a hole. It can be made if there is a peg on `over`, and none on `clear`.
#[derive(Clone, Copy, Default)]
pub(super) struct Jump {
    pub(super) over: usize,
    pub(super) to: usize,
    /// The other holes along the way, with both ends. The jumping peg counts as lifted.
    pub(super) clear: HoleBits,
}

/// What the solvers know about one hole.
pub(super) struct HoleInfo {
    pub(super) hole: Hole,
    pub(super) neighbours: HoleBits,
    pub(super) jumps: Vec<Jump>,
    /// The holes where the rules let a move from this hole end.
    pub(super) stops: HoleBits,
    /// The number that the rival gives this hole.
    pub(super) opposite: usize,
    /// The hole that this one becomes when left and right are swapped.
    pub(super) mirror: usize,
}

/// The board as colour A sees it.
pub(super) struct Geometry {
    /// The holes, by their numbers.
    pub(super) holes: Vec<HoleInfo>,
    pub(super) goal: HoleBits,
    pub(super) numbering: Numbering,
}

impl Geometry {
    pub(super) fn new(rules: Rules) -> Self {
        let board = NumberedBoard::new(rules.board().holes());
        let mirror = Symmetry::ALL
            .into_iter()
            .find(|&map| map.is_reflection() && Colour::A.transformed(map) == Colour::A)
            .expect("each corner has its mirror");
        let describe = |&hole: &Hole| HoleInfo {
            hole,
            neighbours: board.bits_of(hole.neighbours()),
            jumps: board.jumps_from(hole, rules.jumps().longest_gap()),
            stops: board.bits_of(rules.stopping_places(Colour::A, hole)),
            opposite: board.number_of(hole.transformed(Colour::D.viewpoint())),
            mirror: board.number_of(hole.transformed(mirror)),
        };
        Self {
            holes: board.in_order.iter().map(describe).collect(),
            goal: board.bits_of(rules.goal(Colour::A)),
            numbering: Numbering::new(),
        }
    }

    /// Returns the number of the placing of a colour's pegs, as seen from its own corner.
    pub(super) fn placing_number(&self, position: &Position, colour: Colour) -> usize {
        let pegs = position.pegs(colour).transformed(colour.viewpoint());
        let occupied = (0..self.holes.len()).filter(|&hole| pegs.contains(self.holes[hole].hole));
        self.numbering.number_of(set_of(occupied))
    }
}

/// Gives the holes of a board their numbers, while a [`Geometry`] is built.
struct NumberedBoard {
    holes: HoleSet,
    in_order: Vec<Hole>,
}

impl NumberedBoard {
    fn new(holes: HoleSet) -> Self {
        Self { holes, in_order: holes.iter().collect() }
    }

    fn number_of(&self, hole: Hole) -> usize {
        self.in_order.partition_point(|other| other.index() < hole.index())
    }

    /// Converts a set of holes, and leaves out those that are not on this board.
    fn bits_of(&self, set: HoleSet) -> HoleBits {
        set_of((set & self.holes).iter().map(|hole| self.number_of(hole)))
    }

    /// Returns the jumps from a hole that have at most `longest_gap` empty holes on each side of
    /// the peg that they pass over.
    fn jumps_from(&self, from: Hole, longest_gap: usize) -> Vec<Jump> {
        let mut jumps = Vec::new();
        for direction in Direction::ALL {
            let ray: Vec<Hole> =
                from.ray(direction).take_while(|&hole| self.holes.contains(hole)).collect();
            for gap in 0..=longest_gap {
                let landing = 2 * gap + 1;
                if landing >= ray.len() {
                    break;
                }
                let way: HoleSet = ray[..=landing].iter().copied().collect();
                jumps.push(Jump {
                    over: self.number_of(ray[gap]),
                    to: self.number_of(ray[landing]),
                    clear: self.bits_of(way.with(from).without(ray[gap])),
                });
            }
        }
        jumps
    }
}
