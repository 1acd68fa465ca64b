//! Groups: the sets of positions that the solver solves together.
//!
//! The table and the solver use these words:
//!
//! - A *pile* has at least one prisoner, and so has pieces of both colours.
//! - A *lone piece* is in no such pile. It stands alone on the track, or waits in its spiral.
//! - A *runner* is anything that a colour can move: one of its lone pieces, or a pile that it owns.
//! - A *free square* is a square of the track with no pile on it.
//! - A [`Shape`] says where the piles stand, who owns them, and how many lone pieces there are.
//! - A [`Group`] also says how many pieces of each colour are in each pile.
//!
//! The positions of a group thus differ only in where the lone pieces are. A move of a lone piece
//! stays in the group unless it captures, and any move of a pile leaves it.
//!
//! Red's spiral is square 0, the track starts at square 1, and Blue's spiral follows the track. A
//! set of squares is a `u32` with a bit for each.

use puluc::{Colour, Position, Rules, Stacks};

use super::subsets::{contains, members, subsets};

/// Red's index in any array that has an entry for each colour.
pub(crate) const RED: usize = Colour::Red.index();
/// Blue's index in such an array.
pub(crate) const BLUE: usize = Colour::Blue.index();

/// The set of squares that has only Red's spiral.
pub(crate) const RED_SPIRAL: u32 = 1;

/// Returns the squares of the track, which has neither spiral.
#[inline(always)]
pub(crate) fn track_squares(rules: Rules) -> u32 {
    let below_blue_spiral = (1 << rules.spiral(Colour::Blue)) - 1;
    below_blue_spiral - RED_SPIRAL
}

/// Returns a set of squares as it looks from the other end of the track.
#[inline(always)]
fn mirror(squares: u32, rules: Rules) -> u32 {
    squares.reverse_bits() >> (31 - rules.spiral(Colour::Blue))
}

/// Where the piles stand, who owns them, and how many lone pieces each colour has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Shape {
    /// For each colour, the squares of the piles that it owns.
    pub(crate) piles: [u32; 2],
    /// For each colour, the number of its lone pieces.
    pub(crate) lone: [u8; 2],
}

impl Shape {
    /// Returns the squares of both colours' piles.
    #[inline(always)]
    pub(crate) fn pile_squares(self) -> u32 {
        self.piles[RED] | self.piles[BLUE]
    }

    #[inline(always)]
    pub(crate) fn pile_count(self) -> u32 {
        self.pile_squares().count_ones()
    }

    /// Returns the squares of the track on which lone pieces may stand.
    #[inline(always)]
    pub(crate) fn free_squares(self, rules: Rules) -> u32 {
        track_squares(rules) ^ self.pile_squares()
    }

    /// Returns how many free squares come before a square of the track.
    #[inline(always)]
    pub(crate) fn free_squares_before(self, square: u32) -> u32 {
        square - 1 - self.piles_before(square)
    }

    /// Returns the index of a square among the free squares, or `None` for Red's spiral or the
    /// square of a pile.
    #[inline(always)]
    pub(crate) fn free_index(self, square: u32) -> Option<u32> {
        if contains(self.pile_squares() | RED_SPIRAL, square) {
            None
        } else {
            Some(self.free_squares_before(square))
        }
    }

    #[inline(always)]
    fn piles_before(self, square: u32) -> u32 {
        (self.pile_squares() & ((1 << square) - 1)).count_ones()
    }

    /// Returns the number of lone pieces and piles that a colour can move. With none it has lost.
    pub(crate) fn runner_count(self, colour: usize) -> u32 {
        self.piles[colour].count_ones() + u32::from(self.lone[colour])
    }

    /// Returns the shape with the colours and the ends of the track swapped.
    pub(crate) fn mirrored(self, rules: Rules) -> Self {
        Self {
            piles: [mirror(self.piles[BLUE], rules), mirror(self.piles[RED], rules)],
            lone: [self.lone[BLUE], self.lone[RED]],
        }
    }

    /// Returns how many squares all the piles together have yet to run.
    pub(crate) fn distance_left(self, rules: Rules) -> u32 {
        // A pile that runs towards square 0 has as far to go as the number of its square.
        let runs_to_zero = if rules.stacks() == Stacks::Homeward { RED } else { BLUE };
        let other_piles = mirror(self.piles[1 - runs_to_zero], rules);
        members(self.piles[runs_to_zero]).chain(members(other_piles)).sum()
    }

    /// Returns the groups of this shape in which `pieces` pieces are still in the game.
    ///
    /// A colour's counts in the piles, such as 2, 1 and 2, can be written as running totals: 2, 3
    /// and 5. Every pile has a piece of each colour, so the totals always rise. Each set of
    /// positive numbers, one for each pile, is therefore one way to put that colour in the piles.
    pub(crate) fn groups(self, pieces: u32, rules: Rules) -> impl Iterator<Item = Group> {
        let pieces_in_piles = pieces - u32::from(self.lone[RED] + self.lone[BLUE]);
        let running_totals = move |colour: usize| {
            let most = rules.pieces() - self.lone[colour];
            let one_to_most = (2 << most) - 2;
            subsets(one_to_most, self.pile_count())
        };
        running_totals(RED).flat_map(move |red| {
            running_totals(BLUE)
                .filter(move |&blue| grand_total(red) + grand_total(blue) == pieces_in_piles)
                .map(move |blue| Group::from_running_totals(self, [red, blue]))
        })
    }
}

/// Returns the highest of a set of running totals, or 0 if the set is empty.
fn grand_total(running_totals: u32) -> u32 {
    (running_totals | 1).ilog2()
}

/// For each colour, how many of its pieces are in each pile. A count takes [`COUNT_BITS`] bits, and
/// the pile on the lowest square has the lowest bits.
pub(crate) type PileCounts = [u64; 2];

const COUNT_BITS: u32 = 4;

/// Unpacks the count of one pile from one colour's [`PileCounts`]. Piles are numbered from 0.
#[inline(always)]
pub(crate) fn count_in_pile(counts: u64, pile: u32) -> u32 {
    (counts >> (COUNT_BITS * pile)) as u32 % (1 << COUNT_BITS)
}

/// Returns the mask of the bits that hold the counts of the first `piles` piles.
#[inline(always)]
fn mask_of_first(piles: u32) -> u64 {
    (1 << (COUNT_BITS * piles)) - 1
}

/// A shape, with the number of pieces of each colour in each pile.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Group {
    pub(crate) shape: Shape,
    pub(crate) counts: PileCounts,
}

/// A move of Red that leads to another group, with only the facts that decide which group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Change {
    /// The square of the pile that moves, or `None` if a lone piece moves.
    pub(crate) from: Option<u32>,
    /// The square where the move ends, or `None` if it leaves the track.
    pub(crate) to: Option<u32>,
    /// Whether it captures a lone blue piece there.
    pub(crate) captures_lone: bool,
}

impl Group {
    /// Returns the group in which each colour's counts have this set of running totals.
    fn from_running_totals(shape: Shape, running_totals: [u32; 2]) -> Self {
        let counts = running_totals.map(|totals| {
            let mut packed = 0;
            for (pile, total) in (0..).zip(members(totals)) {
                packed += u64::from(total) << (COUNT_BITS * pile);
            }
            // One subtraction takes from each total the total before it.
            packed - ((packed << COUNT_BITS) & mask_of_first(shape.pile_count()))
        });
        Self { shape, counts }
    }

    /// Returns the group of a position, and the squares of each colour's lone pieces.
    pub(crate) fn of(position: &Position) -> (Self, [u32; 2]) {
        let waiting = Colour::ALL.map(|colour| position.waiting(colour));
        let mut group = Self { shape: Shape { piles: [0; 2], lone: waiting }, counts: [0; 2] };
        let mut lone_squares = [0; 2];
        for (square, pile) in position.piles() {
            let owner = pile.owner().index();
            if pile.prisoners() == 0 {
                group.shape.lone[owner] += 1;
                lone_squares[owner] |= 1 << square;
            } else {
                let pieces = Colour::ALL.map(|colour| pile.count(colour).into());
                group.put_pile(square.into(), owner, pieces);
            }
        }
        (group, lone_squares)
    }

    /// Returns the group with the colours and the ends of the track swapped.
    pub(crate) fn mirrored(self, rules: Rules) -> Self {
        let counts = [BLUE, RED].map(|colour| {
            let mut reversed = 0;
            for pile in 0..self.shape.pile_count() {
                let count = count_in_pile(self.counts[colour], pile);
                reversed = (reversed << COUNT_BITS) | u64::from(count);
            }
            reversed
        });
        Self { shape: self.shape.mirrored(rules), counts }
    }

    /// Returns the group that a change leads to.
    #[inline(always)]
    pub(crate) fn after(mut self, change: Change) -> Self {
        let mut moving_pieces = match change.from {
            Some(square) => self.take_red_pile(square),
            None => {
                self.shape.lone[RED] -= 1;
                [1, 0]
            }
        };
        moving_pieces[BLUE] += u32::from(change.captures_lone);
        self.shape.lone[BLUE] -= u8::from(change.captures_lone);
        match change.to {
            Some(square) => self.put_pile(square, RED, moving_pieces),
            // The red pieces go back to their spiral, and the prisoners leave the game.
            None => self.shape.lone[RED] += moving_pieces[RED] as u8,
        }
        self
    }

    /// Takes a red pile off the track, and returns how many pieces of each colour it had.
    #[inline(always)]
    fn take_red_pile(&mut self, square: u32) -> [u32; 2] {
        let pile = self.shape.piles_before(square);
        let pieces = self.counts.map(|counts| count_in_pile(counts, pile));
        // The counts of the later piles move down to close the gap.
        let earlier = mask_of_first(pile);
        self.counts =
            self.counts.map(|counts| (counts & earlier) | ((counts >> COUNT_BITS) & !earlier));
        self.shape.piles[RED] ^= 1 << square;
        pieces
    }

    /// Puts pieces on a square as a pile of `owner`, which takes in any pile that stands there.
    #[inline(always)]
    fn put_pile(&mut self, square: u32, owner: usize, pieces: [u32; 2]) {
        let pile = self.shape.piles_before(square);
        let earlier = mask_of_first(pile);
        let is_new_pile = !contains(self.shape.pile_squares(), square);
        for (counts, added) in self.counts.iter_mut().zip(pieces) {
            // The counts of the later piles move up to make room for a new one.
            let later = (*counts & !earlier) << (COUNT_BITS * u32::from(is_new_pile));
            *counts = ((*counts & earlier) | later) + (u64::from(added) << (COUNT_BITS * pile));
        }
        self.shape.piles[1 - owner] &= !(1 << square);
        self.shape.piles[owner] |= 1 << square;
    }
}
