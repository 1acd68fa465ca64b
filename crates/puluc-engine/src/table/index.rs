//! Gives every valid position a place in one dense table.
//!
//! Each [`Group`] has a row for each set of squares that Red's lone pieces can stand on, and in it
//! a place for each set that Blue's can then stand on. Sets are in the order of their [`number`].

use alloc::{vec, vec::Vec};

use puluc::Rules;

use super::group::{BLUE, Group, RED, Shape, count, track};
use super::subsets::{choose, choose_up_to, members, number, rank};

/// The groups that have so many piles and lone pieces.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Family {
    pub(crate) piles: u32,
    pub(crate) lone: [u8; 2],
}

impl Family {
    pub(crate) fn all(rules: Rules) -> impl Iterator<Item = Self> {
        (0..=rules.pieces().min(rules.track())).flat_map(move |piles| {
            let lone = move || 0..=rules.pieces() - piles;
            let pairs = lone().flat_map(move |red| lone().map(move |blue| [red, blue]));
            pairs.map(move |lone| Self { piles: piles.into(), lone })
        })
    }

    /// The ways to put the piles on the track and give them owners.
    pub(crate) fn shapes(self, rules: Rules) -> u128 {
        (choose(rules.track().into(), self.piles) as u128) << self.piles
    }

    /// The ways to share a colour's other pieces among the piles. Some may have left the game.
    #[inline(always)]
    pub(crate) fn fillings(self, colour: usize, rules: Rules) -> usize {
        choose((rules.pieces() - self.lone[colour]).into(), self.piles)
    }

    /// The number of squares without a pile.
    pub(crate) fn free(self, rules: Rules) -> u32 {
        u32::from(rules.track()) - self.piles
    }

    /// The number of positions in each group.
    pub(crate) fn placements(self, rules: Rules) -> u128 {
        placements(self.free(rules), self.lone.map(u32::from))
    }

    pub(crate) fn positions(self, rules: Rules) -> u128 {
        let fillings = (self.fillings(RED, rules) * self.fillings(BLUE, rules)) as u128;
        self.shapes(rules) * fillings * self.placements(rules)
    }

    #[inline(always)]
    fn of(shape: Shape) -> Self {
        Self { piles: shape.all_piles().count_ones(), lone: shape.lone }
    }

    #[inline(always)]
    fn slot(self, rules: Rules) -> usize {
        let counts = usize::from(rules.pieces()) + 1;
        (self.piles as usize * counts + usize::from(self.lone[RED])) * counts
            + usize::from(self.lone[BLUE])
    }
}

/// The ways to put at most so many red and blue pieces on distinct squares.
pub(crate) fn placements(squares: u32, [reds, blues]: [u32; 2]) -> u128 {
    let rows = |size| choose(squares, size) as u128 * choose_up_to(squares - size, blues) as u128;
    (0..=reds.min(squares)).map(rows).sum()
}

/// Where a row starts in its group, for a subset of the `free` squares.
///
/// It does not depend on how many red pieces wait. The solver relies on that when a pile comes home
/// with a different number in each lane.
pub(crate) fn row_start(red: u32, free: u32, lone_blues: u32) -> usize {
    let (reds, squares) = (red.count_ones(), free.count_ones());
    let row = |size: u32| choose_up_to(squares - size, lone_blues);
    let earlier: usize = (0..reds).map(|size| choose(squares, size) * row(size)).sum();
    earlier + rank(red, free) * row(reds)
}

/// Where the groups of one family are.
#[derive(Clone, Copy, Debug, Default)]
struct Span {
    start: usize,
    fillings: [usize; 2],
    placements: usize,
}

#[derive(Debug)]
pub(crate) struct Index {
    pub(crate) rules: Rules,
    pub(crate) len: usize,
    families: Vec<Span>,
}

impl Index {
    /// The number of positions must fit a `usize`.
    pub(crate) fn new(rules: Rules) -> Self {
        let mut families = vec![Span::default(); (usize::from(rules.pieces()) + 1).pow(3)];
        let mut len = 0;
        for family in Family::all(rules) {
            families[family.slot(rules)] = Span {
                start: len,
                fillings: [RED, BLUE].map(|colour| family.fillings(colour, rules)),
                placements: family.placements(rules) as usize,
            };
            len += family.positions(rules) as usize;
        }
        Self { rules, len, families }
    }

    /// The place of a position, from the squares of each colour's lone pieces.
    pub(crate) fn place(&self, group: Group, [red, blue]: [u32; 2]) -> usize {
        let free = group.shape.free_squares(self.rules);
        self.start(self.shape_number(group.shape), group)
            + row_start(red, free, group.shape.lone[BLUE].into())
            + number(blue, free ^ red)
    }

    /// The place of a shape in its family. It depends on the piles alone.
    #[inline(always)]
    pub(crate) fn shape_number(&self, shape: Shape) -> usize {
        let with_owner = |number, square| 2 * number + (shape.piles[BLUE] >> square & 1) as usize;
        members(shape.all_piles()).fold(rank(shape.all_piles(), track(self.rules)), with_owner)
    }

    /// The place of the group's first position.
    #[inline(always)]
    pub(crate) fn start(&self, shape_number: usize, group: Group) -> usize {
        let family = Family::of(group.shape);
        let (mut totals, mut fillings) = ([0; 2], [0; 2]);
        for pile in 0..family.piles {
            for colour in [RED, BLUE] {
                totals[colour] += count(group.counts[colour], pile);
                fillings[colour] += choose(totals[colour] - 1, pile + 1);
            }
        }
        let span = &self.families[family.slot(self.rules)];
        let with_red = shape_number * span.fillings[RED] + fillings[RED];
        span.start + (with_red * span.fillings[BLUE] + fillings[BLUE]) * span.placements
    }
}
