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

/// A shape, with the pieces in each pile.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Group {
    pub(crate) shape: Shape,
    /// By colour, then by square. A square without a pile may hold anything.
    pub(crate) counts: [[u8; 32]; 2],
}

impl Group {
    fn with_totals(shape: Shape, totals: [u32; 2]) -> Self {
        let mut counts = [[0; 32]; 2];
        for (counts, totals) in counts.iter_mut().zip(totals) {
            let mut before = 0;
            for (square, total) in members(shape.all_piles()).zip(members(totals)) {
                counts[square as usize] = (total - before) as u8;
                before = total;
            }
        }
        Self { shape, counts }
    }

    /// The group of a position, and the squares of each colour's lone pieces.
    pub(crate) fn of(position: &Position) -> (Self, [u32; 2]) {
        let shape = Shape { piles: [0; 2], lone: Colour::ALL.map(|c| position.waiting(c)) };
        let (mut group, mut placement) = (Self { shape, counts: [[0; 32]; 2] }, [0; 2]);
        for (square, pile) in position.piles() {
            let owner = pile.owner().index();
            if pile.prisoners() == 0 {
                group.shape.lone[owner] += 1;
                placement[owner] |= 1 << square;
            } else {
                group.shape.piles[owner] |= 1 << square;
                for colour in Colour::ALL {
                    group.counts[colour.index()][usize::from(square)] = pile.count(colour);
                }
            }
        }
        (group, placement)
    }

    pub(crate) fn mirrored(&self, rules: Rules) -> Self {
        let mut counts = [[0; 32]; 2];
        for square in members(self.shape.all_piles()).map(|square| square as usize) {
            let image = usize::from(rules.spiral(Colour::Blue)) - square;
            (counts[RED][image], counts[BLUE][image]) =
                (self.counts[BLUE][square], self.counts[RED][square]);
        }
        Self { shape: self.shape.mirrored(rules), counts }
    }

    /// The group after Red moves the pile on `from`, or else a lone piece, to the square `to`, or
    /// else off the track. `hits_lone` says that a lone blue piece stands there.
    #[inline(always)]
    pub(crate) fn after(mut self, from: Option<u32>, to: Option<u32>, hits_lone: bool) -> Self {
        let mut load = [1, 0];
        match from {
            Some(square) => {
                self.shape.piles[RED] ^= 1 << square;
                load = [RED, BLUE].map(|colour| self.counts[colour][square as usize]);
            }
            None => self.shape.lone[RED] -= 1,
        }
        let Some(square) = to else {
            self.shape.lone[RED] += load[RED];
            return self;
        };
        let hits_pile = self.shape.piles[BLUE] >> square & 1 == 1;
        load[BLUE] += u8::from(hits_lone);
        self.shape.lone[BLUE] -= u8::from(hits_lone);
        for (counts, load) in self.counts.iter_mut().zip(load) {
            counts[square as usize] = load + if hits_pile { counts[square as usize] } else { 0 };
        }
        self.shape.piles[BLUE] &= !(1 << square);
        self.shape.piles[RED] |= 1 << square;
        self
    }
}
