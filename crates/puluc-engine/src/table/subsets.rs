//! Counts, numbers and lists the subsets of a set. A set is a `u32` with a bit for each member.
//!
//! Subsets of one size are in colexicographic order, which is their order as integers.

const MAX_MEMBERS: usize = 32;

/// Pascal's triangle: `BINOMIALS[k][n]` is the number of ways to choose `k` things of `n`.
static BINOMIALS: [[u32; MAX_MEMBERS]; MAX_MEMBERS] = {
    let mut table = [[0; MAX_MEMBERS]; MAX_MEMBERS];
    table[0] = [1; MAX_MEMBERS];
    let mut k = 1;
    while k < MAX_MEMBERS {
        let mut n = 1;
        while n < MAX_MEMBERS {
            table[k][n] = table[k][n - 1] + table[k - 1][n - 1];
            n += 1;
        }
        k += 1;
    }
    table
};

/// Returns the number of ways to choose `k` things of `n`. Both must be below 32.
#[inline(always)]
pub(crate) fn choose(n: u32, k: u32) -> usize {
    // The remainders change nothing, and cost less than bounds checks.
    BINOMIALS[k as usize % MAX_MEMBERS][n as usize % MAX_MEMBERS] as usize
}

/// Returns the number of ways to choose at most `k` things of `n`.
pub(crate) fn choose_up_to(n: u32, k: u32) -> usize {
    (0..=k).map(|size| choose(n, size)).sum()
}

#[inline(always)]
pub(crate) fn contains(set: u32, member: u32) -> bool {
    (set >> member) & 1 == 1
}

/// Returns the members of a set, from the lowest.
#[inline(always)]
pub(crate) fn members(mut set: u32) -> impl Iterator<Item = u32> {
    core::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let lowest = set.trailing_zeros();
        set = without_lowest(set);
        Some(lowest)
    })
}

#[inline(always)]
fn only_lowest(set: u32) -> u32 {
    set & set.wrapping_neg()
}

#[inline(always)]
fn without_lowest(set: u32) -> u32 {
    set & (set - 1)
}

/// Returns the index of `subset` among the subsets of `set` that have the same size.
#[inline(always)]
pub(crate) fn index_within_size(mut subset: u32, set: u32) -> usize {
    let mut index = 0;
    let mut members_seen = 0;
    while subset != 0 {
        members_seen += 1;
        let below_lowest = !subset & (subset - 1);
        index += choose((set & below_lowest).count_ones(), members_seen);
        subset = without_lowest(subset);
    }
    index
}

/// Returns the number of `subset`: its index among all the subsets of `set`, where the subsets with
/// fewer members come first.
pub(crate) fn number(subset: u32, set: u32) -> usize {
    let smaller_sizes = 0..subset.count_ones();
    let smaller_subsets: usize = smaller_sizes.map(|size| choose(set.count_ones(), size)).sum();
    smaller_subsets + index_within_size(subset, set)
}

/// Returns a subset of `set`. Bit 0 of `picks` says whether it has the lowest member, bit 1 whether
/// it has the next, and so on.
#[inline(always)]
pub(crate) fn pick(mut picks: u32, mut set: u32) -> u32 {
    let mut picked = 0;
    while set != 0 {
        picked |= only_lowest(set) * (picks & 1);
        set = without_lowest(set);
        picks >>= 1;
    }
    picked
}

/// Returns the subsets of `set` that have `size` members, in order.
#[inline(always)]
pub(crate) fn subsets(set: u32, size: u32) -> impl Iterator<Item = u32> {
    let mut picks: u32 = (1 << size) - 1;
    (0..choose(set.count_ones(), size)).map(move |_| {
        let subset = pick(picks, set);
        // Gosper's hack gives the next integer with as many bits set. In the lowest run of ones,
        // the top bit moves up by one, and the others drop to the bottom.
        let carried = picks + only_lowest(picks);
        picks = carried | (picks ^ carried).unbounded_shr(picks.trailing_zeros() + 2);
        subset
    })
}
