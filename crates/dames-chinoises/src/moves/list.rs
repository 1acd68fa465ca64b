use core::fmt;

use hexboard::{Hole, HoleSet, layout};

use super::{Move, MoveIter};
use crate::kernel;

/// Room for 15 pegs, and for the write that follows the last of them.
const SLOTS: usize = 16;

/// Where one peg can go.
#[derive(Clone, Copy)]
pub(crate) struct PegMoves {
    pub(crate) origin: Hole,
    /// A bit for each direction in which it can step, in the order of [`kernel::step`].
    pub(crate) steps: u8,
    /// The holes where a chain of jumps can end, which are all in the origin's lane.
    pub(crate) landings: u64,
}

impl PegMoves {
    #[inline(always)]
    pub(crate) fn len(self) -> usize {
        (self.steps.count_ones() + self.landings.count_ones()) as usize
    }

    #[inline(always)]
    fn lane(self) -> usize {
        usize::from(layout::code(self.origin) / 64)
    }

    #[inline(always)]
    fn step_targets(self) -> impl Iterator<Item = (usize, Hole)> {
        let directions = (0..6).filter(move |direction| self.steps >> direction & 1 == 1);
        directions.map(move |direction| (direction, kernel::step(self.origin, direction)))
    }

    #[inline(always)]
    fn jumps(self) -> HoleSet {
        let mut lanes = [0; 4];
        lanes[self.lane()] = self.landings;
        layout::set(lanes)
    }

    #[inline]
    pub(crate) fn destinations(self) -> HoleSet {
        self.step_targets().fold(self.jumps(), |set, (_, hole)| set.with(hole))
    }

    /// These moves, less those that end outside `allowed`.
    pub(crate) fn within(self, allowed: HoleSet) -> Self {
        let kept = self.step_targets().filter(|&(_, hole)| allowed.contains(hole));
        let steps = kept.fold(0, |steps, (direction, _)| steps | 1 << direction);
        Self { steps, landings: self.landings & layout::lanes(allowed)[self.lane()], ..self }
    }

    /// Steps come first, then jumps. `index` is below `len()`.
    #[inline(always)]
    fn get(self, index: usize) -> Move {
        let nth_bit = |bits: u64, n: usize| (0..n).fold(bits, |b, _| b & (b - 1)).trailing_zeros();
        let destination = match index.checked_sub(self.steps.count_ones() as usize) {
            None => kernel::step(self.origin, nth_bit(self.steps.into(), index) as usize),
            Some(jump) => layout::hole(64 * self.lane() as u8 + nth_bit(self.landings, jump) as u8),
        };
        Move::new(self.origin, destination)
    }
}

/// The legal moves of a position, grouped by peg. No list is built until they are iterated.
///
/// Their order depends on the position alone, and is the same on every platform. Sort them for
/// the order of the notation.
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
    pub(crate) landings: [u64; SLOTS],
    pub(crate) origins: [Hole; SLOTS],
    pub(crate) steps: [u8; SLOTS],
    pub(crate) pegs: u8,
    pub(crate) must_pass: bool,
    /// The pass included.
    pub(crate) len: u16,
}

impl Moves {
    pub(crate) const NONE: Self = Self {
        landings: [0; SLOTS],
        origins: [layout::hole(0); SLOTS],
        steps: [0; SLOTS],
        pegs: 0,
        must_pass: false,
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
        candidate.ends().map_or(self.must_pass, |(from, to)| {
            self.groups().any(|peg| peg.origin == from && peg.destinations().contains(to))
        })
    }

    /// The move that iteration gives at this index.
    pub fn get(&self, index: usize) -> Option<Move> {
        kernel::with_bit_instructions(
            #[inline(always)]
            || {
                let mut rest = index;
                for peg in self.groups() {
                    match rest.checked_sub(peg.len()) {
                        None => return Some(peg.get(rest)),
                        Some(left) => rest = left,
                    }
                }
                (self.must_pass && index == 0).then_some(Move::PASS)
            },
        )
    }

    /// Each peg that can move, with its destinations. A forced pass gives none.
    #[inline]
    pub fn by_peg(&self) -> impl Iterator<Item = (Hole, HoleSet)> {
        let movable = self.groups().filter(|peg| peg.steps != 0 || peg.landings != 0);
        movable.map(|peg| (peg.origin, peg.destinations()))
    }

    /// Every peg of the mover's, with the holes that it can reach by jumping, if any.
    #[inline]
    pub fn jumps_by_peg(&self) -> impl Iterator<Item = (Hole, HoleSet)> {
        self.groups().map(|peg| (peg.origin, peg.jumps()))
    }

    /// The moves one by one.
    #[inline]
    pub fn iter(&self) -> MoveIter {
        MoveIter::new(*self)
    }

    #[inline(always)]
    pub(crate) fn group(&self, slot: usize) -> PegMoves {
        let slot = slot % SLOTS;
        PegMoves {
            origin: self.origins[slot],
            steps: self.steps[slot],
            landings: self.landings[slot],
        }
    }

    #[inline(always)]
    pub(crate) fn groups(&self) -> impl Iterator<Item = PegMoves> {
        (0..usize::from(self.pegs)).map(|slot| self.group(slot))
    }

    #[inline(always)]
    pub(crate) fn set_group(&mut self, slot: usize, peg: PegMoves) {
        let slot = slot % SLOTS;
        self.origins[slot] = peg.origin;
        self.steps[slot] = peg.steps;
        self.landings[slot] = peg.landings;
    }

    /// Records the total of the groups, which is a forced pass if it is 0.
    #[inline(always)]
    pub(crate) fn set_total(&mut self, total: usize) {
        self.must_pass = total == 0;
        self.len = total.max(1) as u16;
    }

    /// Drops the moves that end outside the holes `allowed` to their peg.
    pub(crate) fn restrict(&mut self, allowed: impl Fn(Hole) -> HoleSet) {
        for slot in 0..usize::from(self.pegs) {
            let peg = self.group(slot);
            self.set_group(slot, peg.within(allowed(peg.origin)));
        }
        self.set_total(self.groups().map(PegMoves::len).sum());
    }
}

impl IntoIterator for Moves {
    type Item = Move;
    type IntoIter = MoveIter;
    #[inline]
    fn into_iter(self) -> MoveIter {
        MoveIter::new(self)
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
        f.debug_list().entries(self).finish()
    }
}
