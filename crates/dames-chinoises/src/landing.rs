//! Goal lock and no resting. Both leave the routes alone, and limit where a move may end.

use hexboard::{Hole, HoleSet};

use crate::{Colour, Rules};

/// Where one colour's moves may end.
#[derive(Clone, Copy)]
pub(crate) struct LandingMask {
    /// The holes that a peg may not leave: the goal under goal lock, and otherwise none.
    pub(crate) locked: HoleSet,
    /// Where a peg that is not locked may stop. The goal is part of it.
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

    /// Returns `None` under the default rules, where a move may end on any hole.
    #[inline(always)]
    pub(crate) fn if_restricted(rules: Rules, colour: Colour) -> Option<Self> {
        if rules.restricts_landing() { Some(Self::new(rules, colour)) } else { None }
    }

    /// Where a peg may stop, given whether it stands on a locked hole.
    #[inline(always)]
    pub(crate) fn allowed(&self, is_locked: bool) -> HoleSet {
        *core::hint::select_unpredictable(is_locked, &self.locked, &self.open)
    }
}

impl Rules {
    /// The holes where the house rules let a colour's move from `origin` end.
    #[inline]
    pub fn stopping_places(self, colour: Colour, origin: Hole) -> HoleSet {
        let mask = LandingMask::new(self, colour);
        mask.allowed(mask.locked.contains(origin))
    }
}
