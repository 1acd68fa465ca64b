//! The public ways to generate moves, which hand the work to the kernel.
//!
//! A function that starts a job of the kernel is `#[inline]`, so that the job is compiled only in
//! the programs that call it. `build.rs` explains the exception, `precompiled`.
//!
//! A *job* is one use of the move generator (the *kernel*), compiled once for each *SIMD level*,
//! which is a set of vector instructions such as AVX2.

use game_core::PerftTooDeep;
use hexboard::{Hole, HoleSet};

use crate::kernel::{Kernel, MovingPeg};
use crate::{Ending, Move, MoveList, Moves, Position};

impl Position {
    /// Returns the number of [legal moves](Self::legal_moves). This is faster than listing them.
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

    /// Returns the legal moves. If no peg can move, the only one is the pass. Once the game is
    /// over, there are none.
    ///
    /// ```
    /// use dames_chinoises::Position;
    ///
    /// let position = Position::default();
    /// for chosen in position.legal_moves() {
    ///     let mut child = position;
    ///     child.play_unchecked(chosen);
    ///     assert_eq!(child.count_moves(), 14);
    /// }
    /// ```
    #[doc(alias = "generate_moves", alias = "moves")]
    #[cfg_attr(not(precompiled), inline)]
    pub fn legal_moves(&self) -> Moves {
        if self.is_over() { Moves::NONE } else { Kernel::best().moves(self) }
    }

    /// Replaces the contents of a list with the [legal moves](Self::legal_moves), in the same
    /// order. This is the fastest way to have them as a slice.
    ///
    /// ```
    /// use dames_chinoises::{MoveList, Position};
    ///
    /// let mut position = Position::default();
    /// let mut list = MoveList::new();
    /// for _ in 0..10 {
    ///     position.list_moves(&mut list);
    ///     assert_eq!(list.len(), position.count_moves());
    ///     position.play_unchecked(list[0]);
    /// }
    /// ```
    #[cfg_attr(not(precompiled), inline)]
    pub fn list_moves(&self, list: &mut MoveList) {
        if self.is_over() { list.clear() } else { Kernel::best().list(self, list) }
    }

    /// Returns the legal move at the index that `choose` picks when it is given the number of
    /// moves.
    #[cfg_attr(not(precompiled), inline)]
    pub(crate) fn pick_move(&self, choose: &mut dyn FnMut(usize) -> usize) -> Option<Move> {
        if self.is_over() { None } else { Kernel::best().pick(self, choose) }
    }

    /// Returns the holes where the peg in a hole could go if its colour were to move. The set is
    /// empty for an empty hole, and for a peg whose colour takes no more turns.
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
        let chains = MovingPeg::new(self, peg).landings();
        (steps | chains) & self.rules.stopping_places(owner, peg)
    }

    /// Counts the sequences of `depth` legal moves from this position. Such a count (*perft*) is
    /// the usual way to test and to time a move generator.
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

    /// Returns perft at depth 2 without making the positions in between. It returns `None` unless
    /// the same other colour is sure to reply to every move.
    #[cfg_attr(not(precompiled), inline)]
    pub(crate) fn count_move_pairs(&self) -> Option<u64> {
        let mover = self.turn;
        let next = self.playing.after(self.turn);
        // A move that finishes a colour may end the game or change who is next.
        let may_finish = self.rules.ending() == Ending::GoalFilled
            || (self.pegs(mover) - self.rules.goal(mover)).len() < 2;
        if next == mover || may_finish {
            return None;
        }
        Some(Kernel::best().count_replies(self, &self.legal_moves(), next))
    }
}
