//! The six points of the star.

use crate::{Hex, Hole, HoleSet, Symmetry};

/// One of the six points of the star (*maisons*), of ten holes each.
///
/// ```
/// use hexboard::{Corner, Hole};
///
/// assert_eq!(Corner::Top.opposite(), Corner::Bottom);
/// assert_eq!(Corner::Bottom.tip(), Hole::Q1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Corner {
    /// The corner with its tip at `a1`.
    Top,
    /// The corner with its tip at `e13`.
    UpperRight,
    /// The corner with its tip at `m13`.
    LowerRight,
    /// The corner with its tip at `q1`.
    Bottom,
    /// The corner with its tip at `m1`.
    LowerLeft,
    /// The corner with its tip at `e1`.
    UpperLeft,
}

/// The number of rows of holes in a corner.
const CORNER_ROWS: u32 = 4;

/// The ten holes of each corner.
static HOLES: [HoleSet; 6] = triangles(CORNER_ROWS);

/// The ten holes of each corner, and the row in front of them.
static HOLES_WITH_FRONT_ROW: [HoleSet; 6] = triangles(CORNER_ROWS + 1);

/// Returns, for each corner, the triangle of holes that has so many rows from the corner's tip.
const fn triangles(rows: u32) -> [HoleSet; 6] {
    let mut triangles = [HoleSet::EMPTY; 6];
    let mut corner = 0;
    while corner < Corner::ALL.len() {
        let tip = Corner::ALL[corner].tip();
        let mut index = 0;
        while index < Hole::COUNT {
            let hole = Hole::ALL[index];
            if tip.distance(hole) < rows {
                triangles[corner].insert(hole);
            }
            index += 1;
        }
        corner += 1;
    }
    triangles
}

impl Corner {
    /// Every corner, clockwise from the top.
    pub const ALL: [Self; 6] = [
        Self::Top,
        Self::UpperRight,
        Self::LowerRight,
        Self::Bottom,
        Self::LowerLeft,
        Self::UpperLeft,
    ];

    /// Returns the index of this corner in [`ALL`](Self::ALL).
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Returns the corner across the star.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self.index() + 3) % 6]
    }

    /// Returns the corner's hole that is furthest from the centre.
    pub const fn tip(self) -> Hole {
        const TOP_TIP: Hex = Hex::new(4, -8);
        let tip = TOP_TIP.transformed(Symmetry::rotation(self as i32));
        Hole::at(tip).expect("every tip is on the star")
    }

    /// Returns the corner's ten holes.
    ///
    /// ```
    /// use hexboard::{Corner, Hole};
    ///
    /// assert!(Corner::Top.holes().contains(Hole::D4));
    /// assert!(!Corner::Top.holes().contains(Hole::E5));
    /// ```
    #[inline]
    pub const fn holes(self) -> HoleSet {
        HOLES[self.index()]
    }

    /// Returns the corner's ten holes and the row of five in front of them.
    #[inline]
    pub const fn holes_with_front_row(self) -> HoleSet {
        HOLES_WITH_FRONT_ROW[self.index()]
    }

    /// Returns the image of this corner under a symmetry of the star.
    pub const fn transformed(self, symmetry: Symmetry) -> Self {
        // A mirror keeps the top corner where it is, and reverses the order of the others.
        let mirrored = if symmetry.is_reflection() { 6 - self.index() } else { self.index() };
        Self::ALL[(mirrored + symmetry.sixths() as usize) % 6]
    }
}

impl Hole {
    /// Returns the corner that holds this hole, or `None` for a hole of the central hexagon.
    pub fn corner(self) -> Option<Corner> {
        Corner::ALL.into_iter().find(|corner| corner.holes().contains(self))
    }
}
