use core::fmt;

use fearless_simd::Simd;
use hexboard::{Hole, HoleSet, layout};

use super::{Destination, Move, MoveIter, PegMoves, Sink};

/// Room for 15 pegs, and for the write that follows the last of them.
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
    targets: [u64; SLOTS],
    origins: [Hole; SLOTS],
    /// The number of moves before each peg's, and in the unused slots no fewer than all.
    starts: [i16; SLOTS],
    /// The pegs that can move.
    pub(crate) pegs: u8,
    len: u16,
}

impl Moves {
    pub(crate) const NONE: Self = Self {
        targets: [0; SLOTS],
        origins: [layout::hole(0); SLOTS],
        starts: [i16::MAX; SLOTS],
        pegs: 0,
        len: 0,
    };

    /// The number of moves. A forced pass is one, and a finished game has none.
    #[inline]
    pub const fn len(&self) -> usize {
        self.len as usize
    }

    /// Whether there is no move, which is so only once the game is over.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether a move is among these.
    pub fn contains(&self, candidate: Move) -> bool {
        candidate.ends().map_or(self.must_pass(), |(from, to)| {
            self.groups().any(|peg| peg.origin == from && peg.destinations().contains(to))
        })
    }

    /// The move that iteration gives at this index.
    #[inline]
    pub fn get(&self, index: usize) -> Option<Move> {
        if self.pegs == 0 || index >= self.len() {
            return (index < self.len()).then_some(Move::PASS);
        }
        // A search of the pegs one by one would mispredict its end.
        let begun: u16 = self.starts.iter().map(|&start| u16::from(start <= index as i16)).sum();
        let slot = usize::from(begun.wrapping_sub(1)) % SLOTS;
        Some(self.group(slot).get(index - self.starts[slot] as usize))
    }

    /// Each peg that can move, with its destinations. A forced pass gives none.
    #[inline]
    pub fn by_peg(&self) -> impl Iterator<Item = (Hole, HoleSet)> {
        self.groups().map(|peg| (peg.origin, peg.destinations()))
    }

    /// Each peg that can move, with the holes that it can reach by jumping, if any.
    #[inline]
    pub fn jumps_by_peg(&self) -> impl Iterator<Item = (Hole, HoleSet)> {
        self.groups().map(|peg| (peg.origin, peg.jumps()))
    }

    /// The moves one by one.
    #[inline]
    pub fn iter(&self) -> MoveIter {
        MoveIter::new(self)
    }

    /// The moves in a vector of their own.
    ///
    /// ```
    /// use dames_chinoises::{Move, Position};
    ///
    /// let mut moves: Vec<Move> = Position::default().legal_moves().to_vec();
    /// moves.sort();
    /// assert_eq!(moves[0].to_string(), "c1-e5");
    /// ```
    #[cfg(feature = "history")]
    #[inline]
    pub fn to_vec(&self) -> alloc::vec::Vec<Move> {
        self.iter().as_slice().to_vec()
    }

    #[inline]
    pub(crate) const fn must_pass(&self) -> bool {
        self.pegs == 0 && self.len == 1
    }

    #[inline(always)]
    pub(crate) fn group(&self, slot: usize) -> PegMoves {
        PegMoves { origin: self.origins[slot % SLOTS], targets: self.targets[slot % SLOTS] }
    }

    #[inline(always)]
    fn groups(&self) -> impl Iterator<Item = PegMoves> {
        (0..usize::from(self.pegs)).map(|slot| self.group(slot))
    }
}

impl Destination for Moves {
    #[inline(always)]
    fn sink(&mut self) -> impl Sink {
        Writer { moves: self, slot: 0, total: 0 }
    }
}

/// Fills a list of moves, peg by peg.
struct Writer<'list> {
    moves: &'list mut Moves,
    slot: usize,
    total: usize,
}

impl Sink for Writer<'_> {
    /// A peg that cannot move is written too, and then written over, which needs no branch.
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
        self.moves.pegs = self.slot as u8;
        self.moves.len = self.total.max(1) as u16;
        self.moves.len()
    }
}

impl IntoIterator for Moves {
    type Item = Move;
    type IntoIter = MoveIter;
    #[inline]
    fn into_iter(self) -> MoveIter {
        self.iter()
    }
}

impl IntoIterator for &Moves {
    type Item = Move;
    type IntoIter = MoveIter;
    #[inline]
    fn into_iter(self) -> MoveIter {
        self.iter()
    }
}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries((0..self.len()).filter_map(|index| self.get(index))).finish()
    }
}
