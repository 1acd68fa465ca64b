//! The boards, and the outline of each. The sets of holes that follow from an outline are in
//! `regions.rs`.

use game_core::keyword_option;
use hexboard::{Hex, Hole, Symmetry};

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

// Tables are built in the order of `Board::ALL`, and are indexed by `board as usize`.
const _: () = {
    let mut index = 0;
    while index < Board::ALL.len() {
        assert!(Board::ALL[index] as usize == index, "`Board::ALL` must follow the enum's order");
        index += 1;
    }
};

impl Board {
    /// Every board.
    pub const ALL: &[Self] =
        &[Self::Star, Self::Star73, Self::Star37, Self::Diamond9, Self::Diamond7, Self::Diamond5];

    /// Returns the colours that can play on this board.
    pub const fn seats(self) -> Seats {
        if self.is_diamond() { Seats::TWO } else { Seats::ALL }
    }

    /// Returns the number of pegs that fills one corner of this board.
    pub const fn usual_pegs(self) -> Pegs {
        match self {
            Self::Star | Self::Diamond9 => Pegs::Ten,
            Self::Star73 | Self::Diamond7 => Pegs::Six,
            Self::Star37 | Self::Diamond5 => Pegs::Three,
        }
    }

    /// Returns the outermost hole of the corner where a colour starts. The colour should be one of
    /// the board's [`seats`](Self::seats), since the hole is otherwise off the board.
    pub const fn tip(self, colour: Colour) -> Hole {
        let top = Hex::new(self.radius(), -2 * self.radius());
        Hole::at(top.transformed(colour.viewpoint().inverse())).expect("a board is within the star")
    }

    /// Returns whether a symmetry maps the board on to itself. A star has all 12 symmetries, and a
    /// diamond has 4.
    pub const fn has_symmetry(self, symmetry: Symmetry) -> bool {
        self.seats().contains(Colour::A.transformed(symmetry))
    }

    /// Returns whether the board has only the top and bottom corners of a star.
    pub(crate) const fn is_diamond(self) -> bool {
        match self {
            Self::Star | Self::Star73 | Self::Star37 => false,
            Self::Diamond9 | Self::Diamond7 | Self::Diamond5 => true,
        }
    }

    /// Returns the radius of the central hexagon, which is also the number of rows in a corner.
    pub(crate) const fn radius(self) -> i32 {
        match self {
            Self::Star | Self::Diamond9 => 4,
            Self::Star73 | Self::Diamond7 => 3,
            Self::Star37 | Self::Diamond5 => 2,
        }
    }

    /// Returns whether a point of the hexagonal grid lies within the outline of the board.
    pub(super) const fn covers(self, cell: Hex) -> bool {
        let q = cell.q;
        let r = cell.r;
        let s = cell.s();
        let radius = self.radius();
        if self.is_diamond() {
            return q.abs() <= radius && s.abs() <= radius;
        }
        // A star is two triangles that point in opposite directions.
        let in_one_triangle = q <= radius && r <= radius && s <= radius;
        in_one_triangle || (q >= -radius && r >= -radius && s >= -radius)
    }
}
