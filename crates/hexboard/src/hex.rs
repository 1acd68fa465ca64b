//! The cells of an endless hexagonal grid: distances, lines, rings and where to draw them.

use core::ops::{Add, Mul, Neg, Sub};

use crate::{Direction, Symmetry};

/// The distance between two rows when neighbours are 1 apart, which is half the square root of 3.
const ROW_HEIGHT: f32 = 0.866_025_4;

/// The distance from the origin, on either axis, at which [`Hex::at_point`] gives up.
const MAX_POINT_COORDINATE: f32 = 1e6;

/// A cell of an endless hexagonal grid in axial coordinates, or the offset between two cells.
///
/// Arithmetic wraps round at the limits of `i32`, so it never panics.
///
/// ```
/// use hexboard::Hex;
///
/// let line: Vec<Hex> = Hex::ORIGIN.line_to(Hex::new(2, -2)).collect();
/// assert_eq!(line, [Hex::new(0, 0), Hex::new(1, -1), Hex::new(2, -2)]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Hex {
    /// The coordinate along a row, which grows to the east.
    pub q: i32,
    /// The row, which grows to the south-east.
    pub r: i32,
}

impl Hex {
    /// The cell `(0, 0)`, which is the centre of the star.
    pub const ORIGIN: Self = Self::new(0, 0);

    /// Returns the cell with these coordinates.
    pub const fn new(q: i32, r: i32) -> Self {
        Self { q, r }
    }

    /// Returns the third cube coordinate, which is such that `q + r + s` is 0.
    pub const fn s(self) -> i32 {
        self.q.wrapping_add(self.r).wrapping_neg()
    }

    /// Returns the next cell in a direction.
    ///
    /// ```
    /// use hexboard::{Direction, Hex};
    ///
    /// assert_eq!(Hex::ORIGIN.neighbour(Direction::NorthEast), Hex::new(1, -1));
    /// ```
    pub const fn neighbour(self, direction: Direction) -> Self {
        self.plus(direction.offset())
    }

    /// Returns the six cells around this one, clockwise from the east.
    pub fn neighbours(self) -> [Self; 6] {
        Direction::ALL.map(|direction| self.neighbour(direction))
    }

    /// Returns the fewest steps between two cells.
    ///
    /// ```
    /// use hexboard::Hex;
    ///
    /// assert_eq!(Hex::ORIGIN.distance(Hex::new(2, 1)), 3);
    /// assert_eq!(Hex::ORIGIN.distance(Hex::new(2, -1)), 2);
    /// ```
    pub const fn distance(self, other: Self) -> u32 {
        let offset = other.minus(self);
        // Each step changes two of the three cube coordinates by 1.
        let sum = offset.q.unsigned_abs() as u64
            + offset.r.unsigned_abs() as u64
            + offset.s().unsigned_abs() as u64;
        (sum / 2) as u32
    }

    /// Returns the direction in which `other` lies, or `None` unless it is another cell in a
    /// straight line from this one.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        let steps = i32::try_from(self.distance(other)).ok()?;
        if steps == 0 {
            return None;
        }
        Direction::ALL.into_iter().find(|direction| self + direction.offset() * steps == other)
    }

    /// Returns the cells beyond this one in a direction, without end.
    pub fn ray(self, direction: Direction) -> impl Iterator<Item = Self> {
        let first = self.neighbour(direction);
        core::iter::successors(Some(first), move |cell| Some(cell.neighbour(direction)))
    }

    /// Returns a shortest walk to `other`, with both ends included. It keeps as near as it can to
    /// the straight line between them.
    pub fn line_to(self, other: Self) -> impl Iterator<Item = Self> {
        let offset = other - self;
        let steps = self.distance(other);
        (0..=steps).map(move |step| self + offset.fraction(step, steps.max(1)))
    }

    /// Returns the cells that are exactly `radius` steps away, clockwise from the one to the
    /// north-west. The ring of radius 0 is this cell alone.
    ///
    /// ```
    /// use hexboard::Hex;
    ///
    /// assert_eq!(Hex::ORIGIN.ring(2).count(), 12);
    /// assert_eq!(Hex::ORIGIN.ring(2).next(), Some(Hex::new(0, -2)));
    /// ```
    pub fn ring(self, radius: u16) -> impl Iterator<Item = Self> {
        let radius = i32::from(radius);
        let sides = Direction::ALL.into_iter().flat_map(move |along_side| {
            // The side that runs east starts to the north-west, and likewise for the others.
            let side_start = self + along_side.rotated(-2).offset() * radius;
            (0..radius).map(move |step| side_start + along_side.offset() * step)
        });
        let centre = if radius == 0 { Some(self) } else { None };
        centre.into_iter().chain(sides)
    }

    /// Returns the image of this cell under a symmetry about the origin.
    pub const fn transformed(self, symmetry: Symmetry) -> Self {
        let mut cell = if symmetry.is_reflection() { Self::new(self.s(), self.r) } else { self };
        let mut sixths = symmetry.sixths();
        while sixths > 0 {
            // This turns the cell a sixth of a turn clockwise.
            cell = Self::new(cell.r.wrapping_neg(), cell.s().wrapping_neg());
            sixths -= 1;
        }
        cell
    }

    /// Returns where to draw the cell's centre, as `(x, y)`. Neighbours are 1 apart, and `y` grows
    /// downwards.
    ///
    /// ```
    /// use hexboard::Hex;
    ///
    /// assert_eq!(Hex::new(3, 0).centre(), (3.0, 0.0));
    /// ```
    pub const fn centre(self) -> (f32, f32) {
        (self.q as f32 + self.r as f32 / 2.0, self.r as f32 * ROW_HEIGHT)
    }

    /// Returns the cell whose [`centre`](Self::centre) is nearest to a point. Returns `None` for a
    /// point that is not a number, or lies over a million cells away.
    ///
    /// ```
    /// use hexboard::Hex;
    ///
    /// assert_eq!(Hex::at_point(1.4, -0.9), Some(Hex::new(2, -1)));
    /// ```
    #[doc(alias = "pixel_to_hex", alias = "hit_test")]
    pub fn at_point(x: f32, y: f32) -> Option<Self> {
        let is_in_range = x.abs() < MAX_POINT_COORDINATE && y.abs() < MAX_POINT_COORDINATE;
        if !is_in_range {
            return None;
        }

        // Cutting off the fractions leaves each coordinate at most 1 from that of the nearest cell.
        let row = y / ROW_HEIGHT;
        let estimate = Self::new((x - row / 2.0) as i32, row as i32);
        let candidates = (-1..=1).flat_map(|q| (-1..=1).map(move |r| estimate + Self::new(q, r)));
        candidates.min_by(|one, other| {
            one.squared_distance_to(x, y).total_cmp(&other.squared_distance_to(x, y))
        })
    }

    /// Returns the square of the distance from the cell's [`centre`](Self::centre) to a point.
    fn squared_distance_to(self, x: f32, y: f32) -> f32 {
        let (centre_x, centre_y) = self.centre();
        let across = centre_x - x;
        let down = centre_y - y;
        across * across + down * down
    }

    /// Returns where to print the cell as text, as `(column, row)`. Neighbours in a row are two
    /// columns apart.
    pub const fn doubled(self) -> (i32, i32) {
        (self.q.wrapping_mul(2).wrapping_add(self.r), self.r)
    }

    /// Adds two cells. Unlike the operator `+`, this can be used in a `const fn`.
    const fn plus(self, other: Self) -> Self {
        Self::new(self.q.wrapping_add(other.q), self.r.wrapping_add(other.r))
    }

    const fn minus(self, other: Self) -> Self {
        Self::new(self.q.wrapping_sub(other.q), self.r.wrapping_sub(other.r))
    }

    const fn times(self, factor: i32) -> Self {
        Self::new(self.q.wrapping_mul(factor), self.r.wrapping_mul(factor))
    }

    /// Returns the cell nearest to this offset times `numerator / denominator`. That is the cell
    /// `numerator` steps along a straight walk from the origin to this offset.
    ///
    /// `denominator` must be the number of steps in the whole walk, or any positive number if the
    /// offset is zero. The arithmetic is in integers, so that all platforms agree.
    fn fraction(self, numerator: u32, denominator: u32) -> Self {
        let scale_and_round = |coordinate: i32| {
            let scaled = i128::from(coordinate) * i128::from(numerator);
            let denominator = i128::from(denominator);
            // Adding half of the divisor rounds to the nearest whole number.
            (2 * scaled + denominator).div_euclid(2 * denominator) as i32
        };

        // The largest of the three coordinates scales to a whole number. So it is enough to round
        // one of the other two, and the third follows because they add up to 0.
        if self.s().unsigned_abs() == self.distance(Self::ORIGIN) {
            let q = scale_and_round(self.q);
            let s = scale_and_round(self.s());
            Self::new(q, q.wrapping_add(s).wrapping_neg())
        } else {
            Self::new(scale_and_round(self.q), scale_and_round(self.r))
        }
    }
}

impl Direction {
    /// Returns the change of coordinates that one step in this direction makes.
    pub const fn offset(self) -> Hex {
        match self {
            Self::East => Hex::new(1, 0),
            Self::SouthEast => Hex::new(0, 1),
            Self::SouthWest => Hex::new(-1, 1),
            Self::West => Hex::new(-1, 0),
            Self::NorthWest => Hex::new(0, -1),
            Self::NorthEast => Hex::new(1, -1),
        }
    }
}

impl Add for Hex {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        self.plus(other)
    }
}

impl Sub for Hex {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.minus(other)
    }
}

impl Neg for Hex {
    type Output = Self;
    fn neg(self) -> Self {
        self.times(-1)
    }
}

impl Mul<i32> for Hex {
    type Output = Self;
    fn mul(self, factor: i32) -> Self {
        self.times(factor)
    }
}
