//! Sets of holes, stored as bits.

use core::{fmt, iter::FusedIterator, ops};

use crate::code::{CODE_COUNT, LANE_BITS};
use crate::{Hole, Symmetry};

/// A set of holes of the star, with the operators `|`, `&`, `^`, `-` and `!`.
///
/// ```
/// use hexboard::{Corner, HoleSet};
///
/// let front_row = Corner::Top.holes_with_front_row() - Corner::Top.holes();
/// assert_eq!(format!("{front_row:?}"), "{e5, e6, e7, e8, e9}");
/// assert!(front_row.is_subset(HoleSet::ALL));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[doc(alias = "Bitboard", alias = "BitBoard")]
pub struct HoleSet(
    /// One bit for each hole, laid out as [`code`](crate::code) explains.
    ///
    /// The methods spell out all four lanes, because a `const fn` cannot use iterators.
    pub(crate) [u64; 4],
);

/// For each code, the set of that hole alone. With these, a hole is added or removed by changing a
/// set as a whole, and not one lane of it, which keeps the set in vector registers.
static SINGLETONS: [HoleSet; CODE_COUNT] = {
    let mut sets = [HoleSet::EMPTY; CODE_COUNT];
    let mut index = 0;
    while index < Hole::COUNT {
        let code = Hole::ALL[index].0 as usize;
        sets[code].0[code / LANE_BITS] = 1 << (code % LANE_BITS);
        index += 1;
    }
    sets
};

impl HoleSet {
    /// The set that has no hole.
    pub const EMPTY: Self = Self([0; 4]);

    /// The set of all the holes of the star.
    pub const ALL: Self = {
        let mut all = Self::EMPTY;
        let mut index = 0;
        while index < Hole::COUNT {
            all = all.with(Hole::ALL[index]);
            index += 1;
        }
        all
    };

    /// Returns the holes that are in either set. This is the operator `|`.
    #[inline(always)]
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        let ours = self.0;
        let theirs = other.0;
        Self([ours[0] | theirs[0], ours[1] | theirs[1], ours[2] | theirs[2], ours[3] | theirs[3]])
    }

    /// Returns the holes that are in both sets. This is the operator `&`.
    #[inline(always)]
    #[must_use]
    pub const fn intersection(self, other: Self) -> Self {
        let ours = self.0;
        let theirs = other.0;
        Self([ours[0] & theirs[0], ours[1] & theirs[1], ours[2] & theirs[2], ours[3] & theirs[3]])
    }

    /// Returns the holes that are in this set and not in the other. This is the operator `-`.
    #[inline(always)]
    #[must_use]
    pub const fn difference(self, other: Self) -> Self {
        let ours = self.0;
        let theirs = other.0;
        Self([
            ours[0] & !theirs[0],
            ours[1] & !theirs[1],
            ours[2] & !theirs[2],
            ours[3] & !theirs[3],
        ])
    }

    /// Returns the holes that are in just one of the sets. This is the operator `^`.
    #[inline(always)]
    #[must_use]
    pub const fn symmetric_difference(self, other: Self) -> Self {
        let ours = self.0;
        let theirs = other.0;
        Self([ours[0] ^ theirs[0], ours[1] ^ theirs[1], ours[2] ^ theirs[2], ours[3] ^ theirs[3]])
    }

    /// Returns this set with a hole added.
    ///
    /// ```
    /// use hexboard::{Hole, HoleSet};
    ///
    /// let tips = HoleSet::EMPTY.with(Hole::A1).with(Hole::Q1);
    /// assert_eq!(tips.len(), 2);
    /// assert!(tips.contains(Hole::Q1));
    /// ```
    #[inline(always)]
    #[must_use]
    pub const fn with(self, hole: Hole) -> Self {
        self.union(SINGLETONS[hole.0 as usize])
    }

    /// Returns this set with a hole taken out.
    #[inline(always)]
    #[must_use]
    pub const fn without(self, hole: Hole) -> Self {
        self.difference(SINGLETONS[hole.0 as usize])
    }

    /// Adds a hole, and returns whether it is new to the set.
    ///
    /// ```
    /// use hexboard::{Hole, HoleSet};
    ///
    /// let mut seen = HoleSet::EMPTY;
    /// assert!(seen.insert(Hole::E5));
    /// assert!(!seen.insert(Hole::E5));
    /// ```
    #[inline]
    pub const fn insert(&mut self, hole: Hole) -> bool {
        let is_new = !self.contains(hole);
        *self = self.with(hole);
        is_new
    }

    /// Takes a hole out, and returns whether it was in the set.
    #[inline]
    pub const fn remove(&mut self, hole: Hole) -> bool {
        let was_there = self.contains(hole);
        *self = self.without(hole);
        was_there
    }

    /// Returns whether a hole is in the set.
    #[inline(always)]
    pub const fn contains(&self, hole: Hole) -> bool {
        let lane = self.0[hole.0 as usize / LANE_BITS];
        (lane >> (hole.0 % LANE_BITS as u8)) & 1 == 1
    }

    /// Returns the number of holes in the set.
    #[inline(always)]
    pub const fn len(self) -> usize {
        let lanes = self.0;
        let count = lanes[0].count_ones()
            + lanes[1].count_ones()
            + lanes[2].count_ones()
            + lanes[3].count_ones();
        count as usize
    }

    /// Returns whether the set has no hole.
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        let lanes = self.0;
        (lanes[0] | lanes[1] | lanes[2] | lanes[3]) == 0
    }

    /// Returns whether every hole of this set is in the other.
    #[inline(always)]
    pub const fn is_subset(self, other: Self) -> bool {
        self.difference(other).is_empty()
    }

    /// Returns whether the sets share no hole.
    #[inline(always)]
    pub const fn is_disjoint(self, other: Self) -> bool {
        self.intersection(other).is_empty()
    }

    /// Returns the holes in order of index.
    ///
    /// ```
    /// use hexboard::{Hole, HoleSet};
    ///
    /// let set: HoleSet = [Hole::Q1, Hole::E5, Hole::A1].into_iter().collect();
    /// assert!(set.iter().eq([Hole::A1, Hole::E5, Hole::Q1]));
    /// ```
    pub fn iter(self) -> Holes {
        // The lanes are not in order of index, so the holes are sorted into a new set of bits.
        let indexes = self.iter_unordered().fold(0, |bits, hole| bits | (1 << hole.index()));
        Holes { indexes }
    }

    /// Returns the holes in whatever order is fastest. That order is the same on every platform.
    #[inline(always)]
    pub fn iter_unordered(self) -> impl Iterator<Item = Hole> {
        let first_code_of_each_lane: [u8; 4] = [0, 64, 128, 192];
        self.0.into_iter().zip(first_code_of_each_lane).flat_map(|(mut bits, first_code)| {
            core::iter::from_fn(move || {
                // This takes the lowest bit that is set, and clears it. An empty lane stays empty.
                let hole = (bits != 0).then(|| Hole(first_code + bits.trailing_zeros() as u8));
                bits &= bits.wrapping_sub(1);
                hole
            })
        })
    }

    /// Returns the image of this set under a symmetry of the star.
    #[must_use]
    pub fn transformed(self, symmetry: Symmetry) -> Self {
        self.iter_unordered().map(|hole| hole.transformed(symmetry)).collect()
    }
}

/// Implements an operator and its assigning form, such as `|` and `|=`, by calling a method.
macro_rules! operator {
    ($method:ident, $trait:ident::$operator:ident, $assign_trait:ident::$assign:ident) => {
        impl ops::$trait for HoleSet {
            type Output = Self;
            #[inline(always)]
            fn $operator(self, other: Self) -> Self {
                self.$method(other)
            }
        }

        impl ops::$assign_trait for HoleSet {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(union, BitOr::bitor, BitOrAssign::bitor_assign);
operator!(intersection, BitAnd::bitand, BitAndAssign::bitand_assign);
operator!(difference, Sub::sub, SubAssign::sub_assign);
operator!(symmetric_difference, BitXor::bitxor, BitXorAssign::bitxor_assign);

/// `!set` has the holes of the star that are not in the set.
impl ops::Not for HoleSet {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Self::ALL - self
    }
}

impl From<Hole> for HoleSet {
    #[inline(always)]
    fn from(hole: Hole) -> Self {
        SINGLETONS[usize::from(hole.0)]
    }
}

impl FromIterator<Hole> for HoleSet {
    fn from_iter<I: IntoIterator<Item = Hole>>(holes: I) -> Self {
        holes.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl Extend<Hole> for HoleSet {
    fn extend<I: IntoIterator<Item = Hole>>(&mut self, holes: I) {
        *self |= holes.into_iter().collect();
    }
}

impl IntoIterator for HoleSet {
    type Item = Hole;
    type IntoIter = Holes;
    fn into_iter(self) -> Holes {
        self.iter()
    }
}

impl IntoIterator for &HoleSet {
    type Item = Hole;
    type IntoIter = Holes;
    fn into_iter(self) -> Holes {
        self.iter()
    }
}

impl fmt::Debug for HoleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// An iterator over the holes of a [`HoleSet`], in order of index.
#[derive(Clone, Debug)]
pub struct Holes {
    /// One bit for each hole that is still to come, at its index.
    indexes: u128,
}

impl Iterator for Holes {
    type Item = Hole;

    #[inline]
    fn next(&mut self) -> Option<Hole> {
        // With no bit left, the count of zeros is 128, which is no index.
        let hole = Hole::from_index(self.indexes.trailing_zeros() as usize)?;
        self.indexes &= self.indexes - 1;
        Some(hole)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.indexes.count_ones() as usize;
        (len, Some(len))
    }
}

impl DoubleEndedIterator for Holes {
    fn next_back(&mut self) -> Option<Hole> {
        let index = self.indexes.checked_ilog2()?;
        self.indexes ^= 1 << index;
        Hole::from_index(index as usize)
    }
}

impl ExactSizeIterator for Holes {}
impl FusedIterator for Holes {}
