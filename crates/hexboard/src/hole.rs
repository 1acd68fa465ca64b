use core::{cmp::Ordering, fmt, str::FromStr};

use crate::{Corner, Direction, Hex, HoleSet, Symmetry, layout};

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
pub struct Hole(pub(crate) u8);

const ROW_LENGTHS: [u8; 17] = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];

/// The `q` of a row's leftmost hole.
const fn first_q(row: usize) -> i32 {
    (9 - ROW_LENGTHS[row] as i32 - row as i32) / 2
}

#[derive(Clone, Copy)]
struct Place {
    index: u8,
    q: i8,
    r: i8,
}

/// By code. With 256 entries a lookup needs no bounds check.
static PLACES: [Place; 256] = {
    let mut places = [Place { index: 0, q: 4, r: -8 }; 256];
    let mut index = 0;
    while index < Hole::COUNT {
        let cell = cell_of(index);
        places[layout::code_at(cell) as usize] =
            Place { index: index as u8, q: cell.q as i8, r: cell.r as i8 };
        index += 1;
    }
    places
};

static NEIGHBOURS: [HoleSet; Hole::COUNT] = {
    let mut sets = [HoleSet::EMPTY; Hole::COUNT];
    let mut pair = 0;
    while pair < 6 * Hole::COUNT {
        let index = pair / 6;
        if let Some(next) = Hole::ALL[index].neighbour(Direction::ALL[pair % 6]) {
            sets[index] = sets[index].with(next);
        }
        pair += 1;
    }
    sets
};

const fn cell_of(index: usize) -> Hex {
    let mut row = 0;
    let mut column = index;
    while column >= ROW_LENGTHS[row] as usize {
        column -= ROW_LENGTHS[row] as usize;
        row += 1;
    }
    Hex::new(first_q(row) + column as i32, row as i32 - 8)
}

impl Hole {
    /// The number of holes in the star.
    pub const COUNT: usize = 121;

    /// The hole `i5`.
    pub const CENTRE: Self = Self(layout::code_at(Hex::ORIGIN));

    /// Every hole, row by row from the top.
    pub const ALL: [Self; Self::COUNT] = {
        let mut all = [Self::CENTRE; Self::COUNT];
        let mut index = 0;
        while index < Self::COUNT {
            all[index] = Self(layout::code_at(cell_of(index)));
            index += 1;
        }
        all
    };

    /// The 17 rows from the top, each from left to right.
    pub fn rows() -> impl ExactSizeIterator<Item = &'static [Self]> {
        let mut rest: &'static [Self] = &Self::ALL;
        ROW_LENGTHS.into_iter().map(move |length| {
            let row;
            (row, rest) = rest.split_at(length.into());
            row
        })
    }

    /// The hole with this index, if it is below 121.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        let all: &[Self; Self::COUNT] = &Self::ALL;
        if index < Self::COUNT { Some(all[index]) } else { None }
    }

    /// The hole at a cell, if the star covers it.
    pub const fn at(cell: Hex) -> Option<Self> {
        if cell.r < -8 || cell.r > 8 {
            return None;
        }
        let row = (cell.r + 8) as usize;
        if cell.q < first_q(row) || cell.q >= first_q(row) + ROW_LENGTHS[row] as i32 {
            return None;
        }
        Some(Self(layout::code_at(cell)))
    }

    /// The hole under a point, in the units of [`Hex::centre`], if the star covers it.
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

    /// The hole's number, 0 to 120, row by row from the top.
    #[inline]
    pub const fn index(self) -> usize {
        PLACES[self.0 as usize].index as usize
    }

    /// The hole's coordinates. The centre of the star is the origin.
    #[inline]
    pub const fn hex(self) -> Hex {
        let place = PLACES[self.0 as usize];
        Hex::new(place.q as i32, place.r as i32)
    }

    /// The letter in the hole's name, `a` to `q`.
    pub const fn row_letter(self) -> char {
        (b'a' + (self.hex().r + 8) as u8) as char
    }

    /// The number in the hole's name, from 1 at the left of its row.
    pub const fn number(self) -> u8 {
        let cell = self.hex();
        (cell.q - first_q((cell.r + 8) as usize) + 1) as u8
    }

    /// The next hole in a direction, unless the star ends there.
    pub const fn neighbour(self, direction: Direction) -> Option<Self> {
        Self::at(self.hex().neighbour(direction))
    }

    /// The two to six holes next to this one.
    ///
    /// ```
    /// use hexboard::Hole;
    ///
    /// assert_eq!(Hole::CENTRE.neighbours().len(), 6);
    /// assert_eq!(format!("{:?}", Hole::A1.neighbours()), "{b1, b2}");
    /// ```
    #[inline]
    pub const fn neighbours(self) -> HoleSet {
        NEIGHBOURS[self.index()]
    }

    /// The holes beyond this one in a direction, until the line first leaves the star.
    pub fn ray(self, direction: Direction) -> impl Iterator<Item = Self> {
        self.hex().ray(direction).map_while(Self::at)
    }

    /// The fewest steps between two holes on the endless grid.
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

    /// The corner that holds this hole, or `None` in the central hexagon.
    pub fn corner(self) -> Option<Corner> {
        Corner::ALL.into_iter().find(|corner| corner.holes().contains(self))
    }

    /// The image of this hole under a symmetry of the star.
    #[inline]
    pub const fn transformed(self, symmetry: Symmetry) -> Self {
        static IMAGES: [[Hole; Hole::COUNT]; 12] = {
            let mut images = [Hole::ALL; 12];
            let mut pair = 0;
            while pair < 12 * Hole::COUNT {
                let image = Hole::ALL[pair / 12].hex().transformed(Symmetry::ALL[pair % 12]);
                images[pair % 12][pair / 12] = Hole(layout::code_at(image));
                pair += 1;
            }
            images
        };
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

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = self.row_letter() as u8;
        let number = self.number();
        let name: &[u8] = match number {
            ..10 => &[letter, b'0' + number],
            _ => &[letter, b'1', b'0' + number - 10],
        };
        f.pad(core::str::from_utf8(name).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why a text names no hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum ParseHoleError {
    /// The text is not a letter and a number.
    #[error("a hole is a row letter and a number, such as e5")]
    Malformed,
    /// The letter comes after `q`.
    #[error("there is no row {0}: rows run from a to q")]
    NoSuchRow(char),
    /// The number is 0, or past the end of the row.
    #[error("the holes of row {row} are numbered 1 to {length}")]
    OutsideRow {
        /// The row's letter.
        row: char,
        /// The number of holes in the row.
        length: usize,
    },
}

impl FromStr for Hole {
    type Err = ParseHoleError;

    /// Reads a name such as `e5`, in either case and with any spaces around it.
    fn from_str(text: &str) -> Result<Self, ParseHoleError> {
        let mut characters = text.trim().chars();
        let letter = characters.next().filter(char::is_ascii_alphabetic);
        let letter = letter.ok_or(ParseHoleError::Malformed)?.to_ascii_lowercase();
        let digits = characters.as_str();
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(ParseHoleError::Malformed);
        }
        let row = Self::rows().nth(letter as usize - 'a' as usize);
        let row = row.ok_or(ParseHoleError::NoSuchRow(letter))?;
        let hole = digits.parse().ok().and_then(|number: usize| row.get(number.checked_sub(1)?));
        hole.copied().ok_or(ParseHoleError::OutsideRow { row: letter, length: row.len() })
    }
}
