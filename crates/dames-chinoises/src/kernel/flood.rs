//! Follows chains of jumps until they reach nothing new.

use super::board::{Cells, Shape, Surroundings};
use super::masks::JumpMasks;
use super::word::{Word, per_axis};

/// One flood, or several that run side by side. A flood waits on its own last result, so others
/// fill the idle time.
pub(super) trait Floods: Sized {
    /// Makes one more jump along an axis. With `SHORT`, only one with no gap.
    fn jump<const AXIS: usize, const SHORT: bool>(&mut self);

    /// Notes what has been reached so far.
    fn mark(&mut self);

    /// 0 if nothing has been reached since the mark. Numbers combine without a branch for each.
    fn growth(&self) -> u64;

    #[cfg_attr(not(unoptimised), inline(always))]
    fn run(&mut self) {
        loop {
            // Most jumps have no gap, and those cost a quarter as much to follow.
            per_axis!(AXIS => self.jump::<AXIS, true>());
            self.mark();
            per_axis!(AXIS => self.jump::<AXIS, false>());
            if self.growth() == 0 {
                return;
            }
        }
    }
}

/// The chains of at most one peg a lane.
pub(super) struct Flood<W, const GAPS: usize> {
    pegs: W,
    /// The origins included.
    reached: W,
    marked: W,
    empty: W,
    masks: JumpMasks<W, GAPS>,
}

impl<W: Word, const GAPS: usize> Flood<W, GAPS> {
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn new(board: Cells<W>, shared: &JumpMasks<W, GAPS>, pegs: W) -> Self {
        // The origin is empty during its own chain.
        let masks = shared.on(board.without(pegs));
        Self { pegs, reached: pegs, marked: pegs, empty: board.empty, masks }
    }

    /// The holes where the chains can end, once the flood has run.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn landings(&self) -> W {
        self.reached ^ self.pegs
    }
}

impl<const GAPS: usize> Flood<u64, GAPS> {
    /// A flood without vectors, from one peg of a class or from none.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn of_peg(shape: &Shape, occupied: &[u64; 4], class: usize, peg: u64) -> Self {
        let surroundings = Surroundings::of_class(shape, occupied, class);
        Self::new(surroundings.own, &JumpMasks::shared(&surroundings), peg)
    }
}

impl<W: Word, const GAPS: usize> Floods for Flood<W, GAPS> {
    #[cfg_attr(not(unoptimised), inline(always))]
    fn jump<const AXIS: usize, const SHORT: bool>(&mut self) {
        // With one gap the two kinds of sweep are the same, and one is enough.
        if const { SHORT != (GAPS == 1) } {
            self.reached =
                self.reached | self.masks.short_landings::<AXIS>(self.reached, self.empty);
        } else if const { !SHORT } {
            self.reached = self.reached | self.masks.ends::<AXIS>(self.reached) & self.empty;
        }
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn mark(&mut self) {
        self.marked = self.reached;
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn growth(&self) -> u64 {
        self.reached.difference(self.marked)
    }
}

impl<A: Floods, B: Floods> Floods for (A, B) {
    #[cfg_attr(not(unoptimised), inline(always))]
    fn jump<const AXIS: usize, const SHORT: bool>(&mut self) {
        self.0.jump::<AXIS, SHORT>();
        self.1.jump::<AXIS, SHORT>();
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn mark(&mut self) {
        self.0.mark();
        self.1.mark();
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn growth(&self) -> u64 {
        self.0.growth() | self.1.growth()
    }
}

/// The holes of its class where one peg's chains can end.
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
