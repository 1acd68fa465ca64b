//! The board as each colour sees it: from its own corner, with its goal ahead.

use dames_chinoises::{Board, Colour, Hole, HoleSet, Move, Position};

/// One hole, as a colour sees it.
#[derive(Clone, Copy, Debug)]
#[repr(align(4))]
struct SeenHole {
    /// Steps to the tip of the goal. The goal is exactly the nearest holes.
    distance: u8,
    /// From 0 at the top of the star to 16 at its bottom.
    row: u8,
    /// The index of the hole that lies so for `A`.
    index: u8,
}

/// By the index of a hole, with room to spare a bounds check.
#[derive(Debug)]
pub struct View([SeenHole; 128]);

/// By board, then by colour.
static VIEWS: [[View; 6]; Board::ALL.len()] = {
    let blank = SeenHole { distance: 0, row: 0, index: 0 };
    let mut views =
        [const { [const { View([SeenHole { distance: 0, row: 0, index: 0 }; 128]) }; 6] }; _];
    let mut pair = 0;
    while pair < 6 * Board::ALL.len() {
        let (board, colour) = (Board::ALL[pair / 6], Colour::ALL[pair % 6]);
        let (tip, mut holes, mut index) = (board.tip(Colour::D), [blank; 128], 0);
        while index < Hole::COUNT {
            let seen = Hole::ALL[index].transformed(colour.viewpoint());
            let (distance, row) = (seen.distance(tip) as u8, (seen.hex().r + 8) as u8);
            holes[index] = SeenHole { distance, row, index: seen.index() as u8 };
            index += 1;
        }
        views[board as usize][colour.index()] = View(holes);
        pair += 1;
    }
    views
};

impl View {
    /// How a colour sees the board of a position.
    #[inline]
    pub fn of(position: &Position, colour: Colour) -> &'static Self {
        &VIEWS[position.rules().board() as usize][colour.index()]
    }

    #[inline]
    fn seen(&self, hole: Hole) -> SeenHole {
        self.0[hole.index() % 128]
    }

    #[inline]
    pub(crate) fn distance(&self, hole: Hole) -> i32 {
        self.seen(hole).distance.into()
    }

    #[inline]
    pub(crate) fn index(&self, hole: Hole) -> u8 {
        self.seen(hole).index
    }

    #[inline]
    pub(crate) fn is_retreat(&self, from: Hole, to: Hole) -> bool {
        let (from, to) = (self.seen(from), self.seen(to));
        (to.row < from.row) & (to.distance > from.distance)
    }

    /// How much nearer to the goal a move brings its peg.
    #[inline]
    pub fn gain(&self, candidate: Move) -> i32 {
        candidate.ends().map_or(0, |(from, to)| self.distance(from) - self.distance(to))
    }

    /// The distance of the last of these pegs.
    pub(crate) fn rear(&self, pegs: HoleSet) -> i32 {
        pegs.iter_unordered().map(|peg| self.distance(peg)).max().unwrap_or(0)
    }

    /// The summed distance of these pegs.
    pub(crate) fn total(&self, pegs: HoleSet) -> i32 {
        pegs.iter_unordered().map(|peg| self.distance(peg)).sum()
    }
}

/// The pegs of a colour that are not in its goal.
#[inline]
pub(crate) fn away(position: &Position, colour: Colour) -> HoleSet {
    position.pegs(colour) - position.rules().goal(colour)
}

/// Whether the mover's way home no longer depends on the others, or hardly.
pub fn is_race(position: &Position, mover: Colour) -> bool {
    let view = View::of(position, mover);
    let others = position.playing().iter().filter(|&other| other != mover);
    let pegs = others.flat_map(|other| position.pegs(other).iter_unordered());
    let edge = view.rear(position.pegs(mover) | position.rules().goal(mover));
    pegs.map(|peg| view.distance(peg)).all(|distance| distance > edge)
}
