//! The six directions of a hexagonal grid.

/// One of the six ways out of a cell, on a grid whose rows are horizontal.
///
/// ```
/// use hexboard::Direction;
///
/// assert_eq!(Direction::East.rotated(1), Direction::SouthEast);
/// assert_eq!(Direction::East.opposite(), Direction::West);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Direction {
    /// To the right.
    East,
    /// Down and to the right.
    SouthEast,
    /// Down and to the left.
    SouthWest,
    /// To the left.
    West,
    /// Up and to the left.
    NorthWest,
    /// Up and to the right.
    NorthEast,
}

impl Direction {
    /// Every direction, clockwise from the east.
    pub const ALL: [Self; 6] = [
        Self::East,
        Self::SouthEast,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
        Self::NorthEast,
    ];

    /// Returns the direction after so many sixths of a turn clockwise, or anticlockwise if `sixths`
    /// is negative.
    pub const fn rotated(self, sixths: i32) -> Self {
        Self::ALL[(self as usize + sixths.rem_euclid(6) as usize) % 6]
    }

    /// Returns the direction that leads back.
    pub const fn opposite(self) -> Self {
        self.rotated(3)
    }
}
