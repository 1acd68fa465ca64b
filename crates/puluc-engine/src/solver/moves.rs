//! Red's moves in the groups of one shape.
//!
//! Only its own pieces can block a colour. So its moves depend on its own set of lone pieces, and
//! are worked out once for a whole row. Squares in a set are counted as in an [`Atlas`].

use alloc::vec::Vec;

use puluc::{Rules, Stacks};

use super::atlas::Atlas;
use crate::table::group::{BLUE, Change, RED, Shape};
use crate::table::subsets::members;

/// The number of domed faces runs from 0 to 4.
pub(super) const THROWS: usize = 5;

/// The most pieces that a side can have.
pub(super) const WIDEST: usize = 10;

/// Stands for the spiral among the free squares.
const SPIRAL: u32 = 31;

/// A move that leaves the group wherever Blue's lone pieces are: of a pile, or on to one.
pub(super) struct Exit {
    pub(super) throw: usize,
    /// It is legal with a runner on each of these squares, and on none of `blockers`.
    needs: u32,
    blockers: u32,
    /// The free square that a lone piece leaves.
    pub(super) leaves: Option<u32>,
    /// Its change without, then with, a lone blue piece on the square that it lands on.
    pub(super) changes: [usize; 2],
}

impl Exit {
    #[inline(always)]
    pub(super) fn is_legal(&self, runners: u32) -> bool {
        runners & (self.needs | self.blockers) == self.needs
    }
}

#[derive(Clone, Copy)]
enum Landing {
    Free(u8),
    Pile,
    OffTrack,
}

pub(super) struct Moves {
    pub(super) shape: Shape,
    /// Every way to leave the group. The other fields give places in this list.
    pub(super) changes: Vec<Change>,
    pub(super) exits: Vec<Exit>,
    /// The change for a lone piece that captures another on the first free square. The rest follow.
    pub(super) first_capture: usize,
    /// By free square, then by throw, where a lone piece lands.
    landings: [[Landing; THROWS]; 32],
}

impl Moves {
    #[inline(always)]
    pub(super) fn new(shape: Shape, rules: Rules) -> Self {
        let mut moves = Self {
            shape,
            changes: Vec::with_capacity(48),
            exits: Vec::with_capacity(24),
            first_capture: 0,
            landings: [[Landing::OffTrack; THROWS]; 32],
        };
        for from in members(shape.piles[RED]) {
            moves.add_pile_moves(from, rules);
        }
        if shape.lone[RED] > 0 {
            moves.add_lone_moves(rules);
        }
        moves
    }

    #[inline(always)]
    fn add_change(&mut self, from: Option<u32>, to: Option<u32>, hits_lone: bool) -> usize {
        let change = Change { from, to, hits_lone };
        if self.changes.last() != Some(&change) {
            self.changes.push(change);
        }
        self.changes.len() - 1
    }

    #[inline(always)]
    fn add_pile_moves(&mut self, from: u32, rules: Rules) {
        let shape = self.shape;
        for (throw, score) in rules.dice().table().map(u32::from).into_iter().enumerate() {
            let is_homeward = rules.stacks() == Stacks::Homeward;
            let to = if is_homeward { from.saturating_sub(score) } else { from + score };
            let to = Some(to).filter(|to| (1..=rules.track().into()).contains(to));
            if to.is_some_and(|to| shape.piles[RED] >> to & 1 == 1) {
                continue;
            }
            let blockers = to.and_then(|to| shape.free_number(to)).map_or(0, |to| 1 << to);
            let may_hit = blockers != 0 && shape.lone[BLUE] > 0;
            let changes =
                [self.add_change(Some(from), to, false), self.add_change(Some(from), to, may_hit)];
            self.exits.push(Exit { throw, needs: 0, blockers, leaves: None, changes });
        }
    }

    #[inline(always)]
    fn add_lone_moves(&mut self, rules: Rules) {
        let (shape, free) = (self.shape, self.shape.free_squares(rules));
        let scores = rules.dice().table().map(u32::from);
        for from in members(free | 1) {
            let start = shape.free_number(from).unwrap_or(SPIRAL);
            for (landing, score) in self.landings[start as usize].iter_mut().zip(scores) {
                if from + score <= rules.track().into() {
                    let to = shape.free_number(from + score);
                    *landing = to.map_or(Landing::Pile, |to| Landing::Free(to as u8));
                }
            }
        }
        for to in members(shape.piles[BLUE]) {
            for (throw, score) in scores.into_iter().enumerate() {
                if let Some(from) = to.checked_sub(score).filter(|from| (free | 1) >> from & 1 == 1)
                {
                    let leaves = shape.free_number(from);
                    let needs = 1 << leaves.unwrap_or(SPIRAL);
                    let changes = [self.add_change(None, Some(to), false); 2];
                    self.exits.push(Exit { throw, needs, blockers: 0, leaves, changes });
                }
            }
        }
        self.first_capture = self.changes.len();
        if shape.lone[BLUE] > 0 {
            let capture = |to: u32| Change { from: None, to: Some(to), hits_lone: true };
            self.changes.extend(members(free).map(capture));
        }
    }

    /// The squares of a set, with the spiral if a piece waits there.
    #[inline(always)]
    pub(super) fn runners(&self, atlas: &Atlas, set: usize) -> u32 {
        let squares = atlas.squares_of(set);
        squares | u32::from(squares.count_ones() < self.shape.lone[RED].into()) << SPIRAL
    }

    /// The most moves for one throw that are no exit: one for each lone piece, or a pass.
    /// Each width has its own code, so the rare ones are rounded up.
    #[inline(always)]
    pub(super) fn width(&self) -> usize {
        if self.shape.lone[RED] <= 5 { usize::from(self.shape.lone[RED]).max(1) } else { WIDEST }
    }

    /// Calls `link` for each move that is no exit, with the set that it leads to and a place for
    /// it. Each throw has [`width`](Self::width) places.
    #[inline(always)]
    pub(super) fn link(&self, atlas: &Atlas, set: usize, mut link: impl FnMut(usize, usize)) {
        let (runners, width) = (self.runners(atlas, set), self.width());
        let toggle = |set: usize, square: u32| usize::from(atlas.toggled(square)[set]);
        let mut stuck: u32 = (1 << THROWS) - 1;
        for (runner, from) in members(runners).enumerate() {
            let left = if from == SPIRAL { set } else { toggle(set, from) };
            for (throw, &landing) in self.landings[from as usize].iter().enumerate() {
                let after = match landing {
                    Landing::Free(to) if runners >> to & 1 == 0 => toggle(left, to.into()),
                    Landing::OffTrack => left,
                    Landing::Free(_) | Landing::Pile => continue,
                };
                link(after, throw * width + runner);
                stuck &= !(1 << throw);
            }
        }
        if stuck != 0 {
            for exit in &self.exits {
                stuck &= !(u32::from(exit.is_legal(runners)) << exit.throw);
            }
            members(stuck).for_each(|throw| link(set, throw as usize * width));
        }
    }
}
