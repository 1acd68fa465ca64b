//! Look-up tables about the sets of squares that one colour's lone pieces can stand on.
//!
//! Throughout the solver, a *set* is such a set of squares, and is known by its [`number`]. Its
//! squares are counted among the free squares alone, from 0. The tables therefore do not depend on
//! where the piles stand, and all the groups with the same number of piles share them.
//!
//! A *group* is a set of positions that differ only in where the lone pieces are. `table/group.rs`
//! defines it, with *shape*, *pile*, *lone piece* and *free square*.

use alloc::{vec, vec::Vec};

use puluc::Rules;

use super::error::{SolveError, try_with_capacity};
use crate::table::index::{max_piles, placement_count, row_start};
use crate::table::subsets::{choose_up_to, contains, members, number, subsets};

/// The number of a set. Rules with more sets than this type can number would need over 100 GiB.
pub(super) type SetNumber = u16;

/// The tables for one number of piles. The methods that read each table describe it.
pub(super) struct SetTables {
    free_squares: u32,
    /// For each set, its squares as bits.
    squares: Vec<u32>,
    views: [Vec<SetNumber>; 2],
    toggled: Vec<SetNumber>,
    /// For each set in turn, all the sets that share no square with it.
    disjoint_sets: Vec<SetNumber>,
    columns: Vec<SetNumber>,
    row_starts: Vec<Vec<u32>>,
    renumbered: Vec<RenumberedSet>,
}

/// What becomes of a set when a move frees one square, or puts a pile on one, or both.
///
/// It packs two facts into one integer, because the solver's innermost loops read it.
#[derive(Clone, Copy)]
pub(super) struct RenumberedSet(u32);

impl RenumberedSet {
    /// Renumbers a set, given as bits, of `free_squares` squares.
    ///
    /// A square becomes free just before the free square `freed`, and a pile takes the free square
    /// `taken`. If `freed` is over `free_squares`, no square is freed. If `taken` is equal to
    /// `free_squares`, none is taken.
    fn new(set: u32, free_squares: u32, freed: u32, taken: u32) -> Self {
        let mut new_set = 0;
        for square in members(set) {
            if square != taken {
                new_set |= 1 << (square + u32::from(square >= freed) - u32::from(square > taken));
            }
        }
        let new_free_squares =
            free_squares + u32::from(freed <= free_squares) - u32::from(taken < free_squares);
        let new_number = number(new_set, (1 << new_free_squares) - 1);
        Self(2 * new_number as u32 + u32::from(contains(set, taken)))
    }

    /// Returns the number of the set after the move, without the square that the pile took.
    #[inline(always)]
    pub(super) fn number(self) -> usize {
        self.0 as usize / 2
    }

    /// Returns whether the set had a piece on the square that the pile took.
    #[inline(always)]
    pub(super) fn had_taken_square(self) -> bool {
        self.0 % 2 == 1
    }
}

/// What the sizes of the tables depend on.
#[derive(Clone, Copy)]
struct Dimensions {
    free_squares: u32,
    /// The most lone pieces that a colour can have.
    max_lone: u32,
}

impl Dimensions {
    /// Returns the dimensions for each number of piles, from none.
    fn all(rules: Rules) -> impl Iterator<Item = Self> {
        (0..=max_piles(rules)).map(move |piles| Self {
            free_squares: (rules.track() - piles).into(),
            max_lone: (rules.pieces() - piles).into(),
        })
    }

    fn set_count(self) -> usize {
        choose_up_to(self.free_squares, self.max_lone)
    }

    /// Returns the number of pairs of sets that share no square.
    fn disjoint_pair_count(self) -> u128 {
        placement_count(self.free_squares, self.max_lone, self.max_lone)
    }

    /// Returns the number of pairs of `freed` and `taken` that [`RenumberedSet::new`] accepts.
    fn renumbering_count(self) -> usize {
        ((self.free_squares + 2) * (self.free_squares + 1)) as usize
    }

    /// Returns an upper bound on the size of the tables.
    fn bytes(self) -> u128 {
        let sets = self.set_count() as u128;
        let views = 2 * sets;
        let toggled = u128::from(self.free_squares) * sets;
        let columns = sets * sets;
        let short_entries = views + toggled + columns + self.disjoint_pair_count();

        let row_start_lists = u128::from(self.max_lone) + 1;
        let long_entries = (sets + 1) * (1 + row_start_lists + self.renumbering_count() as u128);
        short_entries * size_of::<SetNumber>() as u128 + long_entries * size_of::<u32>() as u128
    }
}

impl SetTables {
    /// Builds the tables for each number of piles, from none.
    pub(super) fn all(rules: Rules) -> Result<Vec<Self>, SolveError> {
        Dimensions::all(rules).map(Self::new).collect()
    }

    /// Returns an upper bound on the bytes that [`all`](Self::all) allocates.
    pub(super) fn bytes_for_all(rules: Rules) -> u128 {
        Dimensions::all(rules).map(Dimensions::bytes).sum()
    }

    fn new(dimensions: Dimensions) -> Result<Self, SolveError> {
        if SetNumber::try_from(dimensions.set_count()).is_err() {
            return Err(SolveError::OutOfMemory);
        }
        let Dimensions { free_squares, max_lone } = dimensions;
        let all_squares = (1 << free_squares) - 1;
        let sets: Vec<u32> = (0..=max_lone).flat_map(|size| subsets(all_squares, size)).collect();

        let number_of = |set: u32| number(set, all_squares) as SetNumber;
        let mirror = |set: u32| set.reverse_bits().unbounded_shr(u32::BITS - free_squares);
        let red_view = sets.iter().map(|&set| number_of(set)).collect();
        let blue_view = sets.iter().map(|&set| number_of(mirror(set))).collect();

        let mut toggled = Vec::with_capacity(free_squares as usize * sets.len());
        for square in 0..free_squares {
            toggled.extend(sets.iter().map(|&set| number_of(set ^ (1 << square))));
        }

        let mut row_starts = Vec::new();
        for lone_blues in 0..=max_lone {
            let starts = sets.iter().map(|&set| row_start(set, all_squares, lone_blues) as u32);
            let end = placement_count(free_squares, max_lone, lone_blues) as u32;
            row_starts.push(starts.chain([end]).collect());
        }

        let mut renumbered = try_with_capacity(sets.len() * dimensions.renumbering_count())?;
        for freed in 0..=free_squares + 1 {
            for taken in 0..=free_squares {
                let renumber = |&set: &u32| RenumberedSet::new(set, free_squares, freed, taken);
                renumbered.extend(sets.iter().map(renumber));
            }
        }

        let mut disjoint_sets = try_with_capacity(dimensions.disjoint_pair_count() as usize)?;
        let mut columns = try_with_capacity(sets.len().pow(2))?;
        list_disjoint_sets(&sets, &mut disjoint_sets, &mut columns);

        Ok(Self {
            free_squares,
            squares: sets,
            views: [red_view, blue_view],
            toggled,
            disjoint_sets,
            columns,
            row_starts,
            renumbered,
        })
    }

    /// Returns the squares of a set, as bits.
    #[inline(always)]
    pub(super) fn squares_of(&self, set: usize) -> u32 {
        self.squares[set]
    }

    /// Returns the number of sets that `lone` pieces can stand on. They have the lowest numbers.
    pub(super) fn set_count(&self, lone: u8) -> usize {
        choose_up_to(self.free_squares, lone.into())
    }

    /// Returns a list that translates the number of a set as `colour` sees the track into its
    /// number as Red sees the track. The same list translates back.
    #[inline(always)]
    pub(super) fn view(&self, colour: usize) -> &[SetNumber] {
        &self.views[colour]
    }

    /// Returns, for each set, the set that differs from it in this square alone.
    #[inline(always)]
    pub(super) fn toggled(&self, square: u32) -> &[SetNumber] {
        self.nth_list(&self.toggled, square as usize)
    }

    /// Returns where the row of each red set starts in a group, and then where the last row ends.
    #[inline(always)]
    pub(super) fn row_starts(&self, lone_blues: u8) -> &[u32] {
        &self.row_starts[usize::from(lone_blues)]
    }

    /// Returns the blue sets in the row of a red set, in order. They share no square with it.
    #[inline(always)]
    pub(super) fn row(&self, red_set: usize, lone_blues: u8) -> &[SetNumber] {
        let starts = self.row_starts(lone_blues);
        let len = starts[red_set + 1] - starts[red_set];
        // The list holds the rows for the most blue pieces. The row for fewer blue pieces is a
        // prefix of such a row.
        let longest_row_starts = &self.row_starts[self.row_starts.len() - 1];
        &self.disjoint_sets[longest_row_starts[red_set] as usize..][..len as usize]
    }

    /// Returns, for each blue set, its index in the [`row`](Self::row) of a red set. The entries of
    /// the sets that are not in that row mean nothing.
    #[inline(always)]
    pub(super) fn columns(&self, red_set: usize) -> &[SetNumber] {
        self.nth_list(&self.columns, red_set)
    }

    /// Returns what becomes of each set when a pile moves or is made.
    ///
    /// `freed` is the number of free squares before the square that a pile leaves, if one does.
    /// `taken` is the free square that a pile comes to, if one does.
    #[inline(always)]
    pub(super) fn renumbered(&self, freed: Option<u32>, taken: Option<u32>) -> &[RenumberedSet] {
        let freed = freed.unwrap_or(self.free_squares + 1);
        let taken = taken.unwrap_or(self.free_squares);
        self.nth_list(&self.renumbered, (freed * (self.free_squares + 1) + taken) as usize)
    }

    /// Returns one list from a table of lists that each have an entry for every set.
    #[inline(always)]
    fn nth_list<'table, T>(&self, table: &'table [T], index: usize) -> &'table [T] {
        &table[index * self.squares.len()..][..self.squares.len()]
    }
}

/// Fills the tables that [`SetTables::row`] and [`SetTables::columns`] read.
fn list_disjoint_sets(
    sets: &[u32],
    disjoint_sets: &mut Vec<SetNumber>,
    columns: &mut Vec<SetNumber>,
) {
    let mut row: Vec<SetNumber> = vec![0; sets.len()];
    for &red_squares in sets {
        // To avoid a branch, every set is written to the row, and the next one overwrites it unless
        // it belongs there.
        let mut row_len: SetNumber = 0;
        columns.extend(sets.iter().enumerate().map(|(blue_set, &blue_squares)| {
            let column = row_len;
            row[usize::from(column)] = blue_set as SetNumber;
            row_len += SetNumber::from(red_squares & blue_squares == 0);
            column
        }));
        disjoint_sets.extend_from_slice(&row[..row_len.into()]);
    }
}
