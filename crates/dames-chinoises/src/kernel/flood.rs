//! Follows chains of jumps until they reach nothing new.
//!
//! A *flood* is a flood fill that finds a peg's *landings*: the holes where its chains of jumps can
//! end. The holes fall into four *classes*, by the parities of their two coordinates, and a jump
//! never leaves its class. A class is stored as one `u64`. A flood runs on one such word, or on the
//! four *lanes* (words) of a SIMD vector. The *gap* of a jump is the number of empty holes before
//! the peg that is jumped over. `GAPS` is the longest gap that the rules allow, plus one.

use super::board::{Occupancy, Shape, Surroundings};
use super::masks::JumpMasks;
use super::word::{Word, per_axis};

/// One flood, or several that run side by side.
///
/// Each operation of a flood waits for the one before it, which leaves most of the processor's
/// execution units idle. Interleaving independent floods keeps them busy.
pub(super) trait Floods: Sized {
    /// Adds the holes that one more jump along an axis reaches. With `SHORT_ONLY`, it follows only
    /// the jumps that have no gap.
    fn jump<const AXIS: usize, const SHORT_ONLY: bool>(&mut self);

    /// Saves what has been reached so far, for [`growth`](Self::growth) to compare with.
    fn set_checkpoint(&mut self);

    /// Returns 0 if nothing has been reached since the checkpoint. The result is a number, and not
    /// a `bool`, so that those of several floods combine without a branch.
    fn growth(&self) -> u64;

    /// Follows jumps until a sweep along all three axes reaches nothing new.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn run(&mut self) {
        loop {
            // Most jumps have no gap, and a sweep of those alone costs a quarter as much as a sweep
            // of all gaps. So one comes before each full sweep.
            per_axis!(AXIS => self.jump::<AXIS, true>());

            self.set_checkpoint();
            per_axis!(AXIS => self.jump::<AXIS, false>());
            if self.growth() == 0 {
                return;
            }
        }
    }
}

/// The search for the chains of one peg in each lane. A lane may also have no peg.
pub(super) struct Flood<W, const GAPS: usize> {
    /// The holes that the pegs start from.
    pegs: W,
    /// The holes that have been reached so far, the origins included.
    reached: W,
    /// What `reached` held at the last checkpoint.
    checkpoint: W,
    empty: W,
    masks: JumpMasks<W, GAPS>,
}

impl<W: Word, const GAPS: usize> Flood<W, GAPS> {
    /// Starts a flood from `pegs`. `shared` holds the part of the masks that is the same for every
    /// peg.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn new(board: Occupancy<W>, shared: &JumpMasks<W, GAPS>, pegs: W) -> Self {
        // The origin is empty during its own chain.
        let masks = shared.completed(board.without(pegs));
        Self { pegs, reached: pegs, checkpoint: pegs, empty: board.empty, masks }
    }

    /// Returns the holes where the chains can end. The flood must have run.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn landings(&self) -> W {
        self.reached ^ self.pegs
    }
}

impl<const GAPS: usize> Flood<u64, GAPS> {
    /// Starts a flood in an integer register, from one peg of a class. `peg` is 0 for none.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn of_peg(shape: &Shape, occupied: &[u64; 4], class: usize, peg: u64) -> Self {
        let surroundings = Surroundings::of_class(shape, occupied, class);
        Self::new(surroundings.own, &JumpMasks::shared(&surroundings), peg)
    }
}

impl<W: Word, const GAPS: usize> Floods for Flood<W, GAPS> {
    #[cfg_attr(not(unoptimised), inline(always))]
    fn jump<const AXIS: usize, const SHORT_ONLY: bool>(&mut self) {
        // The classic rule (`GAPS == 1`) has short jumps only. Its full sweep is then the short
        // one, and the extra short sweep does nothing.
        if const { SHORT_ONLY != (GAPS == 1) } {
            self.reached =
                self.reached | self.masks.short_landings::<AXIS>(self.reached, self.empty);
        } else if const { !SHORT_ONLY } {
            self.reached = self.reached | self.masks.ends::<AXIS>(self.reached) & self.empty;
        }
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn set_checkpoint(&mut self) {
        self.checkpoint = self.reached;
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn growth(&self) -> u64 {
        self.reached.differences(self.checkpoint)
    }
}

/// A pair runs both of its floods side by side, until neither grows.
impl<A: Floods, B: Floods> Floods for (A, B) {
    #[cfg_attr(not(unoptimised), inline(always))]
    fn jump<const AXIS: usize, const SHORT_ONLY: bool>(&mut self) {
        let (first, second) = self;
        first.jump::<AXIS, SHORT_ONLY>();
        second.jump::<AXIS, SHORT_ONLY>();
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn set_checkpoint(&mut self) {
        let (first, second) = self;
        first.set_checkpoint();
        second.set_checkpoint();
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn growth(&self) -> u64 {
        let (first, second) = self;
        first.growth() | second.growth()
    }
}

/// Returns the holes of its class where one peg's chains can end.
#[inline(never)]
pub(super) fn flood_alone<const GAPS: usize>(
    shape: &Shape,
    occupied: &[u64; 4],
    class: usize,
    peg: u64,
) -> u64 {
    let mut flood = Flood::<_, GAPS>::of_peg(shape, occupied, class % 4, peg);
    flood.run();
    flood.landings()
}
