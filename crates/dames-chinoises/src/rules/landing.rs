//! Under *goal lock*, a peg in its goal may not leave it. Under *no resting*, a peg may not stop in
//! a corner other than its start and its goal. Both house rules leave the routes alone, and limit
//! where a move may end.

use hexboard::{Hole, HoleSet};

use crate::{Colour, Rules};

/// The holes where one colour's moves may end. The move generator follows this mask, and knows
/// nothing else of the house rules.
#[derive(Clone, Copy)]
pub(crate) struct LandingMask {
    /// A peg that stands on one of these holes may stop only on another of them. They are the goal
    /// under goal lock, and otherwise there are none.
    pub(crate) locked: HoleSet,
    /// The holes where any other peg may stop. They must include all the `locked` holes.
    pub(crate) open: HoleSet,
}

impl LandingMask {
    #[inline(always)]
    pub(crate) fn new(rules: Rules, colour: Colour) -> Self {
        let board = rules.board();
        Self {
            locked: if rules.goal_lock() { rules.goal(colour) } else { HoleSet::EMPTY },
            open: if rules.no_resting() { board.resting_places(colour) } else { board.holes() },
        }
    }

    /// Returns the mask, or `None` if the rules let a move end on any hole of the board.
    #[inline(always)]
    pub(crate) fn if_restricted(rules: Rules, colour: Colour) -> Option<Self> {
        if rules.restricts_landing() { Some(Self::new(rules, colour)) } else { None }
    }

    /// Returns the holes where a peg may stop, given whether it stands on a locked hole.
    #[inline(always)]
    pub(crate) fn allowed(&self, is_locked: bool) -> HoleSet {
        *core::hint::select_unpredictable(is_locked, &self.locked, &self.open)
    }
}

impl Rules {
    /// Returns the holes where the house rules let a colour's move from `origin` end.
    #[inline]
    pub fn stopping_places(self, colour: Colour, origin: Hole) -> HoleSet {
        let mask = LandingMask::new(self, colour);
        mask.allowed(mask.locked.contains(origin))
    }

    /// Returns whether a house rule forbids a peg to stop on some holes that it can reach.
    #[inline(always)]
    pub(crate) const fn restricts_landing(self) -> bool {
        self.goal_lock | self.no_resting
    }
}
