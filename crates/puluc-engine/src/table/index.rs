//! Gives every valid position a place in one dense table.
//!
//! A place is the start of the position's [`Group`] plus the rank of its placement, which is the
//! set of squares that each colour's lone pieces stand on.

use alloc::{vec, vec::Vec};

use puluc::Rules;

use super::group::{BLUE, Group, RED, Shape, track};
use super::subsets::{choose, members, rank};

/// One more than the most pieces that a side can have.
const COUNTS: usize = 11;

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

    /// Each pair of numbers of lone pieces on the track, with its number of placements.
    ///
    /// Red's number changes slowest, so that a rank does not depend on how many red pieces wait.
    /// The solver relies on that when a pile comes home with a different number in each lane.
    fn sections(self, rules: Rules) -> impl Iterator<Item = ([usize; 2], u128)> {
        let free = u32::from(rules.track()) - self.piles;
        (0..=free.min(self.lone[RED].into())).flat_map(move |red| {
            (0..=self.lone[BLUE].into()).map(move |blue: u32| {
                let size = choose(free, red) as u128 * choose(free - red, blue) as u128;
                ([red as usize, blue as usize], size)
            })
        })
    }

    /// The number of positions in each group.
    pub(crate) fn placements(self, rules: Rules) -> u128 {
        self.sections(rules).map(|(_, size)| size).sum()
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

/// How the placements of one family are numbered.
#[derive(Clone, Debug, Default)]
pub(crate) struct Placements {
    family_start: usize,
    pub(crate) len: usize,
    /// By the numbers of blue, then of red, lone pieces on the track.
    section_starts: [[usize; COUNTS]; COUNTS],
}

impl Placements {
    /// The rank of a placement on the `free` squares, which are those without a pile.
    #[inline(always)]
    pub(crate) fn rank(&self, [red, blue]: [u32; 2], free: u32) -> usize {
        self.rank_of_first(red.count_ones(), blue, free) + rank(red, free ^ blue)
    }

    /// The lowest rank of the placements with these blue squares and so many red ones.
    #[inline(always)]
    pub(crate) fn rank_of_first(&self, reds: u32, blue: u32, free: u32) -> usize {
        self.section_starts[blue.count_ones() as usize][reds as usize]
            + rank(blue, free) * choose((free ^ blue).count_ones(), reds)
    }
}

#[derive(Debug)]
pub(crate) struct Index {
    pub(crate) rules: Rules,
    pub(crate) len: usize,
    families: Vec<Placements>,
}

impl Index {
    /// The number of positions must fit a `usize`.
    pub(crate) fn new(rules: Rules) -> Self {
        let mut families = vec![Placements::default(); (usize::from(rules.pieces()) + 1).pow(3)];
        let mut len = 0;
        for family in Family::all(rules) {
            let placements = &mut families[family.slot(rules)];
            placements.family_start = len;
            for ([red, blue], size) in family.sections(rules) {
                placements.section_starts[blue][red] = placements.len;
                placements.len += size as usize;
            }
            len += family.positions(rules) as usize;
        }
        Self { rules, len, families }
    }

    #[inline(always)]
    pub(crate) fn placements(&self, shape: Shape) -> &Placements {
        &self.families[Family::of(shape).slot(self.rules)]
    }

    /// The squares on which lone pieces may stand.
    #[inline(always)]
    pub(crate) fn free_squares(&self, shape: Shape) -> u32 {
        track(self.rules) ^ shape.all_piles()
    }

    /// The place of the group's first position.
    #[inline(always)]
    pub(crate) fn start(&self, group: &Group) -> usize {
        let (shape, family) = (group.shape, Family::of(group.shape));
        let mut number = rank(shape.all_piles(), track(self.rules));
        let (mut totals, mut fillings) = ([0; 2], [0; 2]);
        for (square, taken) in members(shape.all_piles()).zip(1..) {
            number = 2 * number + (shape.piles[BLUE] >> square & 1) as usize;
            for colour in [RED, BLUE] {
                totals[colour] += u32::from(group.counts[colour][square as usize]);
                fillings[colour] += choose(totals[colour] - 1, taken);
            }
        }
        for colour in [RED, BLUE] {
            number = number * family.fillings(colour, self.rules) + fillings[colour];
        }
        let placements = self.placements(shape);
        placements.family_start + number * placements.len
    }
}
