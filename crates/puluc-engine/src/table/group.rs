//! The part of a position that the moves of lone pieces leave unchanged, unless they capture.

use puluc::{Colour, Position, Rules, Stacks};

use super::subsets::{members, subsets};

pub(crate) const RED: usize = Colour::Red.index();
pub(crate) const BLUE: usize = Colour::Blue.index();

/// Where the piles with prisoners stand, and how many lone pieces run, on the track or waiting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Shape {
    /// By owner.
    pub(crate) piles: [u32; 2],
    /// By colour.
    pub(crate) lone: [u8; 2],
}

/// A set of squares, counted from the other end.
#[inline(always)]
pub(crate) fn mirror(squares: u32, rules: Rules) -> u32 {
    squares.reverse_bits() >> (31 - rules.spiral(Colour::Blue))
}

#[inline(always)]
pub(crate) fn track(rules: Rules) -> u32 {
    (1 << rules.spiral(Colour::Blue)) - 2
}

impl Shape {
    #[inline(always)]
    pub(crate) fn all_piles(self) -> u32 {
        self.piles[RED] | self.piles[BLUE]
    }

    /// The squares on which lone pieces may stand.
    #[inline(always)]
    pub(crate) fn free_squares(self, rules: Rules) -> u32 {
        track(rules) ^ self.all_piles()
    }

    /// The number of track squares without a pile that come before this one.
    #[inline(always)]
    pub(crate) fn free_below(self, square: u32) -> u32 {
        square - 1 - self.piles_below(square)
    }

    /// The same for a track square without a pile, and nothing for Red's spiral or a pile's square.
    #[inline(always)]
    pub(crate) fn free_number(self, square: u32) -> Option<u32> {
        ((self.all_piles() | 1) >> square & 1 == 0).then(|| self.free_below(square))
    }

    #[inline(always)]
    fn piles_below(self, square: u32) -> u32 {
        (self.all_piles() & ((1 << square) - 1)).count_ones()
    }

    /// The number of lone pieces and piles that a colour can move.
    pub(crate) fn runners(self, colour: usize) -> u32 {
        self.piles[colour].count_ones() + u32::from(self.lone[colour])
    }

    pub(crate) fn mirrored(self, rules: Rules) -> Self {
        Self {
            piles: [BLUE, RED].map(|owner| mirror(self.piles[owner], rules)),
            lone: [self.lone[BLUE], self.lone[RED]],
        }
    }

    /// How far all the piles have yet to run.
    pub(crate) fn distance_left(self, rules: Rules) -> u32 {
        let falling = if rules.stacks() == Stacks::Homeward { RED } else { BLUE };
        members(self.piles[falling]).chain(members(mirror(self.piles[1 - falling], rules))).sum()
    }

    /// The groups of this shape that have so many pieces in the game.
    pub(crate) fn groups(self, pieces: u32, rules: Rules) -> impl Iterator<Item = Group> {
        let piles = self.all_piles().count_ones();
        // The running totals of one colour over the piles are a set of distinct numbers.
        let totals =
            move |colour: usize| subsets((2 << (rules.pieces() - self.lone[colour])) - 2, piles);
        let in_piles = pieces - u32::from(self.lone[RED] + self.lone[BLUE]);
        let last = |totals: u32| (totals | 1).ilog2();
        totals(RED).flat_map(move |red| {
            let fitting = totals(BLUE).filter(move |&blue| last(red) + last(blue) == in_piles);
            fitting.map(move |blue| Group::with_totals(self, [red, blue]))
        })
    }
}

/// The bits for a colour's number of pieces in one pile.
pub(crate) const COUNT_BITS: u32 = 4;

/// A shape, with the pieces in each pile.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Group {
    pub(crate) shape: Shape,
    /// By colour, [`COUNT_BITS`] for each pile from the lowest square.
    pub(crate) counts: [u64; 2],
}

/// A red move that changes the group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Change {
    /// The pile that moves, or else a lone piece does.
    pub(crate) from: Option<u32>,
    /// Where it lands, or else it leaves the track.
    pub(crate) to: Option<u32>,
    /// Whether a lone blue piece stands there.
    pub(crate) hits_lone: bool,
}

/// The count of the pile with so many below it.
#[inline(always)]
pub(crate) fn count(counts: u64, pile: u32) -> u32 {
    (counts >> (COUNT_BITS * pile)) as u32 % (1 << COUNT_BITS)
}

impl Group {
    fn with_totals(shape: Shape, totals: [u32; 2]) -> Self {
        let counts = totals.map(|totals| {
            let packed = members(totals).zip((0..).step_by(COUNT_BITS as usize));
            let totals: u64 = packed.map(|(total, shift)| u64::from(total) << shift).sum();
            let all = (1 << (COUNT_BITS * shape.all_piles().count_ones())) - 1;
            totals - (totals << COUNT_BITS & all)
        });
        Self { shape, counts }
    }

    /// The group of a position, and the squares of each colour's lone pieces.
    pub(crate) fn of(position: &Position) -> (Self, [u32; 2]) {
        let shape = Shape { piles: [0; 2], lone: Colour::ALL.map(|c| position.waiting(c)) };
        let (mut group, mut placement) = (Self { shape, counts: [0; 2] }, [0; 2]);
        for (square, pile) in position.piles() {
            let owner = pile.owner().index();
            if pile.prisoners() == 0 {
                group.shape.lone[owner] += 1;
                placement[owner] |= 1 << square;
            } else {
                group.land(square.into(), owner, Colour::ALL.map(|c| pile.count(c).into()));
            }
        }
        (group, placement)
    }

    pub(crate) fn mirrored(self, rules: Rules) -> Self {
        let piles = 0..self.shape.all_piles().count_ones();
        let reversed = |colour: usize| {
            let counts = piles.clone().map(|pile| count(self.counts[colour], pile));
            counts.fold(0, |packed, count| packed << COUNT_BITS | u64::from(count))
        };
        Self { shape: self.shape.mirrored(rules), counts: [BLUE, RED].map(reversed) }
    }

    #[inline(always)]
    pub(crate) fn after(mut self, Change { from, to, hits_lone }: Change) -> Self {
        let mut load = [1, 0];
        match from {
            Some(square) => load = self.lift(square),
            None => self.shape.lone[RED] -= 1,
        }
        load[BLUE] += u32::from(hits_lone);
        self.shape.lone[BLUE] -= u8::from(hits_lone);
        match to {
            Some(square) => self.land(square, RED, load),
            None => self.shape.lone[RED] += load[RED] as u8,
        }
        self
    }

    /// Takes a red pile off the track, and returns its pieces by colour.
    #[inline(always)]
    fn lift(&mut self, square: u32) -> [u32; 2] {
        let pile = self.shape.piles_below(square);
        let (load, lower) = (self.counts.map(|c| count(c, pile)), (1 << (COUNT_BITS * pile)) - 1);
        self.counts = self.counts.map(|counts| counts & lower | counts >> COUNT_BITS & !lower);
        self.shape.piles[RED] ^= 1 << square;
        load
    }

    /// Puts pieces on a square, on top of any pile of the other colour.
    #[inline(always)]
    fn land(&mut self, square: u32, owner: usize, load: [u32; 2]) {
        let shift = COUNT_BITS * self.shape.piles_below(square);
        let (is_new, lower) = (self.shape.all_piles() >> square & 1 == 0, (1 << shift) - 1);
        for (counts, load) in self.counts.iter_mut().zip(load) {
            let upper = (*counts & !lower) << (COUNT_BITS * u32::from(is_new));
            *counts = (*counts & lower | upper) + (u64::from(load) << shift);
        }
        self.shape.piles[1 - owner] &= !(1 << square);
        self.shape.piles[owner] |= 1 << square;
    }
}
