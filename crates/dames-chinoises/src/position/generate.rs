use game_core::PerftTooDeep;
use hexboard::{Hole, HoleSet};

use crate::kernel::{self, Kernel};
use crate::{Colour, Ending, MoveList, Moves, Position};

impl Position {
    /// The number of legal moves. It is faster than listing them.
    pub fn count_moves(&self) -> usize {
        if self.is_over() { 0 } else { Kernel::best().count(self).max(1) }
    }

    /// The legal moves: a pass alone if no peg can move, and none once the game is over.
    #[inline]
    pub fn legal_moves(&self) -> Moves {
        // Made in the caller's frame and filled in place, the list is not copied on its way out.
        let mut moves = Moves::NONE;
        self.fill(&mut moves);
        moves
    }

    /// Puts the [legal moves](Self::legal_moves), in their order, in place of what a list holds.
    /// This is the fastest way to have them as a slice.
    pub fn list_moves(&self, list: &mut MoveList) {
        if self.is_over() { list.clear() } else { Kernel::best().list(self, list) }
    }

    fn fill(&self, moves: &mut Moves) {
        if !self.is_over() {
            Kernel::best().gather(self, moves);
        }
    }

    /// Where the peg in a hole could go if its colour were to move. An empty hole, or a peg that
    /// has no more turns to come, gives no holes.
    pub fn destinations(&self, peg: Hole) -> HoleSet {
        let owner = self.colour_at(peg).filter(|&colour| self.playing.contains(colour));
        owner.map_or(HoleSet::EMPTY, |colour| {
            self.reach(peg) & self.rules.resting_places(colour) & self.lock(colour, peg)
        })
    }

    /// Counts the ways to play `depth` more moves.
    ///
    /// ```
    /// use dames_chinoises::{Position, Rules};
    ///
    /// assert_eq!(Position::start(2, Rules::default())?.perft(3)?, 4760);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The depth is past [`game_core::MAX_PERFT_DEPTH`].
    pub fn perft(&self, depth: u32) -> Result<u64, PerftTooDeep> {
        game_core::perft(self, depth)
    }

    /// Where a peg can step or jump to, house rules aside.
    pub(super) fn reach(&self, peg: Hole) -> HoleSet {
        let occupied = self.occupied();
        let steps = (peg.neighbours() & self.rules.board().holes()) - occupied;
        kernel::landings(self.rules, occupied, peg) | steps
    }

    /// The holes that goal lock leaves to a peg.
    #[inline]
    pub(super) fn lock(&self, colour: Colour, peg: Hole) -> HoleSet {
        let goal = self.rules.goal(colour);
        if self.rules.goal_lock() && goal.contains(peg) { goal } else { HoleSet::ALL }
    }

    /// Perft 2 without making the positions between, if the same pegs reply to every move.
    pub(crate) fn count_move_pairs(&self) -> Option<u64> {
        let (mover, next) = (self.turn, self.playing.after(self.turn));
        let may_finish = self.rules.ending() == Ending::GoalFilled
            || (self.pegs(mover) - self.rules.goal(mover)).len() < 2;
        if next == mover || may_finish {
            return None;
        }
        Some(Kernel::best().count_replies(self, &self.legal_moves(), next))
    }
}
