use core::{fmt, iter::FusedIterator, ops};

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
pub struct HoleSet(pub(crate) [u64; 4]);

/// By code. Changing a set as a whole, not one word of it, keeps it in vector registers.
static SINGLETONS: [HoleSet; 256] = {
    let mut sets = [HoleSet::EMPTY; 256];
    let mut index = 0;
    while index < Hole::COUNT {
        let code = Hole::ALL[index].0 as usize;
        sets[code].0[code / 64] = 1 << (code % 64);
        index += 1;
    }
    sets
};

macro_rules! operation {
    ($(#[$doc:meta])* $name:ident, $trait:ident::$method:ident, $assign:ident::$assign_method:ident, $($operator:tt)+) => {
        impl HoleSet {
            $(#[$doc])*
            #[inline(always)]
            #[must_use]
            pub const fn $name(self, other: Self) -> Self {
                let a = self.0;
                let b = other.0;
                Self([a[0] $($operator)+ b[0], a[1] $($operator)+ b[1], a[2] $($operator)+ b[2], a[3] $($operator)+ b[3]])
            }
        }

        impl ops::$trait for HoleSet {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.$name(other)
            }
        }

        impl ops::$assign for HoleSet {
            #[inline(always)]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$name(other);
            }
        }
    };
}

operation!(/** The holes in either set. */ union, BitOr::bitor, BitOrAssign::bitor_assign, |);
operation!(/** The holes in both sets. */ intersection, BitAnd::bitand, BitAndAssign::bitand_assign, &);
operation!(/** The holes in this set and not the other. */ difference, Sub::sub, SubAssign::sub_assign, & !);
operation!(/** The holes in just one of the sets. */ symmetric_difference, BitXor::bitxor, BitXorAssign::bitxor_assign, ^);

impl HoleSet {
    /// No hole.
    pub const EMPTY: Self = Self([0; 4]);

    /// The whole star.
    pub const ALL: Self = {
        let mut all = Self::EMPTY;
        let mut index = 0;
        while index < Hole::COUNT {
            all = all.with(Hole::ALL[index]);
            index += 1;
        }
        all
    };

    /// This set and one more hole.
    #[inline(always)]
    #[must_use]
    pub const fn with(self, hole: Hole) -> Self {
        self.union(SINGLETONS[hole.0 as usize])
    }

    /// This set less one hole.
    #[inline(always)]
    #[must_use]
    pub const fn without(self, hole: Hole) -> Self {
        self.difference(SINGLETONS[hole.0 as usize])
    }

    /// Adds a hole, and says whether it is new.
    #[inline]
    pub const fn insert(&mut self, hole: Hole) -> bool {
        let is_new = !self.contains(hole);
        *self = self.with(hole);
        is_new
    }

    /// Takes a hole out, and says whether it was there.
    #[inline]
    pub const fn remove(&mut self, hole: Hole) -> bool {
        let was_there = self.contains(hole);
        *self = self.without(hole);
        was_there
    }

    /// Whether the hole is in the set.
    #[inline(always)]
    pub const fn contains(&self, hole: Hole) -> bool {
        self.0[hole.0 as usize / 64] >> (hole.0 % 64) & 1 == 1
    }

    /// The number of holes.
    #[inline(always)]
    pub const fn len(self) -> usize {
        let [a, b, c, d] = self.0;
        (a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()) as usize
    }

    /// Whether the set has no hole.
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        let [a, b, c, d] = self.0;
        a | b | c | d == 0
    }

    /// Whether every hole of this set is in the other.
    #[inline(always)]
    pub const fn is_subset(self, other: Self) -> bool {
        self.difference(other).is_empty()
    }

    /// Whether the sets share no hole.
    #[inline(always)]
    pub const fn is_disjoint(self, other: Self) -> bool {
        self.intersection(other).is_empty()
    }

    /// The holes by rising index.
    pub fn iter(self) -> Holes {
        Holes { indexes: self.iter_unordered().fold(0, |bits, hole| bits | 1 << hole.index()) }
    }

    /// The holes in whatever order is fastest. That order is the same on every platform.
    #[inline(always)]
    pub fn iter_unordered(self) -> impl Iterator<Item = Hole> {
        self.0.into_iter().zip([0, 64, 128, 192]).flat_map(|(mut bits, first_code): (u64, u8)| {
            core::iter::from_fn(move || {
                let hole = (bits != 0).then(|| Hole(first_code + bits.trailing_zeros() as u8));
                bits &= bits.wrapping_sub(1);
                hole
            })
        })
    }

    /// The image of this set under a symmetry of the star.
    #[must_use]
    pub fn transformed(self, symmetry: Symmetry) -> Self {
        self.iter_unordered().map(|hole| hole.transformed(symmetry)).collect()
    }
}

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

/// The holes of a [`HoleSet`], by rising index.
#[derive(Clone, Debug)]
pub struct Holes {
    indexes: u128,
}

impl Iterator for Holes {
    type Item = Hole;

    #[inline]
    fn next(&mut self) -> Option<Hole> {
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
