use game_core::PerftTooDeep;
use hexboard::{Hole, HoleSet};

use crate::kernel::{Kernel, MovingPeg};
use crate::{Ending, Move, MoveList, Moves, Position};

impl Position {
    /// The number of legal moves. It is faster than listing them.
    ///
    /// ```
    /// use dames_chinoises::Position;
    ///
    /// assert_eq!(Position::default().count_moves(), 14);
    /// ```
    #[cfg_attr(not(precompiled), inline)]
    pub fn count_moves(&self) -> usize {
        if self.is_over() { 0 } else { Kernel::best().count(self).max(1) }
    }

    /// The legal moves: a pass alone if no peg can move, and none once the game is over.
    ///
    /// ```
    /// use dames_chinoises::Position;
    ///
    /// let position = Position::default();
    /// for chosen in position.legal_moves() {
    ///     let mut child = position;
    ///     child.play_unchecked(chosen);
    ///     println!("{chosen} leaves {} replies", child.count_moves());
    /// }
    /// ```
    #[doc(alias = "generate_moves", alias = "moves")]
    #[cfg_attr(not(precompiled), inline)]
    pub fn legal_moves(&self) -> Moves {
        if self.is_over() { Moves::NONE } else { Kernel::best().moves(self) }
    }

    /// Puts the [legal moves](Self::legal_moves), in their order, in place of what a list holds.
    /// This is the fastest way to have them as a slice.
    ///
    /// ```
    /// use dames_chinoises::{MoveList, Position};
    ///
    /// let mut position = Position::default();
    /// let mut list = MoveList::new();
    /// for _ in 0..10 {
    ///     position.list_moves(&mut list);
    ///     position.play_unchecked(list[0]);
    /// }
    /// ```
    #[cfg_attr(not(precompiled), inline)]
    pub fn list_moves(&self, list: &mut MoveList) {
        if self.is_over() { list.clear() } else { Kernel::best().list(self, list) }
    }

    /// The legal move at the index that `choose` picks, given how many there are.
    #[cfg_attr(not(precompiled), inline)]
    pub(crate) fn pick_move(&self, choose: &mut dyn FnMut(usize) -> usize) -> Option<Move> {
        if self.is_over() { None } else { Kernel::best().pick(self, choose) }
    }

    /// Where the peg in a hole could go if its colour were to move. An empty hole, or a peg that
    /// has no more turns to come, gives no holes.
    ///
    /// ```
    /// use dames_chinoises::{Hole, Position};
    ///
    /// let holes: Vec<Hole> = Position::default().destinations(Hole::C1).iter().collect();
    /// assert_eq!(holes, [Hole::E5, Hole::E7]);
    /// ```
    pub fn destinations(&self, peg: Hole) -> HoleSet {
        let Some(owner) = self.colour_at(peg) else { return HoleSet::EMPTY };
        if !self.playing.contains(owner) {
            return HoleSet::EMPTY;
        }
        let steps = peg.neighbours() - self.occupied();
        (steps | MovingPeg::new(self, peg).landings()) & self.rules.stopping_places(owner, peg)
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
    /// Returns [`PerftTooDeep`] if the depth is past [`game_core::MAX_PERFT_DEPTH`].
    #[cfg_attr(not(precompiled), inline)]
    pub fn perft(&self, depth: u32) -> Result<u64, PerftTooDeep> {
        game_core::perft(self, depth)
    }

    /// Perft 2 without making the positions between, if the same pegs reply to every move.
    #[cfg_attr(not(precompiled), inline)]
    pub(crate) fn count_move_pairs(&self) -> Option<u64> {
        let mover = self.turn;
        let next = self.playing.after(self.turn);
        let may_finish = self.rules.ending() == Ending::GoalFilled
            || (self.pegs(mover) - self.rules.goal(mover)).len() < 2;
        if next == mover || may_finish {
            return None;
        }
        Some(Kernel::best().count_replies(self, &self.legal_moves(), next))
    }
}
