use core::ops::{Add, Mul, Neg, Sub};

use crate::{Direction, Symmetry};

const ROW_HEIGHT: f32 = 0.866_025_4;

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
    /// Grows to the east.
    pub q: i32,
    /// The row. Grows to the south-east.
    pub r: i32,
}

impl Hex {
    /// The cell `(0, 0)`, which is the centre of the star.
    pub const ORIGIN: Self = Self::new(0, 0);

    /// The cell with these coordinates.
    pub const fn new(q: i32, r: i32) -> Self {
        Self { q, r }
    }

    /// The third cube coordinate, such that `q + r + s` is 0.
    pub const fn s(self) -> i32 {
        self.q.wrapping_add(self.r).wrapping_neg()
    }

    /// The next cell in a direction.
    pub const fn neighbour(self, direction: Direction) -> Self {
        self.plus(direction.offset())
    }

    /// The six cells around this one, clockwise from the east.
    pub fn neighbours(self) -> [Self; 6] {
        Direction::ALL.map(|direction| self.neighbour(direction))
    }

    /// The fewest steps between two cells.
    pub const fn distance(self, other: Self) -> u32 {
        let offset = other.plus(self.times(-1));
        let sum = offset.q.unsigned_abs() as u64
            + offset.r.unsigned_abs() as u64
            + offset.s().unsigned_abs() as u64;
        (sum / 2) as u32
    }

    /// The direction in which `other` lies, if it is another cell on one of the three axes.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        let steps = i32::try_from(self.distance(other)).ok().filter(|&steps| steps > 0)?;
        Direction::ALL.into_iter().find(|direction| self + direction.offset() * steps == other)
    }

    /// The cells beyond this one in a direction, without end.
    pub fn ray(self, direction: Direction) -> impl Iterator<Item = Self> {
        let first = self.neighbour(direction);
        core::iter::successors(Some(first), move |cell| Some(cell.neighbour(direction)))
    }

    /// The neighbouring cells nearest to the straight line to `other`, both ends included.
    pub fn line_to(self, other: Self) -> impl Iterator<Item = Self> {
        let offset = other - self;
        let steps = self.distance(other);
        (0..=steps).map(move |step| self + offset.fraction(step, steps.max(1)))
    }

    /// The cells at exactly `radius` steps, clockwise from the one to the north-west.
    pub fn ring(self, radius: u16) -> impl Iterator<Item = Self> {
        let radius = i32::from(radius);
        let sides = Direction::ALL.into_iter().flat_map(move |side| {
            let first = self + side.rotated(-2).offset() * radius;
            (0..radius).map(move |step| first + side.offset() * step)
        });
        (radius == 0).then_some(self).into_iter().chain(sides)
    }

    /// The image of this cell under a symmetry about the origin.
    pub const fn transformed(self, symmetry: Symmetry) -> Self {
        let mut cell = if symmetry.is_reflection() { Self::new(self.s(), self.r) } else { self };
        let mut sixths = symmetry.sixths();
        while sixths > 0 {
            cell = Self::new(cell.r.wrapping_neg(), cell.s().wrapping_neg());
            sixths -= 1;
        }
        cell
    }

    /// Where to draw the cell's centre, as `(x, y)` with `y` downwards and neighbours 1 apart.
    pub const fn centre(self) -> (f32, f32) {
        (self.q as f32 + self.r as f32 / 2.0, self.r as f32 * ROW_HEIGHT)
    }

    /// The cell whose [`centre`](Self::centre) is nearest to a point. It is `None` for a point that
    /// is not a number, or lies over a million cells away.
    ///
    /// ```
    /// use hexboard::Hex;
    ///
    /// assert_eq!(Hex::at_point(1.4, -0.9), Some(Hex::new(2, -1)));
    /// ```
    #[doc(alias = "pixel_to_hex", alias = "hit_test")]
    pub fn at_point(x: f32, y: f32) -> Option<Self> {
        (x.abs() < 1e6 && y.abs() < 1e6).then_some(())?;
        let row = y / ROW_HEIGHT;
        let near = Self::new((x - row / 2.0) as i32, row as i32);
        let gap = |cell: &Self| {
            let across = cell.centre().0 - x;
            let down = cell.centre().1 - y;
            across * across + down * down
        };
        let around = (-1..=1).flat_map(|q| (-1..=1).map(move |r| near + Self::new(q, r)));
        around.min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    /// Where to print the cell, as `(column, row)`. Neighbours in a row are two columns apart.
    pub const fn doubled(self) -> (i32, i32) {
        (self.q.wrapping_mul(2).wrapping_add(self.r), self.r)
    }

    const fn plus(self, other: Self) -> Self {
        Self::new(self.q.wrapping_add(other.q), self.r.wrapping_add(other.r))
    }

    const fn times(self, factor: i32) -> Self {
        Self::new(self.q.wrapping_mul(factor), self.r.wrapping_mul(factor))
    }

    /// The cell nearest to a fraction of this offset, in integers so that all platforms agree.
    fn fraction(self, numerator: u32, denominator: u32) -> Self {
        let round = |coordinate: i32| {
            let scaled = i128::from(coordinate) * i128::from(numerator);
            let denominator = i128::from(denominator);
            (2 * scaled + denominator).div_euclid(2 * denominator) as i32
        };
        // The longest coordinate is exact, so rounding one of the others settles the third.
        if self.s().unsigned_abs() == self.distance(Self::ORIGIN) {
            let q = round(self.q);
            Self::new(q, q.wrapping_add(round(self.s())).wrapping_neg())
        } else {
            Self::new(round(self.q), round(self.r))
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
        self.plus(other.times(-1))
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
