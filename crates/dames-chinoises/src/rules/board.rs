//! The boards, and the outline of each. The sets of holes that follow from an outline are in
//! `regions.rs`.
//!
//! Every board is a central hexagon with a triangular corner for each of its seats. Its radius and
//! its seats therefore settle its shape.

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

// The rest of the crate relies on these facts, so a board that breaks one does not compile.
const _: () = {
    let mut index = 0;
    while index < Board::ALL.len() {
        let board = Board::ALL[index];
        // Tables are built in the order of `Board::ALL`, and are indexed by `board as usize`.
        assert!(board as usize == index, "`Board::ALL` must follow the order of the enum");

        // Two can play on any board, and each colour's goal is the corner that faces it.
        let seats = board.seats();
        assert!(Seats::TWO.is_subset(seats), "a board must seat A and D");
        assert!(seats.contains(Colour::B) == seats.contains(Colour::E), "B and E go together");
        assert!(seats.contains(Colour::C) == seats.contains(Colour::F), "C and F go together");
        index += 1;
    }
};

impl Board {
    /// Every board.
    pub const ALL: &[Self] =
        &[Self::Star, Self::Star73, Self::Star37, Self::Diamond9, Self::Diamond7, Self::Diamond5];

    /// Returns the colours that can play on this board.
    pub const fn seats(self) -> Seats {
        match self {
            Self::Star | Self::Star73 | Self::Star37 => Seats::ALL,
            Self::Diamond9 | Self::Diamond7 | Self::Diamond5 => Seats::TWO,
        }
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
        let seats = self.seats();
        if Seats::ALL.is_subset(seats) {
            return true;
        }
        let mut index = 0;
        while index < Colour::ALL.len() {
            let colour = Colour::ALL[index];
            if seats.contains(colour) && !seats.contains(colour.transformed(symmetry)) {
                return false;
            }
            index += 1;
        }
        true
    }

    /// Returns whether the board has only the top and bottom corners of a star.
    pub(crate) const fn is_diamond(self) -> bool {
        self.seats().is_subset(Seats::TWO)
    }

    /// Returns the radius of the central hexagon, which is also the number of rows in a corner.
    pub(crate) const fn radius(self) -> i32 {
        match self {
            Self::Star | Self::Diamond9 => 4,
            Self::Star73 | Self::Diamond7 => 3,
            Self::Star37 | Self::Diamond5 => 2,
        }
    }

    /// Returns whether a cell lies within the outline of the board.
    pub(super) const fn covers(self, cell: Hex) -> bool {
        let q = cell.q;
        let r = cell.r;
        let s = cell.s();
        let radius = self.radius();

        // A whole star is two triangles that point in opposite directions.
        let in_one_triangle = q <= radius && r <= radius && s <= radius;
        let in_other_triangle = q >= -radius && r >= -radius && s >= -radius;
        if !in_one_triangle && !in_other_triangle {
            return false;
        }

        // Each pair of facing corners lies past the hexagon along one coordinate.
        if q > radius || q < -radius {
            self.seats().contains(Colour::B)
        } else if s > radius || s < -radius {
            self.seats().contains(Colour::C)
        } else {
            true
        }
    }
}
