//! The rotations and reflections of the grid about its origin.

/// One of the 12 symmetries of a hexagon or of the star: six rotations and six reflections.
///
/// ```
/// use hexboard::Symmetry;
///
/// let reflection = Symmetry::MIRROR.then(Symmetry::rotation(2));
/// assert_eq!(reflection.then(reflection), Symmetry::IDENTITY);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symmetry {
    /// Whether left and right are swapped, before the rotation.
    mirrored: bool,
    /// The clockwise rotation, in sixths of a turn, from 0 to 5.
    sixths: u8,
}

impl Symmetry {
    /// The symmetry that changes nothing.
    pub const IDENTITY: Self = Self::rotation(0);

    /// The reflection that swaps left and right.
    pub const MIRROR: Self = Self { mirrored: true, sixths: 0 };

    /// Every symmetry. The six rotations come first, clockwise from the identity. The six
    /// reflections are [`MIRROR`](Self::MIRROR) followed by each of those rotations.
    pub const ALL: [Self; 12] = {
        let mut all = [Self::IDENTITY; 12];
        let mut index = 0;
        while index < all.len() {
            all[index] = Self { mirrored: index >= 6, sixths: index as u8 % 6 };
            index += 1;
        }
        all
    };

    /// Returns the rotation by so many sixths of a turn clockwise, or anticlockwise if `sixths` is
    /// negative.
    ///
    /// ```
    /// use hexboard::{Corner, Symmetry};
    ///
    /// assert_eq!(Corner::Top.transformed(Symmetry::rotation(1)), Corner::UpperRight);
    /// assert_eq!(Symmetry::rotation(-1), Symmetry::rotation(5));
    /// ```
    pub const fn rotation(sixths: i32) -> Self {
        Self { mirrored: false, sixths: sixths.rem_euclid(6) as u8 }
    }

    /// Returns the index of this symmetry in [`ALL`](Self::ALL).
    pub const fn index(self) -> usize {
        self.mirrored as usize * 6 + self.sixths as usize
    }

    /// Returns whether this is a reflection, which turns clockwise into anticlockwise.
    pub const fn is_reflection(self) -> bool {
        self.mirrored
    }

    /// Returns the symmetry that does this one and then `next`.
    pub const fn then(self, next: Self) -> Self {
        // Rotating and then mirroring is the same as mirroring and then rotating the other way.
        let own_sixths = if next.mirrored { 6 - self.sixths } else { self.sixths };
        Self { mirrored: self.mirrored != next.mirrored, sixths: (own_sixths + next.sixths) % 6 }
    }

    /// Returns the symmetry that undoes this one. A reflection undoes itself.
    pub const fn inverse(self) -> Self {
        if self.mirrored { self } else { Self::rotation(-(self.sixths as i32)) }
    }

    /// Returns the rotation that follows any mirroring, in sixths of a turn clockwise.
    pub(crate) const fn sixths(self) -> u8 {
        self.sixths
    }
}
