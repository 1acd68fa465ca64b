//! Numbers and lists the subsets of a set of bits, in colexicographic order.

const MOST_MEMBERS: usize = 32;

/// `CHOOSE[k][n]` is the number of ways to pick `k` of `n`.
static CHOOSE: [[u32; MOST_MEMBERS]; MOST_MEMBERS] = {
    let mut table = [[0; MOST_MEMBERS]; MOST_MEMBERS];
    table[0] = [1; MOST_MEMBERS];
    let mut entry = MOST_MEMBERS;
    while entry < MOST_MEMBERS * MOST_MEMBERS {
        let (k, n) = (entry / MOST_MEMBERS, entry % MOST_MEMBERS);
        if n > 0 {
            table[k][n] = table[k][n - 1] + table[k - 1][n - 1];
        }
        entry += 1;
    }
    table
};

/// The number of ways to pick `k` of `n`, both below 32.
#[inline(always)]
pub(crate) fn choose(n: u32, k: u32) -> usize {
    CHOOSE[k as usize % MOST_MEMBERS][n as usize % MOST_MEMBERS] as usize
}

/// The number of ways to pick at most `k` of `n`.
pub(crate) fn choose_up_to(n: u32, k: u32) -> usize {
    (0..=k).map(|size| choose(n, size)).sum()
}

/// The places of the set bits, from the lowest.
#[inline(always)]
pub(crate) fn members(mut set: u32) -> impl Iterator<Item = u32> {
    core::iter::from_fn(move || {
        let place = (set != 0).then_some(set.trailing_zeros())?;
        set &= set - 1;
        Some(place)
    })
}

/// The place of `subset` among the subsets of `set` that have as many members.
#[inline(always)]
pub(crate) fn rank(mut subset: u32, set: u32) -> usize {
    let (mut rank, mut taken) = (0, 0);
    while subset != 0 {
        taken += 1;
        rank += choose((set & !subset & (subset - 1)).count_ones(), taken);
        subset &= subset - 1;
    }
    rank
}

/// The place of `subset` among all the subsets of `set`, the smaller ones first.
pub(crate) fn number(subset: u32, set: u32) -> usize {
    let smaller = (0..subset.count_ones()).map(|size| choose(set.count_ones(), size));
    smaller.sum::<usize>() + rank(subset, set)
}

/// The members of `set` whose places within it are the bits of `picks`.
#[inline(always)]
pub(crate) fn pick(mut picks: u32, mut set: u32) -> u32 {
    let mut picked = 0;
    while set != 0 {
        picked |= (set & set.wrapping_neg()) * (picks & 1);
        (set, picks) = (set & (set - 1), picks >> 1);
    }
    picked
}

/// The subsets of `set` with `size` members, by rising [`rank`].
#[inline(always)]
pub(crate) fn subsets(set: u32, size: u32) -> impl Iterator<Item = u32> {
    let mut picks: u32 = (1 << size) - 1;
    (0..choose(set.count_ones(), size)).map(move |_| {
        let subset = pick(picks, set);
        // The lowest run of bits carries one place up, and the rest of it drops to the bottom.
        let carried = picks + (picks & picks.wrapping_neg());
        picks = carried | (picks ^ carried).unbounded_shr(picks.trailing_zeros() + 2);
        subset
    })
}
