//! Counts, lists and numbers sets of holes.
//!
//! Sets of one size are in colexicographic order, which is their order as integers.

use alloc::vec::Vec;

/// A set of holes, with a bit for each. Holes have the numbers that
/// [`Geometry`](super::geometry::Geometry) gives them.
pub(super) type HoleBits = u128;

/// The most holes that a set can have.
pub(super) const MAX_HOLES: usize = HoleBits::BITS as usize;

/// The most pegs that a colour can have.
const MAX_PEGS: usize = 15;

/// Returns the number of ways to choose `k` things of `n`. It cannot overflow for 121 holes and 15
/// pegs.
pub(super) fn choose(n: usize, k: usize) -> u128 {
    let mut ways = 1;
    for taken in 0..k {
        ways = ways * n.saturating_sub(taken) as u128 / (taken as u128 + 1);
    }
    ways
}

#[inline(always)]
pub(super) fn contains(set: HoleBits, hole: usize) -> bool {
    (set >> hole) & 1 == 1
}

/// Returns the indexes of the bits that are set, from the lowest.
#[inline(always)]
pub(super) fn members(mut set: HoleBits) -> impl Iterator<Item = usize> + Clone {
    core::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let lowest = set.trailing_zeros() as usize;
        set &= set - 1;
        Some(lowest)
    })
}

/// Returns the set that has these holes.
#[inline(always)]
pub(super) fn set_of(holes: impl Iterator<Item = usize>) -> HoleBits {
    let mut set = 0;
    for hole in holes {
        set |= 1 << hole;
    }
    set
}

/// Returns every set of `size` holes on a board of `hole_count` holes, in order.
pub(super) fn all(hole_count: usize, size: usize) -> impl Iterator<Item = HoleBits> {
    let first = (1 << size) - 1;
    core::iter::successors(Some(first), |&set| next_of_same_size(set))
        .take_while(move |set| set >> hole_count == 0)
}

/// Returns the next integer that has as many bits set, by Gosper's hack. In the lowest run of ones,
/// the top bit moves up by one, and the others drop to the bottom.
fn next_of_same_size(set: HoleBits) -> Option<HoleBits> {
    if set == 0 {
        return None;
    }
    let lowest_bit = set & set.wrapping_neg();
    let carried = set + lowest_bit;
    Some(carried | ((set ^ carried) >> (set.trailing_zeros() + 2)))
}

/// Converts between a set and its *number*, which is its index among the sets of its size.
///
/// The number is a sum, with one [`term`](Self::term) for each hole of the set.
pub(super) struct Numbering {
    terms: Vec<[usize; MAX_HOLES]>,
}

impl Numbering {
    pub(super) fn new() -> Self {
        let mut terms = Vec::new();
        for holes_below in 0..=MAX_PEGS {
            // A term that does not fit belongs only to games that are too large to solve.
            terms.push(core::array::from_fn(|hole| {
                usize::try_from(choose(hole, holes_below + 1)).unwrap_or(usize::MAX)
            }));
        }
        Self { terms }
    }

    /// Returns what a hole adds to the number of a set that has `holes_below` lower holes.
    #[inline(always)]
    pub(super) fn term(&self, holes_below: usize, hole: usize) -> usize {
        // The index is always in range, so the remainder changes nothing, and costs less than a
        // bounds check.
        self.terms[holes_below][hole % MAX_HOLES]
    }

    #[inline(always)]
    pub(super) fn number_of(&self, set: HoleBits) -> usize {
        members(set).enumerate().map(|(holes_below, hole)| self.term(holes_below, hole)).sum()
    }

    /// Returns the set of `size` holes that has this number.
    #[inline(always)]
    pub(super) fn set_at(&self, mut number: usize, size: usize) -> HoleBits {
        // From the highest hole down, each is the one with the greatest term that still fits.
        // A `for` loop here compiles to a slower binary search than `fold` does.
        self.terms[..size].iter().rev().fold(0, |set, terms| {
            let hole = terms.partition_point(|&term| term <= number) - 1;
            number -= terms[hole];
            set | (1 << hole)
        })
    }
}
