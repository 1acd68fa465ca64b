//! The holes, goals and resting places of each board, which are worked out at compile time, and the
//! rectangle around it. A colour's *resting places* are the holes where the house rule `no-resting`
//! lets it stop.

use hexboard::{Hole, HoleSet, Symmetry};

use crate::{Board, Colour, Pegs};

/// The sets of holes that make up one board.
struct Regions {
    holes: HoleSet,
    hole_count: usize,
    /// The goals, indexed by `pegs as usize` and then by colour.
    goals: [[HoleSet; 6]; Pegs::ALL.len()],
    /// For each colour, the board less the four corners that are neither its start nor its goal.
    resting_places: [HoleSet; 6],
}

/// The regions of each board, in the order of [`Board::ALL`].
static REGIONS: [Regions; Board::ALL.len()] = {
    let mut all = [const { Regions::NONE }; Board::ALL.len()];
    let mut index = 0;
    while index < all.len() {
        all[index] = Regions::of(Board::ALL[index]);
        index += 1;
    }
    all
};

impl Regions {
    const NONE: Self = Self {
        holes: HoleSet::EMPTY,
        hole_count: 0,
        goals: [[HoleSet::EMPTY; 6]; Pegs::ALL.len()],
        resting_places: [HoleSet::EMPTY; 6],
    };

    /// Works out the regions of a board.
    ///
    /// Every dependent's build runs this in the compiler's slow interpreter, so it looks at each
    /// hole once and does the rest with whole sets.
    const fn of(board: Board) -> Self {
        let mut regions = Self::NONE;
        let top = board.tip(Colour::A);
        let mut index = 0;
        while index < Hole::COUNT {
            let hole = Hole::ALL[index];
            if board.covers(hole.hex()) {
                regions.holes = regions.holes.with(hole);
                regions.hole_count += 1;
            }
            // No goal has more rows than that of fifteen pegs.
            let row = hole.distance(top) as usize;
            if row < Pegs::Fifteen.rows() {
                regions.add_to_goals(board, hole, row);
            }
            index += 1;
        }

        let corners = regions.goals[board.usual_pegs() as usize];
        let mut colour = 0;
        while colour < 6 {
            let left = corners[(colour + 1) % 6].union(corners[(colour + 2) % 6]);
            let right = corners[(colour + 4) % 6].union(corners[(colour + 5) % 6]);
            let closed = if board.is_diamond() { HoleSet::EMPTY } else { left.union(right) };
            regions.resting_places[colour] = regions.holes.difference(closed);
            colour += 1;
        }
        regions
    }

    /// Takes a hole that is `row` rows from the top tip, and rotates it into the goal of each
    /// colour. The image joins that goal for every number of pegs whose triangle includes that row.
    const fn add_to_goals(&mut self, board: Board, hole: Hole, row: usize) {
        let mut colour = 0;
        while colour < 6 {
            // A colour's goal is three corners on from its start.
            let image = hole.transformed(Symmetry::rotation(colour as i32 + 3));
            let mut index = 0;
            while index < Pegs::ALL.len() {
                let pegs = Pegs::ALL[index];
                if row < pegs.rows() && board.covers(image.hex()) {
                    let goal = &mut self.goals[pegs as usize][colour];
                    *goal = goal.with(image);
                }
                index += 1;
            }
            colour += 1;
        }
    }
}

impl Board {
    /// Returns the holes of this board. No peg steps, lands or jumps anywhere else.
    ///
    /// ```
    /// use dames_chinoises::{Board, Hole};
    ///
    /// assert_eq!(Board::Star.holes().len(), 121);
    /// assert!(!Board::Star73.holes().contains(Hole::A1));
    /// ```
    #[inline]
    pub const fn holes(self) -> HoleSet {
        REGIONS[self as usize].holes
    }

    /// Returns the smallest rectangle around the centres of the holes, for scaling a drawing.
    ///
    /// ```
    /// use dames_chinoises::{Colour, Position};
    ///
    /// let position = Position::start(3, "board=star-73".parse()?)?;
    /// let rules = position.rules();
    /// let bounds = rules.board().bounds();
    /// // A margin of half a unit on each side leaves room for the outermost pegs.
    /// let scale = 400.0 / (bounds.height() + 1.0);
    /// for hole in rules.board().holes() {
    ///     let (x, y) = hole.hex().centre();
    ///     let x = scale * (x - bounds.left + 0.5);
    ///     let y = scale * (y - bounds.top + 0.5);
    ///     assert!((0.0..400.0).contains(&x) && (0.0..400.0).contains(&y));
    ///
    ///     let peg: Option<Colour> = position.colour_at(hole);
    ///     let tint = position.seats().iter().find(|&colour| rules.goal(colour).contains(hole));
    ///     println!("{hole} at {x}, {y} holds {peg:?}, in the goal of {tint:?}");
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "bounding_box", alias = "size")]
    pub fn bounds(self) -> Bounds {
        let mut bounds = Bounds { left: 0.0, top: 0.0, right: 0.0, bottom: 0.0 };
        for hole in self.holes() {
            let (x, y) = hole.hex().centre();
            bounds.left = bounds.left.min(x);
            bounds.top = bounds.top.min(y);
            bounds.right = bounds.right.max(x);
            bounds.bottom = bounds.bottom.max(y);
        }
        bounds
    }

    /// Returns the number of holes, without counting them.
    #[inline]
    pub(crate) const fn hole_count(self) -> usize {
        REGIONS[self as usize].hole_count
    }

    /// Returns the goal of a colour that plays with this number of pegs.
    #[inline]
    pub(crate) const fn goal(self, pegs: Pegs, colour: Colour) -> HoleSet {
        REGIONS[self as usize].goals[pegs as usize][colour.index()]
    }

    /// Returns the holes where a colour may stop under no resting.
    #[inline]
    pub(crate) const fn resting_places(self, colour: Colour) -> HoleSet {
        REGIONS[self as usize].resting_places[colour.index()]
    }
}

/// The smallest rectangle that holds the centres of a board's holes.
///
/// Its units are those of [`Hex::centre`](hexboard::Hex::centre): neighbours are 1 apart, the
/// centre of the board is at `(0, 0)`, and `y` grows downwards.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bounds {
    /// The lowest `x`.
    pub left: f32,
    /// The lowest `y`.
    pub top: f32,
    /// The highest `x`.
    pub right: f32,
    /// The highest `y`.
    pub bottom: f32,
}

impl Bounds {
    /// Returns the distance from left to right.
    pub const fn width(self) -> f32 {
        self.right - self.left
    }

    /// Returns the distance from top to bottom.
    pub const fn height(self) -> f32 {
        self.bottom - self.top
    }
}
