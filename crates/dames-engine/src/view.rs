//! The board as each colour sees it: from its own corner, with its goal ahead.

use dames_chinoises::{Colour, Hole, HoleSet, Move, Position, Symmetry};
use hexboard::{Corner, layout};

/// The number of holes, counting two that mirror each other as one.
pub(crate) const CELLS: usize = 65;

/// The farthest that a hole is from the tip of a goal.
pub(crate) const FARTHEST: usize = 16;

#[derive(Clone, Copy)]
pub(crate) struct Sight {
    /// Steps to the tip of the goal. The goal is exactly the nearest 10 holes, or 15.
    pub(crate) distance: u8,
    /// From 0 at the colour's start to 16 at the tip of its goal.
    pub(crate) row: u8,
    /// Below [`CELLS`].
    pub(crate) cell: u8,
    /// The index of the hole that lies so for `A`.
    index: u8,
}

pub(crate) struct View {
    /// By the code of a hole.
    sights: [Sight; 256],
    /// By row: the holes in that row and beyond. There is room to ask past the last.
    from_row: [HoleSet; 32],
}

static VIEWS: [View; 6] = [
    View::new(Colour::A),
    View::new(Colour::B),
    View::new(Colour::C),
    View::new(Colour::D),
    View::new(Colour::E),
    View::new(Colour::F),
];

impl View {
    const fn new(colour: Colour) -> Self {
        let mut sights = [Sight { distance: 0, row: 0, cell: 0, index: 0 }; 256];
        let mut from_row = [HoleSet::EMPTY; 32];
        let (mut index, mut cells, back) = (0, 0, colour.viewpoint().inverse());
        while index < Hole::COUNT {
            let (seen, twin) = (Hole::ALL[index], Hole::ALL[index].transformed(Symmetry::MIRROR));
            let cell = if twin.index() < index {
                sights[layout::code(twin.transformed(back)) as usize].cell
            } else {
                cells += 1;
                cells - 1
            };
            let (hole, row) = (seen.transformed(back), (seen.hex().r + 8) as u8);
            let distance = seen.distance(Corner::ALL[3].tip()) as u8;
            sights[layout::code(hole) as usize] = Sight { distance, row, cell, index: index as u8 };
            let mut earlier = 0;
            while earlier <= row as usize {
                from_row[earlier].insert(hole);
                earlier += 1;
            }
            index += 1;
        }
        assert!(cells as usize == CELLS);
        Self { sights, from_row }
    }

    #[inline]
    pub(crate) fn of(colour: Colour) -> &'static Self {
        &VIEWS[colour.index()]
    }

    #[inline]
    pub(crate) fn sight(&self, hole: Hole) -> Sight {
        self.sights[usize::from(layout::code(hole))]
    }

    #[inline]
    pub(crate) fn distance(&self, hole: Hole) -> i32 {
        self.sight(hole).distance.into()
    }

    #[inline]
    pub(crate) fn index(&self, hole: Hole) -> usize {
        self.sight(hole).index.into()
    }

    #[inline]
    pub(crate) fn is_retreat(&self, from: Hole, to: Hole) -> bool {
        let (from, to) = (self.sight(from), self.sight(to));
        to.row < from.row && to.distance > from.distance
    }

    /// How much nearer to the goal a move brings its peg.
    #[inline]
    pub(crate) fn gain(&self, candidate: Move) -> i32 {
        candidate.ends().map_or(0, |(from, to)| self.distance(from) - self.distance(to))
    }

    /// The distance of the last of these pegs.
    pub(crate) fn rear(&self, pegs: HoleSet) -> i32 {
        pegs.iter_unordered().map(|peg| self.distance(peg)).max().unwrap_or(0)
    }

    /// How many pairs of rows ahead of a peg the best of its `landings` is, from 0 to 7.
    #[inline]
    pub(crate) fn leap(&self, peg: Hole, landings: HoleSet) -> i32 {
        // Jumps keep to their lane, so one word holds them all.
        let (lane, row) = (usize::from(layout::code(peg) / 64), usize::from(self.sight(peg).row));
        let landings = layout::lanes(landings)[lane];
        let reaches = |pairs: usize| {
            landings & layout::lanes(self.from_row[(row + 2 * pairs) % 32])[lane] != 0
        };
        (1..8).map(|pairs| i32::from(reaches(pairs))).sum()
    }
}

/// The pegs of a colour that are not in its goal.
#[inline]
pub(crate) fn away(position: &Position, colour: Colour) -> HoleSet {
    position.pegs(colour) - position.rules().goal(colour)
}
