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
    sixths: u8,
}

impl Symmetry {
    /// Changes nothing.
    pub const IDENTITY: Self = Self::rotation(0);

    /// Swaps left and right.
    pub const MIRROR: Self = Self { mirrored: true, sixths: 0 };

    /// The six rotations, clockwise from the identity, then [`MIRROR`](Self::MIRROR) followed by
    /// each.
    pub const ALL: [Self; 12] = {
        let mut all = [Self::IDENTITY; 12];
        let mut index = 0;
        while index < all.len() {
            all[index] = Self { mirrored: index >= 6, sixths: index as u8 % 6 };
            index += 1;
        }
        all
    };

    /// So many sixths of a turn clockwise, or anticlockwise if negative.
    pub const fn rotation(sixths: i32) -> Self {
        Self { mirrored: false, sixths: sixths.rem_euclid(6) as u8 }
    }

    /// The place of this symmetry in [`ALL`](Self::ALL).
    pub const fn index(self) -> usize {
        self.mirrored as usize * 6 + self.sixths as usize
    }

    /// Whether it turns clockwise into anticlockwise.
    pub const fn is_reflection(self) -> bool {
        self.mirrored
    }

    /// This symmetry followed by `next`.
    pub const fn then(self, next: Self) -> Self {
        let first = if next.mirrored { 6 - self.sixths } else { self.sixths };
        Self { mirrored: self.mirrored != next.mirrored, sixths: (first + next.sixths) % 6 }
    }

    /// The symmetry that undoes this one.
    pub const fn inverse(self) -> Self {
        if self.mirrored { self } else { Self::rotation(-(self.sixths as i32)) }
    }

    pub(crate) const fn sixths(self) -> u8 {
        self.sixths
    }
}
