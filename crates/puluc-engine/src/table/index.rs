//! Gives every valid position an index in one table that has no gaps.
//!
//! The table is ordered by these, from the coarsest to the finest:
//!
//! 1. The [`Family`].
//! 2. The [`Shape`].
//! 3. Red's *filling*, which is how many red pieces each pile has, and then Blue's. These decide
//!    the [`Group`].
//! 4. The *row*. A group has one for each set of squares that Red's lone pieces can stand on.
//! 5. The *column*. A row has one for each set of squares that Blue's can then stand on.
//!
//! Sets of squares are in the order of their [`number`].
//!
//! A *group* is a set of positions that differ only in where the lone pieces are. `table/group.rs`
//! defines it, with *shape*, *pile*, *lone piece* and *free square*.

use alloc::{vec, vec::Vec};

use puluc::Rules;

use super::group::{BLUE, Group, RED, Shape, count_in_pile, track_squares};
use super::subsets::{choose, choose_up_to, contains, index_within_size, members, number};

/// All the groups that have the same number of piles, and the same numbers of lone pieces.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Family {
    /// The number of piles of both colours.
    pub(crate) piles: u32,
    /// For each colour, the number of its lone pieces.
    pub(crate) lone: [u8; 2],
}

impl Family {
    /// Returns every family that the rules allow.
    pub(crate) fn all(rules: Rules) -> impl Iterator<Item = Self> {
        (0..=max_piles(rules)).flat_map(move |piles| {
            // Each pile takes at least one piece of each colour.
            let max_lone = rules.pieces() - piles;
            (0..=max_lone).flat_map(move |red| {
                (0..=max_lone).map(move |blue| Self { piles: piles.into(), lone: [red, blue] })
            })
        })
    }

    #[inline(always)]
    fn of(shape: Shape) -> Self {
        Self { piles: shape.pile_count(), lone: shape.lone }
    }

    /// Returns the number of ways to put the piles on the track and give them owners.
    pub(crate) fn shape_count(self, rules: Rules) -> u128 {
        (choose(rules.track().into(), self.piles) as u128) << self.piles
    }

    /// Returns the number of ways to fill the piles with a colour's pieces that are not lone. They
    /// need not all be used, since some may have left the game.
    #[inline(always)]
    pub(crate) fn filling_count(self, colour: usize, rules: Rules) -> usize {
        choose((rules.pieces() - self.lone[colour]).into(), self.piles)
    }

    pub(crate) fn free_square_count(self, rules: Rules) -> u32 {
        u32::from(rules.track()) - self.piles
    }

    /// Returns the number of positions in each of its groups.
    pub(crate) fn group_size(self, rules: Rules) -> u128 {
        let [reds, blues] = self.lone.map(u32::from);
        placement_count(self.free_square_count(rules), reds, blues)
    }

    /// Returns the number of positions in all its groups.
    pub(crate) fn position_count(self, rules: Rules) -> u128 {
        let fillings = self.filling_count(RED, rules) * self.filling_count(BLUE, rules);
        self.shape_count(rules) * fillings as u128 * self.group_size(rules)
    }

    /// Returns its index in [`Indexer::families`]. That reads its three counts as digits.
    #[inline(always)]
    fn index(self, rules: Rules) -> usize {
        let base = usize::from(rules.pieces()) + 1;
        let [reds, blues] = self.lone.map(usize::from);
        (self.piles as usize * base + reds) * base + blues
    }
}

/// Returns the most piles that a position can have.
pub(crate) fn max_piles(rules: Rules) -> u8 {
    rules.pieces().min(rules.track())
}

/// Returns the number of ways to put at most `reds` red pieces and at most `blues` blue pieces on
/// distinct squares.
pub(crate) fn placement_count(squares: u32, reds: u32, blues: u32) -> u128 {
    let mut count = 0;
    for placed_reds in 0..=reds.min(squares) {
        let rows = choose(squares, placed_reds);
        let row_len = choose_up_to(squares - placed_reds, blues);
        count += rows as u128 * row_len as u128;
    }
    count
}

/// Returns where a row starts within its group. The row is the one in which Red's lone pieces stand
/// on `red_squares`, a subset of `free_squares`.
///
/// The result does not depend on how many red pieces wait. The solver relies on that when a pile
/// leaves the track with a different number of red pieces in each of the groups that it is solving.
pub(crate) fn row_start(red_squares: u32, free_squares: u32, lone_blues: u32) -> usize {
    let placed_reds = red_squares.count_ones();
    let squares = free_squares.count_ones();
    let row_len = |reds: u32| choose_up_to(squares - reds, lone_blues);
    let with_fewer_reds: usize =
        (0..placed_reds).map(|reds| choose(squares, reds) * row_len(reds)).sum();
    with_fewer_reds + index_within_size(red_squares, free_squares) * row_len(placed_reds)
}

/// Where the groups of one family are in the table.
#[derive(Clone, Copy, Debug, Default)]
struct FamilyLayout {
    /// The index of the family's first position.
    start: usize,
    filling_counts: [usize; 2],
    group_size: usize,
}

/// Finds the index of a position within a layer of the table.
#[derive(Debug)]
pub(crate) struct Indexer {
    pub(crate) rules: Rules,
    /// The number of positions in a layer.
    pub(crate) len: usize,
    families: Vec<FamilyLayout>,
}

impl Indexer {
    /// Lays out the table. The caller must have checked that its length fits a `usize`.
    pub(crate) fn new(rules: Rules) -> Self {
        let mut families = vec![FamilyLayout::default(); (usize::from(rules.pieces()) + 1).pow(3)];
        let mut len = 0;
        for family in Family::all(rules) {
            families[family.index(rules)] = FamilyLayout {
                start: len,
                filling_counts: [RED, BLUE].map(|colour| family.filling_count(colour, rules)),
                group_size: family.group_size(rules) as usize,
            };
            len += family.position_count(rules) as usize;
        }
        Self { rules, len, families }
    }

    /// Returns the index of the position of a group whose lone pieces stand on these squares.
    pub(crate) fn index_of(&self, group: Group, lone_squares: [u32; 2]) -> usize {
        let free_squares = group.shape.free_squares(self.rules);
        let group_start = self.group_start(self.shape_index(group.shape), group);
        let row = row_start(lone_squares[RED], free_squares, group.shape.lone[BLUE].into());
        let column = number(lone_squares[BLUE], free_squares ^ lone_squares[RED]);
        group_start + row + column
    }

    /// Returns the index of a shape within its family. It depends on the piles alone: first on
    /// their squares, and then on one bit for the owner of each.
    #[inline(always)]
    pub(crate) fn shape_index(&self, shape: Shape) -> usize {
        let mut index = index_within_size(shape.pile_squares(), track_squares(self.rules));
        for square in members(shape.pile_squares()) {
            index = 2 * index + usize::from(contains(shape.piles[BLUE], square));
        }
        index
    }

    /// Returns the index of a group's first position. The caller passes the group's
    /// [`shape_index`](Self::shape_index), because many groups share it.
    #[inline(always)]
    pub(crate) fn group_start(&self, shape_index: usize, group: Group) -> usize {
        let family = Family::of(group.shape);

        // The index of a filling is the index of its running totals, taken as a set.
        let mut totals = [0; 2];
        let mut fillings = [0; 2];
        for pile in 0..family.piles {
            for colour in [RED, BLUE] {
                totals[colour] += count_in_pile(group.counts[colour], pile);
                fillings[colour] += choose(totals[colour] - 1, pile + 1);
            }
        }

        let layout = &self.families[family.index(self.rules)];
        let with_red_filling = shape_index * layout.filling_counts[RED] + fillings[RED];
        let group_index = with_red_filling * layout.filling_counts[BLUE] + fillings[BLUE];
        layout.start + group_index * layout.group_size
    }
}
