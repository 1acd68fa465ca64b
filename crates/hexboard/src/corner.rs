use crate::{Hex, Hole, HoleSet, Symmetry};

/// One of the six points of the star (*maisons*), of ten holes each.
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

/// By corner, then by depth: the holes fewer than that many steps from the tip.
static TRIANGLES: [[HoleSet; 6]; 6] = {
    let mut triangles = [[HoleSet::EMPTY; 6]; 6];
    let mut cell = 0;
    while cell < 6 * Hole::COUNT {
        let corner = cell % 6;
        let hole = Hole::ALL[cell / 6];
        let mut depth = Corner::ALL[corner].tip().distance(hole) as usize + 1;
        while depth < 6 {
            triangles[corner][depth] = triangles[corner][depth].with(hole);
            depth += 1;
        }
        cell += 1;
    }
    triangles
};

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

    /// The place of this corner in [`ALL`](Self::ALL).
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The corner across the star.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self.index() + 3) % 6]
    }

    /// The hole furthest from the centre.
    pub const fn tip(self) -> Hole {
        let tip = Hex::new(4, -8).transformed(Symmetry::rotation(self as i32));
        Hole::at(tip).expect("every tip is on the star")
    }

    /// The corner's ten holes.
    #[inline]
    pub const fn holes(self) -> HoleSet {
        TRIANGLES[self.index()][4]
    }

    /// The corner's ten holes and the row of five in front of them.
    #[inline]
    pub const fn holes_with_front_row(self) -> HoleSet {
        TRIANGLES[self.index()][5]
    }

    /// The image of this corner under a symmetry of the star.
    pub const fn transformed(self, symmetry: Symmetry) -> Self {
        let mirrored = if symmetry.is_reflection() { 6 - self.index() } else { self.index() };
        Self::ALL[(mirrored + symmetry.sixths() as usize) % 6]
    }
}
