//! Red's moves in the groups of one shape.
//!
//! Only a colour's own pieces can block it. Red's moves therefore depend only on Red's set, and are
//! worked out once for a whole row of positions. There are two kinds:
//!
//! - An [`Exit`] leaves the group wherever Blue's lone pieces are. It is a move of a pile, or a
//!   move on to a pile.
//! - A *link* takes Red from one set to another. It is any other move of a lone piece, or a pass.
//!   It stays in the group unless it lands on a lone blue piece.
//!
//! A *group* is a set of positions that differ only in where the lone pieces are. `table/group.rs`
//! defines it, with *shape*, *pile*, *lone piece* and *free square*. A colour's *set* is the set of
//! squares that its lone pieces are on, and a *row* is the positions of a group in which Red has
//! one given set.

use alloc::vec::Vec;

use puluc::{Rules, Stacks};

use super::set_tables::SetTables;
use crate::table::group::{BLUE, Change, RED, RED_SPIRAL, Shape};
use crate::table::subsets::{contains, members};

/// The number of different throws. A throw is known by its number of domed faces, from 0 to 4.
pub(super) const THROWS: usize = 5;

/// The most links that one throw can have, which is the most pieces that a colour can have.
pub(super) const MAX_WIDTH: usize = 10;

/// The index that stands for Red's spiral among the free squares. No track is long enough for a
/// square to have it.
const SPIRAL: u32 = 31;

/// A move that leaves the group wherever Blue's lone pieces are.
pub(super) struct Exit {
    pub(super) throw: usize,
    /// The move is legal only if Red has a lone piece on each of these [origins](Moves::origins).
    required: u32,
    /// The move is legal only if Red has no lone piece on any of these free squares.
    blockers: u32,
    /// The free square that a lone piece leaves, if one does.
    pub(super) vacated: Option<u32>,
    /// Two indexes in [`Moves::changes`]. The second applies if a lone blue piece stands where the
    /// move ends, and the first if none does.
    pub(super) changes: [usize; 2],
}

impl Exit {
    /// Returns whether the move is legal when Red's lone pieces have these
    /// [origins](Moves::origins).
    #[inline(always)]
    pub(super) fn is_legal(&self, origins: u32) -> bool {
        origins & (self.required | self.blockers) == self.required
    }
}

/// Where a lone piece lands.
#[derive(Clone, Copy)]
enum Landing {
    /// It lands on the free square with this index.
    Free(u8),
    /// It meets a pile, so the move is an exit or is illegal.
    Pile,
    /// It runs off the track, and goes back to its spiral.
    OffTrack,
}

/// All the moves that Red may have in the groups of one shape.
pub(super) struct Moves {
    pub(super) shape: Shape,
    /// Every way in which a move can change the group.
    pub(super) changes: Vec<Change>,
    pub(super) exits: Vec<Exit>,
    /// The index in `changes` of the capture of one lone piece by another on the first free square.
    /// The captures on the other free squares follow it in order.
    pub(super) first_capture: usize,
    /// For each origin and each throw, where a lone piece lands.
    landings: [[Landing; THROWS]; SPIRAL as usize + 1],
}

impl Moves {
    #[inline(always)]
    pub(super) fn new(shape: Shape, rules: Rules) -> Self {
        let mut moves = Self {
            shape,
            changes: Vec::with_capacity(48),
            exits: Vec::with_capacity(24),
            first_capture: 0,
            landings: [[Landing::OffTrack; THROWS]; SPIRAL as usize + 1],
        };
        for from in members(shape.piles[RED]) {
            moves.add_moves_of_pile(from, rules);
        }
        if shape.lone[RED] > 0 {
            moves.find_landings(rules);
            moves.add_captures_of_piles(rules);
            moves.add_captures_of_lone_pieces(rules);
        }
        moves
    }

    /// Adds a change unless it repeats the last one, and returns its index.
    #[inline(always)]
    fn add_change(&mut self, change: Change) -> usize {
        if self.changes.last() != Some(&change) {
            self.changes.push(change);
        }
        self.changes.len() - 1
    }

    /// Adds an exit for each throw with which the red pile on `from` may move.
    #[inline(always)]
    fn add_moves_of_pile(&mut self, from: u32, rules: Rules) {
        let shape = self.shape;
        for (throw, score) in scores(rules).into_iter().enumerate() {
            let to = pile_destination(from, score, rules);
            if to.is_some_and(|to| contains(shape.piles[RED], to)) {
                continue;
            }

            let free_landing = to.and_then(|to| shape.free_index(to));
            let blockers = free_landing.map_or(0, |square| 1 << square);
            let may_capture_lone = free_landing.is_some() && shape.lone[BLUE] > 0;
            let change = Change { from: Some(from), to, captures_lone: false };
            let changes = [
                self.add_change(change),
                self.add_change(Change { captures_lone: may_capture_lone, ..change }),
            ];
            self.exits.push(Exit { throw, required: 0, blockers, vacated: None, changes });
        }
    }

    /// Fills in where a lone piece lands from each origin with each throw.
    #[inline(always)]
    fn find_landings(&mut self, rules: Rules) {
        let shape = self.shape;
        let scores = scores(rules);
        for from in members(shape.free_squares(rules) | RED_SPIRAL) {
            let origin = shape.free_index(from).unwrap_or(SPIRAL);
            for (landing, score) in self.landings[origin as usize].iter_mut().zip(scores) {
                if from + score <= rules.track().into() {
                    *landing = match shape.free_index(from + score) {
                        Some(square) => Landing::Free(square as u8),
                        None => Landing::Pile,
                    };
                }
            }
        }
    }

    /// Adds an exit for each way in which a lone piece may land on a blue pile.
    #[inline(always)]
    fn add_captures_of_piles(&mut self, rules: Rules) {
        let shape = self.shape;
        let lone_squares = shape.free_squares(rules) | RED_SPIRAL;
        for to in members(shape.piles[BLUE]) {
            for (throw, score) in scores(rules).into_iter().enumerate() {
                if let Some(from) = to.checked_sub(score)
                    && contains(lone_squares, from)
                {
                    let vacated = shape.free_index(from);
                    let required = 1 << vacated.unwrap_or(SPIRAL);
                    let change = Change { from: None, to: Some(to), captures_lone: false };
                    let changes = [self.add_change(change); 2];
                    self.exits.push(Exit { throw, required, blockers: 0, vacated, changes });
                }
            }
        }
    }

    /// Adds a change for each free square on which one lone piece may capture another.
    #[inline(always)]
    fn add_captures_of_lone_pieces(&mut self, rules: Rules) {
        self.first_capture = self.changes.len();
        if self.shape.lone[BLUE] > 0 {
            let capture_on = |to: u32| Change { from: None, to: Some(to), captures_lone: true };
            self.changes.extend(members(self.shape.free_squares(rules)).map(capture_on));
        }
    }

    /// Returns where Red's lone pieces can move from: the squares of their set, and [`SPIRAL`] if
    /// one of them waits.
    #[inline(always)]
    pub(super) fn origins(&self, set_tables: &SetTables, set: usize) -> u32 {
        let squares = set_tables.squares_of(set);
        let has_waiting_piece = squares.count_ones() < self.shape.lone[RED].into();
        squares | (u32::from(has_waiting_piece) << SPIRAL)
    }

    /// Returns how many slots for links each throw has: one for each lone piece, or one for a pass.
    ///
    /// The sweep is compiled once for each width, so the rare widths above 5 are rounded up.
    #[inline(always)]
    pub(super) fn width(&self) -> usize {
        match self.shape.lone[RED] {
            0 => 1,
            lone @ 1..=5 => lone.into(),
            _ => MAX_WIDTH,
        }
    }

    /// Calls `on_link(slot, next_set)` for each link from a set. The first [`width`](Self::width)
    /// slots belong to the first throw, the next ones to the second, and so on.
    #[inline(always)]
    pub(super) fn for_each_link(
        &self,
        set_tables: &SetTables,
        set: usize,
        mut on_link: impl FnMut(usize, usize),
    ) {
        let origins = self.origins(set_tables, set);
        let width = self.width();
        let toggle = |set: usize, square: u32| usize::from(set_tables.toggled(square)[set]);

        let mut throws_without_move: u32 = (1 << THROWS) - 1;
        for (piece, from) in members(origins).enumerate() {
            let other_pieces = if from == SPIRAL { set } else { toggle(set, from) };
            for (throw, &landing) in self.landings[from as usize].iter().enumerate() {
                let next_set = match landing {
                    Landing::Free(to) if !contains(origins, to.into()) => {
                        toggle(other_pieces, to.into())
                    }
                    Landing::OffTrack => other_pieces,
                    Landing::Free(_) | Landing::Pile => continue,
                };
                on_link(throw * width + piece, next_set);
                throws_without_move &= !(1 << throw);
            }
        }

        // A throw that has no exit either is a pass, which links the set to itself.
        if throws_without_move != 0 {
            for exit in &self.exits {
                throws_without_move &= !(u32::from(exit.is_legal(origins)) << exit.throw);
            }
            for throw in members(throws_without_move) {
                on_link(throw as usize * width, set);
            }
        }
    }
}

/// Returns the number of squares that each throw moves.
#[inline(always)]
fn scores(rules: Rules) -> [u32; THROWS] {
    rules.dice().table().map(u32::from)
}

/// Returns the square where a red pile lands, or `None` if it leaves the track.
#[inline(always)]
fn pile_destination(from: u32, score: u32, rules: Rules) -> Option<u32> {
    let is_homeward = rules.stacks() == Stacks::Homeward;
    let to = if is_homeward { from.saturating_sub(score) } else { from + score };
    if (1..=rules.track().into()).contains(&to) { Some(to) } else { None }
}
