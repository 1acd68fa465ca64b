//! The board as colour A sees it, with its holes numbered from 0 and sets of them as bits.

use alloc::vec::Vec;

use dames_chinoises::hexboard::{Direction, Symmetry};
use dames_chinoises::{Colour, Hole, HoleSet, Position, Rules};

use super::subsets::Numbering;

#[derive(Clone, Copy)]
pub(super) struct Jump {
    pub(super) over: usize,
    pub(super) to: usize,
    /// The holes that must be empty, both ends included.
    pub(super) clear: u128,
}

pub(super) struct Place {
    pub(super) hole: Hole,
    pub(super) neighbours: u128,
    pub(super) jumps: Vec<Jump>,
    /// Where a move from here may end.
    pub(super) stops: u128,
    /// The same place as the rival numbers it, and its image from left to right.
    pub(super) opposite: usize,
    pub(super) mirror: usize,
}

pub(super) struct Geometry {
    pub(super) places: Vec<Place>,
    pub(super) goal: u128,
    pub(super) numbering: Numbering,
}

impl Geometry {
    pub(super) fn new(rules: Rules) -> Self {
        let board = rules.board().holes();
        let holes: Vec<Hole> = board.iter().collect();
        let number = |hole: Hole| holes.partition_point(|other| other.index() < hole.index());
        let bits =
            |set: HoleSet| (set & board).iter().fold(0, |bits, hole| bits | 1 << number(hole));
        let keeps_a =
            |map: &Symmetry| map.is_reflection() && Colour::A.transformed(*map) == Colour::A;
        let mirror = Symmetry::ALL.into_iter().find(keeps_a).expect("each corner has its mirror");
        let place = |&hole: &Hole| {
            let mut jumps = Vec::new();
            for direction in Direction::ALL {
                let ray: Vec<Hole> =
                    hole.ray(direction).take_while(|&next| board.contains(next)).collect();
                for gap in (0..=rules.jumps().longest_gap()).filter(|gap| 2 * gap + 1 < ray.len()) {
                    let way: HoleSet = ray[..2 * gap + 2].iter().copied().collect();
                    let clear = bits(way.with(hole).without(ray[gap]));
                    jumps.push(Jump {
                        over: number(ray[gap]),
                        to: number(ray[2 * gap + 1]),
                        clear,
                    });
                }
            }
            Place {
                hole,
                neighbours: bits(hole.neighbours()),
                jumps,
                stops: bits(rules.stopping_places(Colour::A, hole)),
                opposite: number(hole.transformed(Colour::D.viewpoint())),
                mirror: number(hole.transformed(mirror)),
            }
        };
        Self {
            places: holes.iter().map(place).collect(),
            goal: bits(rules.goal(Colour::A)),
            numbering: Numbering::new(),
        }
    }

    /// The number of a colour's pegs as a set, seen from its own corner.
    pub(super) fn number_of(&self, position: &Position, colour: Colour) -> usize {
        let seen = position.pegs(colour).transformed(colour.viewpoint());
        let taken = self.places.iter().enumerate().filter(|(_, place)| seen.contains(place.hole));
        self.numbering.number(taken.fold(0, |set, (at, _)| set | 1 << at))
    }
}
