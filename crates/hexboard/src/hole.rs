//! The 121 holes of the star, with their indexes and coordinates.

use core::cmp::Ordering;

use crate::code::{CODE_COUNT, code_at};
use crate::{Direction, Hex, Symmetry};

/// One of the 121 holes (*trous*) of the star. Holes sort by [`index`](Self::index).
///
/// ```
/// use hexboard::{Direction, Hole};
///
/// let hole: Hole = "d1".parse()?;
/// assert_eq!(hole.index(), 6);
/// assert_eq!(hole.neighbour(Direction::SouthWest), Some("e5".parse()?));
/// assert_eq!(hole.neighbour(Direction::West), None);
/// # Ok::<(), hexboard::ParseHoleError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[doc(alias = "Square", alias = "Cell")]
pub struct Hole(
    /// The number of the hole's bit in a set, which [`code`](crate::code) explains. It is not the
    /// hole's index.
    pub(crate) u8,
);

/// The number of holes in each row, from the top.
const ROW_LENGTHS: [u8; 17] = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];

/// The row that holds the centre, counted from 0 at the top. Its cells have the coordinate `r = 0`.
const MIDDLE_ROW: i32 = 8;

/// Returns the `q` of the leftmost hole in a row, which is counted from 0 at the top.
const fn first_q(row: usize) -> i32 {
    // A cell is drawn at `x = q + r / 2`, and each row is centred on `x = 0`.
    let r = row as i32 - MIDDLE_ROW;
    let steps_along_row = ROW_LENGTHS[row] as i32 - 1;
    -(steps_along_row + r) / 2
}

/// Returns the cell of the hole with this index, by counting through the rows.
const fn cell_of(index: usize) -> Hex {
    let mut row = 0;
    let mut column = index;
    while column >= ROW_LENGTHS[row] as usize {
        column -= ROW_LENGTHS[row] as usize;
        row += 1;
    }
    Hex::new(first_q(row) + column as i32, row as i32 - MIDDLE_ROW)
}

/// The index and the coordinates of a hole.
#[derive(Clone, Copy)]
struct Location {
    index: u8,
    q: i8,
    r: i8,
}

impl Location {
    const fn of(index: usize) -> Self {
        let cell = cell_of(index);
        Self { index: index as u8, q: cell.q as i8, r: cell.r as i8 }
    }
}

/// The location for each code. A code that belongs to no hole gets that of the first hole.
static LOCATIONS: [Location; CODE_COUNT] = {
    let mut locations = [Location::of(0); CODE_COUNT];
    let mut index = 0;
    while index < Hole::COUNT {
        locations[Hole::ALL[index].0 as usize] = Location::of(index);
        index += 1;
    }
    locations
};

/// For each symmetry, the image of each hole, both in order of index.
static IMAGES: [[Hole; Hole::COUNT]; Symmetry::ALL.len()] = {
    let mut images = [Hole::ALL; Symmetry::ALL.len()];
    let mut symmetry = 0;
    while symmetry < Symmetry::ALL.len() {
        let mut index = 0;
        while index < Hole::COUNT {
            let image = Hole::ALL[index].hex().transformed(Symmetry::ALL[symmetry]);
            images[symmetry][index] = Hole::at_unchecked(image);
            index += 1;
        }
        symmetry += 1;
    }
    images
};

impl Hole {
    /// The number of holes in the star.
    pub const COUNT: usize = 121;

    /// The hole at the centre of the star, which is `i5`.
    pub const CENTRE: Self = Self::at_unchecked(Hex::ORIGIN);

    /// Every hole, row by row from the top.
    pub const ALL: [Self; Self::COUNT] = {
        let mut all = [Self::CENTRE; Self::COUNT];
        let mut index = 0;
        while index < Self::COUNT {
            all[index] = Self::at_unchecked(cell_of(index));
            index += 1;
        }
        all
    };

    /// Returns the 17 rows from the top. The holes of each run from left to right.
    pub fn rows() -> impl ExactSizeIterator<Item = &'static [Self]> {
        let mut rest: &'static [Self] = &Self::ALL;
        ROW_LENGTHS.into_iter().map(move |length| {
            let (row, later_rows) = rest.split_at(length.into());
            rest = later_rows;
            row
        })
    }

    /// Returns the hole with this index, or `None` if the index is 121 or more.
    ///
    /// ```
    /// use hexboard::Hole;
    ///
    /// assert_eq!(Hole::from_index(60), Some(Hole::CENTRE));
    /// assert_eq!(Hole::from_index(121), None);
    /// ```
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        // Indexing through a reference reads the constant in place, and does not copy it first.
        let all: &[Self; Self::COUNT] = &Self::ALL;
        if index < Self::COUNT { Some(all[index]) } else { None }
    }

    /// Returns the hole at a cell, or `None` if the cell is outside the star.
    ///
    /// ```
    /// use hexboard::{Hex, Hole};
    ///
    /// assert_eq!(Hole::at(Hex::new(4, 0)), Some(Hole::I9));
    /// assert_eq!(Hole::at(Hex::new(5, 0)), None);
    /// ```
    pub const fn at(cell: Hex) -> Option<Self> {
        if cell.r < -MIDDLE_ROW || cell.r > MIDDLE_ROW {
            return None;
        }
        let row = (cell.r + MIDDLE_ROW) as usize;
        if cell.q < first_q(row) || cell.q >= first_q(row) + ROW_LENGTHS[row] as i32 {
            return None;
        }
        Some(Self::at_unchecked(cell))
    }

    /// Returns the hole at a cell that is known to be on the star.
    const fn at_unchecked(cell: Hex) -> Self {
        Self(code_at(cell))
    }

    /// Returns the hole under a point, or `None` if the point is outside the star. The point is in
    /// the units of [`Hex::centre`].
    ///
    /// ```
    /// use hexboard::Hole;
    ///
    /// let (x, y) = Hole::E5.hex().centre();
    /// assert_eq!(Hole::at_point(x + 0.2, y - 0.2), Some(Hole::E5));
    /// assert_eq!(Hole::at_point(50.0, 0.0), None);
    /// ```
    pub fn at_point(x: f32, y: f32) -> Option<Self> {
        Self::at(Hex::at_point(x, y)?)
    }

    /// Returns the hole's index, from 0 to 120. Indexes run row by row from the top.
    #[inline]
    pub const fn index(self) -> usize {
        LOCATIONS[self.0 as usize].index as usize
    }

    /// Returns the hole's coordinates. The centre of the star is the origin.
    #[inline]
    pub const fn hex(self) -> Hex {
        let location = LOCATIONS[self.0 as usize];
        Hex::new(location.q as i32, location.r as i32)
    }

    /// Returns the letter in the hole's name, from `a` to `q`.
    pub const fn row_letter(self) -> char {
        (b'a' + (self.hex().r + MIDDLE_ROW) as u8) as char
    }

    /// Returns the number in the hole's name, which counts from 1 at the left of its row.
    pub const fn number(self) -> u8 {
        let cell = self.hex();
        let row = (cell.r + MIDDLE_ROW) as usize;
        (cell.q - first_q(row) + 1) as u8
    }

    /// Returns the next hole in a direction, or `None` if the star ends there.
    ///
    /// ```
    /// use hexboard::{Direction, Hole};
    ///
    /// assert_eq!(Hole::A1.neighbour(Direction::SouthEast), Some(Hole::B2));
    /// assert_eq!(Hole::A1.neighbour(Direction::East), None);
    /// ```
    pub const fn neighbour(self, direction: Direction) -> Option<Self> {
        Self::at(self.hex().neighbour(direction))
    }

    /// Returns the holes beyond this one in a direction, until the line first leaves the star.
    ///
    /// ```
    /// use hexboard::{Direction, Hole};
    ///
    /// assert!(Hole::D1.ray(Direction::East).eq([Hole::D2, Hole::D3, Hole::D4]));
    /// ```
    pub fn ray(self, direction: Direction) -> impl Iterator<Item = Self> {
        self.hex().ray(direction).map_while(Self::at)
    }

    /// Returns the fewest steps between two holes, measured on the endless grid.
    ///
    /// ```
    /// use hexboard::Hole;
    ///
    /// assert_eq!(Hole::A1.distance(Hole::Q1), 16);
    /// ```
    #[inline]
    pub const fn distance(self, other: Self) -> u32 {
        self.hex().distance(other.hex())
    }

    /// Returns the image of this hole under a symmetry of the star.
    ///
    /// ```
    /// use hexboard::{Hole, Symmetry};
    ///
    /// assert_eq!(Hole::D1.transformed(Symmetry::MIRROR), Hole::D4);
    /// ```
    #[inline]
    pub const fn transformed(self, symmetry: Symmetry) -> Self {
        IMAGES[symmetry.index()][self.index()]
    }
}

impl Ord for Hole {
    fn cmp(&self, other: &Self) -> Ordering {
        self.index().cmp(&other.index())
    }
}

impl PartialOrd for Hole {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
