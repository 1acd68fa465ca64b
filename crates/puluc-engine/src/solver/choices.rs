//! Red's choices in the positions of up to four groups that have one shape, and so the same moves.

use alloc::vec::Vec;

use fearless_simd::{i32x4, prelude::*};
use puluc::{Colour, Stacks};

use crate::table::group::{BLUE, Group, RED, Shape};
use crate::table::index::Placements;
use crate::table::subsets::{members, rank};
use crate::table::{Table, WIN};

/// How many groups are solved side by side.
pub(super) const LANES: usize = 4;

/// The number of domed faces runs from 0 to 4.
pub(super) const THROWS: usize = 5;

/// Where a move leads that leaves these groups.
#[derive(Clone, Copy)]
struct Exit<'table> {
    /// Spare lanes repeat the first.
    starts: [usize; LANES],
    placements: &'table Placements,
    free: u32,
}

/// One throw for one pile.
struct PileMove<'table> {
    throw: usize,
    /// The square that it lands on, as a set, which is empty off the track.
    landing: u32,
    /// Without, then with, a lone blue piece there.
    exits: [Exit<'table>; 2],
}

pub(super) struct Choices<'table> {
    table: &'table Table,
    shape: Shape,
    scores: [u32; THROWS],
    /// The groups themselves.
    own: Exit<'table>,
    /// By square, for a lone piece that captures there.
    captures: [Exit<'table>; 32],
    pile_moves: Vec<PileMove<'table>>,
}

impl<'table> Exit<'table> {
    #[inline(always)]
    fn new(table: &'table Table, groups: &[Group], change: impl Fn(Group) -> Group) -> Self {
        let (index, first) = (&table.index, change(groups[0]));
        let mut starts = [index.start(&first); LANES];
        for (start, &group) in starts.iter_mut().zip(groups).skip(1) {
            *start = index.start(&change(group));
        }
        Self {
            starts,
            placements: index.placements(first.shape),
            free: index.free_squares(first.shape),
        }
    }

    #[inline(always)]
    fn values<S: Simd>(&self, simd: S, table: &Table, placement: [u32; 2]) -> i32x4<S> {
        let rank = self.placements.rank(placement, self.free);
        let [a, b, c, d] = self.starts;
        [table.get(a + rank), table.get(b + rank), table.get(c + rank), table.get(d + rank)]
            .simd_into(simd)
    }
}

impl<'table> Choices<'table> {
    #[inline(always)]
    pub(super) fn new(table: &'table Table, groups: &[Group]) -> Self {
        let (rules, shape) = (table.index.rules, groups[0].shape);
        let scores = rules.dice().table().map(u32::from);
        let own = Exit::new(table, groups, |group| group);
        let may_hold_lone = if shape.lone[BLUE] > 0 { own.free } else { 0 };
        let mut captures = [own; 32];
        let targets = if shape.lone[RED] > 0 { may_hold_lone | shape.piles[BLUE] } else { 0 };
        for to in members(targets) {
            let hits_lone = own.free >> to & 1 == 1;
            captures[to as usize] =
                Exit::new(table, groups, |group| group.after(None, Some(to), hits_lone));
        }
        let mut pile_moves = Vec::with_capacity(THROWS * shape.piles[RED].count_ones() as usize);
        for from in members(shape.piles[RED]) {
            for (throw, score) in scores.into_iter().enumerate() {
                let is_homeward = rules.stacks() == Stacks::Homeward;
                let to = if is_homeward { from.saturating_sub(score) } else { from + score };
                let to = Some(to).filter(|to| (1..rules.spiral(Colour::Blue).into()).contains(to));
                let landing = to.map_or(0, |to| 1 << to);
                if landing & shape.piles[RED] == 0 {
                    let mut exits =
                        [Exit::new(table, groups, |g| g.after(Some(from), to, false)); 2];
                    if landing & may_hold_lone != 0 {
                        exits[1] = Exit::new(table, groups, |g| g.after(Some(from), to, true));
                    }
                    pile_moves.push(PileMove { throw, landing, exits });
                }
            }
        }
        Self { table, shape, scores, own, captures, pile_moves }
    }

    /// The places in the table where the groups start.
    pub(super) fn starts(&self) -> [usize; LANES] {
        self.own.starts
    }

    /// The most moves for one throw that stay in the group: one for each lone piece, or a pass.
    pub(super) fn width(&self) -> usize {
        usize::from(self.shape.lone[RED]).max(1)
    }

    #[inline(always)]
    pub(super) fn rank(&self, placement: [u32; 2]) -> usize {
        self.own.placements.rank(placement, self.own.free)
    }

    /// By throw, the value of the best move that leaves the group. For those that stay in it,
    /// `links` gets `offset` plus the rank of what they lead to, in `width` places for each throw.
    #[inline(always)]
    pub(super) fn list<S: Simd>(
        &self,
        simd: S,
        [red, blue]: [u32; 2],
        offset: usize,
        links: &mut [u32],
    ) -> [[i32; LANES]; THROWS] {
        let mut best = [i32x4::splat(simd, -WIN); THROWS];
        let mut pile_can_move = [false; THROWS];
        for PileMove { throw, landing, exits } in &self.pile_moves {
            if landing & red == 0 {
                let exit = &exits[usize::from(landing & blue != 0)];
                let values = exit.values(simd, self.table, [red, blue & !landing]);
                (best[*throw], pile_can_move[*throw]) = (best[*throw].max(values), true);
            }
        }
        let (free, reds) = (self.own.free, red.count_ones());
        let is_waiting = reds < self.shape.lone[RED].into();
        let (runners, prey) = (red | u32::from(is_waiting), blue | self.shape.piles[BLUE]);
        let first = |reds: u32| offset + self.own.placements.rank_of_first(reds, blue, free);
        let firsts =
            [first(reds.saturating_sub(1)), first(reds), first(reds + u32::from(is_waiting))];
        let link = |moved: u32| {
            (firsts[(moved.count_ones() + 1 - reds) as usize] + rank(moved, free ^ blue)) as u32
        };
        for (throw, links) in links.chunks_exact_mut(self.width()).enumerate() {
            let score = self.scores[throw];
            let movable = runners & !((red | self.shape.piles[RED]) >> score);
            for from in members(movable & prey >> score) {
                let placement = [red & !(1 << from), blue & !(1 << (from + score))];
                let exit = &self.captures[(from + score) as usize % 32];
                best[throw] = best[throw].max(exit.values(simd, self.table, placement));
            }
            for (place, from) in links.iter_mut().zip(members(movable & !(prey >> score))) {
                *place = link(red & !(1 << from) | (1 << from << score) & free);
            }
            if movable == 0 && !pile_can_move[throw] {
                links[0] = link(red);
            }
        }
        best.map(|values| values.to_array())
    }
}
