//! The legal moves of a position, kept as one word for each peg.
//!
//! The word is a `u64` with a bit for each of the peg's moves (see `peg.rs`). A *slot* is the index
//! of one peg in the arrays of `Moves`.

use core::fmt;

use fearless_simd::Simd;
use hexboard::{Hole, HoleSet, layout};

use super::{Move, MoveSink, MoveStore, PegMoves};

/// There is a slot for each of 15 pegs, and one for the write that follows the last of them.
const SLOTS: usize = 16;

/// The legal moves of a position, grouped by peg. No list is built until they are iterated.
///
/// Their order depends on the position alone and is the same on every platform, though not in
/// every release. Sort them for the order of the notation.
///
/// ```
/// use dames_chinoises::{Position, Rules};
///
/// let moves = Position::start(2, Rules::default())?.legal_moves();
/// assert_eq!(moves.len(), 14);
/// assert!(moves.contains("d1-e5".parse()?));
/// assert_eq!(moves.by_peg().count(), 7);
/// assert_eq!(moves.get(3), moves.iter().nth(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Moves {
    /// The moves of the peg in each slot, as [`PegMoves`] keeps them.
    targets: [u64; SLOTS],
    /// The hole of the peg in each slot.
    origins: [Hole; SLOTS],
    /// The index of the first move of each slot. In an unused slot it is past the last move.
    starts: [i16; SLOTS],
    /// The number of pegs that can move, which fill the first slots.
    pub(crate) peg_count: u8,
    /// The number of moves, which is 1 for a forced pass.
    len: u16,
}

impl Moves {
    /// The moves of a finished game.
    pub(crate) const NONE: Self = Self {
        targets: [0; SLOTS],
        origins: [layout::hole(0); SLOTS],
        starts: [i16::MAX; SLOTS],
        peg_count: 0,
        len: 0,
    };

    /// Returns the number of moves. A forced pass counts as one, and a finished game has none.
    #[inline]
    pub const fn len(&self) -> usize {
        self.len as usize
    }

    /// Returns whether there is no move, which is so only once the game is over.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Returns whether a move is among these.
    pub fn contains(&self, candidate: Move) -> bool {
        let Some((from, to)) = candidate.ends() else { return self.must_pass() };
        self.all_peg_moves().any(|peg| peg.origin == from && peg.destinations().contains(to))
    }

    /// Returns the move that iteration gives at this index, or `None` if the index is past the end.
    /// No list is built, so this is a fast way to take a random move.
    ///
    /// ```
    /// use dames_chinoises::Position;
    ///
    /// let moves = Position::default().legal_moves();
    /// assert_eq!(moves.get(0), moves.iter().next());
    /// assert_eq!(moves.get(moves.len()), None);
    /// ```
    #[inline]
    pub fn get(&self, index: usize) -> Option<Move> {
        if self.peg_count == 0 || index >= self.len() {
            // If the index is in range although no peg can move, it is that of the forced pass.
            return (index < self.len()).then_some(Move::PASS);
        }

        // The move belongs to the last peg whose moves start at or before the index. Those pegs are
        // counted, because the processor would mispredict the exit of a loop that stopped at the
        // right one.
        let started: u16 = self.starts.iter().map(|&start| u16::from(start <= index as i16)).sum();
        let slot = usize::from(started.wrapping_sub(1)) % SLOTS;
        Some(self.peg_moves(slot).get(index - self.starts[slot] as usize))
    }

    /// Returns each peg that can move, with its destinations. A forced pass gives no peg.
    ///
    /// ```
    /// use dames_chinoises::Position;
    ///
    /// let position = Position::default();
    /// for (peg, destinations) in position.legal_moves().by_peg() {
    ///     assert_eq!(destinations, position.destinations(peg));
    /// }
    /// ```
    #[inline]
    pub fn by_peg(&self) -> impl Iterator<Item = (Hole, HoleSet)> {
        self.all_peg_moves().map(|peg| (peg.origin, peg.destinations()))
    }

    /// Returns each peg that can move, with the holes that it can reach by jumping. The set is
    /// empty for a peg that can only step.
    #[inline]
    pub fn jumps_by_peg(&self) -> impl Iterator<Item = (Hole, HoleSet)> {
        self.all_peg_moves().map(|peg| (peg.origin, peg.chain_ends()))
    }

    /// Returns whether the only move is the pass.
    #[inline]
    pub(crate) const fn must_pass(&self) -> bool {
        self.peg_count == 0 && self.len == 1
    }

    /// Returns the moves of the peg in a slot.
    #[inline(always)]
    pub(crate) fn peg_moves(&self, slot: usize) -> PegMoves {
        PegMoves { origin: self.origins[slot % SLOTS], targets: self.targets[slot % SLOTS] }
    }

    #[inline(always)]
    fn all_peg_moves(&self) -> impl Iterator<Item = PegMoves> {
        (0..usize::from(self.peg_count)).map(|slot| self.peg_moves(slot))
    }
}

impl MoveStore for Moves {
    #[inline(always)]
    fn sink(&mut self) -> impl MoveSink {
        Writer { moves: self, slot: 0, total: 0 }
    }
}

/// Fills a [`Moves`], peg by peg.
struct Writer<'list> {
    moves: &'list mut Moves,
    /// The slot for the next peg.
    slot: usize,
    /// The number of moves so far.
    total: usize,
}

impl MoveSink for Writer<'_> {
    /// Stores a peg's moves. A peg that cannot move is stored too, and then overwritten by the
    /// next, which needs no branch.
    #[inline(always)]
    fn push<S: Simd>(&mut self, _: S, peg: PegMoves) {
        self.moves.origins[self.slot % SLOTS] = peg.origin;
        self.moves.targets[self.slot % SLOTS] = peg.targets;
        self.moves.starts[self.slot % SLOTS] = self.total as i16;
        self.slot += usize::from(peg.targets != 0);
        self.total += peg.len();
    }

    #[inline(always)]
    fn finish(self) -> usize {
        self.moves.peg_count = self.slot as u8;
        self.moves.len = self.total.max(1) as u16;
        self.moves.len()
    }
}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries((0..self.len()).filter_map(|index| self.get(index))).finish()
    }
}
