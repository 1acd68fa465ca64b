use game_core::keyword_option;
use hexboard::{Hex, Hole, HoleSet, Symmetry};

use crate::{Colour, Pegs, Seats};

/// The board (*plateau*). Each is a part of the star with the same centre, so holes keep their
/// names and indexes.
///
/// ```
/// use dames_chinoises::{Board, Position, Rules};
///
/// let start = Position::start(2, Rules::default().with_board(Board::Diamond7))?;
/// assert_eq!((Board::Diamond7.holes().len(), start.occupied().len()), (49, 12));
/// # Ok::<(), dames_chinoises::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(alias = "plateau")]
pub enum Board {
    /// The star of 121 holes, for 10 pegs.
    #[default]
    Star,
    /// The star of 73 holes, for 6 pegs.
    Star73,
    /// The star of 37 holes, for 3 pegs.
    Star37,
    /// The diamond of 9 by 9 holes, for `A` and `D` with 10 pegs.
    Diamond9,
    /// The diamond of 7 by 7 holes, for `A` and `D` with 6 pegs.
    Diamond7,
    /// The diamond of 5 by 5 holes, for `A` and `D` with 3 pegs.
    Diamond5,
}

keyword_option!(
    Board,
    "board",
    "star, star-73, star-37, diamond-9, diamond-7 or diamond-5",
    Star = "star" | "star-121" | "étoile" | "étoile-121",
    Star73 = "star-73" | "étoile-73",
    Star37 = "star-37" | "étoile-37",
    Diamond9 = "diamond-9" | "losange-9",
    Diamond7 = "diamond-7" | "losange-7",
    Diamond5 = "diamond-5" | "losange-5"
);

/// The smallest rectangle that holds the centres of a board's holes.
///
/// Its units are those of [`Hex::centre`]: neighbours are 1 apart, the centre of the board is at
/// `(0, 0)`, and `y` grows downwards.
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
    /// The distance from left to right.
    pub const fn width(self) -> f32 {
        self.right - self.left
    }

    /// The distance from top to bottom.
    pub const fn height(self) -> f32 {
        self.bottom - self.top
    }
}

/// The parts of one board.
struct Regions {
    holes: HoleSet,
    hole_count: usize,
    /// By the number of pegs, then by colour.
    goals: [[HoleSet; 6]; 4],
    /// By colour: the board less the four corners that are neither its own nor its goal.
    resting_places: [HoleSet; 6],
}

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
        goals: [[HoleSet::EMPTY; 6]; 4],
        resting_places: [HoleSet::EMPTY; 6],
    };

    /// Every dependent's build runs this in the compiler's slow interpreter, so it takes each hole
    /// once and does the rest with whole sets.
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

    /// Takes a hole that is so many rows from the top tip, and adds its image to each goal.
    const fn add_to_goals(&mut self, board: Board, hole: Hole, row: usize) {
        let mut colour = 0;
        while colour < 6 {
            let image = hole.transformed(Symmetry::rotation(colour as i32 + 3));
            let mut size = 0;
            while size < Pegs::ALL.len() {
                let pegs = Pegs::ALL[size];
                if row < pegs.rows() && board.covers(image.hex()) {
                    let goal = &mut self.goals[pegs as usize][colour];
                    *goal = goal.with(image);
                }
                size += 1;
            }
            colour += 1;
        }
    }
}

impl Board {
    /// Every board.
    pub const ALL: &[Self] =
        &[Self::Star, Self::Star73, Self::Star37, Self::Diamond9, Self::Diamond7, Self::Diamond5];

    /// Its holes. Nothing steps, lands or flies anywhere else.
    #[inline]
    pub const fn holes(self) -> HoleSet {
        REGIONS[self as usize].holes
    }

    /// The rectangle that a drawing of its holes must fit.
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

    /// The colours that can play on it.
    pub const fn seats(self) -> Seats {
        if self.is_diamond() { Seats::TWO } else { Seats::ALL }
    }

    /// The pegs that fill one of its corners.
    pub const fn usual_pegs(self) -> Pegs {
        match self.radius() {
            4 => Pegs::Ten,
            3 => Pegs::Six,
            _ => Pegs::Three,
        }
    }

    /// The far end of the corner where one of its [`seats`](Self::seats) starts.
    pub const fn tip(self, colour: Colour) -> Hole {
        let top = Hex::new(self.radius(), -2 * self.radius());
        Hole::at(top.transformed(colour.viewpoint().inverse())).expect("a board is within the star")
    }

    /// Whether a symmetry maps the board on to itself. A star has all 12, and a diamond 4.
    pub const fn has_symmetry(self, symmetry: Symmetry) -> bool {
        self.seats().contains(Colour::A.transformed(symmetry))
    }

    #[inline]
    pub(crate) const fn hole_count(self) -> usize {
        REGIONS[self as usize].hole_count
    }

    #[inline]
    pub(crate) const fn goal(self, pegs: Pegs, colour: Colour) -> HoleSet {
        REGIONS[self as usize].goals[pegs as usize][colour.index()]
    }

    #[inline]
    pub(crate) const fn resting_places(self, colour: Colour) -> HoleSet {
        REGIONS[self as usize].resting_places[colour.index()]
    }

    pub(crate) const fn is_diamond(self) -> bool {
        matches!(self, Self::Diamond9 | Self::Diamond7 | Self::Diamond5)
    }

    /// The radius of the central hexagon, which is also the number of rows in a corner.
    pub(crate) const fn radius(self) -> i32 {
        match self {
            Self::Star | Self::Diamond9 => 4,
            Self::Star73 | Self::Diamond7 => 3,
            Self::Star37 | Self::Diamond5 => 2,
        }
    }

    const fn covers(self, cell: Hex) -> bool {
        let q = cell.q;
        let r = cell.r;
        let s = cell.s();
        let n = self.radius();
        if self.is_diamond() {
            q.abs() <= n && s.abs() <= n
        } else {
            (q <= n && r <= n && s <= n) || (q >= -n && r >= -n && s >= -n)
        }
    }
}
