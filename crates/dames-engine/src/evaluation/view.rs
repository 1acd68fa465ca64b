//! The board as each colour sees it: from its own corner, with its goal ahead.

use dames_chinoises::{Board, Colour, Hole, HoleSet, Move, Position};

/// The length of an array that is indexed by hole. It is a power of two, so that a mask replaces
/// the bounds check.
const HOLE_SLOTS: usize = 128;

/// One hole, as a colour sees it.
#[derive(Clone, Copy, Debug)]
#[repr(align(4))]
struct SeenHole {
    /// The steps from the hole to the tip of the colour's goal.
    distance: u8,
    /// The row, from 0 behind the colour's start to 16 at the far end of the large star.
    row: u8,
    /// The index of the hole that has the same place when colour A looks at the board.
    index: u8,
}

/// How one colour sees every hole of one board.
#[derive(Debug)]
pub struct View([SeenHole; HOLE_SLOTS]);

/// The views, by board and then by colour.
static VIEWS: [[View; 6]; Board::ALL.len()] = {
    let mut views = [const { [const { View::BLANK }; 6] }; _];
    let mut pair = 0;
    while pair < 6 * Board::ALL.len() {
        let board = Board::ALL[pair / 6];
        let colour = Colour::ALL[pair % 6];
        views[board as usize][colour.index()] = View::new(board, colour);
        pair += 1;
    }
    views
};

impl View {
    const BLANK: Self = Self([SeenHole { distance: 0, row: 0, index: 0 }; _]);

    const fn new(board: Board, colour: Colour) -> Self {
        // Every colour sees itself in the place of A, whose goal is the corner of D.
        let tip = board.tip(Colour::D);
        let mut view = Self::BLANK;
        let mut index = 0;
        while index < Hole::COUNT {
            let seen = Hole::ALL[index].transformed(colour.viewpoint());
            view.0[index] = SeenHole {
                distance: seen.distance(tip) as u8,
                row: (seen.hex().r + 8) as u8,
                index: seen.index() as u8,
            };
            index += 1;
        }
        view
    }

    /// Returns how a colour sees the board of a position.
    #[inline]
    pub fn of(position: &Position, colour: Colour) -> &'static Self {
        &VIEWS[position.rules().board() as usize][colour.index()]
    }

    #[inline]
    fn seen(&self, hole: Hole) -> SeenHole {
        self.0[hole.index() % HOLE_SLOTS]
    }

    /// Returns the steps from a hole to the tip of the goal.
    #[inline]
    pub fn distance(&self, hole: Hole) -> i32 {
        self.seen(hole).distance.into()
    }

    /// Returns the number of a hole among a network's inputs.
    #[inline]
    pub(super) fn index(&self, hole: Hole) -> u8 {
        self.seen(hole).index
    }

    /// Returns whether a move goes back a row or more, and also away from the goal.
    #[inline]
    pub(crate) fn is_retreat(&self, candidate: Move) -> bool {
        let Some((from, to)) = candidate.ends() else { return false };
        let origin = self.seen(from);
        let destination = self.seen(to);
        // `&` tests both without a branch, which the processor would often mispredict.
        (destination.row < origin.row) & (destination.distance > origin.distance)
    }

    /// Returns how many steps nearer to the goal a move brings its peg.
    #[inline]
    pub fn gain(&self, candidate: Move) -> i32 {
        candidate.ends().map_or(0, |(from, to)| self.distance(from) - self.distance(to))
    }

    /// Returns the distance of the furthest of these holes, or 0 if there is none.
    fn greatest_distance(&self, holes: HoleSet) -> i32 {
        holes.iter_unordered().map(|hole| self.distance(hole)).max().unwrap_or(0)
    }

    /// Returns the sum of the distances of these pegs.
    pub fn total_distance(&self, pegs: HoleSet) -> i32 {
        pegs.iter_unordered().map(|peg| self.distance(peg)).sum()
    }
}

/// Returns the pegs of a colour that are not in its goal.
#[inline]
pub(crate) fn pegs_outside_goal(position: &Position, colour: Colour) -> HoleSet {
    position.pegs(colour) - position.rules().goal(colour)
}

/// Returns how many steps a colour's last peg is behind the front row of its goal.
pub(crate) fn steps_from_goal(position: &Position, colour: Colour) -> i32 {
    let view = View::of(position, colour);
    view.greatest_distance(position.pegs(colour))
        - view.greatest_distance(position.rules().goal(colour))
}

/// Returns whether a colour has passed every peg that can still move, so that the others can
/// hardly help it or hold it up.
pub fn is_race(position: &Position, colour: Colour) -> bool {
    let view = View::of(position, colour);
    let rear = view.greatest_distance(position.pegs(colour) | position.rules().goal(colour));
    let others = position.playing().iter().filter(|&other| other != colour);
    let mut other_pegs = others.flat_map(|other| position.pegs(other).iter_unordered());
    other_pegs.all(|peg| view.distance(peg) > rear)
}
