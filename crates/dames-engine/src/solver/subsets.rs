//! Numbers the sets of so many holes, in colexicographic order. A set has a bit for each hole.

use alloc::vec::Vec;

const MOST_PEGS: usize = 15;

/// The number of ways to choose `k` of `n`. It cannot overflow for 121 holes and 15 pegs.
pub(super) fn choose(n: usize, k: usize) -> u128 {
    (0..k).fold(1, |ways, taken| ways * n.saturating_sub(taken) as u128 / (taken as u128 + 1))
}

#[inline(always)]
pub(super) fn members(mut set: u128) -> impl Iterator<Item = usize> + Clone {
    core::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// Every set of `k` of the first `n` holes, in order.
pub(super) fn all(n: usize, k: usize) -> impl Iterator<Item = u128> {
    let next = |&set: &u128| {
        let raised = set + (set & set.wrapping_neg());
        (set != 0).then(|| raised | (set ^ raised) >> (set.trailing_zeros() + 2))
    };
    core::iter::successors(Some((1 << k) - 1), next).take_while(move |set| set >> n == 0)
}

pub(super) struct Numbering {
    /// By a hole's place in its set, then by the hole: what it adds to the set's number.
    terms: Vec<[usize; 128]>,
}

impl Numbering {
    pub(super) fn new() -> Self {
        let row = |place: usize| {
            core::array::from_fn(|hole| {
                usize::try_from(choose(hole, place + 1)).unwrap_or(usize::MAX)
            })
        };
        Self { terms: (0..=MOST_PEGS).map(row).collect() }
    }

    #[inline(always)]
    pub(super) fn term(&self, place: usize, hole: usize) -> usize {
        self.terms[place][hole % 128]
    }

    #[inline(always)]
    pub(super) fn number(&self, set: u128) -> usize {
        members(set).enumerate().map(|(place, hole)| self.term(place, hole)).sum()
    }

    /// The set of `k` holes that has this number.
    #[inline(always)]
    pub(super) fn set(&self, mut number: usize, k: usize) -> u128 {
        self.terms[..k].iter().rev().fold(0, |set, terms| {
            let hole = terms.partition_point(|&term| term <= number) - 1;
            number -= terms[hole];
            set | 1 << hole
        })
    }
}
